"""Rewrite every shipped map and saved game: `python -m tools.maps`."""

from retro.play.savefile import pack_game
from retro.storage.files import write_file
from retro.storage.home import shipped
from retro.tanks.maps.binary import pack_map
from retro.tanks.scenarios.campaign import STAGES
from tools.maps.battles import battles
from tools.maps.regions import regions

SHAREWARE = ("BRIDGES", "FARMS", "LAKE", "PASS", "RUINS", "WOOD", "RIVER")


def files() -> dict[str, bytes]:
    made = {f"{name}.MAP": pack_map(region) for name, region in regions().items()}
    made |= {f"{name}.SAV": pack_game(game) for name, game in battles().items()}
    registered = [name for name in made if name.partition(".")[0] not in SHAREWARE]
    registered += [f"{stage.name}.SCN" for stage in STAGES if stage.registered_only]
    return {**made, "REGISTER.LST": "".join(f"{name}\n" for name in registered).encode("ascii")}


if __name__ == "__main__":
    for name, data in files().items():
        write_file(shipped("saves") / name, data)
