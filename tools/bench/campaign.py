"""Each mission, with the computer in the player's seat: `python -m tools.bench.campaign`."""

import argparse
from collections import Counter
from statistics import median

from retro.play.scenario import GOLD, SILVER
from retro.tanks.campaign.solving import play_out
from retro.tanks.game import Battle
from retro.tanks.scenarios.campaign import STAGES
from retro.tanks.scenarios.goals import outcome
from retro.tanks.scenarios.library import shipped_scenario


def row(name: str, level: str, games: int) -> str:
    scenario = shipped_scenario(name)
    played = (play_out(scenario, seed, level) for seed in range(games))
    endings = [outcome(scenario, game.actions()) for game in played]
    wins = [ending for ending in endings if ending and ending.medal]
    medals = Counter(win.medal for win in wins)
    turns = f"{median(win.turns for win in wins):g}" if wins else "-"
    lost = f"{median(win.losses for win in wins):g}" if wins else "-"
    cells = name, len(wins), endings.count(None), medals[SILVER], medals[GOLD], turns, lost
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    missions = [stage.name for stage in STAGES if stage.episode]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=missions, metavar="MISSION")
    parser.add_argument("--level", choices=Battle.levels, default="normal", help="in the seat")
    parser.add_argument("--games", type=int, default=40)
    args = parser.parse_args()
    print(f"| Mission | Won of {args.games} | Unfinished | Silver | Gold | Turns | Tanks lost |")
    print("|---" * 7 + "|")
    for name in args.names:
        print(row(name, args.level, args.games), flush=True)


if __name__ == "__main__":
    main()
