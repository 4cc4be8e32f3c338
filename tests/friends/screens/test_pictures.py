"""Reference pictures of the friends' windows. `--renew-pictures` redraws them."""

from types import SimpleNamespace

import pytest

from retro.friends.protocol import friend_game, inbox
from retro.tanks.terms import BattleTerms
from tests.friends.desk_kit import CODE
from tests.friends.pair_kit import PLAIN


@pytest.mark.parametrize("word", ["tanks", "bluered"])
def test_windows(compare, line, tmp_path, monkeypatch, word):
    def check(name, player):
        line.settle()
        player.wait(30)
        window = player.look().crop(player.screen.rect.box)
        compare(f"friends-{word}-{name}", SimpleNamespace(look=lambda bare: window))

    monkeypatch.setattr(friend_game, "os", SimpleNamespace(urandom=lambda size: b"J" * size))
    for module in (friend_game, inbox):
        monkeypatch.setattr(module, "new_key", lambda: b"J" * 32)
    monkeypatch.setattr(BattleTerms, "usual", lambda *_: BattleTerms(land=PLAIN))
    ann, bob = (line.player(tmp_path / name, word) for name in ("ann", "bob"))
    check("ways", ann)
    ann.click("Host")
    check("terms", ann)
    ann.click("Get a code")
    check("code", ann)
    bob.click("Join")
    bob.type(CODE)
    check("join", bob)
    bob.press("enter")
    line.settle()
    bob.click("Accept")
    line.settle()
    for player, text in ((bob, "Good luck!"), (ann, "I will not need it.")):
        player.click("Chat")
        player.type(text)
        player.press("enter")
        line.settle()
    check("chat", ann)
    if word == "bluered":  # packed maps differ with the system's zlib, and the letter with them
        bob.click("Go on by mail")
        bob.click("Add a note")
        bob.type("Until tomorrow.")
        bob.press("enter", "escape")
        check("letter", bob)
