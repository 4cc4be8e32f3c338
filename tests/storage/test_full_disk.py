"""Every write of several files, with the disk failing at each of its steps in each way."""

import itertools
import os
import random
import shutil
from contextlib import suppress
from functools import partial

import pytest
from PIL import Image

from retro.errors import Refused
from retro.play.keeper import GameKeeper
from retro.play.savefile import save_as
from retro.play.turn_loop import TurnLoop
from retro.storage.changes import Changes
from retro.storage.home import Home, shipped
from retro.tiles.convert.editing import mended_tiles
from retro.work import finish
from retro.workshop.importing.plan import Plan
from retro.workshop.screens.editor import SetEditor
from tests.effort import some
from tests.file_kit import played, put, retro, sample, saved_as, snapshot, tile
from tests.player import launcher
from tools.monkey.disk import FailingDisk, Fault
from tools.monkey.friend import Friend

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
every_fault = pytest.mark.parametrize("fault", Fault, ids=lambda fault: fault.name)


def painted(number):
    return tile((24, 24), [(number, 0, 0), (0, number, 0)])


def sound(name):
    return (shipped("voc") / f"{name}.VOC").read_bytes()


def players_folder(root):
    files = {
        "gifsets/MINE/PLAIN.GIF": painted(1),
        "gifsets/MINE/WATER.GIF": painted(2),
        "gifsets/MINE/FOREST.GIF": saved_as(Image.new("RGB", (30, 30), "green"), "GIF"),
        "gifsets/MINE/RUBBLE.GIF": saved_as(Image.new("RGB", (24, 24), "grey"), "PNG"),
        "gifsets/MINE/water.png": saved_as(Image.new("RGB", (24, 24), "blue"), "PNG"),
        "voc/FIRE.VOC": sound("CLICK"),
        "saves/FORD.MAP": sample("FORD.MAP"),
        "saves/WAR.SAV": sample("BLUERED.SAV"),
        "saves/BLUEAUTO.SAV": sample("BLUERED.SAV") + b"damaged",
        "set.png": b"an old preview",
        "set-paint.png": b"painted on",
        "RETRO.CFG": "gifset = MINE\n",
    }
    for name, data in files.items():
        put(root / name, data)
    os.utime(root / "gifsets/MINE/water.png", (1e9, 1e9))  # or it would be converted at once
    return Home(root)


@pytest.fixture
def pack(tmp_path):
    files = {"PLAIN.GIF": painted(3), "WATER.GIF": painted(4), "BRIDGE.GIF": painted(5)}
    files |= {"FIRE.VOC": sound("DICE"), "FORD.MAP": sample("REKA.MAP")}
    for name, data in (files | {"WAR.SAV": sample("TANKS.SAV")}).items():
        put(tmp_path / "MINE" / name, data)
    return tmp_path / "MINE"


def command(home, *words):
    def run():
        if (done := retro(*words, "--home", home.root)).status:
            raise Refused(done.err)

    return run


def editor(home, slot="PLAIN"):
    made = SetEditor(launcher(home).desk)
    made.slot = slot
    return made


def put_tiles(home, pack):
    made = editor(home)
    return lambda: made.put({"PLAIN": painted(3), "WATER": painted(4)}, "two tiles")


def undo(home, pack):
    (made := editor(home)).put({"PLAIN": painted(3), "WATER": painted(4)}, "two tiles")
    return made.undo


def put_sound(home, pack):
    made = editor(home)
    return lambda: made.put_sound("FIRE", sound("DICE"))


def copy_set(home, pack):
    made = editor(home)
    return lambda: made.copy_as("COPY")


def new_set(home, pack):
    plan = finish(Plan(home).add([pack]))
    finish(plan.keep_both())
    return lambda: finish(plan.install())


ALL_OR_NONE = {
    "put tiles": put_tiles,
    "import": lambda home, pack: command(home, "import", pack),
    "new set": new_set,
    "mend": lambda home, pack: finish(mended_tiles(home.path("gifsets", "MINE")))[0].apply,
    "undo": undo,
    "put sound": put_sound,
    "remove tile": lambda home, pack: editor(home, "WATER").remove,
    "remove sound": lambda home, pack: editor(home, "FIRE").remove,
    "copy set": copy_set,
}


def each_failure(tmp_path, fault, prepare, stride=1):
    """Yields the files before and after, and whether it was refused. The last has no failure."""
    for step in itertools.count(0, stride):
        home = players_folder(tmp_path / str(step))
        action, refused = prepare(home), False
        before = snapshot(home.root)
        with FailingDisk.failing_at(home.root, step, fault).in_use() as disk:
            try:
                action()
            except Refused as error:
                assert "No space left" in str(error) or "disk is full" in str(error)
                refused = True
        yield before, snapshot(home.root), refused
        if disk.steps <= step:
            assert step and not refused
            return


def check_survival(before, after):
    """Each file is under its own name, or beside it as a .BAK."""
    for name, data in before.items():
        own = name.partition(".")[0]
        if name != "RETRO.CFG":
            assert data in [after[each] for each in after if each.startswith(own)], name


@every_fault
@pytest.mark.parametrize("kind", some(ALL_OR_NONE))
def test_a_failed_change_leaves_every_file_as_it_was(tmp_path, pack, kind, fault):
    *tries, (_, whole, _) = each_failure(tmp_path, fault, partial(ALL_OR_NONE[kind], pack=pack))
    del whole["RETRO.CFG"]  # choosing a set is a step of its own
    for before, after, refused in tries:
        if not refused:
            assert after.items() >= whole.items()
        elif fault is Fault.DEAD:
            check_survival(before, after)
        else:
            assert after == before
    # Removing is a rename, which a full disk allows.
    assert any(refused for *_, refused in tries) != (
        kind.startswith("remove") and fault is Fault.FULL
    )


@pytest.mark.thorough
@pytest.mark.parametrize("kind", ["preview", "new"])
def test_a_failed_gifset_command_leaves_every_file_as_it_was(tmp_path, kind):
    def prepare(home):
        words = ["MINE", home.root / "set.png"] if kind == "preview" else ["OTHER"]
        return command(home, "gifset", kind, *words)

    stride = 3 if kind == "preview" else 17
    for before, after, refused in each_failure(tmp_path, Fault.FULL, prepare, stride):
        assert (after == before) == refused


def convert_in_place(home):
    forest = home.path("gifsets", "MINE", "FOREST.GIF")
    return command(home, "gif", "convert", forest, forest)


def autosave(home):
    loop = TurnLoop(game := played("game bluered;limit 30000;moves"))
    loop.act(next(played("game bluered;limit 30000;moves;pass").actions()))
    assert game.autosave == "BLUEAUTO.SAV"
    return GameKeeper(home, loop).write


def save_over(home):
    return lambda: save_as(home, "WAR", played("game bluered;limit 30000;moves;pass"))


def answer_letter(home):
    letter = put(home.root / "in.txt", Friend().invitation("bluered"))
    return command(home, "mail", "answer", letter, home.root / "out.txt", "--bot", "easy")


@pytest.mark.thorough
@every_fault
@pytest.mark.parametrize("prepare", [convert_in_place, autosave, save_over, answer_letter])
def test_a_file_is_replaced_only_once_it_is_kept_elsewhere(tmp_path, prepare, fault):
    for before, after, _ in each_failure(tmp_path, fault, prepare):
        assert set(before.values()) <= set(after.values())


def test_a_kill_at_any_step_of_an_import_leaves_each_file_old_or_new(tmp_path, pack):
    home = players_folder(tmp_path / "home")
    before, moments = snapshot(home.root), []
    with FailingDisk(home.root, lambda: moments.append(snapshot(home.root))).in_use():
        command(home, "import", pack)()
    after = snapshot(home.root)
    assert len(moments) > 20
    for files in moments:
        check_survival(before, files)
        assert all(files[name] in (before[name], after[name]) for name in before)


def test_an_import_whose_set_cannot_be_chosen_says_so(tmp_path, pack):
    home = players_folder(tmp_path / "home")
    (home.root / "RETRO.CFG").unlink()
    (home.root / "RETRO.CFG").mkdir()
    run = retro("import", pack, "--home", home.root)
    assert run.status == 0 and "MINE is added, but not chosen" in run.err


def changes_to(folder, **files):
    changes = Changes()
    changes.update({folder / name: data for name, data in files.items()})
    return changes


@pytest.mark.parametrize("seed", some(range(20)))
def test_any_changes_are_made_whole_and_undone_whole(tmp_path, seed):
    chance, names = random.Random(seed), ["A", "A.B", "B", "in/C", "in/deep/D"]
    old = {name: chance.randbytes(1) for name in chance.sample(names, 3)}
    new = {name: chance.choice([None, b"new", old.get(name)]) for name in chance.sample(names, 4)}
    for name, data in old.items():
        os.utime(put(tmp_path / name, data), (1e9, 1e9))
    changes = changes_to(tmp_path, **new)
    for step in itertools.count():
        with FailingDisk.failing_at(tmp_path, step, Fault.ONCE).in_use(), suppress(Refused):
            undoing = changes.apply()
            break
        assert snapshot(tmp_path) == old
        assert all((tmp_path / name).stat().st_mtime == 1e9 for name in old)
    for spare in tmp_path.rglob("*.BAK"):  # it was the step that failed, and harms nothing
        spare.unlink()
    assert snapshot(tmp_path) == {name: data for name, data in (old | new).items() if data}
    undoing.apply()
    assert snapshot(tmp_path) == old


def test_an_old_file_that_cannot_be_put_back_is_named(tmp_path):
    put(tmp_path / "A", b"a"), put(tmp_path / "B", b"b")

    def die_after_first_rename():
        if (tmp_path / "A").read_bytes() == b"new":
            disk.fault = Fault.DEAD

    disk = FailingDisk(tmp_path, die_after_first_rename)
    with disk.in_use(), pytest.raises(Refused, match=r"Old files are kept as A\.BAK$"):
        changes_to(tmp_path, A=b"new", B=b"new").apply()
    assert snapshot(tmp_path).items() >= {"A.BAK": b"a", "B": b"b"}.items()


def test_ctrl_c_at_any_step_leaves_all_the_changes_or_none(tmp_path):
    old, ends = {"A": b"a", "B": b"b"}, []
    for step in itertools.count():

        def interrupt(countdown=itertools.count(step, -1)):  # noqa: B008
            if not next(countdown):
                raise KeyboardInterrupt

        changes_to(folder := tmp_path / str(step), **old).apply()
        with FailingDisk(folder, interrupt).in_use(), suppress(KeyboardInterrupt):
            changes_to(folder, A=b"new", B=None, C=b"new").apply()
            break
        ends.append(snapshot(folder))
    # The last two steps only delete the spare copies.
    assert len(ends) > 2 and ends[:-2] == [old] * (len(ends) - 2)
    for files in ends[-2:]:
        assert [files.get(name) for name in "ABC"] == [b"new", None, b"new"]


def test_a_file_that_another_program_saves_meanwhile_is_not_replaced(tmp_path):
    put(tmp_path / "A", b"a")
    with pytest.raises(Refused, match="B: not written: it has just been changed"):
        for _ in changes_to(tmp_path, A=b"new", B=b"new").applying():
            put(tmp_path / "B", b"theirs")
    assert snapshot(tmp_path) == {"A": b"a", "B": b"theirs"}


@posix_only
def test_a_link_stays_a_link_whether_the_change_fails_or_not(tmp_path):
    real, link = put(tmp_path / "art" / "real", b"old"), tmp_path / "A"
    link.symlink_to(real)
    put(tmp_path / "B", b"b")
    for step in itertools.count():
        with FailingDisk.failing_at(tmp_path, step, Fault.ONCE).in_use(), suppress(Refused):
            changes_to(tmp_path, A=b"new", B=None).apply()
            break
        assert link.is_symlink() and snapshot(tmp_path / "art") == {"real": b"old"}
    assert link.is_symlink() and real.read_bytes() == b"new"
    changes_to(tmp_path, A=None).apply()
    assert not os.path.lexists(link) and real.read_bytes() == b"new"


def test_a_sound_that_another_copy_made_meanwhile_is_kept(tmp_path):
    made = editor(home := players_folder(tmp_path / "home"))
    made.put_sound("FIRE", sound("DICE"))
    shutil.copy(shipped("voc") / "REFUSE.VOC", home.path("voc", "FIRE.VOC"))
    made.put_sound("FIRE", None)
    assert sorted(snapshot(home.path("voc")).values()) == sorted([sound("CLICK"), sound("REFUSE")])
