"""The launcher's rows: what each setting can be, and how it is shown."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from retro.bluered.advice.levels import level_words
from retro.machine.sound.cards import CARDS, pick_card
from retro.storage.settings import AIDS, CHOICES, FIT, VOLUMES, Settings, Value

_SCALES = (FIT, 1, 2, 3, 4, 0)
_AIDS_TIP = """1995: no advice, as in the manuals
Light: warnings and previews
Full: every danger is marked
F4 changes it during play"""


class Option(NamedTuple):
    """A setting's row: the values that its arrows step through, and their words."""

    name: str
    label: str
    tip: str
    values: Sequence[Value]
    words: Callable[[Value], str] = lambda value: str(value).capitalize()


def options(settings: Settings, tile_sets: Sequence[str]) -> list[Option]:
    card = pick_card(settings.card)
    steps = VOLUMES[card.volume_step - 1 :: card.volume_step]

    def card_words(value: Value) -> str:
        title = pick_card(str(value)).title
        return title if value in CARDS else title.replace("Sound Blaster", "Auto: SB")

    def volume_words(value: Value) -> str:
        decibels = card.decibels(int(value))
        return "Off" if decibels is None else f"{decibels:g} dB"

    return [
        Option("edition", "Edition", "Registering Tank Regime is free", CHOICES["edition"]),
        Option("gifset", "Tile set", "Drop a folder or ZIP here to add one", tile_sets, str),
        Option("card", "Sound card", "Each card has its own tone", CHOICES["card"], card_words),
        Option("master", "Master volume", "The volume of everything", steps, volume_words),
        Option("voice", "Effects", "The volume of dice, engines and guns", steps, volume_words),
        Option("music", "Music", "The volume of the music", steps, volume_words),
        Option("filter", "Display", "F11 changes it during play", CHOICES["filter"], _filter_words),
        Option("scale", "Window size", "Alt+Enter fills the screen", _SCALES, _scale_words),
        Option("aids", "Aids", _AIDS_TIP, [*AIDS], _aids_words),
        Option("speed", "Animation", "F6 changes it during play", CHOICES["speed"]),
        Option("level", "RED's level", level_words(settings.level), CHOICES["level"]),
    ]


def _scale_words(value: Value) -> str:
    if value == FIT:
        return "Fit the screen"
    return f"\u00d7{value}" if value else "Largest whole scale"


def _aids_words(value: Value) -> str:
    return AIDS[str(value)]


def _filter_words(value: Value) -> str:
    return "CRT monitor" if value == "crt" else "Sharp pixels"
