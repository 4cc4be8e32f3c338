"""The kinds of single file that can be added and packed. A new kind is one row of `KINDS`."""

from collections.abc import Callable
from typing import NamedTuple

from retro.catalogue import CATALOGUE
from retro.errors import Refused
from retro.formats import sound_kinds
from retro.formats.gif import MAX_BYTES as PICTURE_BYTES
from retro.formats.voc import read_voc
from retro.machine.sound.slots import SLOTS
from retro.play import savefile
from retro.play.record import read_record
from retro.storage.files import QUICK_GAME_BYTES
from retro.storage.home import portable_name
from retro.storage.members import Member
from retro.tanks import map_picture, mapfile
from retro.tanks.scenarios.reader import MAX_BYTES as SCENARIO_BYTES
from retro.tanks.scenarios.reader import read_scenario
from retro.tanks.setup_phase import BattleSetup
from retro.tiles.pictures import is_picture


class FileKind(NamedTuple):
    """How one kind of file is known, checked and stored."""

    word: str
    subfolder: str
    """Where in the player's folder it goes."""
    limit: int
    claims: Callable[[Member], bool]
    """From the name and the first bytes. The first row that claims a file has it."""
    stored: Callable[[Member, bytes], tuple[str, bytes]]
    """The name and the bytes to store. It refuses a file that could not be used."""
    updates: bool = True
    """Whether it may take the place of a file of the same name."""


def _name(member: Member, suffix: str | None = None) -> str:
    own = member.name[len(member.stem) :]
    return portable_name(member.stem, "DROPPED") + (own if suffix is None else suffix)


def _name_ending(member: Member, suffix: str) -> str:
    if member.suffix == suffix:
        return _name(member)
    # GAME.REC.txt, as a mail program saves it, has the right ending already.
    return _name(member, "" if member.stem.upper().endswith(suffix) else suffix)


def _is_scenario(member: Member) -> bool:
    return member.suffix == ".SCN" or mapfile.is_scenario(member.head)


def _scenario(member: Member, data: bytes) -> tuple[str, bytes]:
    read_scenario(data)
    return _name_ending(member, ".SCN"), data


def _is_game(member: Member) -> bool:
    return member.suffix in savefile.SUFFIXES or savefile.game_named(member.head) is not None


def _game(member: Member, data: bytes) -> tuple[str, bytes]:
    saved = member.suffix == ".SAV" or data[:8] in savefile.SIGNATURES
    # A long game is played through only when it is loaded, behind a progress box.
    if len(data) <= QUICK_GAME_BYTES or not savefile.game_named(member.head):
        games = [*(listing.game_class() for listing in CATALOGUE.values()), BattleSetup]
        if saved:
            savefile.unpack_game(data, games)
        else:
            read_record(data, games[:-1], 0)
    if member.suffix in savefile.SUFFIXES:
        return _name(member), data
    return _name_ending(member, ".SAV" if saved else ".REC"), data


def _in_maps_folder(member: Member) -> bool:
    return not member.alone and member.folders[-1].upper() in ("SAVES", "MAPS")


def _is_map(member: Member) -> bool:
    if member.suffix == ".MAP" or member.head.startswith(mapfile.SIGNATURE):
        return True
    # In a pack, most text files are notes.
    meant = (member.alone or _in_maps_folder(member)) and member.suffix in mapfile.TEXT_SUFFIXES
    return meant or mapfile.has_rows(member.head)


def _map(member: Member, data: bytes) -> tuple[str, bytes]:
    region = mapfile.read_map(data, member.suffix)
    suffix = ".MAP" if data.startswith(mapfile.SIGNATURE) else ".TXT"
    if member.suffix == suffix:
        return _name(member), data
    return _name(member, suffix), data if suffix == ".MAP" else mapfile.type_map(region).encode()


def _is_painted_map(member: Member) -> bool:
    if not is_picture(member.name, member.head):
        return False
    try:
        return map_picture.is_in_map_colours(member.read(PICTURE_BYTES))
    except Refused:
        return False  # it is refused, with the cause, as any other picture is


def _painted_map(member: Member, data: bytes) -> tuple[str, bytes]:
    region = mapfile.Map("", map_picture.read_land(data))
    return _name(member, ".TXT"), mapfile.type_map(region).encode()


def is_sound(member: Member) -> bool:
    return sound_kinds.is_sound_name(member.name) or bool(sound_kinds.sound_kind(member.head))


def slot_named(member: Member) -> str | None:
    name = member.name.upper().partition(".")[0]
    return name if name in SLOTS and is_sound(member) else None


def _sound(member: Member, data: bytes) -> tuple[str, bytes]:
    from retro.machine.sound.importer import slot_voc  # it loads miniaudio

    slot = slot_named(member) or ""
    if sound_kinds.sound_kind(data) == "VOC" and not member.alone:
        read_voc(data)  # a pack's sound arrives as its maker heard it
        return f"{slot}.VOC", data
    return f"{slot}.VOC", slot_voc(data, slot)


SCENARIO = FileKind("scenario", "saves", SCENARIO_BYTES, _is_scenario, _scenario)
GAME = FileKind("game", "saves", savefile.MAX_BYTES, _is_game, _game, updates=False)
SOUND = FileKind("sound", "voc", sound_kinds.SOURCE_LIMIT, lambda m: bool(slot_named(m)), _sound)
MAP = FileKind("map", "saves", mapfile.MAX_BYTES, _is_map, _map)
PAINTED_MAP = FileKind("map", "saves", PICTURE_BYTES, _is_painted_map, _painted_map)
KINDS = (SCENARIO, GAME, SOUND, MAP, PAINTED_MAP)


def kind_of(member: Member) -> FileKind | None:
    return next((kind for kind in KINDS if kind.claims(member)), None)
