"""What every part may know of the games: plain facts. `retro.games` leads to their code."""

from typing import NamedTuple


class Listing(NamedTuple):
    """What is known of a game before any of its code is loaded."""

    word: str
    """Its name in commands and records."""
    title: str
    sides: tuple[str, str]
    levels: tuple[str, ...]
    """Every level of the computer, the yardsticks included."""
    signatures: tuple[bytes, ...]
    """How its saves begin: the game's own, then that of its setup if it has one."""
    autosave: str

    @property
    def has_setup(self) -> bool:
        return len(self.signatures) > 1


TANK_REGIME = Listing(
    "tanks",
    "Tank Regime",
    ("blue", "pink"),
    ("easy", "normal", "hard", "expert", "baseline", "camper"),
    (b"REGISAV\x1a", b"REGISET\x1a"),
    "TANKAUTO.SAV",
)
BLUE_VS_RED = Listing(
    "bluered",
    "BLUE vs RED",
    ("blue", "red"),
    ("easy", "normal", "hard", "expert", "baseline", "twomove"),
    (b"BLUESAV\x1a",),
    "BLUEAUTO.SAV",
)
CATALOGUE = {listing.word: listing for listing in (TANK_REGIME, BLUE_VS_RED)}
"""A letter gives its game by its place here, so a new one goes last."""
