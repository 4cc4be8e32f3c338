"""From dark to light: forest, water, mountain, bridge and plain."""

from PIL import Image

from tools.art.battlefield.brush import deck, ground, paints, stand, strew
from tools.art.battlefield.contrast import GOLD, STONE
from tools.art.kit import grid

FIELD = paints("f=b08444 g=e0b848 h=f8d468 i=fce078")
LEAF = paints("0=001008 1=0c3820 2=186030 3=389040 4=88c860") | GOLD
WAVE = paints("0=183888 1=1c50a4 2=3080cc 3=90d0ec")
ROCK = paints("1=201840 2=403070 3=745494 4=c890a0") | STONE

TREE = """
    .....00.....
    ....0430....
    ....0420....
    ...043210...
    ...032110...
    ..04432110..
    ..03221110..
    .0043211100.
    .0443221110.
    043322211110
    032221111110
    .0000000000.
"""
PEAK = """
    .......kk.......
    ......kwdk......
    ......kwdk......
    .....kwwddk.....
    ....kwwwdddk....
    ....kw3wwd1k....
    ...k433w3111k...
    ...k43333111k...
    ..k4333311111k..
    ..k4332331111k..
    .k433233321111k.
    .k432333211111k.
    k43323332111111k
    k33233332211111k
    k22222222111111k
    .kkkkkkkkkkkkkk.
"""


def plain() -> Image.Image:
    return ground(3, FIELD, "h", [("iii", 9), ("g.g .g.", 5)])


def water() -> Image.Image:
    tile = ground(0, WAVE, "1", [])
    wave = grid(".....33..... ...22..22... 222..00..222 ...00..00...", WAVE)
    strew(tile, wave, *((x + y % 12, y) for x in (0, 12) for y in range(0, 24, 6)))
    return tile


def forest() -> Image.Image:
    tree = grid(TREE, LEAF)
    spots = (0, 0), (12, 0), (6, 4), (17, 5), (0, 12), (12, 12)
    return stand(ground(0, LEAF, "2", []), LEAF["1"], *((tree, x, y) for x, y in spots))


def mountain() -> Image.Image:
    peak = grid(PEAK, ROCK)
    return stand(plain(), ROCK["2"], (peak, 0, 0), (peak, 10, 2), (peak, 5, 8))


def bridge() -> Image.Image:
    planks = " ".join(paint * 24 for paint in "yssq" * 6)
    return deck(water(), planks, "kkkkk kwwek kwedk kedck kkkkk", GOLD | STONE)
