"""The drawing tools' icons, 16 pixels square, in the order of `Icon`."""

from PIL import Image, ImageOps

from retro.machine.palette import Ink
from retro.ui.painting.tool_bar import Icon
from tools.art.kit import grid, strip

_INKS = {
    "#": Ink.BLACK, "w": Ink.WHITE, "l": Ink.LIGHT, "s": Ink.STEEL, "y": Ink.YELLOW,
    "a": Ink.AMBER, "t": Ink.PARCHMENT, "u": Ink.BROWN, "p": Ink.PINK, "r": Ink.RED,
    "b": Ink.BLUE, "n": Ink.NAVY, "k": Ink.SKY, "g": Ink.GREEN,
}  # fmt: skip

_SHEETS = {
    "PENCIL FILL LINE RECTANGLE": """
................ ................ ................ ................
...........##... .....##......... .............##. ................
..........#pp#.. ....#..#........ ............###. .##############.
.........#lppp#. ....#.###....... ...........###.. .##############.
........#yllpp#. ....##w#l#...... ..........###... .##..........##.
.......#yyall#.. ....#ww#ll#bb... .........###.... .##..........##.
......#yyaau#... ...#www#lls#bb.. ........###..... .##..........##.
.....#yyaau#.... ..#www#l#lss#bb. .......###...... .##..........##.
....#yyaau#..... .#wwwwl#lss#bbb. ......###....... .##..........##.
...#yyaau#...... .#wwwlllss#.bbb. .....###........ .##..........##.
..#ttaau#....... ..#wlllss#..bbb. ....###......... .##..........##.
..#tttu#........ ...#llss#...bbb. ...###.......... .##..........##.
.##ttt#......... ....#ss#....bb.. ..###........... .##############.
.#####.......... .....##.....bb.. .###............ .##############.
.###............ ............b... .##............. ................
................ ................ ................ ................
""",
    "BLOCK PICKER MOVE COPY": """
................ ................ ................ ................
................ ...........###.. .##.##.##.##.##. .##.##.##.......
.##############. ..........#rrr#. .#.....nn.....#. .#......#.......
.#kkkkkkkkkkkb#. ........###rrr#. ......nnnn...... ................
.#kbbbbbbbbbbn#. ........#rrrrr#. .#...nnnnnn...#. .#......#.......
.#kbbbbbbbbbbn#. ........##rr##.. .#..n..nn..n..#. .#...##########.
.#kbbbbbbbbbbn#. .......#wl#r#... ...nn..nn..nn... .....#wwwwwwww#.
.#kbbbbbbbbbbn#. ......#wll###... .#nnnnnnnnnnnn#. .#...#wwwggwww#.
.#kbbbbbbbbbbn#. .....#wll#...... .#nnnnnnnnnnnn#. .##.##wwwggwww#.
.#kbbbbbbbbbbn#. ....#wbb#....... ...nn..nn..nn... .....#wggggggw#.
.#kbbbbbbbbbbn#. ...#kbb#........ .#..n..nn..n..#. .....#wggggggw#.
.#kbbbbbbbbbbn#. ..#kbb#......... .#...nnnnnn...#. .....#wwwggwww#.
.#bnnnnnnnnnnn#. ..#bb#.......... ......nnnn...... .....#wwwggwww#.
.##############. .#.##........... .#.....nn.....#. .....#wwwwwwww#.
................ ..#............. .##.##.##.##.##. .....##########.
................ ................ ................ ................
""",
    "UNDO FLIP_ACROSS MIRROR_ACROSS LEFT": """
................ ................ ................ ................
.....n.......... ................ .......rr....... ................
....nn.......... ......#..#...... .......rr....... ................
...nnn.......... ......#..#...... .###........###. .......#........
..nnnnnnnnn..... .....##..##..... .#yy#..rr..#yy#. ......##........
.nnnnnnnnnnnn... .....##..##..... .#yyy#.rr.#yyy#. .....#g#........
..nnnnnnnnnnnn.. ....#b#..#w#.... .#yaay#..#yaay#. ....#gg######...
...nnn.....nnnn. ....#b#..#w#.... ..#yyy#rr#yyy#.. ...#gggggggg#...
....nn......nnn. ...#bb#..#ww#... ...####rr####... ...#gggggggg#...
.....n......nnn. ...#bb#..#ww#... ...#aa#..#aa#... ....#gg######...
............nnn. ..#bbb#..#www#.. ..#aaa#rr#aaa#.. .....#g#........
...........nnn.. ..#bbb#..#www#.. ..#aa#.rr.#aa#.. ......##........
.........nnnn... .#bbbb#..#wwww#. ...##......##... .......#........
......nnnnn..... .######..######. .......rr....... ................
................ ................ .......rr....... ................
................ ................ ................ ................
""",
    "TURN GRID PAGES CLIPBOARD": """
................ ................ ................ ................
....nnnnn....... .#############.. .#######........ .....####.......
..nnnnnnnnn..... .#www#www#www#.. .#wwwww##....... .#####yy#####...
.nnn.....nnn.... .#www#www#www#.. .#wnnnw#w#...... .#uu#llll#uu#...
.nn.......nn.... .#www#www#www#.. .#wwww#######... .#u########u#...
.nn....nnnnnnnn. .#############.. .#wnnn#wwwww##.. .#uuuuuuuuuu#...
........nnnnnn.. .#www#bbb#www#.. .#wwww#wnnnw#w#. .#uuuu#######...
.######..nnnn... .#www#bbb#www#.. .#wnnn#wwwww###. .#uuuu#wwwww##..
.#yyyy#...nn.... .#www#bbb#www#.. .#wwww#wnnnnnw#. .#uuuu#wnnnw#w#.
.#yyyy#......... .#############.. .#wwww#wwwwwww#. .#uuuu#wwwww###.
.#yy######...... .#www#www#www#.. .######wnnnnnw#. .#uuuu#wnnnnnw#.
.#yyyyyyy#...... .#www#www#www#.. ......#wwwwwww#. .#uuuu#wwwwwww#.
.#aaaaaaa#...... .#www#www#www#.. ......#wnnnnnw#. .######wnnnnnw#.
.#########...... .#############.. ......#wwwwwww#. ......#wwwwwww#.
................ ................ ......#########. ......#########.
................ ................ ................ ................
""",
    "DIE": """
................
..############..
.#wwwwwwwwwwwl#.
.#w##wwwwww##l#.
.#w##wwwwww##l#.
.#wwwwwwwwwwwl#.
.#wwwwwwwwwwwl#.
.#wwwwwrrwwwwl#.
.#wwwwwrrwwwwl#.
.#wwwwwwwwwwwl#.
.#wwwwwwwwwwwl#.
.#w##wwwwww##l#.
.#w##wwwwww##l#.
.#llllllllllls#.
..############..
................
""",
}


def tools() -> Image.Image:
    colours = {letter: ink.rgb for letter, ink in _INKS.items()}
    drawn = {}
    for names, sheet in _SHEETS.items():
        columns = zip(*map(str.split, sheet.strip().splitlines()), strict=True)
        for name, rows in zip(names.split(), columns, strict=True):
            drawn[Icon[name]] = grid("\n".join(rows), colours)
    drawn[Icon.REDO] = ImageOps.mirror(drawn[Icon.UNDO])
    drawn[Icon.RIGHT] = ImageOps.mirror(drawn[Icon.LEFT])
    for upright, level in (
        (Icon.FLIP_DOWN, Icon.FLIP_ACROSS),
        (Icon.MIRROR_DOWN, Icon.MIRROR_ACROSS),
        (Icon.UP, Icon.LEFT),
        (Icon.DOWN, Icon.RIGHT),
    ):
        drawn[upright] = drawn[level].transpose(Image.Transpose.TRANSPOSE)
    return strip([drawn[icon] for icon in Icon])
