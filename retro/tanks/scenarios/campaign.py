"""The campaign's order, its episodes, and where each stage lies on the map of the three lands."""

from typing import NamedTuple

from retro.tanks.rules.land import Side

MAP_SIZE = 400, 428
EPISODES = ("The Academy", "I: The Homeland", "II: The King's Country", "III: The Throne")
FREE_EPISODES = 2
"""Shareware has the lessons and the first episode."""


class Stage(NamedTuple):
    """A lesson or a mission: its file, its mark, its episode, and its place on the prince's map."""

    name: str
    label: str
    episode: int
    x: int
    y: int

    @property
    def registered_only(self) -> bool:
        return self.episode >= FREE_EPISODES

    def place(self, side: Side) -> tuple[int, int]:
        return self.x, self.y if side == "blue" else MAP_SIZE[1] - self.y


STAGES = (
    Stage("LESSON1", "A", 0, 126, 62),
    Stage("LESSON2", "B", 0, 166, 54),
    Stage("LESSON3", "C", 0, 206, 62),
    Stage("RAIDERS", "1", 1, 292, 76),
    Stage("BRIDGE", "2", 1, 236, 118),
    Stage("RELIEF", "3", 1, 128, 128),
    Stage("LETTER", "4", 2, 150, 208),
    Stage("FENS", "5", 2, 282, 192),
    Stage("SNOW", "6", 2, 262, 262),
    Stage("THEFEW", "7", 3, 160, 312),
    Stage("TOWERS", "8", 3, 196, 374),
    Stage("THRONE", "9", 3, 288, 360),
)


def stage_after(name: str) -> Stage | None:
    names = [stage.name for stage in STAGES]
    return STAGES[names.index(name) + 1] if name in names[:-1] else None
