"""Blue builds dark and square under a white cross; pink builds pale and round under a heart."""

from PIL import Image

from tools.art.battlefield.brush import structures
from tools.art.battlefield.contrast import BLUE, GOLD, PINK, STONE
from tools.art.battlefield.contrast.land import FIELD, plain

HOUSE = """
    ...............edb..
    ..dddddddddddddeda..
    ..dccccccccccccdcaa.
    .dccbcccbcccbcccaaba
    .dbbbbbbbbbbbbbbbbba
    dcbcccbcccbcccbcccba
    cbbbbbbbbbbbbbbbbbba
    kkkkkkkkkkkkkkkkkkkk
    .dddddddddddddddddc.
    .wekkkeeekkeeekkkec.
    .wekakeeekaeeekakec.
    .wedddeeeddeeedddec.
    .weeeeeeeeeeeeeeeec.
    .wekkkeekkkkeekkkec.
    .wekakeekaakeekakec.
    .wedddeekaekeedddec.
    .weeeeeekaakeeeeeec.
    .cccccccbbbbccccccb.
"""
KEEP = """
    ......y..yyyy..y......
    ......yy.yyss.ss......
    ......yyyyssssrr......
    ......1111111111......
    ......5444444432......
    54.43.4333ww3321.54.32
    54443.4333ww3321.54432
    43321.43wwwwww21.43321
    .111..43wwwwww21..111.
    .4321k4333ww3321k4321.
    .4w21k4333ww3321k4w21.
    .4w2144333ww332134w21.
    .43213433333332124321.
    .43213433333332124321.
    .4321343wwwwww2124321.
    .4w21343wkkkkw2124w21.
    .4w21343wkkkkw2124w21.
    .4321343wkkkkw2124321.
    .3211232wkkkkw1113211.
"""
PALACE = """
    ..........yy..........
    ..........54..........
    ........555443........
    .......55554433.......
    ..y...5511441133...y..
    ..5...5511111133...4..
    .554..5441111332..543.
    55443..44411332..54432
    54432...333222...44332
    .332....111111....322.
    .111...55554443...111.
    .w54..w555544433..w43.
    .w1415w55554443331w13.
    .w141ww55555544431w13.
    .w541ww55511444431w43.
    .w541ww55111144431w43.
    .w141ww55111144431w13.
    .w541ww55111144431w43.
    .43314444111133321432.
"""
BLUE_DEPOT = """
    .........54.........
    .......554432.......
    .....5544443322.....
    ...55444443333222...
    .55444444ww33333222.
    54444444wwww33333221
    43333333wwww22222211
    .11111111ww11111111.
    .433333333333333321.
    .433wwwwwwwwwwww321.
    .433w1111111111w321.
    .433w3333333333w321.
    .433w1111111111w321.
    .433w3333333333w321.
    .433wkkkkkkkkkkw321.
    .322wkkkkkkkkkkw211.
"""
PINK_DEPOT = """
    .......555544.......
    ....555555444433....
    ..5555511441144333..
    .555555111111444332.
    .555554411114444332.
    55554444411444443332
    55444444444444433332
    54444411111111433332
    54444155555544133332
    54441533333333313332
    54441555555444413332
    54441533333333313332
    54441555555444413332
    54441111111111113332
    43331111111111112222
"""


def tiles() -> dict[str, Image.Image]:
    plans = HOUSE, KEEP, PALACE, BLUE_DEPOT, PINK_DEPOT
    return structures(plain(), FIELD["f"], STONE | GOLD | FIELD, (BLUE, PINK), plans)
