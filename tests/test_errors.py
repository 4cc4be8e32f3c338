from pathlib import Path

import pytest

from retro.errors import BadLine, BadLines, Problem, Refused, naming

FOLDER = Path("sets", "MINE")
FILE = FOLDER / "A.TXT"


def refusal(error, *outcome):
    with pytest.raises(Refused) as caught, naming(FILE, *outcome):
        raise error
    return caught.value


@pytest.mark.parametrize("error", [Refused("is odd"), OSError(1, "is odd")])
def test_a_refusal_keeps_its_file_apart_from_its_reason(error):
    found = refusal(error)
    assert (found.file, found.reason, str(found)) == (FILE, "is odd", f"{FILE}: is odd")
    assert str(refusal(error, "not written")) == f"{FILE}: not written: is odd"


def test_every_line_follows_a_change_of_name():
    found = refusal(BadLines([BadLine(2, "is short"), BadLine(5, "is long")]))
    assert str(found.named("A")) == "A:2: is short\nA:5: is long"
    assert str(found.named(None)) == "line 2: is short\nline 5: is long"


def test_a_problem_is_told_from_inside_its_own_folder_only():
    files = FOLDER, FILE, Path("sets", "MINE2", "A.TXT"), None
    told = [Problem("is odd", file).within(FOLDER) for file in files]
    assert told == ["is odd", "A.TXT: is odd", None, None]
