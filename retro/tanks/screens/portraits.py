"""The twins' portraits, which have palettes of their own."""

from retro.machine.palette import INKS
from retro.machine.sprites import Art, Sprite, share_palette
from retro.tanks.rules.land import Side
from retro.ui.pictures import picture


def portrait_of(side: Side) -> Sprite:
    return picture(f"{side[0].upper()}PORTRT")


def in_one_palette(*sprites: Sprite) -> list[Sprite]:
    """Opaque pictures that each had a palette, given one so that they can share the screen."""
    arts = {}
    for number, sprite in enumerate(sprites):
        image = sprite.pixels.copy()
        image.putpalette(sprite.palette or INKS)
        arts[str(number)] = Art(image)
    return list(share_palette(arts)[0].values())
