"""What adding a link's file would do. It goes the way of a dropped one, if it is of three kinds."""

from typing import NamedTuple

from retro.errors import Refused, naming
from retro.formats.link import Linked
from retro.games import all_phases
from retro.play.game import AnyGame
from retro.play.savefile import reading_game
from retro.storage.files import check_size
from retro.storage.home import Home
from retro.storage.kinds import HEAD_BYTES
from retro.storage.members import Member
from retro.work import Work
from retro.workshop.importing.importers import GAME, MAP, SCENARIO, importer_of
from retro.workshop.importing.plan import Plan, is_part_of_set

LINKABLE = (MAP, SCENARIO, GAME)


class LinkPlan(NamedTuple):
    """With the game, which can be watched without being added."""

    plan: Plan
    game: AnyGame | None


def plan_link(home: Home, file: Linked) -> Work[LinkPlan]:
    name, data = file.name.replace("/", "_"), file.data

    def read(limit: int) -> bytes:
        with naming(name):
            check_size(len(data), limit)
        return data

    member = Member(("",), name, name, data[:HEAD_BYTES], read, alone=True)
    kind, game = importer_of(member), None
    if kind not in LINKABLE or is_part_of_set(member):
        raise Refused("That link holds no map, scenario, replay or letter.")
    if kind is GAME:
        with naming(name):
            game = yield from reading_game(data, member.suffix, all_phases())
            if game.marks.friend is not None:
                raise Refused("has a player's key in it, which no link may hold")
    plan = Plan(home)
    yield from plan.add_members([member], all_into=False)
    return LinkPlan(plan, game)
