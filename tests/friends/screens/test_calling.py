"""Hosting and joining a live game: the terms, the code and the servers."""

import subprocess
import sys

import pytest
from PIL import ImageChops

from retro.friends.store import Store
from retro.friends.transport import link
from retro.machine.events import Close
from retro.storage.settings import Settings
from retro.tanks.rules.army import Item
from tests.file_kit import ROOT
from tests.friends.desk_kit import CODE, Exchange, join


def test_the_guest_sees_the_terms_that_the_host_chose_and_may_decline(two, line):
    ann, bob = two("tanks", edition="registered")
    ann.click("Host")
    ann.click("Change", 1)
    ann.choose("FARMS.MAP")
    ann.click("Army", 1)
    ann.click("+")
    ann.click("Done")
    ann.click("Swap sides")
    terms = ann.screen.terms
    assert (terms.armies["pink"].counts[Item.CAPITAL], terms.host_is_blue) == (2, False)
    ann.click("Get a code")
    ann.click("Copy the code")
    assert ann.desk.host.clipboard == CODE
    assert "MODEM" in ann.heard
    join(bob, line)
    assert bob.screen.terms == terms
    bob.click("Decline")
    line.settle()
    assert "declined" in ann.screen.text
    assert not line.ends
    assert Store(ann.home).files() == Store(bob.home).files() == []


def test_a_guest_who_leaves_at_the_terms_has_declined(two, line):
    ann, bob = two("bluered")
    ann.click("Host")
    ann.click("Get a code")
    join(bob, line)
    bob.send(Close())
    line.settle()
    assert "declined" in ann.screen.text


def test_a_wrong_code_is_named_and_stays_there_to_be_mended(two, line):
    ann, bob = two("bluered")
    ann.click("Host")
    ann.click("Get a code")
    join(bob, line, CODE + "s")
    assert "code is wrong" in bob.screen.text
    bob.press("enter", "backspace", "enter")
    line.settle()
    assert bob.widget("Accept")


def test_a_code_may_be_typed_with_spaces(two, line):
    ann, bob = two("tanks")
    ann.click("Host")
    ann.click("Get a code")
    bob.press("tab", "space")
    assert bob.widget("code").text == ""
    bob.type(CODE.replace("-", " "))
    bob.press("enter")
    line.settle()
    assert bob.widget("Accept")


def test_a_code_opens_the_game_that_the_host_chose(line, tmp_path):
    ann, bob = line.player(tmp_path / "a", "bluered"), line.player(tmp_path / "b", "tanks")
    ann.click("Host")
    ann.click("Get a code")
    join(bob, line)
    bob.click("Accept")
    line.settle()
    assert bob.desk.caption == ann.desk.caption
    assert len(bob.desk.stack) == 1


def test_the_servers_are_remembered(two):
    ann, _ = two("tanks")
    ann.click("Servers")
    ann.type("127.0.0.1")
    ann.press("enter")
    assert "ws://HOST:PORT/v1" in ann.note
    ann.desk.host.copy("ws://127.0.0.1:4000/v1\n")
    ann.press("ctrl+v", "enter")
    assert (Settings(ann.home).mailbox, Settings(ann.home).relay) == (
        "ws://127.0.0.1:4000/v1",
        "public",
    )


def test_the_servers_window_tells_when_a_variable_replaces_a_public_one(two, monkeypatch):
    ann, _ = two("tanks")
    ann.click("Servers")
    replaced = ann.look()
    monkeypatch.delenv("RETRO_RELAY")
    _, top, _, _ = ImageChops.difference(replaced, ann.look()).getbbox()
    assert top > ann.widget("relay").rect.bottom


def test_without_the_extra_live_games_say_so(tmp_path, monkeypatch):
    monkeypatch.setattr(link, "find_spec", lambda name: None)
    ann = Exchange().player(tmp_path, "bluered")
    ann.click("Host")
    ann.click("Get a code")
    assert "retro-regime[online]" in ann.note


@pytest.mark.thorough
def test_a_local_game_loads_none_of_this():
    code = (
        "import sys, retro.cli.play, retro.launcher.screen, retro.tanks.screens.setup.flow,"
        " retro.bluered.screens.main_window;"
        "print([m for m in sys.modules if m.startswith(('retro.friends', 'twisted', 'wormhole'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"[]"
