"""Tank Regime's scenario files."""

from pathlib import Path

from retro.play.scenario.library import load_named, shipped_file, shipped_series
from retro.tanks.scenarios.reader import read_scenario
from retro.tanks.scenarios.scenario import Scenario


def load_scenario(path: Path) -> Scenario:
    return load_named(path, read_scenario)


def shipped_scenario(name: str) -> Scenario:
    return load_scenario(shipped_file(name))


def shipped_puzzles() -> list[Path]:
    """The easiest first."""
    return shipped_series("PUZZLE")
