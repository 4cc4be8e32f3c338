"""How each single file that can be added or packed is stored, and what to say of any other."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from retro.errors import Refused
from retro.formats.gif import MAX_BYTES as PICTURE_BYTES
from retro.formats.voc import SOURCE_LIMIT, read_voc
from retro.games import DESCRIPTIONS, Description, all_phases, game_classes
from retro.machine.sound.slots import SLOTS
from retro.play import savefile
from retro.play.record import read_record
from retro.play.scenario.reading import MAX_BYTES as SCENARIO_BYTES
from retro.play.scenario.reading import split_scenario
from retro.storage.files import QUICK_GAME_BYTES
from retro.storage.home import portable_name
from retro.storage.kinds import BINARY_MAP, VOC, Family, kind_of
from retro.storage.members import Member
from retro.storage.text import encoding_warnings
from retro.tanks import mapfile
from retro.tanks.maps import picture
from retro.tanks.maps.region import Map
from retro.tanks.maps.typed import type_map
from retro.tiles.convert.survey import nearest_tile
from retro.work import finish


class Importer(NamedTuple):
    """How one family of files is checked and stored."""

    word: str
    subfolder: str
    """Where in the player's folder it goes."""
    limit: int
    stored: Callable[[Member, bytes], tuple[str, bytes]]
    """The name and the bytes to store. It refuses a file that could not be used."""
    updates: bool = True
    """Whether it may take the place of a file of the same name."""
    warnings: Callable[[Member, bytes], Sequence[str]] = lambda member, data: ()
    """What a file that can be used loses on the way."""


def _name(member: Member, suffix: str | None = None) -> str:
    own = member.name[len(member.stem) :]
    return portable_name(member.stem, "DROPPED") + (own if suffix is None else suffix)


def _name_ending(member: Member, suffix: str) -> str:
    if member.suffix == suffix:
        return _name(member)
    if member.stem.upper().endswith(suffix):  # GAME.REC.txt, as a mail program saves it
        return portable_name(member.stem[: -len(suffix)], "DROPPED") + member.stem[-len(suffix) :]
    return _name(member, suffix)


def read_scenario(data: bytes) -> tuple[Description, Any]:
    """Its game, and that game's `Scenario`."""
    game = DESCRIPTIONS[split_scenario(data).game.word]
    return game, game.read_scenario(data)


def _scenario(member: Member, data: bytes) -> tuple[str, bytes]:
    read_scenario(data)
    return _name_ending(member, ".SCN"), data


def _game(member: Member, data: bytes) -> tuple[str, bytes]:
    saved = member.suffix == ".SAV" or data[:8] in savefile.SIGNATURES
    # A long game is played through only when it is loaded, behind a progress box.
    if len(data) <= QUICK_GAME_BYTES or not member.kind.game:
        if saved:
            savefile.unpack_game(data, all_phases())
        else:
            read_record(data, game_classes(), 0)
    if member.suffix in savefile.SUFFIXES:
        return _name(member), data
    return _name_ending(member, ".SAV" if saved else ".REC"), data


def _map(member: Member, data: bytes) -> tuple[str, bytes]:
    region = mapfile.read_map(data, member.suffix)
    suffix = ".MAP" if member.kind is BINARY_MAP else ".TXT"
    if member.suffix == suffix:
        return _name(member), data
    return _name(member, suffix), data if suffix == ".MAP" else type_map(region).encode()


def _map_warnings(member: Member, data: bytes) -> Sequence[str]:
    return mapfile.read_map(data, member.suffix).warnings


def _text_warnings(member: Member, data: bytes) -> Sequence[str]:
    return encoding_warnings(data)


def _is_painted_map(member: Member) -> bool:
    if not member.may_be(Family.PICTURE):
        return False
    try:
        return picture.is_in_map_colours(member.read(PICTURE_BYTES))
    except Refused:
        return False  # it is refused, with the cause, as any other picture is


def _painted_map(member: Member, data: bytes) -> tuple[str, bytes]:
    region = Map("", picture.read_land(data))
    return _name(member, ".TXT"), type_map(region).encode()


def slot_named(member: Member) -> str | None:
    name = member.name.upper().partition(".")[0]
    return name if name in SLOTS and member.may_be(Family.SOUND) else None


def _sound(member: Member, data: bytes) -> tuple[str, bytes]:
    from retro.machine.sound.importer import slot_voc  # it loads miniaudio

    slot = slot_named(member) or ""
    if kind_of(data) is VOC and not member.alone:
        read_voc(data)  # a pack's sound arrives as its maker heard it
        return f"{slot}.VOC", data
    return f"{slot}.VOC", finish(slot_voc(data, slot))


SCENARIO = Importer("scenario", "saves", SCENARIO_BYTES, _scenario, warnings=_text_warnings)
GAME = Importer("game", "saves", savefile.MAX_BYTES, _game, updates=False)
SOUND = Importer("sound", "voc", SOURCE_LIMIT, _sound)
MAP = Importer("map", "saves", mapfile.TILED_BYTES, _map, warnings=_map_warnings)
PAINTED_MAP = Importer("map", "saves", PICTURE_BYTES, _painted_map)


def importer_of(member: Member) -> Importer | None:
    if member.may_be(Family.SCENARIO):
        return SCENARIO
    if member.may_be(Family.GAME):
        return GAME
    if slot_named(member):
        return SOUND
    # In a pack, most text files are notes.
    meant = member.alone or member.folders[-1].upper() in ("SAVES", "MAPS")
    if member.may_be(Family.MAP) or (meant and member.may_be(Family.TEXT)):
        return MAP
    return PAINTED_MAP if _is_painted_map(member) else None


def why_unused(member: Member) -> str:
    """A line that names the file."""
    if member.kind.family is Family.OTHER:
        return f"{member.label}: {member.kind.refusal()}"
    if member.may_be(Family.PICTURE):
        near = nearest_tile(member.name)
        hint = f"For {near}, rename it or" if near else "To use it,"
        return f"{member.label}: no tile has this name. {hint} drop it on a tile in the workshop"
    if member.may_be(Family.SOUND):
        near = next(iter(get_close_matches(member.stem.upper(), SLOTS, 1, 0.75)), None)
        hint = f"For {near}, rename it or" if near else "To use it,"
        return f"{member.label}: no sound has this name. {hint} drop it on a sound in the workshop"
    return f"{member.label}: is no tile, sound, map, scenario or game"
