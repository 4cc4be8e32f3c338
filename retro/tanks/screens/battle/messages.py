"""The battle's message box, which keeps every message off the squares, and what it says."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.turn_loop import Seat
from retro.plurals import counted, percent
from retro.tanks.advice import words
from retro.tanks.advice.hint import Hint
from retro.tanks.advice.outlook import Preview
from retro.tanks.rules import Position
from retro.tanks.rules.land import ENEMY, RULER, SIDES, TANKS, Kind, Square, can_stand, terrain_at
from retro.tanks.screens.battle.aids import Aids
from retro.tanks.screens.battle.view import BattleView
from retro.ui.looks.dos import message_box, message_lines
from retro.ui.looks.look import Look, State
from retro.ui.widgets import Widget

_ROWS = 4
BOX = Rect(488, 377, 144, _ROWS * NARROW.height + 3)
_ROLLING = "The dice are rolling."
_NEXT_PAGE = "Click or N for more \u25ba", Ink.AMBER

Lines = tuple[tuple[str, Ink], ...]


class Message(NamedTuple):
    """One thing to say, in white, and in amber what follows from it."""

    text: str
    remark: str = ""


@lru_cache(32)
def _pages(message: Message) -> list[Lines]:
    lines = [(line, Ink.WHITE) for line in message_lines(BOX.width, message.text)]
    lines += [(line, Ink.AMBER) for line in message_lines(BOX.width, message.remark)]
    if len(lines) <= _ROWS:
        return [tuple(lines)]
    return [(*lines[at : at + _ROWS - 1], _NEXT_PAGE) for at in range(0, len(lines), _ROWS - 1)]


@lru_cache(32)
def _picture(lines: Lines) -> Sprite:
    frame = Framebuffer(Mode(BOX.inset(-2).size, indexed=True))
    message_box(frame, frame.rect.inset(2), lines)
    return frame.sprite()


class Messages(Widget):
    """A box of text in the panel. A click turns the page of a text that is too long for it."""

    def __init__(self, message: Callable[[], Message]) -> None:
        super().__init__(BOX, "messages", self.turn_page)
        self.message = message
        self._page, self._paged = 0, Message("")

    @property
    def lines(self) -> Lines:
        """What the box shows now."""
        pages = _pages(message := self.message())
        if len(pages) > 1 and message != self._paged:
            self._page, self._paged = 0, message
        return pages[self._page % len(pages)]

    @property
    def text(self) -> str:
        return " ".join(line for line, _ in self.lines).replace("\xa0", " ")

    def turn_page(self) -> None:
        self._page += 1

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        frame.blit(_picture(self.lines), BOX.inset(-2).corner)


def battle_message(view: BattleView, aids: Aids, seat: Seat | None, status: str) -> Message:
    """`seat` is that of the side shown to move, or None where nobody plays, as in a replay."""
    position = view.position
    if preview := aids.preview_at(aids.pointed):
        return _preview_message(preview)
    if view.hint and seat:
        return _hint_message(view.hint)
    if seat in (None, Seat.REMOTE) or position.result:  # the status tells of a friend
        return Message(status or _standing(position))
    if view.banner:
        return Message(_ROLLING, view.banner)
    if seat is Seat.COMPUTER:
        return Message(_standing(position))
    if aids.pointed and (sign := view.signposts.get(aids.pointed)):
        return Message(sign.news.words, "Click to look there.")
    if tagged := aids.tagged:
        return square_message(view, aids, tagged)
    if aids.pointed and aids.pointed != view.selected and (asked := _answer(view, aids)):
        return asked
    if view.selected and (piece := view.settled.pieces.get(view.selected)):
        about = words.highlighted_words(position, piece, view.reserve_kind)
        if aids.pointing:
            return Message(about, "Point at a square or an enemy, then click.")
        if aids.reach:
            return Message(about, "The outline is its reach with the largest roll.")
        own = piece.side == position.to_move and piece.kind is not Kind.CAPITAL
        return Message(about, "Drive with the green arrows." if own else "")
    return _at_rest(view, aids, status)


def _standing(position: Position) -> str:
    if position.result == "draw":
        return "The war ends in a draw."
    if position.result:
        return f"The {RULER[position.result]} has won."
    return f"The {RULER[position.to_move]} is playing."


def _at_rest(view: BattleView, aids: Aids, status: str) -> Message:
    """Until the player has done something: the last turn, and in their first the goal."""
    position, side, log = view.position, view.position.to_move, view.log
    if status or not position.points:
        return Message(status or _ROLLING)
    news = f"{counted(position.points, 'point')} to spend."
    if log.turns and not log.turns[-1].events:
        if aids.advising and (last := log.last_turn_of(ENEMY[side])):
            news = words.turn_words(last.side, last.events)
        if len(log.turns) <= len(SIDES):
            news = f"{words.goal_words(position)}\n{news}"
    has_room = len(message_lines(BOX.width, news)) < _ROWS
    fielded = any(each.turret and each.side == side for each in position.pieces.values())
    order = "Click a tank of yours." if fielded else "Click your warehouse."
    return Message(news, order if has_room else "")


def _hint_message(hint: Hint) -> Message:
    if not (step := hint.step):
        return Message(hint.reason, "Click the die. Turn ends.")
    if hint.reason and len(hint.steps) > 1:  # the reason is true only once all are taken
        return Message(hint.reason, f"Click the frame: 1 of {len(hint.steps)}.")
    last = step.ends_turn and not step.after.result
    order = "Click the frame. Turn ends." if last else "Click the green frame."
    return Message(hint.reason or words.plan_words(step), order)


def _preview_message(preview: Preview) -> Message:
    plan = preview.plan
    if plan.after.result:
        return Message(words.plan_words(plan), "This wins the war!")
    risk = words.risk_words(preview.risk) if preview.risk else "Safe there."
    if preview.capital_risk:
        risk = f"{percent(preview.capital_risk)} risk to your CAPITAL!"
    return Message(
        words.plan_words(plan), f"{risk}\nThis ends your turn." if plan.ends_turn else risk
    )


def _answer(view: BattleView, aids: Aids) -> Message | None:
    """For a square where a click gives no order. Bare ground with no tank in hand needs none."""
    square = aids.pointed
    if square and not aids.pointing and (chance := aids.corner_at(square)):
        return Message(_name(view, square), f"The red corner means\n{words.risk_words(chance)}")
    if square is None or not (aids.pointing or square in view.position.pieces):
        return None
    if aids.pointing and aids.outlook.is_target(square):
        return Message(_name(view, square), no_shot_words(view, aids))
    if square not in view.position.pieces:
        return Message(_name(view, square), _why_not(view, square))
    return square_message(view, aids, square)


def _name(view: BattleView, square: Square) -> str:
    piece = view.position.pieces.get(square)
    what = words.piece_words(piece) if piece else terrain_at(view.position.land, square).word
    return what.capitalize()


def _why_not(view: BattleView, square: Square) -> str:
    terrain, piece = terrain_at(view.position.land, square), view.piece
    kinds = [piece.kind] if piece and piece.turret else TANKS
    if any(can_stand(kind, terrain) for kind in kinds):
        return f"Out of reach with {counted(view.position.points, 'point')}."
    return words.entry_words(terrain)


def no_shot_words(view: BattleView, aids: Aids) -> str:
    if not aids.finds_shots:
        return "No shot from this square."
    return f"No shot at it with {counted(view.position.points, 'point')}."


def square_message(view: BattleView, aids: Aids, square: Square) -> Message:
    """What is on a square, and what can shoot it."""
    position = view.position
    terrain, piece = terrain_at(position.land, square), position.pieces.get(square)
    what = _name(view, square)
    if threat := aids.threats.get(square):
        needs = f"The enemy needs {counted(threat.points, 'point')}."
        return Message(what, f"{words.risk_words(threat.chance)}\n{needs}")
    about = words.piece_tip(position, piece) if piece else words.terrain_tip(terrain)
    return Message(what, about)
