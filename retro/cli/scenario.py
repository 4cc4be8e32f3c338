"""`retro scenario`."""

from argparse import Namespace
from pathlib import Path

from retro.catalogue import TANK_REGIME
from retro.cli.options import warn_of
from retro.errors import Refused, escaped, naming, quoted
from retro.games import DESCRIPTIONS
from retro.play.record import write_record
from retro.play.scenario import KINDS
from retro.play.scenario.library import load_named, scenario_files
from retro.play.scenario.reading import MAX_BYTES, SUFFIX, split_scenario
from retro.storage.files import read_file
from retro.storage.home import Home, folded
from retro.storage.text import encoding_warnings
from retro.tanks.scenarios.campaign import STAGES


def list_all(args: Namespace) -> None:
    """A file with a mistake hides no other."""
    rows, refusals = [], []
    order = {stage.name: number for number, stage in enumerate(STAGES)}
    for name, entry in scenario_files(Home(args.home)).items():
        try:
            game = read_file(entry.path, MAX_BYTES, split_scenario).game
            scenario = load_named(entry.path, DESCRIPTIONS[game.word].read_scenario)
        except Refused as error:
            refusals.append(str(error))
            continue
        warn_of(entry.path, encoding_warnings(scenario.source))
        edition = " (registered edition)" if entry.registered_only else ""
        which = "" if game == TANK_REGIME else f" ({game.title})"
        line = f"{escaped(name):8} {scenario.kind:7} {scenario.title}{edition}{which}"
        rows.append((which, KINDS.index(scenario.kind), order.get(name, len(order)), line))
    for *_, line in sorted(rows):
        print(line)
    if refusals:
        raise Refused("\n".join(refusals))


def solve(args: Namespace) -> None:
    path = _find(Home(args.home), args.name)
    description = DESCRIPTIONS[read_file(path, MAX_BYTES, split_scenario).game.word]
    scenario = load_named(path, description.read_scenario)
    with naming(path):
        game = description.solved(scenario, args.side or scenario.player)
    print(write_record(game).decode(), end="")


def _find(home: Home, name: str) -> Path:
    """A name from the list, or the path of a file."""
    path, entry = Path(name), scenario_files(home).get(folded(name).removesuffix(SUFFIX))
    if path.suffix and (not entry or path.exists()):
        return path
    if not entry:
        raise Refused(f"there is no scenario {quoted(name)}. `retro scenario list` names them all")
    return entry.path
