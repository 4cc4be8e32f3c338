"""`retro mail`, `retro host`, `retro join` and `retro resume`."""

import os
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from retro.catalogue import CATALOGUE, TANK_REGIME
from retro.cli.options import check_outputs, run_settings, warn
from retro.errors import Refused, naming
from retro.friends import bot
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.session import Session
from retro.friends.store import AlreadyRead, Store
from retro.friends.transport.call import read_code, servers_for
from retro.friends.transport.letter import letter_text
from retro.games import DESCRIPTIONS
from retro.play.record import write_record
from retro.play.terms import Terms
from retro.storage.files import write_file

if TYPE_CHECKING:
    from retro.ui.desk import Desk

_LINGER_SECONDS = 20.0
"""How long the computer stays after the end, for a friend who has not yet had the last move."""
_SAVE_TRIES = 5
"""A second apart, so that the computer outwaits a virus scanner."""


def _terms(args: Namespace) -> Terms:
    sides = CATALOGUE[args.game].sides
    if args.side not in sides:
        raise Refused(f"{CATALOGUE[args.game].title} has no {args.side}. Use {' or '.join(sides)}.")
    home, settings = run_settings(args)
    terms = DESCRIPTIONS[args.game].terms().usual(home, settings.registered)
    return terms if args.side == sides[0] else terms.swapped()


def _store(args: Namespace) -> Store:
    """Every command begins here, so a bad output is refused before a game is touched."""
    letter = getattr(args, "target", None)
    check_outputs(letter, args.rec)
    if letter and args.rec and os.path.realpath(letter) == os.path.realpath(args.rec):
        raise Refused(f"{args.rec}: is named for the letter too. Give the record another name")
    return Store(run_settings(args)[0])


def mail_start(args: Namespace) -> None:
    play = _answer if args.bot else _in_window
    play(args, _store(args), FriendGame.host(_terms(args), by_mail=True))


def mail_answer(args: Namespace) -> None:
    store, text = _store(args), letter_text(args.source)
    with naming(args.source):
        try:
            friend = store.take_letter(text)
        except AlreadyRead as error:
            friend = error.friend
            if not friend.my_move:
                if not friend.has_letter:
                    raise
                kept = store.save_letter(friend)
                raise Refused(f"{error} Your answer to it is in {kept}") from error
    (_answer if args.bot else _in_window)(args, store, friend)


def _answer(args: Namespace, store: Store, friend: FriendGame) -> None:
    bot.check_level(friend, args.bot)
    while bot.take_step(friend, args.bot):
        pass
    friend.state.posted = friend.state.sent
    store.write(friend)
    if friend.has_letter:
        store.save_letter(friend, args.target)
    _write_record(args, friend)
    if friend.result:
        print(f"result: {friend.result}")


def _write_record(args: Namespace, friend: FriendGame) -> None:
    """Until the game begins there is none, for it would show a secret setup."""
    if args.rec and friend.state.begun:
        write_file(args.rec, write_record(friend.game))


def host(args: Namespace) -> None:
    play = _play_live if args.bot else _in_window
    play(args, _store(args), FriendGame.host(_terms(args), by_mail=False))


def join(args: Namespace) -> None:
    play = _play_live if args.bot else _in_window
    play(args, _store(args), None, read_code(" ".join(args.code)))


def resume(args: Namespace) -> None:
    store = _store(args)
    friend = store.latest(store.read(args.file)) if args.file else _latest_live(store)
    if not friend.state.link_key:
        raise Refused("That game was begun by mail. Go on with: retro mail answer IN OUT")
    friend.state.by_mail = False
    friend.advance()
    (_play_live if args.bot else _in_window)(args, store, friend)


def _latest_live(store: Store) -> FriendGame:
    for path in store.files():
        with suppress(Refused):
            if (friend := store.read(path)).state.link_key:
                return store.latest(friend)
    raise Refused("You have no live game to go on with. Begin one with: retro host GAME")


class _Reporter:
    """Prints a session's code and result, and writes its record and letters, as they come."""

    def __init__(self, args: Namespace, session: Session) -> None:
        self._args, self._session = args, session
        self._said: set[str] = set()
        self._notice = ""
        self._recorded: object = None
        self._sent = 0

    def __call__(self) -> None:
        session, friend = self._session, self._session.friend
        if session.notice != self._notice:
            self._notice = session.notice
            warn(session.notice)
        if friend is None:
            return
        if session.code and friend.state.hosting:
            self._say(f"code: {session.code}")
        if session.save_failure:
            return
        if self._recorded != (now := (friend.game, friend.game.length, friend.result)):
            self._recorded = now
            _write_record(self._args, friend)
        if "target" in self._args and friend.has_letter and self._sent != friend.state.sent:
            self._sent = friend.state.sent
            session.store.save_letter(friend, self._args.target)
        if friend.result:
            self._say(f"result: {friend.result}", friend.state.game_id.hex())

    def _say(self, line: str, game: str = "") -> None:
        if line + game not in self._said:
            self._said.add(line + game)
            print(line, flush=True)


def _play_live(args: Namespace, store: Store, friend: FriendGame | None, code: str = "") -> None:
    if friend:
        bot.check_level(friend, args.bot)
    jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
    session = Session(store, friend, jobs.put)
    session.listeners.append(_Reporter(args, session))
    session.dial(servers_for(run_settings(args)[1]), code)
    try:
        session.commit()
        _run_bot(session, jobs, args.bot)
    finally:
        session.hang_up()


def _wait_for_disk(session: Session) -> None:
    for _ in range(_SAVE_TRIES):
        if session.save_failure and not session.overtaken:
            time.sleep(1)
            session.commit()


def _run_bot(session: Session, jobs: "SimpleQueue[Callable[[], object]]", level: str) -> None:
    told, ended = "", None
    while ended is None or time.monotonic() < ended + _LINGER_SECONDS:
        _wait_for_disk(session)
        friend = session.friend
        if session.refusal or session.save_failure or session.failed:
            raise Refused(session.refusal or session.save_failure or session.trouble)
        if session.trouble not in (told, ""):
            warn(session.trouble)
        told = session.trouble
        if friend:
            if friend.state.declined:
                raise Refused("Your friend declined the terms.")
            if friend.result and not friend.state.outbox and session.up:
                return
            if friend.result:
                ended = ended or time.monotonic()
            bot.check_level(friend, level)
            if bot.take_step(friend, level):
                session.commit()
                continue
        with suppress(Empty):
            jobs.get(timeout=1)()  # on Windows, only a wait with a limit lets Ctrl-C in


def _id_of(friend: FriendGame | None) -> bytes | None:
    """A guest has no game until the terms come."""
    return friend.state.game_id if friend else None


def _in_window(args: Namespace, store: Store, friend: FriendGame | None, code: str = "") -> None:
    from retro.cli.play import open_window
    from retro.friends.screens.flow import GameOpener

    own: Session | None = None

    def watch(session: Session) -> None:
        """Other games may be opened in the window, and must not overwrite this one's files."""
        nonlocal own
        if _id_of(session.friend) == _id_of(own.friend if own else friend):
            own = session
            session.listeners.append(_Reporter(args, session))

    def begin(desk: "Desk") -> None:
        opener = GameOpener(desk, watch)
        if friend:
            opener.game(store, friend)
        else:
            opener.code(TANK_REGIME.word, code)

    open_window(args, begin)
