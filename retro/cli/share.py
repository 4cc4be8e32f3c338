"""`retro import` and `retro pack`."""

from argparse import Namespace

from retro.cli.options import is_same_file, warn, write_output
from retro.errors import Refused, escaped
from retro.storage.files import write_file
from retro.storage.home import Home
from retro.storage.settings import Settings
from retro.tiles.tileset import find_set
from retro.work import finish
from retro.workshop.importing import pack as packing
from retro.workshop.importing.importers import why_unused
from retro.workshop.importing.plan import TILE_SET, Plan, set_folder


def import_files(args: Namespace) -> None:
    home = Home(args.home)
    into = set_folder(home, args.into) if args.into else None
    plan = finish(Plan(home, into).add(args.paths, all_into=into is not None))
    finish(plan.install())
    for item in plan.items:
        done = "updated" if item.updates else "added" if item.is_news else "already there:"
        print(escaped(f"{done} {item.title} in {item.path.parent}"))
        if item.replaced:
            print(f"  the old {', '.join(path.name for path in item.replaced)}: kept as .BAK")
    if sets := [item for item in plan.items if item.word == TILE_SET]:
        try:
            Settings(home).change("gifset", sets[0].path.name)
        except Refused as error:  # the files are in, so this is no failed import
            warn(f"warning: {sets[0].path.name} is added, but not chosen. {error}")
    _tell_of_rest(plan)
    refused = plan.refused + [why_unused(member) for member in plan.unnamed if member.alone]
    if refused or not plan.items:
        raise Refused("\n".join(refused) or f"{args.paths[0]}: holds nothing that the games use")


def pack(args: Namespace) -> None:
    if args.target.suffix.upper() != ".ZIP":
        raise Refused("the first name is the file to write, and must end in .zip", args.target)
    if not args.gifset and not args.paths:
        raise Refused("name a tile set with --gifset, or some files, to put in it", args.target)
    tile_set = find_set(Home(args.home), args.gifset).path if args.gifset else None
    data, plan = finish(packing.pack(tile_set, args.paths))
    if source := next((path for path in args.paths if is_same_file(path, args.target)), None):
        write_output(source, args.target, data)
    else:
        write_file(args.target, data)
    for item in plan.items:
        print(escaped(f"packed {item.title}"))
    _tell_of_rest(plan)
    print(f"wrote {args.target}")


def _tell_of_rest(plan: Plan) -> None:
    for line in [*(why_unused(each) for each in plan.unnamed if not each.alone), *plan.skipped]:
        print(f"skipped {line}")
    for line in plan.warnings:
        warn(line)
