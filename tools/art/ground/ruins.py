"""What a shell leaves of each building: low and open, so that it looks fit to drive over."""

from random import Random

from PIL import Image

from tools.art.ground.canvas import table
from tools.art.ground.debris import Site
from tools.art.ground.styles import Style


def _corner(site: Site) -> None:
    site.wall(2, 15, -1, "7777663355", "..ww")
    site.wall(12, 11, 1, "555555522")
    site.heap("slates", 5, 19)
    site.heap("stones", 13, 21)


def _arch(site: Site) -> None:
    site.wall(2, 14, -1, "222211")
    site.wall(10, 11, 1, "9977799422", "..5665")
    site.wall(2, 16, 1, "222211")
    site.heap("stones", 11, 21)
    site.weeds(18, 20)


def _gable(site: Site) -> None:
    site.wall(12, 10, 1, "111111221")
    site.wall(2, 15, 1, "5689bba8633", "....ww")
    site.beam((15, 16), (20, 17))
    site.heap("stone", 15, 21)


def _chimney(site: Site) -> None:
    site.wall(2, 14, -1, "11111122")
    site.wall(15, 12, 1, "5522")
    site.pillar(10, 12, 9, 5, flue=True)
    site.heap("slates", 12, 20)
    site.heap("stone", 5, 19)


def _mill(site: Site) -> None:
    site.ring(11, 14, "55774455222233", "55522330001133")
    site.heap("sail", 13, 21)
    site.heap("stone", 2, 21)


def _rafters(site: Site) -> None:
    site.wall(12, 10, 1, "222222222")
    site.beam((3, 14), (8, 5), (12, 9))
    site.beam((7, 16), (12, 7), (16, 11))
    site.beam((11, 18), (14, 12))
    site.wall(2, 16, 1, "3333222211")
    site.heap("stone", 16, 20)


def _fallen_roof(site: Site) -> None:
    site.wall(10, 10, 1, "3377744422")
    site.heap("roof", 1, 20)
    site.heap("stone", 17, 20)


def _tower(site: Site) -> None:
    site.wall(3, 14, 1, "aa88bb", "..ww")
    site.wall(9, 16, -1, "773344")
    site.heap("heap", 14, 19)
    site.heap("stone", 7, 21)
    site.weeds(2, 19)


def _crater(site: Site) -> None:
    site.wall(2, 13, -1, "5533222211")
    site.heap("crater", 7, 17)
    site.wall(2, 16, 1, "33221111")
    site.heap("slates", 15, 21)
    site.heap("stone", 17, 11)


def _stumps(site: Site) -> None:
    for x, y, height in ((3, 13, 8), (8, 16, 4), (13, 19, 6), (15, 10, 2)):
        site.pillar(x, y, height)
    site.heap("stone", 18, 16)
    site.weeds(4, 19)


def _footings(site: Site) -> None:
    site.wall(2, 14, -1, "3333222222")
    site.wall(12, 10, 1, "222211443")
    site.wall(2, 16, 1, "22220000")
    site.wall(14, 20, -1, "1122222")
    site.heap("slates", 9, 17)


def _doorway(site: Site) -> None:
    site.wall(2, 14, -1, "2227777775", ".....44")
    site.wall(12, 10, 1, "5522")
    site.heap("heap", 13, 19)
    site.heap("slates", 5, 20)


_RUINS = (
    *(_corner, _arch, _gable, _chimney, _mill, _rafters),
    *(_fallen_roof, _tower, _crater, _stumps, _footings, _doorway),
)
"""In the order of the houses."""


def sheet(style: Style) -> Image.Image:
    sites = [Site(style, Random(variant)) for variant in range(len(_RUINS))]
    for build, site in zip(_RUINS, sites, strict=True):
        build(site)
    return table([[site.picture for site in sites]])
