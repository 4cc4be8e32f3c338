"""The terms of a game with a friend: only the sides, since the gold limit is drawn by both."""

from collections.abc import Mapping

from retro.bluered.game import BlueRed
from retro.bluered.rules import GOLD_LIMITS, Position
from retro.play.terms import FairDraw, Terms


class BoardTerms(Terms):
    """BLUE vs RED's."""

    word = BlueRed.word

    def stand_in(self, seed: int) -> BlueRed:
        return BlueRed(Position(GOLD_LIMITS[0]), seed)

    def begin(self, setups: Mapping[str, bytes], draw: FairDraw, seed: int) -> BlueRed:
        for side, steps in setups.items():
            self.read_setup(side, steps)
        return BlueRed(Position(draw([GOLD_LIMITS])), seed)
