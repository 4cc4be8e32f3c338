"""What the battle's message box says, most important first."""

from retro.machine.palette import Ink
from retro.play.turn_loop import Seat
from retro.play.words import square_name
from retro.plurals import counted
from retro.tanks.land import ENEMY, RULER, Square, terrain_at
from retro.tanks.screens import words
from retro.tanks.screens.aids import Aids
from retro.tanks.screens.messages import Paragraph
from retro.tanks.screens.view import BattleView


def battle_report(
    view: BattleView, aids: Aids, seat: Seat | None, status: Paragraph
) -> list[Paragraph]:
    """`seat` is that of the side shown to move, or None where nobody plays, as in a replay."""
    position = view.position
    if view.hint:
        return [
            (f"Hint: {view.hint.reason or 'What is left to do:'}\n{view.hint.words}", Ink.LIME),
            status,
        ]
    if seat in (None, Seat.REMOTE) or position.result:  # the status tells of a friend
        return [status]
    if seat is Seat.COMPUTER:
        return [status, (f"The {RULER[position.to_move]} is playing.", Ink.LIGHT)]
    report = [status, _last_turn_report(view, aids)]
    if aids.pointed and (sign := view.signposts.get(aids.pointed)):
        return [*report, (sign.words, Ink.LIME)]
    if aids.pointed and aids.pointed != view.selected:
        # The box is too small for a status, the last turn and a square together.
        return report[: 1 if status[0] else 2] + square_report(view, aids, aids.pointed)
    if view.selected and (piece := view.settled.pieces.get(view.selected)):
        report.append((words.highlighted_words(position, piece, view.reserve_kind), Ink.LIME))
        if piece.side != position.to_move and aids.advising and aids.outlook.reach:
            report.append(("Its reach and danger are for the largest roll.", Ink.LIGHT))
        if threat := _danger_report(aids, view.selected):
            return [*report, *threat, *_key(view, aids)]
    elif position.points:
        prompt = "Click a tank or a warehouse of yours.", Ink.LIME
        reserve = words.reserve_words(position, position.to_move) * view.aided
        return [*report, dangers_report(aids), prompt, (reserve, Ink.LIGHT), *_key(view, aids)]
    return [*report, dangers_report(aids), *_key(view, aids)]


def _key(view: BattleView, aids: Aids) -> list[Paragraph]:
    """What the marks mean. It comes last, so it shows only where there is room."""
    shaded = aids.advising and any(aids.outlook.chances.values())
    shading = "More stripes, more risk." if view.reach else "Red corners: under fire."
    return [
        (shading * shaded, Ink.FACE),
        ("Yellow: a kill from there." * bool(aids.advising and aids.outlook.attacks), Ink.FACE),
        ("Edge signs: click to look." * bool(view.signposts), Ink.FACE),
    ]


def _last_turn_report(view: BattleView, aids: Aids) -> Paragraph:
    """It stands until the player has done something."""
    enemy, log = ENEMY[view.position.to_move], view.log
    turn = log.last_turn_of(enemy)
    if not aids.advising or not turn or log.turns[-1].events:
        return "", Ink.WHITE
    return words.turn_words(enemy, turn.events), Ink.WHITE


def square_report(view: BattleView, aids: Aids, square: Square) -> list[Paragraph]:
    """What is on a square, what it costs, what can be shot from it, and what can shoot it."""
    position = view.position
    terrain, piece = terrain_at(position.land, square), position.pieces.get(square)
    what = f"{square_name(square)}: {words.piece_words(piece) if piece else terrain.word}"
    facts = _danger_report(aids, square)
    if aids.advising:
        outlook = aids.outlook
        if square in outlook.reach:
            what += f", {counted(outlook.reach[square], 'point')} away"
        if attack := outlook.attack(square):
            victim = "it" if attack.target == square else square_name(attack.target)
            kill = "Enemy kills" if outlook.enemy else "Kill"
            facts.append((f"{kill} {victim}: {counted(attack.points, 'point')} in all", Ink.YELLOW))
    about = words.piece_tip(position, piece) if piece else words.terrain_tip(terrain)
    return [(what, Ink.LIME), *facts, (about.replace("\n", " "), Ink.FACE)]


def _danger_report(aids: Aids, square: Square) -> list[Paragraph]:
    if threat := aids.threat_at(square):
        return [(f"Enemy {words.threat_words(threat.points, threat.chance)}", Ink.AMBER)]
    return [("No enemy tank can shoot here.", Ink.LIGHT)] if aids.is_safe(square) else []


def dangers_report(aids: Aids) -> Paragraph:
    """The pieces in danger, which may well be off the screen."""
    return aids.dangers_words, Ink.AMBER
