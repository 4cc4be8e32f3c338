import pytest

from retro.errors import BadLine, Refused
from retro.launcher.games import GAMES
from retro.play.record import read_record, write_record
from tests.file_kit import played, sample

SAVED = {
    "capitals": str.upper,
    "spaced": lambda text: "\n \n" + text.replace(" ", " \t\xa0").replace("\n", " \n\n  "),
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "DOS": lambda text: text + "\x1a",
    "old Mac": lambda text: text.replace("\n", "\r"),
    "comments": lambda text: "# Партия\x0c 1\u2028 b\n" + text.replace("\n", "# pass\n"),
    "quoted": lambda text: "> " + text.replace("\n", "\n>\n>\xa0> "),
    "no last line end": str.rstrip,
    "thousands": lambda text: text.replace("41234", "41,234"),
}
TANKS = "game tanks; piece blue capital a1; piece blue water b1; piece pink capital a60;"
BLUERED = "game bluered; limit 40000;"


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("name", ["TANKS.REC", "BLUERED.REC"])
def test_a_record_reads_the_same_however_it_was_saved(name, way):
    game = read_record(SAVED[way](sample(name).decode()).encode(), GAMES, 0)
    assert write_record(game) == sample(name)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("; # note; game chess", "expected 'game tanks' or 'game bluered'"),
        ("game bluered; limit 29999", "from 30000 to 50000"),
        ("game bluered; limit 40.000", "from 30000 to 50000"),
        (BLUERED + "limit 40000", "limit is given twice"),
        (BLUERED + "gold blue -1", "not a number"),
        (BLUERED + "gold blue " + "9" * 5000, r"'9{21}\.\.\.' is not a number"),
        (BLUERED + "piece red king a1; piece blue earl a1", "a piece on a1 is given twice"),
        (BLUERED + "pass", "'pass' is not understood here"),
        (BLUERED + "moves; place king", "ends where a square"),
        (BLUERED + "moves; pass pass", "one word too many"),
        (BLUERED + "moves;" + " pass" * 40, "too many words"),
        (BLUERED + "moves; roll 3", "Expected place, promote or pass"),
        (TANKS + "row 61 " + "." * 20, "from 1 to 60"),
        (TANKS + "row 5 ....", "4 squares"),
        (TANKS + "piece pink capital b60 n", "one word too many"),
        (TANKS + "reserve pink water 100", "from 0 to 99"),
        (TANKS + "row 9 " + "F" * 20 + "; piece pink water a9", "cannot stand on the forest at a9"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_wrong_line_is_named(record, cause):
    with pytest.raises(BadLine, match=cause) as refusal:
        played(record)
    assert refusal.value.line == record.count(";") + 1


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("# nothing", "is empty"),
        ("game bluered; moves", "no gold limit"),
        (TANKS + "moves", "pink has no tank"),
        (TANKS + "reserve pink water 1; moves", "pink has a reserve but no warehouse"),
    ],
)
def test_a_position_that_lacks_something(record, cause):
    with pytest.raises(Refused, match=cause):
        played(record)


def test_a_result_that_no_action_stands_for_is_kept_as_a_comment():
    game = played(BLUERED + "moves; pass")
    game.declare("red")
    record = write_record(game)
    assert record.endswith(b"pass\n# ended by the players' word. result: red\n")
    assert read_record(record, GAMES, 0).moves == game.moves
