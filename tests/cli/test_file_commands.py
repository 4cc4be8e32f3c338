import json
import os
import re
import subprocess
import sys
from itertools import pairwise

import pytest
from PIL import Image, ImageSequence

from retro.storage.home import shipped
from tests.effort import some
from tests.file_kit import ROOT, SAMPLES, put, retro, sample, saved_as, snapshot, tile

BATTLE, FORD = SAMPLES / "TANKS.REC", SAMPLES / "FORD.TXT"
PLAIN = shipped("gifsets") / "CLASSIC" / "PLAIN.GIF"
LONG = "x" * 300


def picture(path):
    with Image.open(path) as opened:
        return opened.convert("RGB")


@pytest.mark.parametrize(
    "command",
    [
        "gif check IN",
        "gif convert IN OUT.gif",
        "map check IN",
        "map convert IN OUT.map",
        "replay IN --rec OUT.rec",
        "hint IN",
    ],
)
@pytest.mark.parametrize(
    "source",
    some(["missing", "empty", "junk", "folder", "junk/below", LONG[:256]]),
    ids=lambda s: s[:10],
)
def test_bad_input_is_status_1_and_names_the_file(tmp_path, monkeypatch, command, source):
    monkeypatch.chdir(tmp_path)
    put(tmp_path / "empty", b"")
    put(tmp_path / "junk", bytes(range(256)))
    (tmp_path / "folder").mkdir()
    run = retro(*command.replace("IN", source).split())
    assert (run.status, run.out) == (1, "")
    assert run.err.startswith(f"{os.path.normpath(source)}:")
    assert snapshot(tmp_path).keys() == {"empty", "junk"}


@pytest.mark.parametrize(
    "command",
    some(
        [
            ("gif", "convert", PLAIN),
            ("map", "convert", FORD),
            ("gifset", "preview", "classic"),
            ("replay", BATTLE, "--rec"),
            ("replay", BATTLE, "--png"),
            ("gifset", "new", "MINE", "--home"),
            ("edition", "registered", "--home"),
        ]
    ),
)
@pytest.mark.parametrize("target", ["file/a.map", LONG + ".map"], ids=["under a file", "long"])
def test_a_place_that_cannot_be_written_is_status_1(tmp_path, command, target):
    put(tmp_path / "file", b"")
    run = retro(*command, tmp_path / target)
    assert (run.status, run.out, "not written" in run.err) == (1, "", True)


@pytest.mark.parametrize(
    "command",
    [
        "chess",
        "gif",
        "map check",
        "edition gold",
        "gif convert a b --size 0x4",
        "match tanks easy twomove",
    ],
)
def test_wrong_usage_is_status_2(command):
    run = retro(*command.split())
    assert (run.status, run.err[:12]) == (2, "usage: retro")


@pytest.mark.thorough
def test_the_real_command_on_a_terminal_that_knows_only_ascii(home):
    command = [sys.executable, "-m", "retro", "map", "check", FORD, home.root / "a.map"]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    run = subprocess.run(command, capture_output=True, env=environment, cwd=ROOT)
    assert (run.returncode, b"Traceback" in run.stderr) == (1, False)
    assert rb'ok. "Caf\xe9 Ford". Both tank types can cross.' in run.stdout


def test_paths_writes_nothing(home):
    assert retro("paths").out.splitlines()[0] == f"player's folder: {home.root}"
    assert retro("paths", "--home", "~no-such-person").status == 0
    assert not home.root.exists()


def test_the_edition_is_remembered_but_an_option_is_not():
    commands = ["", "--registered", "", "REGISTERED", "", "shareware", ""]
    shown = "".join(retro("edition", *command.split()).out[0] for command in commands)
    assert shown == "srsrrss"


def test_a_new_set_passes_the_check_and_is_never_overwritten(home):
    assert retro("gifset", "new", "mine").status == 0
    folder = home.root / "gifsets" / "MINE"
    assert retro("gif", "check", folder).out.count(": ok") == 37
    put(folder / "PLAIN.GIF", b"my work")
    for name, cause in (("Mine", "already exists"), ("con", "device"), ("../up", "1 to 8")):
        run = retro("gifset", "new", name)
        assert (run.status, cause in run.err) == (1, True)
    assert (folder / "PLAIN.GIF").read_bytes() == b"my work"


def test_checking_a_folder_judges_names_and_sizes_too(tmp_path):
    for name in ("plain.gif", "bking.gif", "forrest.gif", "water.png"):
        put(tmp_path / name, tile((24, 24), [(1, 2, 3)]) if name.endswith("gif") else b"\x89PNG")
    run = retro("gif", "check", tmp_path)
    assert (run.status, run.out) == (1, f"{tmp_path / 'plain.gif'}: ok, 24x24\n")
    assert re.search(r"must be 44x44.*\n.*say to FOREST.GIF\n.*water.png: is not a GIF", run.err)
    alone = retro(
        "gif", "check", *(tmp_path / n for n in ("bking.gif", "forrest.gif", "water.png"))
    )
    assert sorted(alone.err.splitlines()) == sorted(run.err.splitlines())


@pytest.mark.thorough
def test_a_preview_shows_a_set_given_by_its_folder(tmp_path):
    put(tmp_path / "set" / "rearl.gif", tile((44, 44), [(0, 0, 0), (255, 0, 255)]))
    assert retro("gifset", "preview", tmp_path / "set", tmp_path / "a.png").status == 0
    assert (4 * 22 * 44, (255, 0, 255)) in picture(tmp_path / "a.png").getcolors(65536)
    run = retro("gifset", "preview", "nope", tmp_path / "a.png")
    assert (run.status, "The sets: CLASSIC, CONTRAST" in run.err) == (1, True)


def test_maps_convert_in_every_direction(tmp_path):
    steps = [FORD, *(tmp_path / name for name in ("a.map", "b.txt", "c.MAP", "d.png", "e.doc"))]
    for source, target in pairwise(steps[:5]):
        assert retro("map", "convert", source, target) == (0, f"wrote {target}\n", "")
    assert steps[1].read_bytes() == steps[3].read_bytes() == sample("FORD.MAP")
    assert picture(steps[4]).size == (480, 480)
    assert retro("map", "convert", FORD, steps[5]).status == 1


def test_a_title_that_a_map_cannot_hold_is_warned_of(tmp_path):
    source = put(tmp_path / "a.txt", "川" * 90 + sample("FORD.TXT").decode())
    assert f"became '{'川' * 85}'" in retro("map", "convert", source, tmp_path / "a.map").err


def test_replay_sums_up():
    assert retro("replay", BATTLE).out.splitlines() == [
        "Tank Regime, after 10 actions: turn 2, blue to move",
        "blue: capitals 1, tanks 2, in reserve 1",
        "pink: capitals 1, tanks 1, in reserve 3",
    ]


@pytest.mark.parametrize("name", ["TANKS", "BLUERED"])
def test_a_save_gives_its_record_and_the_same_json(tmp_path, home, name):
    record = tmp_path / "out.rec"
    run = retro("replay", SAMPLES / f"{name}.SAV", "--rec", record, "--json")
    assert record.read_bytes() == sample(f"{name}.REC")
    assert json.loads(run.out) == json.loads(retro("replay", record, "--json").out)
    assert not home.root.exists()


def test_an_illegal_line_is_file_line_reason(tmp_path):
    path = put(tmp_path / "a.rec", sample("TANKS.REC") + b"\n# next\nfire a1")
    assert retro("replay", path) == (1, "", f"{path}:28: A capital is not a tank.\n")


@pytest.mark.parametrize("option", ["--rec", "--png", "--gif"])
def test_replay_never_writes_over_the_game(tmp_path, option):
    path = put(tmp_path / "a.sav", sample("TANKS.SAV"))
    assert (retro("replay", path, option, path).status, path.read_bytes()) == (
        1,
        sample("TANKS.SAV"),
    )


@pytest.mark.parametrize(
    ("name", "last"), some([("TANKS.REC", b"roll 3\n"), ("BLUERED.REC", b"h8\n")])
)
def test_an_animation_runs_from_the_opening_to_the_last_position(tmp_path, home, name, last):
    def still(end):
        record = put(tmp_path / "a.rec", b"".join(sample(name).partition(end)[:2]))
        assert retro("replay", record, "--png", tmp_path / "a.png").status == 0
        return picture(tmp_path / "a.png")

    def seen(screen):
        # Less BLUE vs RED's status line, where a still has only the last move.
        return screen.crop((0, 0, 800, 578)).tobytes()

    opening, ending = still(b"moves\n"), still(last)
    assert retro("replay", tmp_path / "a.rec", "--gif", tmp_path / "a.gif").status == 0
    with Image.open(tmp_path / "a.gif") as film:
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(film)]
    assert len(frames) > 3 and frames[0].tobytes() == opening.tobytes()
    assert seen(opening) != seen(ending) == seen(frames[-1])
    assert not home.root.exists()


@pytest.mark.parametrize("name", ["TANKS.REC", "BLUERED.REC"])
def test_a_hint_is_lines_that_finish_the_turn(tmp_path, name):
    command = ("hint", SAMPLES / name, "--level", "easy", "--seed", "-4")
    run = retro(*command)
    assert run == retro(*command) == (0, run.out, "")
    longer = put(tmp_path / name, sample(name) + run.out.encode())
    assert json.loads(retro("replay", longer, "--json").out)["to_move"] in ("pink", "red")


@pytest.mark.parametrize(
    ("more", "level", "cause"),
    [
        (b"end", "easy", "roll 9"),
        (b"draw", "easy", "is over"),
        (b"", "twomove", "no level twomove"),
    ],
)
def test_when_there_is_no_hint(tmp_path, more, level, cause):
    run = retro("hint", put(tmp_path / "a.rec", sample("TANKS.REC") + more), "--level", level)
    assert (run.status, run.out, cause in run.err) == (1, "", True)


@pytest.mark.parametrize(("game", "sides"), some([("tanks", "blue pink"), ("bluered", "blue red")]))
def test_a_match_alternates_sides_and_adds_up(game, sides):
    run = retro("match", game, "easy", "baseline", "--games", 2, "--seed", 1)
    wins = re.findall(r"game (\d)/2: (\w+) wins as (\w+)", run.out)
    draws, unfinished = (run.out.count(f"/2: {words} after") for words in ("draw", "unfinished"))
    assert (run.status, len(wins) + draws + unfinished) == (0, 2) and wins
    for number, level, side in wins:
        assert side == sides.split()[(number == "1") != (level == "easy")]
    easy = sum(level == "easy" for _, level, _ in wins)
    score = f"easy {easy}, baseline {len(wins) - easy}"
    assert run.out.endswith(f"{score}, draws {draws}, unfinished {unfinished}\n")


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("A.GIF", saved_as(Image.new("RGB", (30, 30)), "PNG"), ["gif", "convert"]),
        ("A.TXT", b"# my notes\n" + sample("FORD.TXT"), ["map", "convert"]),
        ("A.REC", b"# my notes\n" + sample("TANKS.REC"), ["replay"]),
    ],
)
def test_where_out_is_in_the_old_file_is_kept_beside_it(tmp_path, name, data, words):
    path = put(tmp_path / "work" / name, data)
    for kept in (f"{name}.BAK", f"{name}.2.BAK"):
        run = retro(*words, path, *["--rec"] * (words == ["replay"]), path)
        assert run.status == 0 and f"kept as {kept}" in run.err
    files = snapshot(path.parent)
    assert files[f"{name}.BAK"] == data != files[name] and len(files) == 3


@pytest.mark.parametrize(
    "words",
    [
        *(("replay", SAMPLES / "TANKS.SAV", option) for option in ("--rec", "--png", "--gif")),
        ("gif", "convert", shipped("gifsets") / "CLASSIC" / "PLAIN.GIF"),
        ("voc", "convert", shipped("voc") / "CLICK.VOC"),
        ("gifset", "preview", "CLASSIC"),
        ("mail", "start", "bluered", "--bot", "easy"),
        ("resume", "--bot", "easy", "--rec"),
    ],
)
def test_no_command_writes_under_a_saves_name(tmp_path, words):
    target = put(tmp_path / "other.sav", sample("BLUERED.SAV"))
    run = retro(*words, target)
    assert run.status == 1 and ".SAV is for saved games" in run.err
    assert target.read_bytes() == sample("BLUERED.SAV")


def test_a_set_that_is_not_yet_painted_stops_no_pack_of_other_files(tmp_path):
    ford, pack, theirs = SAMPLES / "FORD.MAP", tmp_path / "out.zip", tmp_path / "theirs"
    assert retro("gifset", "new", "MINE").status == 0
    run = retro("pack", pack, "--gifset", "MINE", ford)
    assert run.status == 0 and "skipped MINE: is just like CLASSIC" in run.out
    assert retro("import", pack, "--home", theirs).status == 0
    assert (theirs / "saves" / "FORD.MAP").read_bytes() == ford.read_bytes()
