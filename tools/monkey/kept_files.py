"""Checks that what a player made by hand, and has no other copy of, is still in their folder."""

from pathlib import Path

from retro.storage.files import has_bytes
from retro.storage.home import Home, listing


class KeptFiles:
    """Puts files in the player's folder, as another program would, and looks for them later."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._made: list[tuple[Path, bytes]] = []

    def put(self, folder: str, name: str, data: bytes) -> None:
        """The player may paint over their own file. That is no loss."""
        self.check()
        path = self._home.path(*folder.split("/"), name)
        self._made = [made for made in self._made if not (made[0] == path and has_bytes(*made))]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        self._made.append((path, data))

    def check(self) -> None:
        """A tile or a sound may have become a .BAK."""
        for path, data in self._made:
            beside = listing(path.parent).items()
            places = (place for name, place in beside if name.startswith(path.name.upper()))
            if not any(has_bytes(place, data) for place in places):
                raise AssertionError(f"the player's own {path.name} was lost")
