import pytest
from PIL import Image, ImageChops, ImageSequence

from retro.play.match import play_match
from retro.play.record import write_record
from retro.play.turn_loop import TurnLoop
from retro.tanks.game import Battle
from retro.tanks.quick_battle import SKIRMISH, quick_opening
from retro.tanks.rules import Shot, actor
from retro.tanks.rules.land import Piece
from retro.tanks.screens.battle.camera import steady_views
from retro.tanks.screens.battle.messages import BOX
from retro.work import finish
from tests.file_kit import SAMPLES, retro


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(3))
def test_the_view_holds_whatever_acts_or_is_destroyed(seed):
    game = Battle.between(("baseline", "baseline"), seed)
    TurnLoop(game).run(30)
    tops = steady_views(game)
    assert len(tops) == game.length
    for number, top in enumerate(tops):
        action = game.action(number)
        events = game.apply(game.position_at(number), action)[1]
        victims = [e.path[-1] for e in events if isinstance(e, Shot) and isinstance(e.hit, Piece)]
        for square in victims or filter(None, [actor(action)]):
            assert 0 <= square[1] - top < 20 and 0 <= top <= 40


@pytest.mark.parametrize("turns", [0, 1, 3, 12])
def test_the_view_of_a_skirmish_is_its_whole_field(turns):
    game = Battle(finish(quick_opening(SKIRMISH, True, 29)), 29)
    game.players = dict.fromkeys(game.sides, "baseline")
    game.play(game.roll())  # which shows no row of its own
    TurnLoop(game).run(turns)
    assert set(steady_views(game)) == {20}


def test_a_short_battle_keeps_every_colour(tmp_path):
    game = Battle.between(("baseline", "baseline"), 0)
    TurnLoop(game).run(2)
    (tmp_path / "a.rec").write_bytes(write_record(game))
    retro("replay", tmp_path / "a.rec", "--gif", tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as animation:
        first = animation.convert("RGB")
        animation.seek(1)
        moving = animation.convert("RGB")
    # The view has scrolled by whole rows, if at all.
    rows = [(0, 24 * row, 480, 24 * row + 24) for row in range(20)]
    assert any(
        not ImageChops.difference(first.crop(row), moving.crop(rows[0])).getbbox() for row in rows
    )


@pytest.mark.slow
def test_the_longest_of_five_ordinary_battles_is_under_five_megabytes(tmp_path):
    games = [game for game, _ in play_match(Battle, ("normal", "normal"), games=5, seed=0)]
    (tmp_path / "a.rec").write_bytes(write_record(max(games, key=lambda game: game.length)))
    assert retro("replay", tmp_path / "a.rec", "--gif", tmp_path / "a.gif").status == 0
    assert (tmp_path / "a.gif").stat().st_size <= 5_000_000


def test_a_slow_animation_tells_its_progress(tmp_path, monkeypatch):
    monkeypatch.setattr("retro.cli.replay._QUIET_SECONDS", -1)
    run = retro("replay", SAMPLES / "TANKS.REC", "--gif", tmp_path / "a.gif")
    steps = ["20%", "40%", "60%", "80%", "done"]
    assert run.err.splitlines() == [f"drawing a.gif: {step}" for step in steps]


@pytest.mark.parametrize("ending", ["fire a1", "resign", "draw", "end"])
def test_the_message_box_is_never_empty(tmp_path, ending):
    pieces = "piece blue water a1 s\npiece pink water a9\n"
    capitals = "piece blue capital t1\npiece pink capital t60\n"
    (tmp_path / "a.rec").write_text(f"game tanks\n{pieces}{capitals}moves\nroll 5\n{ending}\n")
    retro("replay", tmp_path / "a.rec", "--gif", tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as animation:
        for frame in ImageSequence.Iterator(animation):
            assert len(frame.convert("RGB").crop(BOX.inset(1).box).getcolors()) > 1
