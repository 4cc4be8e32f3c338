"""Stone cottages, the prince's stave hall and log barn, the princess's ice palace and igloo."""

from PIL import Image

from tools.art.battlefield.brush import structures
from tools.art.battlefield.winter import BLUE, PINK, SNOW, STONE, TIMBER
from tools.art.battlefield.winter.land import plain

COTTAGE = """
    .........wx...wwv...
    .......wwwxvv.dcb...
    .....wwwwwxvvvdcb...
    ...wwwwwwwxvvvuuuv..
    .wwwwwwwwwxvvvvvvvv.
    wwwwwwwwwwxvvvvvvvvu
    wwwwwwwwxaauvvvvvvvu
    wwwwwwxaabbaauvvvvvu
    wwwwxaabbccbbaauvvvu
    wwxaabbcdaadcbbaauvu
    xaabbcdddyoddccbbaau
    vbbcdedcdyodcddccbbv
    .cdedcdddeeddcddccb.
    .ecddddcddddcdddcbb.
    .ddaaadddaaadcaaacb.
    .edyyodcdqrpddyyocb.
    .cdyoodddqrpdcyoobb.
    .edwwwcddqypddwwvcb.
    .wwcccccbqqpccbbbvv.
"""
STAVE_HALL = """
    ..........yy..........
    ..........54..........
    .........5432.........
    .........w432.........
    ........ww432v........
    ......y.544322.y......
    .......54433221.......
    ........qyrryp........
    ...y...wwwwxvvu...y...
    ....wwww444332vvuu....
    ....54444433332221....
    ...5443434332322211...
    .....pqqqq54qqqpp.....
    y....syrs5432sryq....y
    .wwwwwww544322vvvvuuu.
    .544444543qq3222332211
    54434354qsyyrq22232211
    .pqqqq4qsrrrrrq1qqqpp.
    .sryrsrqsrppprqsryrqp.
    .rqoqrqqsrpoprqrqoqqp.
    .wwxccddwdpypddccbvvu.
"""
ICE_PALACE = """
    ..........w4..........
    ..........w4..........
    .........w543.........
    .........w543.........
    .....w...5543...4.....
    .....w4..5433..53.....
    ....w53.w54332.532....
    ....543.554332.432....
    w...543.wwwxvu.432...4
    w4.w5432wwyyvu54322.53
    54.55432wwyovu44321.43
    543.wxvuwwwxvuuwxv.542
    5432wyvu33wx33uwyv5432
    wxvuwovu343332uwovwxvu
    wxvuwxvuw3332vuwxvwxvu
    wyvu5443ww32xvu433wyvu
    wovu4332wwwxxvu322wovu
    wxvuwxxvww21xvuxxvwxvu
    wxvuwxxvw2111vuxxvwxvu
    5433444332yy1322324322
"""
LOG_BARN = """
    ..wwwwwwwwwwwwwwwv..
    ..wwwwxwwwwwwxwwvu..
    .5ww44www44ww44wv32.
    .544344w3443443v332.
    .433433433433433221.
    54434434434434433321
    43343343343343332221
    22222222222222211111
    .pwppppwppppppvpppp.
    sqsssaaaaaaaaaasssqr
    rpqqqa43322334aqqqpq
    sqsssa34322343asyoqr
    rpqqqa33422433aqqqpq
    sqsssa34322343asssqr
    rpqqqa43322334aqqqpq
    wwwxva22211222awwxvu
"""
IGLOO = """
    ..........y443......
    ..........y33.......
    .......544433.......
    .....5554443332.....
    ...55454434333222...
    ..wwwwvwwwwvxxxvuu..
    ..wwwwvwwwwvxxxvuu..
    .554444443333332221.
    .544344433333232211.
    wwvwwww544433xvxvvuu
    wwvwww54333322vxvvuu
    vvvvv543aaaa321uuuuu
    wwwwv43akkkka21xvuvu
    wwwwv43kkkkkk21xvuvu
    5444343kkkkkk2132221
    .433343kyooyk212211.
    .....wwkykkykvu.....
"""


def tiles() -> dict[str, Image.Image]:
    plans = COTTAGE, STAVE_HALL, ICE_PALACE, LOG_BARN, IGLOO
    return structures(plain(), SNOW["u"], STONE | SNOW | TIMBER, (BLUE, PINK), plans)
