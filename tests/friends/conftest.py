from functools import cache
from itertools import count

import pytest

from retro.friends.protocol import chain, friend_game, inbox
from retro.friends.transport import link
from retro.tanks import terms
from retro.tanks.rules import routes
from tests import effort
from tests.friends.desk_kit import Exchange, join, set_up
from tests.friends.live_kit import Program
from tools.servers import local_servers

_secrets, _reachable = cache(chain.secrets), cache(routes.reachable)


@pytest.fixture(autouse=True)
def shared_games(monkeypatch):
    """In the inner loop each test draws the same keys and maps, which are then worked out once."""
    if not effort.full:
        keys = (bytes([number]) * 32 for number in count(1))
        for module in (friend_game, inbox):
            monkeypatch.setattr(module, "new_key", keys.__next__)
        monkeypatch.setattr(friend_game, "secrets", _secrets)
        monkeypatch.setattr(terms, "fresh_seed", lambda: 1)
        monkeypatch.setattr(routes, "reachable", lambda *way: _reachable(*way[:2], tuple(way[2])))


@pytest.fixture
def line(monkeypatch):
    monkeypatch.setattr(link, "Link", exchange := Exchange())
    return exchange


@pytest.fixture
def two(line, tmp_path):
    def open_both(word, **settings):
        settings = {"speed": "instant", **settings}
        return [line.player(tmp_path / name, word, **settings) for name in ("ann", "bob")]

    return open_both


@pytest.fixture
def playing(two, line):
    def begin(word):
        ann, bob = two(word)
        ann.click("Host")
        ann.click("Get a code")
        join(bob, line)
        bob.click("Accept")
        line.settle()
        if word == "tanks":
            set_up(bob)
            set_up(ann)
            line.settle()
        return ann, bob

    return begin


@pytest.fixture(scope="module")
def servers():
    with local_servers() as running:
        yield running


@pytest.fixture
def start(servers, tmp_path):
    """`start("ann", "host", "tanks")` runs that command as Ann."""
    programs = []

    def start(name, *words, **options):
        programs.append(Program(tmp_path / name, servers, *words, **options))
        return programs[-1]

    yield start
    for program in programs:
        program.kill()
