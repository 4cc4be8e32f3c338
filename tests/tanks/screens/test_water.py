"""Water moves while the player does, and the ground gives nothing away during setup."""

import pytest

from retro.machine.events import Motion
from retro.tanks.rules.army import Army
from retro.tanks.rules.setup import Setup
from retro.tanks.screens.setup.map_setup import MapSetup
from tests.effort import some
from tests.file_kit import tile
from tests.player import Player

MAP = (0, 0, 480, 480)
LAKE, PLAIN = "W" * 400, "." * 400


def at_setup(home, land=3 * LAKE, side="blue", **settings):
    setup = Setup(side, land, Army().counts)
    player = Player(
        home, lambda desk: desk.push(MapSetup(desk, setup, None, None, None)), **settings
    )
    player.patient = False
    return player


def watch(player, seconds):
    """The pictures of the map, drawn as the window would: only when something has changed."""
    seen = []
    for _ in range(10 * seconds):
        if player.desk.changed:
            seen.append(player.look(bare=False).crop(MAP).tobytes())
        player.wait(0.1)
    return seen


def test_water_moves_then_rests_until_the_next_input(home):
    player = at_setup(home)
    assert len(set(watch(player, 4))) == 8
    assert player.desk.next_due() is None
    player.send(Motion((630, 2)))
    assert len(set(watch(player, 1))) > 3
    still = player.look().crop(MAP).tobytes()  # a screenshot never catches it moving
    assert watch(player, 4)[-1] == still
    assert player.desk.next_due() is None


@pytest.mark.parametrize(
    "still",
    some(
        [{"speed": "instant"}, {"land": PLAIN + 2 * LAKE.replace("W", ".", 20)}, {"gifset": "BARE"}]
    ),
)
def test_no_timer_runs_for_water_that_cannot_move_or_is_out_of_sight(home, still):
    home.write("gifsets/BARE", "WATER.GIF", tile((24, 24), [(0, 80, 160)]))
    player = at_setup(home, **still)
    player.look(bare=False)
    assert player.desk.scheduler.next_due() is None


@pytest.mark.parametrize("side", some(["blue", "pink"]))
def test_recon_shows_nothing_of_the_enemys_region(home, side):
    pictures = []
    for hidden in (PLAIN, LAKE):
        land = PLAIN + LAKE + hidden if side == "blue" else hidden + LAKE + PLAIN
        player = at_setup(home, land, side, speed="instant")
        player.click("View Recon")
        pictures.append(player.look())
    assert pictures[0] == pictures[1]
