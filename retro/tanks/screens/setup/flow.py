"""The screens of a battle's setup phase, in order, from any point in it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from retro.errors import Refused, refusing
from retro.machine.fonts import DOS as FONT
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.play.game import HUMAN
from retro.play.screens.source import LocalPlay
from retro.tanks.computer_setup import computer_setup
from retro.tanks.rules import IllegalAction
from retro.tanks.rules.army import Army
from retro.tanks.rules.land import ENEMY, RULER, Side
from retro.tanks.rules.setup import Setup
from retro.tanks.screens.field.drawing import DARK
from retro.tanks.screens.portraits import portrait_of
from retro.tanks.screens.setup.game_setup import GameSetup
from retro.tanks.screens.setup.map_setup import MapSetup
from retro.tanks.setup_phase import BattleSetup, Done, army_steps, placing_steps
from retro.ui.dialogs import Answers, ask
from retro.ui.dialogs.loading import load_then
from retro.ui.looks.dos import DOS
from retro.ui.screen import DeskServices, Screen
from retro.ui.widgets import button_row
from retro.work import Work


class HandOver(Screen):
    """Hides one player's setup while the other takes the chair."""

    def __init__(
        self, desk: DeskServices, title: str, text: str, ready: Callable[[], object]
    ) -> None:
        super().__init__(desk)
        self._title, self._text, self._ready = title, text, ready
        self._rect = DOS.mode.rect.middle((456, 296))
        self.widgets += button_row(DOS, self._rect.inset(14), {"Ready": ready})

    def back(self) -> None:
        self._ready()

    def paint(self, frame: Framebuffer) -> None:
        rect = self._rect
        frame.fill(frame.rect, Ink.NIGHT)
        frame.shade(frame.rect, DARK["blue"])
        DOS.window(frame, rect, self._title)
        DOS.framed(frame, portrait_of("blue"), (rect.x + 18, rect.y + 42))
        frame.paragraph(FONT, Rect(rect.x + 198, rect.y + 76, 240, 160), self._text, Ink.WHITE)


class SetupFlow:
    """Shows the screen for where a setup stands, and plays what is done there as its steps."""

    def __init__(self, desk: DeskServices, game: BattleSetup) -> None:
        self._desk, self._game = desk, game
        self._source = LocalPlay[Any](desk, game)
        self._loop = self._source.loop
        self._loop.person_played = True  # choosing the maps was the first move

    def begin(self) -> None:
        """Save a new setup, and show it in place of the list of maps."""
        self._source.write()
        self.show()

    def open(self) -> None:
        """Show a saved setup as it stands, straight above the main menu."""
        self._desk.back_to_root(Screen(self._desk))
        self.show()

    def show(self) -> None:
        """Put the screen that is due in place of the top one."""
        desk, game = self._desk, self._game
        side = game.position.to_move
        setup = game.position.setups.get(side)
        if game.position.result:
            desk.open_game(game.next_phase() or self._loop.game)
        elif setup is None:
            army, player = game.position.armies[side], game.players[side]
            choosing = GameSetup(desk, side, army, player, self._army_chosen, self._cancel)
            choosing.changed = self._adjust
            self._replace(choosing)
        else:
            adviser = partial(computer_setup, level="hard", seed=game.seed)
            placing = MapSetup(desk, setup, adviser, self._placed, self._cancel)
            placing.changed = self._place
            placing.check = partial(game.check_open, enemy_player=game.players[ENEMY[side]])
            self._replace(placing)

    def _replace(self, screen: Screen) -> None:
        screen.leaving = self._source.before_leaving
        self._desk.replace(screen)

    def _cancel(self) -> None:
        answers: Answers = {
            "Keep for later": partial(self._source.before_leaving, self._desk.pop),
            "Abandon": self._abandon,
            "Go on": None,
        }
        text = "A setup that you keep waits in Load old game.\nOne that you abandon is lost."
        ask(self._desk, "Leave the setup?", text, answers)

    def _abandon(self) -> None:
        self._source.keeper.discard()
        self._desk.pop()

    def _adjust(self, army: Army) -> None:
        position = self._game.position
        self._loop.play(*army_steps(position.armies[position.to_move], army))

    def _army_chosen(self, army: Army, player: str) -> None:
        game, position = self._game, self._game.position
        side = position.to_move
        if side == "blue" and game.players["pink"] == HUMAN:
            try:
                game.check_open(position.setups["pink"], player)
            except Refused as error:
                answers = {"Change her setup": self._reopen_pink, "OK": None}
                ask(self._desk, "Not open to fire", str(error), answers)
                return
        self._adjust(army)
        game.players[side] = player
        if player != getattr(self._desk.settings, RULER[side]):
            self._desk.change(RULER[side], player)
        if player == HUMAN:
            self._loop.play(Done())
            self.show()
            return
        # Worked out before anything is played, since a region with no room is refused.
        start = Setup(side, position.land, army.counts)

        def place() -> Work[Setup]:
            with refusing(IllegalAction):
                return (yield from computer_setup(start, player, game.seed))

        def placed(setup: Setup | Refused) -> None:
            if isinstance(setup, Refused):
                raise setup
            self._loop.play(Done(), *placing_steps(start, setup), Done())
            self._hand_over(side)

        load_then(self._desk, "The computer sets out its army", place(), placed)

    def _reopen_pink(self) -> None:
        game = self._game
        lengths = reversed(range(game.length))
        self._loop.go_back(next(n for n in lengths if game.position_at(n).to_move == "pink"))
        self.show()

    def _place(self, setup: Setup) -> None:
        self._loop.play(*placing_steps(self._game.position.setups[setup.side], setup))

    def _placed(self, setup: Setup) -> None:
        self._loop.play(Done())
        self._hand_over(setup.side)

    def _hand_over(self, finished: Side) -> None:
        players = self._game.players
        if players["pink"] != HUMAN or players[finished] != HUMAN:
            self.show()
        elif finished == "pink":
            text = (
                "The princess has made her plans, and they are secret.\n\n"
                "Prince, the chair is yours."
            )
            self._replace(HandOver(self._desk, "The prince's turn", text, self.show))
        else:
            text = "Both armies are in place. Call the princess back.\n\nThe prince rolls first."
            self._replace(HandOver(self._desk, "To battle!", text, self.show))
