"""Tank Regime's effects and control icons. They use only `Ink`, so they suit every tile set."""

from PIL import Image

from tools.art.effects import controls, die, fire, paint_tools, stamp


def pictures() -> dict[str, Image.Image]:
    return {
        "BLAST": fire.blast(),
        "PUFF": fire.puff(),
        "MUZZLE": fire.muzzle(),
        "SHELL": fire.shell(),
        "DIE": die.die(),
        "DOZER": controls.dozer(),
        "ARROWS": controls.arrows(),
        "SCOPE": controls.scope(),
        "STAMP": stamp.stamp(),
        "TOOLS": paint_tools.tools(),
    }
