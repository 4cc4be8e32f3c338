"""The three endings."""

from collections.abc import Callable
from functools import partial

from retro.machine.fonts import DOS as FONT
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.play.rng import next_seed
from retro.play.screens.debrief import open_debrief
from retro.play.screens.game_screen import GameScreen
from retro.play.turn_loop import Seat
from retro.tanks.game import Battle
from retro.tanks.quick_battle import rematch
from retro.tanks.rules.land import ENEMY, RULER
from retro.tanks.screens.field.drawing import BRIGHT
from retro.ui.looks.dos import DOS
from retro.ui.pictures import picture
from retro.ui.screen import Screen
from retro.ui.widgets import Button

_PANEL = Rect(0, 384, 640, 96)
_FIRST = Rect(516, 393, 114, 24)


class Ending(Screen):
    """The picture and words that end a battle."""

    def __init__(self, battle: GameScreen[Battle]) -> None:
        super().__init__(battle.desk)
        self._battle, game = battle, battle.game
        self.leaving = battle.before_leaving
        position = game.position
        result = position.result
        if result is None or result == "draw":
            self._name, self._heading, self._colour = "DRAW", "A truce", Ink.YELLOW
            self.text = "The guns fall silent, and the twins must learn to share after all."
        else:
            loser = RULER[ENEMY[result]]
            self._name, self._colour = RULER[result].upper(), BRIGHT[result]
            self._heading = f"The {RULER[result]} wins!"
            lack = position.lacks(ENEMY[result])
            cause = f"The {loser}'s last {lack} fell" if lack else f"The {loser} resigned"
            self.text = (
                f"{cause} in turn {game.turns + (not lack)}.\nThe three lands have one ruler again."
            )
        for number, (label, (action, tip)) in enumerate(self.buttons().items()):
            row, column = divmod(number, 2)
            self.widgets.append(Button(_FIRST.moved(-118 * column, 27 * row), label, action, tip))
        self.desk.sound.music("TITLE" if result == "draw" else self._name)

    def buttons(self) -> dict[str, tuple[Callable[[], object], str]]:
        """Up to six, each with its action and its tip."""
        battle = self._battle
        buttons: dict[str, tuple[Callable[[], object], str]] = {"Main Menu": (self.back, "")}
        if Seat.REMOTE not in battle.loop.seats:
            buttons["Rematch"] = self._rematch, "The same field and armies, with fresh dice"
        buttons["Watch replay"] = battle.watch_replay, "See the whole battle again"
        buttons["Debrief"] = self._debrief, "How it swung, and the turns that decided it"
        if battle.loop.seats == {Seat.PERSON, Seat.COMPUTER}:
            buttons["Take back"] = self._take_back, "Play your last turn over again"
        return buttons

    def _debrief(self) -> None:
        open_debrief(self.desk, self._battle.game)

    def _rematch(self) -> None:
        game = self._battle.game
        again = rematch(game, next_seed(self.desk, game.seed))
        self.before_leaving(partial(self.desk.open_game, again))

    def _take_back(self) -> None:
        self._battle.go_back_a_turn()
        self.desk.sound.stop_music()
        self.desk.replace(self._battle)

    def save(self) -> None:
        self._battle.save()

    def load(self) -> None:
        self._battle.load()

    def click_beside_widgets(self) -> None:
        self.back()

    def back(self) -> None:
        self.desk.sound.stop_music()
        self.before_leaving(self.desk.back_to_root)

    def paint(self, frame: Framebuffer) -> None:
        frame.blit(picture(self._name), (0, 0))
        DOS.panel(frame, _PANEL)
        frame.text(FONT, (18, _PANEL.y + 9), self._heading, self._colour, shadow=Ink.BLACK, scale=2)
        frame.paragraph(FONT, Rect(18, _PANEL.y + 42, 372, 48), self.text, Ink.WHITE)
