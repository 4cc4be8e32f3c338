"""The end of a lesson or a mission: the medal, and the ways on."""

from collections.abc import Callable
from functools import partial

from retro.machine.fonts import DOS as FONT
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.play.scenario import MEDALS
from retro.play.screens.debrief import open_debrief
from retro.play.screens.game_screen import GameScreen
from retro.play.screens.scenarios import Exits, ignore_space
from retro.plurals import counted
from retro.tanks.campaign.review import review_mission
from retro.tanks.game import Battle
from retro.tanks.rules.land import RULER
from retro.tanks.scenarios import words
from retro.tanks.scenarios.campaign import STAGES
from retro.tanks.scenarios.goals import Score
from retro.tanks.scenarios.scenario import Scenario
from retro.tanks.screens.campaign import pictures
from retro.tanks.screens.field.drawing import BRIGHT, DARK
from retro.tanks.screens.portraits import portrait_of
from retro.ui.looks.dos import DOS
from retro.ui.pictures import picture
from retro.ui.screen import Screen
from retro.ui.widgets import button_row

_WINDOW = Rect(16, 40, 608, 400)
_CASE = Rect(470, 84, 136, 200)
_PAPER = Rect(206, 84, 252, 200)
_SCORE = Rect(34, 298, 572, 84)
_CROWNING = Rect(0, 360, 640, 120)


class MissionEnding(Screen):
    """Victory or defeat. Winning the last mission is a crowning, with the whole picture."""

    def __init__(
        self, battle: GameScreen[Battle], scenario: Scenario, outcome: Score, exits: Exits
    ) -> None:
        super().__init__(battle.desk)
        self._battle, self._scenario, self.outcome, self._exits = battle, scenario, outcome, exits
        self.leaving = battle.before_leaving
        self.text = words.ending_words(scenario, outcome, battle.game)
        won = outcome.verdict.won
        self._crowned = won and scenario.shipped and scenario.name == STAGES[-1].name
        buttons: dict[str, Callable[[], object]] = {}
        if won and exits.onward:
            buttons["Next mission"] = partial(self.before_leaving, exits.onward)
        buttons["Try again"] = partial(self.before_leaving, exits.again)
        buttons |= {
            "Debrief": self._debrief,
            exits.list_name: self.back,
        }
        area = _CROWNING.inset(9) if self._crowned else _WINDOW.inset(16)
        self.widgets += button_row(DOS, area, buttons)
        ignore_space(self)
        if self._crowned:
            self.desk.sound.music(RULER[scenario.player].upper())
        else:
            self.desk.sound.effect("MEDAL" if won else "BUZZER")

    def _debrief(self) -> None:
        # The computer's tables would delay the campaign's first frame.
        open_debrief(self.desk, self._battle.game, partial(review_mission, self._scenario))

    def save(self) -> None:
        self._battle.save()

    def load(self) -> None:
        self._battle.load()

    def back(self) -> None:
        self.desk.sound.stop_music()
        self.before_leaving(self._exits.leave)

    def paint(self, frame: Framebuffer) -> None:
        scenario, medal = self._scenario, self.outcome.medal
        if self._crowned:
            self._paint_crowning(frame)
            return
        side = scenario.player if medal else scenario.enemy
        frame.fill(frame.rect, Ink.NIGHT)
        frame.shade(frame.rect, DARK[side])
        DOS.window(frame, _WINDOW, scenario.title, DARK[scenario.player])
        DOS.framed(frame, portrait_of(side), (34, 84))
        pictures.paper(frame, _PAPER)
        heading, colour = ("Victory!", Ink.GREEN) if medal else ("Defeat", Ink.RED)
        frame.text(FONT, (_PAPER.centre[0], _PAPER.y + 8), heading, colour, "centre", Ink.UMBER, 2)
        pictures.fitted(frame, Rect(_PAPER.x + 10, _PAPER.y + 46, 234, 148), self.text, Ink.UMBER)
        DOS.well(frame, _CASE)
        frame.shade(_CASE, Ink.MAROON)
        frame.blit_centred(pictures.medal(medal).enlarged(3), _CASE.centre)
        DOS.well(frame, _SCORE)
        frame.paragraph(FONT, _SCORE.inset(9), self._score(), Ink.WHITE)

    def _score(self) -> str:
        scenario, (_, turns, losses, medal) = self._scenario, self.outcome
        last = max(words.turn_number(scenario, scenario.player, turns), 1)
        lines = [f"Your last turn was turn {last}, with {counted(losses, 'tank')} lost."]
        if medal:
            lines.append(self._medal_words())
        for better in sorted(each for each in scenario.medals if each > medal):
            lines.append(f"{MEDALS[better]}: {words.medal_words(scenario, better)}.")
        return "\n".join(lines)

    def _medal_words(self) -> str:
        medal, entered = MEDALS[self.outcome.medal].lower(), self._battle.counted
        if entered is False:
            return f"The {medal} medal is not in the hall of fame yet. It comes later."
        marked = ", marked for moves taken back" if self._battle.game.taken_back else ""
        return f"{'You have' if entered else 'This battle'} earned the {medal} medal{marked}."

    def _paint_crowning(self, frame: Framebuffer) -> None:
        side = self._scenario.player
        frame.blit(picture(RULER[side].upper()), (0, 0))
        DOS.panel(frame, _CROWNING)
        frame.blit(pictures.medal(self.outcome.medal), (18, _CROWNING.y + 14))
        frame.paragraph(FONT, Rect(72, _CROWNING.y + 12, 554, 64), self.text, BRIGHT[side])
