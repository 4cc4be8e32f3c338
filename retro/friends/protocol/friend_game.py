"""A game with a friend: the protocol, with messages in and messages out, and no input or output."""

import os
import struct
from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from typing import Any

from retro.catalogue import CATALOGUE
from retro.errors import Refused
from retro.friends.protocol.chain import (
    MOST_TURNS,
    SECRET_BYTES,
    digest,
    draw,
    earlier,
    new_key,
    secrets,
)
from retro.friends.protocol.packet import ID_BYTES, Message, Packet, Topic, fitting, split
from retro.friends.protocol.state import PeerState, read_state
from retro.games import DESCRIPTIONS
from retro.play.game import HUMAN, MOVE_BYTES, REMOTE, AnyGame
from retro.play.savefile import numbered
from retro.play.terms import Terms
from retro.tanks.rules import Draw, Resign, Roll, Undo

LONGEST_CHAT = 160
CHAT_LINES = 50
YOU, FRIEND, NOTICE = "YF*"
"""Who a line of the chat is from."""

SECRET = struct.Struct(f"<{SECRET_BYTES}s")
SETUP = struct.Struct(f"<{SECRET_BYTES}s16s8s")
"""The first secret, the salt and the position's hash. The steps follow."""
ACTIONS = struct.Struct(f"<H{SECRET_BYTES}s8s")
"""A turn, the secret for it, and the position's hash. The actions follow."""
TURN = struct.Struct("<H")
_TERMS = struct.Struct("<B?")
"""The game's place in the catalogue, and whether the host is blue. The game's own terms follow."""
_ACTIONS_A_MESSAGE = 1000


class FriendGame:
    """One player's side of a game. `inbox.receive` gives it what the other side says."""

    def __init__(self, state: PeerState, game: AnyGame | None = None) -> None:
        self.state = state
        (number, host_is_blue), own_terms = split(state.terms, _TERMS)
        word = numbered(tuple(CATALOGUE), number, "game")
        self.terms = DESCRIPTIONS[word].terms().unpack(host_is_blue, own_terms)
        self.side = self.terms.side_of(state.hosting)
        self.their_side = self.terms.side_of(not state.hosting)
        self.seed = int.from_bytes(digest("seed", state.private_key)[:8], "little")
        self.game = game or self.terms.stand_in(self.seed)
        state.setup_done |= not self.terms.listing.has_setup
        self.unseen: list[Any] = []
        """Actions for a screen to show: all but those that came through `play`."""
        self.unread: list[tuple[str, str]] = []
        """Likewise for the chat."""
        self.seat_players()

    @classmethod
    def host(
        cls, terms: Terms, by_mail: bool, game_id: bytes = b"", private_key: bytes = b""
    ) -> "FriendGame":
        game_id, private_key = game_id or os.urandom(ID_BYTES), private_key or new_key()
        packed = _TERMS.pack([*CATALOGUE].index(terms.word), terms.host_is_blue) + terms.pack()
        new = cls(PeerState(game_id, True, packed, private_key, by_mail=by_mail))
        new.send(Topic.TERMS, new.secret(0) + packed)
        new.advance()
        return new

    @classmethod
    def saved_in(cls, game: AnyGame) -> "FriendGame":
        if game.marks.friend is None:
            raise Refused("is not a game with a friend")
        state = read_state(game.marks.friend)
        loaded = cls(state, game)
        turns = range(max(loaded.turn - 1, 1), loaded.turn + 1) if state.begun else [0]
        if (
            len(state.game_id) != ID_BYTES
            or loaded.terms.word != game.word
            or (loaded.terms.listing.has_setup and game.is_setup == state.begun)
            or state.their_turn not in turns
            or loaded.turn > MOST_TURNS
            or state.actions_sent > game.length
        ):
            raise Refused("holds an impossible game with a friend")
        return loaded

    def for_saving(self) -> AnyGame:
        self.game.marks = replace(self.game.marks, friend=self.state.pack())
        return self.game

    def goes_on_from(self, other: "FriendGame") -> bool:
        """Whether this is a later save of the same seat, which unsays nothing that was sent."""
        now, then = self.state, other.state
        sent_moves = other.game.moves[: then.actions_sent * MOVE_BYTES]
        unanswered = then.outbox[max(now.delivered - then.delivered, 0) :]
        return (
            now.revision > then.revision
            and now.terms == then.terms
            and now.received >= then.received
            and now.delivered >= then.delivered
            and now.outbox[: len(unanswered)] == unanswered
            and self.game.moves.startswith(sent_moves)
        )

    def seat_players(self) -> None:
        self.game.players = {s: HUMAN if s == self.side else REMOTE for s in self.game.sides}

    @property
    def turn(self) -> int:
        return self.game.turns + 1

    @property
    def result(self) -> str | None:
        result: str | None = self.game.position.result
        return result

    @property
    def my_turn(self) -> bool:
        return self.state.begun and not self.result and self.game.position.to_move == self.side

    @property
    def must_set_up(self) -> bool:
        """By mail the host sets up before the first letter, which saves one."""
        state = self.state
        return not state.setup_done and bool(state.accepted or (state.hosting and state.by_mail))

    @property
    def my_move(self) -> bool:
        """Whether the game waits for this player, in any phase."""
        return self.my_turn or self.must_set_up

    @property
    def has_letter(self) -> bool:
        """Whether there is a letter that the friend has not answered."""
        state = self.state
        return bool(state.by_mail and state.outbox) and not (self.my_move or state.declined)

    @property
    def letter_unsent(self) -> bool:
        return self.has_letter and self.state.posted < self.state.sent

    @property
    def draw_offered(self) -> bool:
        """Whether the friend's offer awaits an answer."""
        state = self.state
        return not self.result and state.offer_until < self.turn <= state.their_offer_until

    @property
    def chat(self) -> list[tuple[str, str]]:
        lines = self.state.chat.decode(errors="replace").splitlines()
        return [(line[:1], line[1:]) for line in lines]

    @property
    def setup(self) -> Any:
        return self.terms.read_setup(self.side, self.state.setup)

    def secret(self, turn: int) -> bytes:
        return secrets(self.state.private_key, self.state.hosting)[turn]

    def fair_draw(self, ranges: Iterable[range]) -> int:
        """By both sides' secrets for this turn."""
        state = self.state
        theirs = earlier(state.their_secret, not state.hosting, state.their_turn - self.turn)
        mine = self.secret(self.turn)
        return draw(mine, theirs, ranges) if state.hosting else draw(theirs, mine, ranges)

    def fair_roll(self) -> Roll:
        return Roll(self.fair_draw(self.game.faces))

    def position_hash(self) -> bytes:
        game = self.game
        progress = f"{game.length} {game.turns} {self.result}".encode()
        packed = game.layout.pack_position(game.position) if self.state.begun else b""
        return digest("position", self.state.terms, progress, packed)[:8]

    @property
    def _salt(self) -> bytes:
        return digest("salt", self.state.private_key)[:16]

    def setup_hash(self, salt: bytes, steps: bytes) -> bytes:
        return digest("setup", self.state.game_id, salt, steps)

    def packet(self, first: int = 0) -> Packet:
        """What the friend may lack, from the message of that number on."""
        state = self.state
        first = max(first, state.delivered)
        messages = fitting(state.outbox[first - state.delivered :])
        return Packet(state.game_id, state.hosting, first, state.received, messages)

    def send(self, topic: Topic, body: bytes = b"") -> None:
        self.state.outbox += (Message(topic, body),)

    def note(self, who: str, text: str) -> None:
        lines = [*map("".join, self.chat), who + text][-CHAT_LINES:]
        self.state.chat = "\n".join(lines).encode()
        if who != YOU:
            self.unread = [*self.unread, (who, text)][-CHAT_LINES:]

    def accept(self) -> None:
        self.state.accepted = True
        self.send(Topic.ACCEPT, self.secret(0))
        self.advance()

    def decline(self) -> None:
        if not self.state.declined:
            self.state.declined = True
            self.send(Topic.DECLINE)

    def set_up(self, setup: Any, done: bool = True) -> None:
        if self.state.setup_done:
            raise Refused("Your setup is sealed, and cannot change.")
        self.state.setup, self.state.setup_done = self.terms.pack_setup(setup, done), done
        self.advance()

    def play(self, action: Any) -> None:
        if not self.my_turn:
            raise Refused("The game is over." if self.result else "It is your friend's turn.")
        if isinstance(action, Roll | Resign | Draw):
            raise Refused("A roll, a resignation or a draw is not sent as a move.")
        game, sent = self.game, self.state.actions_sent
        if isinstance(action, Undo) and isinstance(next(game.actions(sent), None), Roll):
            self.rewind(sent + 1)  # a letter leaves out what was tried and undone
        else:
            game.play(action)
            self.advance()

    def rewind(self, length: int) -> None:
        """Forget actions that the friend never had, so the game is not marked as taken back."""
        self.game.go_back(length)
        self.game.marks = replace(self.game.marks, taken_back=False)

    def say(self, text: str) -> None:
        if text := printable(text)[:LONGEST_CHAT]:
            self.send(Topic.CHAT, text.encode())
            self.note(YOU, text)

    def offer_draw(self) -> None:
        """Offer one, or accept the friend's. It stands until the next turn ends."""
        self.check_in_play()
        self.note(NOTICE, f"You {'accept' if self.draw_offered else 'offer'} a draw.")
        self.state.offer_until = self.turn + 1
        self.send(Topic.OFFER_DRAW, TURN.pack(self.state.offer_until))
        self.advance()

    def refuse_draw(self) -> None:
        self.state.their_offer_until = 0
        self.send(Topic.REFUSE_DRAW)

    def resign(self) -> None:
        """Only the side to move ends a game, so that two endings can never cross."""
        self.check_in_play()
        self.state.resigning = True
        if not self.my_turn:
            self.note(NOTICE, "You will resign when your turn comes.")
        self.advance()

    def ask_rematch(self) -> None:
        if not self.state.wants_rematch:
            self.state.wants_rematch = True
            self.send(Topic.REMATCH)
            self.note(NOTICE, "You ask for a rematch.")

    def check_in_play(self) -> None:
        if self.result or not self.state.begun:
            raise Refused("The game is over." if self.result else "The game has not begun.")

    def send_setup(self) -> None:
        head = SETUP.pack(self.secret(1), self._salt, self.position_hash())
        self.send(Topic.SETUP, head + self.state.setup)

    def advance(self) -> None:
        """Do all that needs no choice."""
        state = self.state
        if state.setup_done and not state.setup_sent:
            if state.hosting:
                self.send(Topic.SETUP_HASH, self.setup_hash(self._salt, state.setup))
                state.setup_sent = True
            elif state.accepted and state.their_setup_hash:
                self.send_setup()
                state.setup_sent = True
        if self.my_turn and self.game.roll_due:
            self.show(self.fair_roll())
        agreed = self.turn <= min(state.offer_until, state.their_offer_until)
        ends = self.my_turn and (state.resigning or agreed or self.turn == MOST_TURNS)
        if ends or not (state.by_mail and self.my_turn):
            self._send_actions()
        if ends:
            self.end(self.their_side if state.resigning else "draw")
            self.send(Topic.RESIGN if state.resigning else Topic.DRAW, self.position_hash())

    def _send_actions(self) -> None:
        state, game = self.state, self.game
        while state.actions_sent < game.length:
            end = min(state.actions_sent + _ACTIONS_A_MESSAGE, game.length)
            then = copy(self)
            if end < game.length:
                then.game = game.branch(end)
            head = ACTIONS.pack(then.turn, self.secret(then.turn), then.position_hash())
            self.send(
                Topic.ACTIONS, head + game.moves[state.actions_sent * MOVE_BYTES : end * MOVE_BYTES]
            )
            state.actions_sent = end

    def show(self, action: Any) -> None:
        self.game.play(action)
        self.unseen.append(action)

    def end(self, result: str) -> None:
        """The side to move resigns, or a draw is agreed."""
        if (action := self.game.ending_action(result)) is not None:
            self.show(action)
            self.state.actions_sent = self.game.length
        else:
            self.game.declare(result)


def printable(text: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
