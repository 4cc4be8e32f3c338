"""Games by mail, through the commands."""

import json
import shutil
import textwrap
from email.message import EmailMessage

import pytest

from retro.bluered.rules import Pass
from retro.cli.main import main
from retro.errors import Refused
from retro.friends.store import Store
from retro.friends.transport.call import read_code
from retro.friends.transport.letter import read_letters, write_letter
from retro.storage.home import Home
from retro.tanks.rules import Roll
from tests.file_kit import SAMPLES
from tests.friends.pair_kit import begun, reloaded


@pytest.fixture
def mail(tmp_path, capsys, monkeypatch):
    """`mail("ann", "start", "tanks", "1.txt")` gives the status, and all that was printed."""
    monkeypatch.chdir(tmp_path)

    def run(name, *words):
        status = main(["mail", *words, "--bot", "easy", "--home", name, "--rec", f"{name}.rec"])
        return status, "".join(capsys.readouterr())

    return run


def exchange(mail, last, game="bluered"):
    assert mail("ann", "start", game, "1") == (0, "")
    for number in range(1, last):
        assert mail(("ann", "bob")[number % 2], "answer", f"{number}", f"{number + 1}") == (0, "")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.SAV")}


def test_the_record_is_not_written_over_the_letter(mail, tmp_path):
    exchange(mail, 3)
    before = contents(tmp_path)
    status, said = mail("bob", "answer", "3", "bob.rec")
    assert status == 1 and "is named for the letter too" in said
    assert contents(tmp_path) == before


@pytest.mark.slow
@pytest.mark.parametrize(("game", "side"), [("bluered", "red"), ("tanks", "blue")])
def test_a_whole_game(mail, tmp_path, capsys, game, side):
    mail("ann", "start", game, "1", "--side", side)
    number, printed = 1, ""
    while (tmp_path / f"{number}").exists():
        assert len((tmp_path / f"{number}").read_text("ascii")) < 1000 or number < 4
        status, out = mail(("ann", "bob")[number % 2], "answer", f"{number}", f"{number + 1}")
        assert status == 0, out
        number, printed = number + 1, printed + out
    assert (tmp_path / "ann.rec").read_bytes() == (tmp_path / "bob.rec").read_bytes()
    main(["replay", "ann.rec", "--json"])
    assert printed == f"result: {json.loads(capsys.readouterr().out)['result']}\n" * 2


@pytest.mark.thorough
def test_a_battles_letters_are_short_and_reloading_changes_no_roll(mail, tmp_path):
    exchange(mail, 4, "tanks")
    shutil.copytree(tmp_path / "ann", tmp_path / "copy")
    mail("ann", "answer", "4", "5")
    mail("copy", "answer", "4", "again")
    letter = (tmp_path / "5").read_text()
    assert letter == (tmp_path / "again").read_text()
    assert len(letter) < 1000
    assert letter.splitlines()[0].endswith("turn 4, pink to move.")


@pytest.mark.parametrize(
    "mangle",
    [
        lambda text: "On Monday, Ann wrote:\n" + textwrap.indent(text, "> > ") + "\n-- \nBob",
        lambda text: textwrap.fill(textwrap.indent(text, "> "), 17, subsequent_indent=">\xa0"),
        lambda text: text.replace("\n", "\r\n").replace(" ", "\xa0"),
        lambda text: "```" + text.replace("\n", " ").lower() + "``` \U0001f600",
        lambda text: "\u200b".join(text),
    ],
)
def test_a_letter_survives_mail_and_chat_programs(mangle):
    host, _ = begun()
    host.say("Привет!")
    assert read_letters(mangle(write_letter(host))) == [host.packet()]


def test_a_saved_email_is_read(mail, tmp_path):
    exchange(mail, 1)
    message = EmailMessage()
    message.set_content((tmp_path / "1").read_text(), cte="base64")
    (tmp_path / "1.eml").write_bytes(bytes(message))
    assert mail("bob", "answer", "1.eml", "2") == (0, "")


@pytest.mark.parametrize("order", [1, -1])
def test_the_letter_that_is_due_is_taken_from_a_thread(mail, tmp_path, order):
    exchange(mail, 6)
    letters = [(tmp_path / f"{number}").read_text() for number in range(1, 7)]
    letters[1] = letters[1][:-40]
    (tmp_path / "thread").write_text("\nquoted:\n".join(letters[::order]))
    assert mail("ann", "answer", "thread", "7") == (0, "")
    assert "turn 6, red to move" in (tmp_path / "7").read_text()


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("bob", lambda read: read("3"), "read that letter before. Your friend's turn 3 is awaited"),
        ("bob", lambda read: read("1"), "read that letter before"),
        ("bob", lambda read: read("4"), "your own letter"),
        ("eve", lambda read: read("3"), "not in your folder"),
        ("ann", lambda read: read("4")[:-30], "cut short"),
        ("ann", lambda read: read("4")[:99] + read("4")[107:], "damaged"),
        ("ann", lambda read: "Dear Ann", "holds no letter"),
        ("ann", lambda read: read("4") + " " * 2**21, "larger than the limit"),
    ],
)
def test_a_wrong_letter_is_named_and_changes_nothing(mail, tmp_path, name, text, cause):
    exchange(mail, 4)
    (tmp_path / "in").write_text(text(lambda file: (tmp_path / file).read_text()))
    before = contents(tmp_path)
    status, out = mail(name, "answer", "in", "out")
    assert status == 1
    assert out.startswith("in: ")
    assert cause in out
    assert contents(tmp_path) == before
    assert not (tmp_path / "out").exists()


def test_an_early_letter_says_which_is_awaited_and_the_last_can_be_had_again(mail, tmp_path):
    exchange(mail, 4)
    shutil.copytree(tmp_path / "bob", tmp_path / "late")
    for name, number in (("ann", 4), ("bob", 5), ("ann", 6)):
        mail(name, "answer", f"{number}", f"{number + 1}")
    status, out = mail("late", "answer", "7", "8")
    assert status == 1
    assert "too early" in out
    assert "turn 3 is awaited" in out
    mail("ann", "answer", "6", "7")
    (kept,) = (tmp_path / "ann" / "letters").iterdir()
    assert kept.read_text() == (tmp_path / "7").read_text()


def test_an_older_save_leads_to_the_game_as_it_stands(home):
    host, _ = begun("bluered")
    old, store = reloaded(host), Store(home)
    host.play(Pass())
    store.write(host)
    assert not Store(home).latest(old).my_turn
    assert Store(Home(home.root / "new computer")).latest(old) is old


def test_a_second_window_cannot_overwrite_a_move(home):
    host, _ = begun("bluered")
    first, second = Store(home), Store(home)
    first.write(host)
    twin = second.read(first.path(host))
    host.play(Pass())
    first.write(host)
    with pytest.raises(Refused, match="another window"):
        second.write(twin)
    with pytest.raises(Refused, match="another window"):
        Store(home).write(twin)


@pytest.mark.parametrize(
    "typed", ["7-Guitar-revenge\n", " 7 guitar  revenge.", "At 8 pm, use “7-guitar-revenge”!"]
)
def test_a_code_is_read_however_it_was_typed(typed):
    assert read_code(typed) == "7-guitar-revenge"


def test_a_game_begun_under_version_1_of_the_protocol_goes_on_with_the_same_dice(home):
    samples = SAMPLES / "friend"
    shutil.copytree(samples, home.path("history"))
    friend = Store(home).take_letter((samples / "LETTER.TXT").read_text())
    rolls = [action.points for action in friend.game.actions() if isinstance(action, Roll)]
    assert rolls == [7, 7]
