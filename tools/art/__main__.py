"""Redraw every shipped GIF: `python -m tools.art`."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from retro.storage.home import DATA, shipped
from tools.art import battlefield, campaign, court, effects, ground, scenes
from tools.art.kit import SETS, write_gif


def drawings() -> Iterator[tuple[Path, Image.Image]]:
    for gifset in SETS:
        tiles = battlefield.tiles(gifset) | ground.tiles(gifset) | court.tiles(gifset)
        for name, tile in tiles.items():
            yield shipped("gifsets") / gifset / f"{name}.GIF", tile
    pictures = scenes.pictures() | court.pictures() | effects.pictures() | campaign.pictures()
    for name, picture in (pictures | ground.pictures()).items():
        yield DATA / "pictures" / f"{name}.GIF", picture


if __name__ == "__main__":
    for path, drawing in drawings():
        write_gif(path, drawing)
