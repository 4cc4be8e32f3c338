"""Flat-roofed houses, the prince's ziggurat and store, the princess's domed palace and tent."""

from PIL import Image

from tools.art.battlefield.brush import structures
from tools.art.battlefield.desert import BLUE, CLAY, PINK, SAND, STONE
from tools.art.battlefield.desert.land import plain

HOUSE = """
    ....eed.............
    ..ewweddc...........
    .ewweeddcb..........
    .eeeeddccb..........
    eeddddccbbd.........
    ecbbbbbbbcd.........
    eeeeeeeeeedeeeeeeeed
    dddddddddcbabbbbbbcd
    dqddqddqdcbabcccsrcd
    dddddddddcbabcccrqbd
    ddaaddaadcbeeeeeeeed
    ddaaddaadcbbcddddccb
    ddeeddeedcbbqddqdcqb
    dddddddddcbbcddddccb
    dcddaaaddcbbcdaadccb
    dddaqqpddcbbcdaadccb
    dddaqrpdccbbcdeedcbb
    cccaqqpccbbabccccbba
"""
ZIGGURAT = """
    ..........yy..........
    .........yyyr.........
    ........544332........
    ........43kk21........
    ........43kk21........
    ......ttttwwtssr......
    ......4443ss3221......
    ......4y43tt3y21......
    ......3332ss2211......
    ...tttttttwwtssssrr...
    ...544444tssr333221...
    ...4y43y4twwr3y32y1...
    ...433333tssr222211...
    ...332222twwr221111...
    tttttttttsssssqssssrrr
    54444444twwwwtq3333221
    4y43y434tssssrq3y32y21
    43333333twwwwtq2222211
    43kk3333tssssrq222kk11
    32kk2222twwwwtq111kk11
"""
PALACE = """
    ..........y...........
    ..........yr..........
    .5........54........4.
    543.....554433.....432
    432....5w544332....321
    yyr...5w54443322...yyr
    wed...5544443322...wed
    wad...4444333221...wad
    wed....43333221....wed
    yyr.....yyyyrr.....yyr
    wed.54..wwweed..43.wed
    wed5443wwwwweed4322wed
    wad4332w33ww33d3221wad
    wedwwwww343332eeeddwed
    wedewwwww3332weeeddwed
    wedew3wwww32wweee2dwed
    wede323www22wwee212wed
    wede313ww2112wee211wed
    wede313ww2kk2wee211wed
    eddcddddd2kk2ddccccedc
"""
STORE = """
    54.54.54.54.43.43.32
    54444444444443333332
    41111111111111111112
    41ttsrqqqqqqqqttsr32
    41srrqprrrrrrqsrrq32
    55555555555444444432
    43y33y33y33y33y32y21
    43333333333333332221
    43333tttttttsss32221
    4k33tskkkkkkkksr2k21
    4k33skkkkkkkkkkr2k21
    4333skkkkkkkkkkr2221
    4333skkkkkkkkkkttsq1
    4333skkkkkkkkkktrsq1
    3222rykykykykyksqqq1
"""
TENT = """
    ..........y443........
    ..........y33.........
    .........w43e.........
    .......54w43e32.......
    .....w54ww43ee32d.....
    ...ww544ww43ee332dd...
    .5www44www43eee32ddd1.
    54ww444www43eee332dd21
    yyyyyyyyyyyyyyyyrrrrrr
    .3.e22.ee.22.dd.11c.1.
    .4ww44ww3kkkk2e32dd21.
    .4ww44w3kkkkkk232dd21.
    .4ww44w3kkkkkk232dd21.
    .4ww443kkkkkkkk22dd21.
    .4ww4yykkkkkkkkyrdd21.
    .3ee332kykykykk11cc11.
"""


def tiles() -> dict[str, Image.Image]:
    plans = HOUSE, ZIGGURAT, PALACE, STORE, TENT
    return structures(plain(), SAND["f"], STONE | SAND | CLAY, (BLUE, PINK), plans)
