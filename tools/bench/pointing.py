"""How long a preview takes to show: from the pointer's move to a drawn frame.

Run `python -m tools.bench.pointing`. The positions are from games of normal against normal.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from retro.launcher.desk import new_desk
from retro.machine.events import Motion
from retro.machine.host import MemoryHost
from retro.play.game import HUMAN
from retro.play.turn_loop import TurnLoop
from retro.storage.home import Home
from retro.storage.settings import Settings
from retro.tanks.game import Battle
from retro.tanks.rules.land import REGION_ROWS, squares_in
from retro.tanks.screens.battle.battle_screen import BattleScreen
from retro.tanks.screens.field.drawing import square_rect
from retro.tanks.screens.menus import main_menu
from retro.ui.desk import Desk


def _frame(desk: Desk, *events: Motion) -> float:
    began = time.process_time()
    for event in events:
        desk.handle(event)
    desk.render()
    return 1000 * (time.process_time() - began)


def _measure(home: Home, game: Battle, times: dict[str, list[float]]) -> None:
    desk = new_desk(home, Settings(home), MemoryHost())
    desk.settings.speed = "instant"
    main_menu.start(desk, loaded=game)
    for _ in range(5):
        desk.tick()
        desk.render()
    screen = desk.top
    assert isinstance(screen, BattleScreen)
    view = screen.view
    for start, piece in game.position.pieces.items():
        if piece.side == game.position.to_move and piece.turret:
            desk.handle(Motion(None))
            view.selected = start
            view.follow(start)
            times["highlight"].append(_frame(desk))
            outlook = screen.aids.outlook
            shots = filter(outlook.is_target, squares_in(range(view.top, view.top + REGION_ROWS)))
            for kind, squares in ("shot", shots), ("drive", [*outlook.reach][::20]):
                for square in filter(view.sees, squares):
                    taken = _frame(desk, Motion(square_rect(square, view.top).centre))
                    if outlook.preview(square):
                        times[kind].append(taken)


def main() -> None:
    times: dict[str, list[float]] = {"highlight": [], "drive": [], "shot": []}
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(4):
            game = Battle.between(("normal", "normal"), seed)
            for turns in range(6, 40, 8):
                TurnLoop(game).run(turns)
                if not game.position.result:
                    copy = game.copy()
                    copy.players = dict.fromkeys(copy.sides, HUMAN)
                    _measure(Home(Path(folder)), copy, times)
    for kind, taken in times.items():
        taken.sort()
        print(
            f"{kind}: {len(taken)} frames, median {median(taken):.1f} ms, 99% within "
            f"{taken[len(taken) * 99 // 100]:.1f}, worst {taken[-1]:.1f}, "
            f"{sum(each > 16 for each in taken)} over 16"
        )


if __name__ == "__main__":
    main()
