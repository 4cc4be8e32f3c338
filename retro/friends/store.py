"""Games with friends on the disk. Each has one file in the history, which is never set back."""

import os
from pathlib import Path

from retro.bluered.game import BlueRed
from retro.catalogue import CATALOGUE
from retro.errors import Refused, naming
from retro.friends.friend_game import FriendGame
from retro.friends.inbox import awaited, invited, receive
from retro.friends.letter import game_name, read_letters, write_letter
from retro.friends.packet import Packet
from retro.play.friend_hooks import FILE_MARK
from retro.play.game import AnyGame
from retro.play.savefile import MAX_BYTES, pack_game, unpack_game
from retro.storage.files import delete_file, read_file, write_file
from retro.storage.history import FOLDER, History, holds, modified
from retro.storage.home import Home
from retro.tanks.game import Battle
from retro.tanks.setup_phase import BattleSetup

_KINDS: list[type[AnyGame]] = [Battle, BattleSetup, BlueRed]


def game_name_in(path: Path) -> str:
    """The `game_name` of the game in a file."""
    return path.name.partition(FILE_MARK)[2][:4]


class AlreadyRead(Refused):
    """A letter that holds nothing new."""

    def __init__(self, friend: FriendGame) -> None:
        super().__init__(f"You have read that letter before. {awaited(friend)}")
        self.friend = friend


class Store:
    """One player's games with friends."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._as_known: dict[Path, bytes] = {}
        """Each file as it was last read or written here."""

    def _path(self, word: str, game_id: bytes, hosting: bool) -> Path:
        name = f"{word}{FILE_MARK}{game_id.hex()}-{'host' if hosting else 'guest'}.sav"
        return self._home.path(FOLDER) / name.upper()

    def path(self, friend: FriendGame) -> Path:
        return self._path(friend.terms.word, friend.state.game_id, friend.state.hosting)

    def files(self, *words: str) -> list[Path]:
        """The latest first."""
        paths = (path for word in words or CATALOGUE for path in History(self._home, word).files())
        return sorted(
            (path for path in paths if FILE_MARK in path.name), key=modified, reverse=True
        )

    def read(self, path: Path) -> FriendGame:
        self._as_known[path] = data = read_file(path, MAX_BYTES, bytes)
        with naming(path):
            return FriendGame.saved_in(unpack_game(data, _KINDS))

    def find(self, game_id: bytes, hosting: bool) -> FriendGame | None:
        paths = (self._path(word, game_id, hosting) for word in CATALOGUE)
        return next((self.read(path) for path in paths if os.path.lexists(path)), None)

    def latest(self, friend: FriendGame) -> FriendGame:
        """The game as it really stands, since an older save must not take back what was sent."""
        kept = self.find(friend.state.game_id, friend.state.hosting)
        return kept if kept and kept.state.revision >= friend.state.revision else friend

    def overtaken(self, friend: FriendGame) -> bool:
        """Whether another copy of the program has gone on with the game."""
        path = self.path(friend)
        return os.path.lexists(path) and not holds(path, self._as_known.get(path, b""))

    def write(self, friend: FriendGame) -> None:
        if self.overtaken(friend):
            raise Refused("This game has gone on in another window. Open it again from the list.")
        data = pack_game(friend.for_saving())
        write_file(self.path(friend), data)
        self._as_known[self.path(friend)] = data

    def delete(self, friend: FriendGame) -> None:
        delete_file(self.path(friend))

    def letter_path(self, friend: FriendGame) -> Path:
        name = f"{friend.terms.word}-{game_name(friend)}-{friend.turn:03}-{friend.side}.txt"
        return self._home.path("letters") / name.upper()

    def save_letter(self, friend: FriendGame, path: Path | None = None) -> Path:
        path = path or self.letter_path(friend)
        write_file(path, write_letter(friend).encode("ascii"))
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
                if self.find(game_id, from_host):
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
    return friend
