"""What the inner loop works out once for all its tests. With `--full`, nothing is shared.

Only what comes of the shipped tile sets is kept, since no test can change those.
"""

import os
from functools import cache

import pytest

from retro.launcher import preview
from retro.storage.home import Home, shipped
from retro.tanks.screens.field import drawing, ground
from retro.tiles import active
from retro.tiles.names import FALLBACK
from retro.tiles.tileset import load_set
from tests import effort


def _once_for_shipped(read, empty_home):
    """`read` takes a player's folder and a set's. A player's own CLASSIC shows in every set."""
    once = cache(read)

    def shared(home, folder, *rest):
        if folder.parent == shipped("gifsets") and FALLBACK not in home.listing("gifsets"):
            return once(empty_home, folder, *rest)
        return read(home, folder, *rest)

    return shared


@pytest.fixture(autouse=True, scope="session")
def shared_work(tmp_path_factory):
    empty_home, grounds, own_ground = Home(tmp_path_factory.mktemp("empty")), {}, drawing._ground

    def load(home, folder, mode):
        loaded = load_set(home, folder, mode)
        if home is empty_home and mode.indexed:
            grounds[id(loaded.sprites)] = ground.GroundArt(loaded.sprites)
        return loaded

    with pytest.MonkeyPatch.context() as patch:
        if not effort.full:
            patch.setattr(active, "load_set", _once_for_shipped(load, empty_home))
            patch.setattr(preview, "preview", _once_for_shipped(preview.preview, empty_home))
            patch.setattr(ground, "_SQUARES_KEPT", 50_000)
            patch.setattr(drawing, "_ground", lambda t: grounds.get(id(t)) or own_ground(t))
            patch.setattr(os, "fsync", lambda file: None)
        yield
