"""Write every puzzle that some games hold: `python -m tools.puzzles FOLDER`.

The shipped ones were chosen from such files, and given their titles, grades and words by hand.
"""

from argparse import ArgumentParser
from pathlib import Path

from retro.bluered.record import action_line, position_lines
from retro.bluered.rules import Rank
from retro.bluered.scenarios.best_play import best_play
from retro.play.record_line import square_name
from retro.storage.files import write_file
from retro.work import finish
from tools.puzzles.mining import Find, finds


def scenario_text(find: Find) -> str:
    aim, squares, turns = find.goal
    lines = [
        "scenario puzzle",
        "game bluered",
        " ".join(["goal", aim, *map(square_name, squares)]),
        f"turns {turns}",
        f"# From turn {find.turn} of a game. First moves that work: {len(find.keys)}",
        *position_lines(find.position),
        "moves",
        *map(action_line, finish(best_play(find.goal, find.position))),
    ]
    return "".join(f"{line}\n" for line in lines)


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--kings", action="store_true", help="only puzzles about kings")
    args = parser.parse_args()
    ranks = [Rank.KING] if args.kings else [Rank.DUKE, Rank.KING]
    for seed in range(args.first, args.first + args.games):
        for number, find in enumerate(finds(seed, ranks), 1):
            write_file(path := args.folder / f"{seed}-{number}.SCN", scenario_text(find).encode())
            print(path.name, find.goal.aim, "in", find.goal.turns, flush=True)


if __name__ == "__main__":
    main()
