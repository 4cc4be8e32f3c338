"""Small battles, and what a player reads and sees in them."""

from PIL import ImageChops

from retro.machine.events import Motion
from retro.play.record import write_record

ARMIES = """
row 1 .M..................
row 2 MM..................
row 59 ..................MM
row 60 ..................M.
piece blue capital a1
piece pink capital t60
"""
# The pink tank's only way out is along row 10, and the tank on h10 hides the squares behind it.
CORRIDOR = f"""{ARMIES}
row 9 MMMMMMMMMMMMMMMMMMMM
row 10 ..B.................
row 11 MMMMMMMMMMMMMMMMMMMM
piece pink forest a10 w
piece blue water h10 w
piece blue water c3
moves
roll 9
"""
WAR = CORRIDOR.replace("moves", "piece pink water k45\nmoves")
# Row 30 is a wall with a gap at j30, which the pink tank must drive 7 squares to shoot through.
# The other tanks are shut in, and are so many that the loss of one hardly moves the chance.
GAP = """
row 3 MMMMMMMMMMMMMMMMMMMM
row 29 ........M.M.........
row 30 MMMMMMMMM.MMMMMMMMMM
row 58 MMMMMMMMMMMMMMMMMMMM
piece blue capital a1
piece pink capital a60
piece blue water h25 s
piece pink water q45 n
"""
GAP += "".join(f"piece blue water {x}1 s\npiece pink water {x}60 n\n" for x in "cdefghijklmn")
RAID = f"""{ARMIES}
row 20 MMMMMMMMMMMMMMMMMMMM
piece blue water c3
piece blue forest j40
piece pink water k45
start pink
moves
roll 3
move k45 w
fire j45
end
roll 5
"""
H10, C3, ENEMY_TANK = (7, 9), (2, 2), (0, 9)


def moves(game):
    return write_record(game).decode().partition("moves\n")[2].splitlines()


def said(player):
    player.look()
    return player.screen.display.messages.text


def point(player, cell):
    player.send(Motion(player.widget("board").cell_rect(cell).centre))
    return said(player)


def changed_squares(before, after):
    difference = ImageChops.difference(before.convert("L"), after.convert("L"))
    cells = ((x, y) for x in range(20) for y in range(20))
    inside = {(x, y): (24 * x + 1, 24 * y + 1, 24 * x + 21, 24 * y + 21) for x, y in cells}
    return {cell for cell, box in inside.items() if difference.crop(box).getbbox()}


def marked_squares(player):
    """Leaving out the top row and the first column, which have the rulers."""
    player.look()
    aided, level = player.look(), player.desk.settings.aids
    player.desk.settings.aids = "no"
    plain = player.look()
    player.desk.settings.aids = level
    return {(x, y) for x, y in changed_squares(plain, aided) if x and y}
