"""The fuzzer's checks for a link."""

import base64
import zlib

from retro.errors import Refused
from retro.formats.link import read_link, write_link
from retro.friends.transport.letter import LINKED_NAME, read_letters
from retro.storage.home import Home
from retro.storage.text import text_of
from retro.work import finish
from retro.workshop.importing.linked import plan_link
from tools import SAMPLES
from tools.fuzz import friends
from tools.fuzz.checks import holding, unrefused


def _linked(content: bytes) -> bytes:
    return b"#retro1-" + base64.b32encode(zlib.compress(content))


def seeds() -> list[bytes]:
    """Links, and what is packed in them."""
    paths = sorted([*SAMPLES.glob("FORD.*"), *SAMPLES.glob("TANKS.*"), SAMPLES / "CORNER.SCN"])
    contents = [path.name.encode() + b"\0" + path.read_bytes() for path in paths]
    contents.append(LINKED_NAME.encode() + b"\0" + friends.packets()[0])
    return [*map(_linked, contents), *contents]


def check_text(data: bytes) -> None:
    """Nothing is written before the plan is installed, and then only among the saves."""
    file = read_link(text := text_of(data))
    with unrefused():
        assert read_link(write_link("", file)) == file
    if file.name == LINKED_NAME:
        if isinstance(letter := read_letters(text)[0], Refused):
            raise letter
        return
    with holding("link", data) as path:
        home = Home(path.with_name("home"))
        plan = finish(plan_link(home, file)).plan
        assert [*path.parent.iterdir()] == [path]
        if not plan.items:
            raise Refused("\n".join(plan.left_out))
        with unrefused():
            finish(plan.install())
        written = {each for each in path.parent.rglob("*") if each.is_file()} - {path}
        assert {each.parent for each in written} == {home.path("saves")}


def check_content(data: bytes) -> None:
    """Packed afresh, so that the damage reaches the checks behind the checksum."""
    check_text(_linked(data))
