"""The workshop's pages, and what each slot on them is for."""

from retro.machine.sound.slots import SLOTS
from retro.tiles.convert.recolour import livery
from retro.tiles.names import (
    COURT_TILES,
    EXTRA_TILES,
    GROUND_TILES,
    MOST_VARIANTS,
    POND,
    TANK_TILES,
    TILES,
    VARIANTS,
)

BATTLE, BOARD, GROUND, SOUNDS = "Battle", "Board", "Ground", "Sounds"
EXPERT = "Expert files"
"""It has no tab of its own, and is reached from the ground's page."""
TABS = (BATTLE, BOARD, GROUND, SOUNDS)
PAGES = {
    BATTLE: [*TANK_TILES],
    BOARD: [*COURT_TILES],
    GROUND: [*EXTRA_TILES],
    EXPERT: [*GROUND_TILES],
    SOUNDS: [*SLOTS],
}
PAGE_TIPS = {
    BATTLE: "Tank Regime's tiles",
    BOARD: "BLUE vs RED's tiles",
    GROUND: "A pond for the banks, variants, and a bridge each way",
    EXPERT: "The large files behind the shipped landscapes",
    SOUNDS: "Effects and music, for both games and every tile set",
}
_TITLES = {
    "PLAINVAR": "More plains",
    "FORSTVAR": "More forests",
    "WATERVAR": "More water",
    "MOUNTVAR": "More mountains",
    "BUILDVAR": "More buildings",
    "RUBBLVAR": "More rubble",
    POND: "Pond",
    "BRIDGEEW": "Bridge across",
    "BRIDGENS": "Bridge down",
}
_PIECES = {"WAREHSE": "warehouse", "WTANK": "water tank", "FTANK": "forest tank"}
_OTHERS = {
    "PLAIN": "open ground",
    "FOREST": "for forest tanks only",
    "WATER": "for water tanks only",
    "MOUNTAIN": "stops tanks and shots",
    "BUILDING": "a shot makes it rubble",
    "RUBBLE": "what is left of a building",
    "BRIDGE": "a way over water",
    "SQUARE": "one square of the board",
    POND: "3\u00d73 cells, for the banks",
    "BRIDGEEW": "from left to right",
    "BRIDGENS": "from top to bottom",
} | dict.fromkeys(VARIANTS.values(), f"up to {MOST_VARIANTS} variants")


def page_of(slot: str) -> str:
    return next(page for page, slots in PAGES.items() if slot in slots)


def title(slot: str) -> str:
    return _TITLES.get(slot, slot)


def purpose(slot: str) -> str:
    if slot in GROUND_TILES:
        covers = TILES[slot].covers
        return f"goes with {' and '.join(covers) if len(covers) < 3 else 'all terrain'}"
    words = SLOTS.get(slot) or _OTHERS.get(slot)
    return words or f"{livery(slot).word} {_PIECES.get(slot[1:], slot[1:].lower())}"
