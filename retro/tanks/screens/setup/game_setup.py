"""Game Setup: who plays a side, with what army and what dice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from retro.errors import Refused
from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import SMALL
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.play.game import HUMAN, REMOTE
from retro.tanks.rules.army import Army, Dice, Item
from retro.tanks.rules.land import RULER, Side
from retro.tanks.screens.field.drawing import DARK
from retro.tanks.screens.portraits import portrait_of
from retro.tanks.screens.register import Stamp, locked
from retro.ui.looks.dos import DOS
from retro.ui.screen import DeskServices, Screen
from retro.ui.widgets import Button, Repeater, Stepper

PLAYERS = (HUMAN, "easy", "normal", "hard", "expert")
_PEOPLE = {HUMAN: "a person", REMOTE: "you or your friend"}
_DICE = {
    "low": "First die, from",
    "high": "First die, to",
    "second": "Second die, 0 to",
    "third": "Third die, 0 to",
}
_SETTINGS: dict[Item | str, str] = {item: f"{item.value.capitalize()}s" for item in Item}
_SETTINGS.update(_DICE.items())
_PLAYER_ROW = Rect(200, 48, 424, 26)


def _row(number: int) -> Rect:
    return _PLAYER_ROW.moved(0, 42 + 30 * number + 10 * (number >= len(Item)))


class GameSetup(Screen):
    """The screen on which a side's player, army and dice are chosen."""

    def __init__(
        self,
        desk: DeskServices,
        side: Side,
        army: Army,
        player: str,
        done: Callable[[Army, str], object],
        cancel: Callable[[], object],
    ) -> None:
        super().__init__(desk)
        self.side, self.player, self._chosen = side, player, army
        self.keys["escape"] = cancel
        self.changed: Callable[[Army], object] = lambda army: None
        """Told of every change to the army, to save it."""
        self.widgets += [
            Button(Rect(508, 442, 116, 26), "Done", lambda: done(self.army, self.player)),
            Button(Rect(384, 442, 116, 26), "Cancel", cancel),
        ]
        tip = "A person, or a level of the computer"
        for x, sign, by in ((200, "\u25c4", -1), (0, "\u25ba", 1)):
            rect = Rect(_PLAYER_ROW.right - 28 - x, _PLAYER_ROW.y, 28, 26)
            if player != REMOTE:
                self.widgets.append(Stepper(rect, sign, partial(self._change_player, by), tip))
        for number, (setting, words) in enumerate(_SETTINGS.items()):
            for x, sign, by in ((88, "-", -1), (0, "+", 1)):
                rect = Rect(_row(number).right - 28 - x, _row(number).y, 28, 26)
                change = partial(self._change, setting, by)
                self.widgets.append(Repeater(rect, sign, change, partial(self._tip, words)))
        self.widgets.append(Stamp(desk, (100, 404)))

    @property
    def army(self) -> Army:
        return self._chosen if self.desk.settings.registered else Army()

    @property
    def note_area(self) -> Rect:
        return Rect(10, 0, 368, 472)  # beside the buttons

    def _tip(self, words: str) -> str:
        return (
            f"{words}: hold to repeat"
            if self.desk.settings.registered
            else "Locked. Register, free, to change it."
        )

    def _change_player(self, by: int) -> None:
        at = PLAYERS.index(self.player) if self.player in PLAYERS else 0
        self.player = PLAYERS[(at + by) % len(PLAYERS)]

    def _value(self, setting: Item | str) -> int:
        army = self.army
        return (
            army.counts[setting] if isinstance(setting, Item) else int(getattr(army.dice, setting))
        )

    def _change(self, setting: Item | str, by: int) -> None:
        if not self.desk.settings.registered:
            locked(self.desk, "Shareware plays with the default army and dice.")
            return
        army, value = self.army, self._value(setting) + by
        if isinstance(setting, Item):
            army = replace(army, counts={**army.counts, setting: value})
            rule = "From 0 to 99 of each, with at least one capital and one tank."
        else:
            army = replace(army, dice=Dice(**{**army.dice._asdict(), setting: value}))
            rule = "The first die runs upward within 1 to 20. The others stop at 19."
        if not army.allowed:
            raise Refused(rule)
        self._chosen = army
        self.changed(army)

    def paint(self, frame: Framebuffer) -> None:
        ruler = RULER[self.side]
        DOS.window(frame, frame.rect, f"Game Setup: the {ruler}", DARK[self.side])
        DOS.framed(frame, portrait_of(self.side), (20, 48))
        who = _PEOPLE.get(self.player, f"computer: {self.player}")
        self._paint_row(frame, _PLAYER_ROW, "Played by", who, 164, Ink.YELLOW)
        colour = Ink.LIME if self.desk.settings.registered else Ink.STEEL
        for number, (setting, words) in enumerate(_SETTINGS.items()):
            self._paint_row(frame, _row(number), words, str(self._value(setting)), 52, colour)
        self._paint_odds(frame, Rect(20, 262, 160, 104))
        if self.side == "pink" and self.player == HUMAN:
            advice = "Alone? Let the computer play the princess."
            frame.text(FONT, (20, 447), advice, Ink.AMBER, shadow=Ink.BLACK)

    def _paint_row(
        self, frame: Framebuffer, row: Rect, words: str, value: str, width: int, colour: Ink
    ) -> None:
        field = Rect(row.right - 32 - width, row.y + 3, width, row.height - 6)
        frame.text(FONT, (row.x, row.y + 5), words, Ink.WHITE, shadow=Ink.BLACK)
        leader = row.x + FONT.width(words) + 6
        frame.shade(Rect(leader, row.y + 16, field.x - 38 - leader, 1), Ink.STEEL)
        DOS.well(frame, field)
        frame.text(FONT, (field.centre[0], field.y + 3), value, colour, "centre")

    def _paint_odds(self, frame: Framebuffer, rect: Rect) -> None:
        dice = self.army.dice
        ways = dice.ways
        DOS.well(frame, rect)
        words = f"Rolls {dice.rolls[0]} to {dice.rolls[-1]}"
        frame.text(FONT, (rect.centre[0], rect.y + 4), words, Ink.WHITE, "centre")
        width = min((rect.width - 12) // len(dice.rolls), 12)
        left = rect.centre[0] - width * len(dice.rolls) // 2
        for number, roll in enumerate(dice.rolls):
            height = max(60 * ways[roll] // max(ways.values()), 1)
            frame.fill(
                Rect(left + number * width, rect.y + 86 - height, width - 1, height), Ink.AMBER
            )
        average = f"{(dice.rolls[0] + dice.rolls[-1]) / 2:g} on average"
        frame.text(SMALL, (rect.centre[0], rect.y + 90), average, Ink.FACE, "centre")
