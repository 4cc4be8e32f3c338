"""Taking what a friend sends. Nothing is trusted, and a refused packet changes nothing."""

from collections.abc import Callable, Mapping
from copy import copy

from retro.errors import Refused
from retro.friends.protocol.chain import MOST_TURNS, earlier, new_key
from retro.friends.protocol.friend_game import (
    ACTIONS,
    FRIEND,
    LONGEST_CHAT,
    NOTICE,
    SECRET,
    SETUP,
    TURN,
    FriendGame,
    printable,
)
from retro.friends.protocol.packet import Packet, Topic, split
from retro.friends.protocol.state import PeerState
from retro.play.terms import unpack_actions
from retro.tanks.rules import Draw, Resign, Roll

MOST_ACTIONS = 200_000
"""In a whole game. It keeps the save far below its own limit."""


def invited(packet: Packet, by_mail: bool, private_key: bytes = b"") -> FriendGame:
    """The guest's side of a new game, still to be accepted or declined."""
    if not packet.invites:
        raise Refused("Your friend's first message does not open a game.")
    try:
        (secret,), terms = split(packet.messages[0].body, SECRET)
        friend = FriendGame(PeerState(packet.game_id, False, terms, private_key or new_key()))
    except Refused as error:
        raise Refused(f"Your friend's terms are refused: {error}.") from error
    friend.state.by_mail, friend.state.their_secret, friend.state.received = by_mail, secret, 1
    receive(friend, packet)
    return friend


def awaited(friend: FriendGame) -> str:
    """A sentence on what comes next."""
    if friend.result:
        return "That game is over."
    if friend.my_move:
        return "None is awaited: it is your move."
    if friend.state.begun:
        return f"Your friend's turn {friend.turn} is awaited."
    return "Your friend's answer to your last is awaited."


def receive(friend: FriendGame, packet: Packet, what: str = "message") -> None:
    """Take the messages that are new. Those that came before are passed over."""
    state, game = copy(friend.state), friend.game
    if packet.game_id != state.game_id:
        raise Refused(f"That {what} belongs to another game.")
    if packet.from_host == state.hosting:
        raise Refused(f"That is your own {what}.")
    if packet.first > state.received or packet.received > state.sent:
        raise Refused(
            f"That {what} comes too early: one before it is missing, or your save is an old copy. "
            + awaited(friend)
        )
    length, over = game.length, friend.result
    unseen, unread = list(friend.unseen), friend.unread
    try:
        for topic, body in packet.messages[state.received - packet.first :]:
            _READERS[topic](friend, body)
            friend.state.received += 1
    except Refused as error:
        friend.state, friend.game, friend.unseen, friend.unread = state, game, unseen, unread
        if not over:
            friend.rewind(length)
        raise Refused(f"Your friend's {what} is refused: {str(error).rstrip('.')}.") from error
    if packet.received > state.delivered:
        friend.state.outbox = friend.state.outbox[packet.received - state.delivered :]
        friend.state.delivered = packet.received
    friend.advance()


def _need(condition: object, otherwise: str = "it is out of order") -> None:
    if not condition:
        raise Refused(otherwise)


def _need_their_turn(friend: FriendGame) -> None:
    _need(friend.state.begun)
    _need(not friend.result, "the game is over")
    _need(not friend.my_turn, "it plays out of turn")


def _check_position(friend: FriendGame, their_hash: bytes) -> None:
    _need(their_hash == friend.position_hash(), "the position that results differs from yours")


def _take_secret(friend: FriendGame, turn: int, secret: bytes) -> None:
    state = friend.state
    _need(state.their_turn <= turn <= min(friend.turn + 1, MOST_TURNS))
    known = earlier(secret, not state.hosting, turn - state.their_turn)
    _need(known == state.their_secret, "its secret for the dice is not the one promised")
    state.their_turn, state.their_secret = turn, secret


def _terms(friend: FriendGame, body: bytes) -> None:
    raise Refused("the terms cannot change")


def _accept(friend: FriendGame, body: bytes) -> None:
    state = friend.state
    _need(state.hosting and not state.accepted and not state.declined)
    (state.their_secret,), _ = split(body, SECRET)
    state.accepted = True


def _decline(friend: FriendGame, body: bytes) -> None:
    _need(friend.state.hosting and not friend.state.accepted)
    friend.state.declined = True


def _setup_hash(friend: FriendGame, body: bytes) -> None:
    _need(not friend.state.hosting and not friend.state.their_setup_hash)
    (friend.state.their_setup_hash,), _ = split(body, SECRET)


def _setup(friend: FriendGame, body: bytes) -> None:
    state = friend.state
    _need(state.accepted and state.setup_sent and not state.begun)
    (secret, salt, position_hash), steps = split(body, SETUP)
    if state.hosting:
        _check_position(friend, position_hash)
    else:
        promised = friend.setup_hash(salt, steps) == state.their_setup_hash
        _need(promised, "the setup differs from the hash that was sent for it")
    _take_secret(friend, 1, secret)
    setups = {friend.side: state.setup, friend.their_side: steps}
    friend.game = friend.terms.begin(setups, friend.fair_draw, friend.seed)
    friend.seat_players()
    state.begun = True
    if state.hosting:
        friend.send_setup()
    else:
        _check_position(friend, position_hash)


def _actions(friend: FriendGame, body: bytes) -> None:
    _need_their_turn(friend)
    (turn, secret, position_hash), actions = split(body, ACTIONS)
    _need(turn >= friend.turn, "it is for a turn that has been played")
    _take_secret(friend, turn, secret)
    for action in unpack_actions(friend.game.layout, actions):
        _need_their_turn(friend)
        _need(friend.game.length < MOST_ACTIONS, f"a game has {MOST_ACTIONS:,} actions at most")
        _need(not isinstance(action, Draw), "a draw needs both sides' word")
        _need(not isinstance(action, Resign))
        if isinstance(action, Roll):
            _need(action == friend.fair_roll(), f"the dice did not roll {action.points}")
        try:
            friend.show(action)
        except Refused as error:
            line = friend.game.notation.action_line(action)
            raise Refused(f"{line!a} is illegal. {error}") from error
    _need(turn == friend.turn, "its secret for the dice is for the wrong turn")
    _check_position(friend, position_hash)
    friend.state.actions_sent = friend.game.length


def _resign(friend: FriendGame, body: bytes) -> None:
    _need_their_turn(friend)
    friend.end(friend.side)
    _check_position(friend, body)
    friend.note(NOTICE, "Your friend resigns.")


def _draw(friend: FriendGame, body: bytes) -> None:
    _need_their_turn(friend)
    agreed = friend.turn <= friend.state.offer_until or friend.turn == MOST_TURNS
    _need(agreed, "a draw needs both sides' word")
    friend.end("draw")
    _check_position(friend, body)


def _offer_draw(friend: FriendGame, body: bytes) -> None:
    _need(friend.state.begun)
    (friend.state.their_offer_until,), _ = split(body, TURN)
    if not friend.result:
        friend.note(NOTICE, f"Your friend {'offers' if friend.draw_offered else 'accepts'} a draw.")


def _refuse_draw(friend: FriendGame, body: bytes) -> None:
    friend.note(NOTICE, "Your friend fights on.")


def _chat(friend: FriendGame, body: bytes) -> None:
    text = body.decode(errors="replace")
    _need(len(text) <= LONGEST_CHAT, f"a line of chat has {LONGEST_CHAT} letters at most")
    friend.note(FRIEND, printable(text))


def _rematch(friend: FriendGame, body: bytes) -> None:
    _need(friend.result)
    friend.state.they_want_rematch = True
    friend.note(NOTICE, "Your friend asks for a rematch.")


_READERS: Mapping[Topic, Callable[[FriendGame, bytes], None]] = {
    Topic.TERMS: _terms,
    Topic.ACCEPT: _accept,
    Topic.DECLINE: _decline,
    Topic.SETUP_HASH: _setup_hash,
    Topic.SETUP: _setup,
    Topic.ACTIONS: _actions,
    Topic.RESIGN: _resign,
    Topic.DRAW: _draw,
    Topic.OFFER_DRAW: _offer_draw,
    Topic.REFUSE_DRAW: _refuse_draw,
    Topic.CHAT: _chat,
    Topic.REMATCH: _rematch,
}
