"""BLUE vs RED's scenario files."""

from pathlib import Path

from retro.bluered.scenarios.reader import read_scenario
from retro.bluered.scenarios.scenario import Scenario
from retro.play.scenario import LESSON, PUZZLE
from retro.play.scenario.library import load_named, shipped_series

STEMS = {LESSON: "BRLESS", PUZZLE: "BRPUZZ"}


def load_scenario(path: Path) -> Scenario:
    return load_named(path, read_scenario)


def shipped_of(kind: str) -> list[Path]:
    """The lessons or the puzzles, the easiest first."""
    return shipped_series(STEMS[kind])
