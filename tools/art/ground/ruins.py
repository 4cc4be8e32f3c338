"""What a shell leaves of each building: low and open, so that it looks fit to drive over."""

from random import Random

from PIL import Image

from tools.art.ground.canvas import table
from tools.art.ground.debris import Site, Walls
from tools.art.ground.styles import Style

# In the order of the houses: the walls, what lies among them, and the ends of a fallen beam.
_RUINS = (
    (Walls(3, 8, "666664422", "3222", "1000", "333200022", (6,)), "bricks 12 18", ()),
    (Walls(4, 8, "22466666", "10000", "32222", "00002333", (10, 14)), "heap 3 20", ()),
    (Walls(2, 10, "6666300244", "222", "200", "3332000022", (5,)), "slates 11 18", ()),
    (Walls(3, 7, "442200555", "22111", "22000", "223320000"), "bricks 15 21", (7, 11, 13, 14)),
    (Walls(4, 9, "66665331", "3200", "1122", "22000233", (7,)), "sail 7 17", ()),
    (Walls(2, 8, "0224666644", "0000", "2222", "0220001333", (12,)), "brick 2 13", (5, 16, 14, 13)),
    (Walls(3, 11, "442266666", "222", "300", "333310000", (15,)), "slates 14 22", ()),
    (Walls(4, 7, "66666310", "33222", "00011", "22000333", (8,)), "heap 12 14", ()),
    (Walls(2, 9, "4466666422", "2100", "1111", "0000233322", (8, 12)), "bricks 3 21", ()),
    (Walls(3, 9, "330046666", "1122", "3200", "333200011", (16,)), "brick 8 12", (9, 17, 15, 15)),
    (Walls(2, 7, "5533333344", "21001", "22111", "3320000222"), "heap 7 16", ()),
    (Walls(5, 10, "66666642", "3322", "0001", "33100222", (7, 12)), "slates 11 18", ()),
)


def sheet(style: Style) -> Image.Image:
    pictures = []
    for variant, (walls, heap, beam) in enumerate(_RUINS):
        site, (kind, x, y) = Site(style, Random(variant), walls), heap.split()
        if beam:
            site.beam((beam[0], beam[1]), (beam[2], beam[3]))
        site.heap(kind, int(x), int(y))
        pictures.append(site.picture)
    return table([pictures])
