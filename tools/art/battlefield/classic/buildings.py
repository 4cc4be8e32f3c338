"""Slate-roofed houses, the prince's castle, the princess's palace and their depots."""

from PIL import Image

from tools.art.battlefield.brush import structures
from tools.art.battlefield.classic import BLUE, PINK, STONE, TIMBER
from tools.art.battlefield.classic.land import GRASS, plain

HOUSE = """
    .............edb....
    ...ddddddddddecad...
    ..dccccbccccbdcaab..
    ..dbbbbbbbbbbbaaaa..
    .dccbccccbccccbbbba.
    .dbbbbbbbbbbbbbbbaa.
    dccccbccccbccccbcbba
    cbbbbbbbbbbbbbbbbbaa
    aaaaaaaaaaaaaaaaaaaa
    .cccccccccccccccbbb.
    .edaaddeaaddeaadccb.
    .ddaydddabdddabdcab.
    .edeeddceeddceedcab.
    .ddddcdddddcddddccb.
    .edaadddaaaddaadccb.
    .ddabddcqrpddaydcab.
    .edeedddqrpddeedcbb.
    .cccccccqqpcccccbba.
"""
CASTLE = """
    ..........y4433.......
    ..........y33322......
    ..........d...........
    .......we.ed.dc.......
    ..5....weeeddcb....4..
    ..43...cccccbba...43..
    .543...weeeeddc...432.
    .4432..eeaeeadc..4321.
    544321.eeaedadc.443221
    443221.eeeddddc.433211
    332211.e444333c.322111
    .cbba..e43yy32c..cbba.
    .wedbwee4yyyy2cedwedb.
    .eadbeed43yy32cdceadb.
    .eadbaccc3332cccceadb.
    .eddbaeeed32edeeceddb.
    .wedbaedddccddddcwedb.
    .eddbaeddcaacddeceddb.
    .eadbadecaqqpcddceadb.
    .eddbadddaqrpedcceddb.
    .dccbbcccaqqpcccbdcbb.
"""
PALACE = """
    ..........y44.........
    ..........y3332.......
    ..........y...........
    .........5432.........
    .......55544332.......
    ..y...5w54443322...y..
    ..4...5544433322...3..
    .543..4444333221..432.
    5w432..43332221..54432
    54332..yyyyyssr..44321
    .3221..wwewwedc..3221.
    .yysr..waewwadc..yysr.
    .wwed55444444333.wwed.
    .waed443333332222waed.
    .waedcddddddddddcwaed.
    .wwedcww33ww33wecwwed.
    .wwedcww343332wecwwed.
    .waedcwww3332wwecwaed.
    .waedcwaww32wwaecwaed.
    .wwedcwawwppwwaecwwed.
    .eddccdddeqqedddceddc.
"""
BLUE_DEPOT = """
    .........54.........
    ......55544332......
    ...55544544323322...
    55544544544323323322
    54544544544323323322
    54544544544323323322
    54544544555423323322
    5454455544cc33223322
    54555444ccddccc33222
    55444cccdd33dddccc32
    44cccdddd3yy2eddddcb
    .cddeeeeee22eeeeedb.
    .wedeaaaaaaaaaaeedb.
    .eabeaddddddddaeabb.
    .eddeabbbbbbbbaeddb.
    .ttsqakkkkkkkkaddcb.
    .trsqakkkkkkkkattsq.
    .sqqqykykykykykrqqq.
"""
PINK_DEPOT = """
    .......554433.......
    ....555544443332....
    ..5555544444333322..
    .555444433333222221.
    .544555544443332211.
    54555544444433332221
    45554443333332222211
    5544333eeeeed1122221
    5433eeew3ee3eddc1121
    43ewwwww3333wweddc11
    3ewwwwwww33wwwweedc1
    ewwwwaaaaaaaaaawedcb
    ewabwabbbbbbbbawabcb
    ewwwwakkkkkkkkawedcb
    ettswakkkkkkkkawedcb
    dsqqdykykykykykdccbb
"""


def tiles() -> dict[str, Image.Image]:
    plans = HOUSE, CASTLE, PALACE, BLUE_DEPOT, PINK_DEPOT
    return structures(plain(), GRASS["f"], STONE | TIMBER | GRASS, (BLUE, PINK), plans)
