"""Games with friends on the disk. Each has one file in the history, which is never set back."""

import os
from contextlib import suppress
from pathlib import Path

from retro.catalogue import CATALOGUE
from retro.errors import Refused, naming
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.protocol.inbox import awaited, invited, receive
from retro.friends.protocol.packet import Packet
from retro.friends.protocol.state import read_state
from retro.friends.transport.letter import game_name, read_letters, write_letter
from retro.games import all_phases
from retro.play.savefile import MAX_BYTES, SIGNATURES, pack_game, unpack_game
from retro.storage.files import delete_file, modified, read_file, write_file
from retro.storage.history import FOLDER, FRIEND_MARK, History
from retro.storage.home import Home


def game_name_in(path: Path) -> str:
    """The `game_name` of the game in a file."""
    return path.name.partition(FRIEND_MARK)[2][:4]


class AlreadyRead(Refused):
    """A letter that holds nothing new."""

    def __init__(self, friend: FriendGame) -> None:
        super().__init__(f"You have read that letter before. {awaited(friend)}")
        self.friend = friend


class Overtaken(Refused):
    """The game's file is no longer the one that this copy of the program went on from."""

    def __init__(self) -> None:
        super().__init__("This game has gone on in another window. Open it again from the list.")


def _contents(path: Path) -> bytes:
    try:
        return read_file(path, MAX_BYTES, bytes)
    except Refused as error:
        if isinstance(error.__cause__, PermissionError):
            raise Refused(f"{path}: is locked by another program, or may not be read") from error
        raise


class Store:
    """One player's games with friends."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._as_known: dict[Path, bytes] = {}
        """Each file as it was last read or written here."""

    def _path(self, word: str, game_id: bytes, hosting: bool) -> Path:
        name = f"{word}{FRIEND_MARK}{game_id.hex()}-{'host' if hosting else 'guest'}.sav"
        return self._home.path(FOLDER) / name.upper()

    def path(self, friend: FriendGame) -> Path:
        return self._path(friend.terms.word, friend.state.game_id, friend.state.hosting)

    def files(self, *words: str) -> list[Path]:
        """The latest first."""
        paths = (path for word in words or CATALOGUE for path in History(self._home, word).files())
        return sorted(
            (path for path in paths if FRIEND_MARK in path.name), key=modified, reverse=True
        )

    def read(self, path: Path) -> FriendGame:
        self._as_known[path] = data = _contents(path)
        with naming(path):
            return FriendGame.saved_in(unpack_game(data, all_phases()))

    def _file_of(self, game_id: bytes, hosting: bool) -> Path | None:
        paths = (self._path(word, game_id, hosting) for word in CATALOGUE)
        return next(filter(os.path.lexists, paths), None)

    def has(self, game_id: bytes, hosting: bool) -> bool:
        return self._file_of(game_id, hosting) is not None

    def find(self, game_id: bytes, hosting: bool) -> FriendGame | None:
        path = self._file_of(game_id, hosting)
        return self.read(path) if path else None

    def latest(self, saved: FriendGame) -> FriendGame:
        """The game as it really stands. A save from elsewhere may only add to it."""
        kept = self.find(saved.state.game_id, saved.state.hosting)
        if kept is None:
            return saved
        if saved.state.private_key != kept.state.private_key:
            raise Refused(
                f"That save claims your seat in game {game_name(kept)}, but is not yours. "
                "Your own game is unchanged."
            )
        return saved if saved.goes_on_from(kept) else kept

    def _check_not_overtaken(self, path: Path) -> None:
        if os.path.lexists(path) and _contents(path) != self._as_known.get(path):
            raise Overtaken

    def overtaken(self, friend: FriendGame) -> bool:
        """Whether another copy of the program is known to have gone on with the game."""
        try:
            self._check_not_overtaken(self.path(friend))
        except Refused as error:
            return isinstance(error, Overtaken)
        return False

    def write(self, friend: FriendGame) -> None:
        """Save what has changed. To rewrite an unchanged game would stop it in another window."""
        path = self.path(friend)
        self._check_not_overtaken(path)
        if os.path.lexists(path) and pack_game(friend.for_saving()) == self._as_known.get(path):
            return
        friend.state.revision += 1
        try:
            data = pack_game(friend.for_saving())
            write_file(path, data, lambda: self._check_not_overtaken(path))
        except Refused:
            friend.state.revision -= 1
            raise
        self._as_known[path] = data

    def withdraw(self, friend: FriendGame) -> None:
        """Delete the player's own live invitation, if nobody has accepted it in any window."""
        state, path = friend.state, self.path(friend)
        if state.hosting and not (state.accepted or state.by_mail):
            with suppress(Refused):  # it then stays in the list
                self._check_not_overtaken(path)
                delete_file(path)

    def letter(self, friend: FriendGame) -> str:
        """The letter that is due, which is refused unless all that it says is on disk."""
        self.write(friend)
        return write_letter(friend)

    def check_saved(self, shared: bytes) -> None:
        """Refuse a file for sharing if it is a friend's game with a move that is not on disk."""
        if shared[:8] in SIGNATURES and (game := unpack_game(shared, all_phases())).marks.friend:
            state = read_state(game.marks.friend)
            kept = self.find(state.game_id, state.hosting)
            if kept and not kept.game.moves.startswith(game.moves):
                raise Refused("This game has a move that is not saved, so there is no link yet.")

    def save_letter(self, friend: FriendGame, path: Path | None = None) -> Path:
        name = f"{friend.terms.word}-{game_name(friend)}-{friend.turn:03}-{friend.side}.txt"
        path = path or self._home.path("letters") / name.upper()
        write_file(path, self.letter(friend).encode("ascii"))
        return path

    def take_letter(self, text: str) -> FriendGame:
        """The game, not yet saved, after the letter that is due among all in a text."""
        letters = read_letters(text)
        packets = [letter for letter in letters if isinstance(letter, Packet)]
        # Whatever is wrong with a new letter says more than that the quoted ones are old.
        refusals = [letter for letter in letters if isinstance(letter, Refused)]
        stale: list[Refused] = []
        for game_id, from_host in dict.fromkeys(packet[:2] for packet in packets):
            own = [packet for packet in packets if packet[:2] == (game_id, from_host)]
            own.sort(key=lambda packet: packet.end)
            try:
                if friend := self.find(game_id, not from_host):
                    return _take_new(friend, own)
                if self.has(game_id, from_host):
                    stale.append(Refused("That is your own letter. Send it to your friend."))
                elif own[-1].invites:
                    return invited(own[-1], by_mail=True)
                else:
                    raise Refused(
                        "That letter is for a game that is not in your folder. "
                        "A new game begins with your friend's first letter."
                    )
            except AlreadyRead as error:
                stale.insert(0, error)
            except Refused as error:
                refusals.append(error)
        raise [*refusals, *stale][0]


def _take_new(friend: FriendGame, packets: list[Packet]) -> FriendGame:
    if packets[-1].end <= friend.state.received:
        raise AlreadyRead(friend)
    friend.state.by_mail = True
    for packet in packets:
        if packet.end > friend.state.received:
            receive(friend, packet, "letter")
    if friend.state.declined:
        raise Refused("Your friend has declined the terms. The invitation stays in Your games.")
    return friend
