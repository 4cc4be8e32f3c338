"""The help pages, turned with the space bar."""

from typing import NamedTuple

from retro.machine.fonts import DOS as FONT
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.tanks.rules.land import Direction, Kind, Piece, Terrain
from retro.tanks.screens.aids.legend import SAMPLE_SIZE, Sample, sample_picture
from retro.tanks.screens.field.drawing import square_sprite
from retro.ui.looks.dos import DOS, sunken
from retro.ui.pictures import icons, picture
from retro.ui.screen import DeskServices, Screen
from retro.ui.widgets import Button, Stepper


class Icon(NamedTuple):
    """One frame of a picture in the game's data."""

    name: str
    frames: int
    frame: int


Entry = tuple[Terrain | Piece | Icon | Sample, str, str]


class Page(NamedTuple):
    """A page: a picture or some illustrated entries, then some text."""

    title: str
    entries: tuple[Entry, ...] = ()
    picture: str = ""
    text: str = ""


_WATER, _FOREST = Piece("blue", Kind.WATER, Direction.NE), Piece("pink", Kind.FOREST, Direction.SW)
_CAPITAL, _WAREHOUSE = Piece("blue", Kind.CAPITAL), Piece("pink", Kind.WAREHOUSE)

_MARKS = Page(
    "The Aids",
    (
        (
            Sample.REACH,
            "An outline: where the highlighted tank can drive",
            "Crosshairs mark what it can kill. A right click or Esc lets go. "
            "Then a click on an enemy shows its reach.",
        ),
        (
            Sample.PREVIEW,
            "Point at a square, an enemy or a building",
            "You see the route, the shot, the points, and the risk of being shot next. "
            "A click does just that.",
        ),
        (
            Sample.RISK,
            "A red frame: a piece in danger, and the chance",
            "Point at it to see how. An amber arrow is the last shot, and a cross is a loss. "
            "Edge signs point out of view.",
        ),
        (Sample.HINT, "Green: a hint", "Click the green frame to take its next step."),
        (
            Sample.DANGER,
            "Full aids only: corners and numbers",
            "The larger a red corner, the likelier a shot there. A number is the drive's cost.",
        ),
    ),
    text="F4 steps through the three levels: 1995, Light and Full.",
)

PAGES = (
    Page(
        "The Story",
        picture="STORY1",
        text="There was once a king so fortunate that he could ride for a month and never leave "
        "his own fields. His best luck came on a single spring morning, when the queen gave him "
        "a daughter and a son.\n\nThe twins shared a cradle, a nurse and a rocking horse. It "
        "was noticed, even then, that they did not share them gladly.",
    ),
    Page(
        "The Story, continued",
        picture="STORY2",
        text="The year they turned eighteen, their father drew two lines across his map. The "
        "north went to the prince and the south to the princess. He kept the middle for himself, "
        "along with the last word.\n\nNo third was larger than another, but each grew its own "
        "customs and its own pride, and the twins found that they liked ruling very much.",
    ),
    Page(
        "The Story, concluded",
        picture="STORY3",
        text="When the king felt his end coming, he begged them to make the realm whole and "
        "govern it together. They thought it a fine joke.\n\nOn the morning set for the union he "
        "looked north from his tower and saw blue tanks. He looked south and saw pink ones. He "
        "would bless neither army, and so the crown will go to whichever twin is left standing.",
    ),
    Page(
        "The Land",
        (
            (Terrain.PLAIN, "Plain", "Any tank enters for 1 point."),
            (Terrain.FOREST, "Forest", "Forest tanks only, for 2 points. Shells fly through it."),
            (Terrain.WATER, "Water", "Water tanks only, for 2 points. Shells fly over it."),
            (Terrain.MOUNTAIN, "Mountain", "Stops every tank and every shell, for good."),
            (Terrain.BUILDING, "Building", "Stops tanks, and one shell, which leaves rubble."),
            (Terrain.RUBBLE, "Rubble", "Any tank enters for 2 points."),
            (Terrain.BRIDGE, "Bridge", "Any tank enters for 1 point. One shell sinks it."),
        ),
    ),
    Page(
        "The Armies",
        (
            (
                _WATER,
                "Water tank",
                "Floats on its air baffles, but cannot enter forest. Turning its turret is free.",
            ),
            (
                _FOREST,
                "Forest tank",
                "Its heavy treads go through forest, but it cannot swim. Each turn of its turret "
                "costs 1 point.",
            ),
            (
                _CAPITAL,
                "Capital",
                "Lose your last one and you lose the war. Click one to count its side's tanks in "
                "the field.",
            ),
            (
                _WAREHOUSE,
                "Warehouse",
                "Holds the tanks that you did not place. Click it, choose a type with the turret "
                "arrows, and drive out with the move arrows. The reserve is lost with the last "
                "warehouse.",
            ),
        ),
        text="You win by shooting all the enemy's capitals, or all the enemy's tanks.",
    ),
    Page(
        "Before the Battle",
        (
            (
                Terrain.FOREST,
                "Choose three maps",
                "The prince's lies at the top, then the neutral zone, then the princess's.",
            ),
            (
                _FOREST,
                "Game Setup",
                "The princess goes first. Give her side to a person or the computer. Once "
                "registered, change the army and the dice too.",
            ),
            (
                _CAPITAL,
                "Map Setup",
                "Click a thing at the right, then a square. You need a capital, and a tank or a "
                "warehouse. View Recon shows the neutral zone. Undo takes back a tank, capital "
                "or warehouse.",
            ),
            (
                Icon("DOZER", 1, 0),
                "Bulldozers",
                "One raises a mountain on a plain, removes a bridge, or flattens anything else "
                "but water. That cannot be undone.",
            ),
        ),
        text="Leave each capital and warehouse open to fire from both tank types.",
    ),
    Page(
        "The Battle",
        (
            (
                Icon("DIE", 6, 2),
                "The roll",
                "The prince starts. The die at the upper right shows the points left. Share them "
                "among your tanks as you like, or click the die to end your turn early.",
            ),
            (
                _WATER,
                "Moving",
                "Click a tank, then the four straight arrows. The round arrows turn its turret. "
                "The blue arrows scroll. With the aids on, just click where to go, or what to "
                "shoot.",
            ),
            (
                Icon("BLAST", 8, 2),
                "Firing",
                "A shot costs 1 point and can cross all three maps. It spares nobody, so look in "
                "the scope first.",
            ),
            (
                _CAPITAL,
                "The grey buttons",
                "Undo returns to the start of this turn, with the same roll. More has resigning, "
                "taking back a turn against the computer, and the options. Main Menu asks for a "
                "name to save under.",
            ),
        ),
    ),
    _MARKS,
    Page(
        "A General's Advice",
        (
            (
                _FOREST,
                "Count before you park",
                "Work out what each enemy tank must spend to shoot you. The usual dice average "
                "9, and give 15 or more just 4 times in 175.",
            ),
            (
                Terrain.MOUNTAIN,
                "Hide behind rock",
                "Ring your capital with mountains, leaving one awkward way in.",
            ),
            (
                Terrain.BUILDING,
                "Wall in what matters",
                "Buildings round a capital or a warehouse cost the enemy time.",
            ),
            (
                Terrain.RUBBLE,
                "But do not trust a wall",
                "Two shots from across the world kill whatever hides behind one.",
            ),
            (
                Terrain.BRIDGE,
                "Build roads",
                "A bridge halves a water tank's toll, and lets a forest tank follow.",
            ),
        ),
    ),
    Page(
        "Make It Your Own",
        (
            (
                Terrain.WATER,
                "Maps",
                "Paint one in the Map Editor, or type one in a text file and drop it on this "
                "window.",
            ),
            (
                Terrain.FOREST,
                "Tiles",
                "The contest never closed: GIF87a, not interlaced, with only a global colour "
                "map. The launcher's Workshop makes such tiles from any picture.",
            ),
            (
                _CAPITAL,
                "Credits",
                "Roger Rhudy wrote Tank Regime in 1995, with thanks to Robyn Rhudy. The music is "
                "after Dukas, Bach and Verdi. This is an unofficial recreation, made from the "
                "manual alone.",
            ),
        ),
        text="F1 lists the keys on any screen.",
    ),
)


class Help(Screen):
    """The pages, one at a time."""

    key_help = (("Space, Right", "next page"), ("Left", "page before"), ("Esc", "main menu"))

    def __init__(self, desk: DeskServices, pages: tuple[Page, ...] = PAGES) -> None:
        super().__init__(desk)
        self.page, self._pages = 0, pages
        self.widgets += [
            Stepper(Rect(508, 442, 116, 26), "Next", self.click_beside_widgets),
            Stepper(Rect(384, 442, 116, 26), "Back", self._page_before),
            Button(Rect(16, 442, 116, 26), "Main Menu", self.back),
        ]
        if len(pages) == 1:
            self.widgets = [Button(Rect(508, 442, 116, 26), "Close", self.back)]
        self.keys |= dict.fromkeys(["space", "right", "pagedown"], self.click_beside_widgets)
        self.keys |= dict.fromkeys(["left", "pageup", "backspace"], self._page_before)

    def click_beside_widgets(self) -> None:
        if self.page + 1 < len(self._pages):
            self.page += 1
        else:
            self.back()

    def _page_before(self) -> None:
        self.page = max(self.page - 1, 0)

    def paint(self, frame: Framebuffer) -> None:
        page = self._pages[self.page]
        DOS.window(frame, frame.rect, page.title)
        paper = Rect(16, 40, 608, 392)
        frame.fill(paper, Ink.CREAM)
        frame.outline(paper, Ink.TAN)
        frame.outline(paper.inset(2), Ink.PARCHMENT)
        sunken(frame, paper)
        y = paper.y + 8
        if page.picture:
            place = Rect(24, y, *picture(page.picture).size)
            frame.blit(picture(page.picture), place.corner)
            frame.outline(place.inset(-1), Ink.UMBER)
            y = place.bottom + 22
        gap = 6 if len(page.entries) > 5 else 16 if page is _MARKS else 22
        for entry in page.entries:
            y = self._paint_entry(frame, y, entry) + gap
        colour = Ink.UMBER if page.picture else Ink.MAROON
        frame.paragraph(FONT, Rect(32, y, 576, paper.bottom - y), page.text, colour)
        if len(self._pages) > 1:
            folio = f"Page {self.page + 1} of {len(self._pages)}. SPACE for more"
            frame.text(FONT, (258, 447), folio, Ink.AMBER, "centre", Ink.BLACK)

    def _paint_entry(self, frame: Framebuffer, y: int, entry: Entry) -> int:
        thing, heading, text = entry
        if isinstance(thing, Sample):
            place = Rect(28, y + 2, *SAMPLE_SIZE)
            frame.blit(sample_picture(self.tiles, thing), place.corner)
            frame.outline(place, Ink.UMBER)
        else:
            place = Rect(28, y + 2, 48, 48)
            self._paint_tile(frame, place, thing)
        words = Rect(place.right + 12, y + 22, 600 - place.right, 96)
        frame.text(FONT, (words.x, y + 4), heading, Ink.MAROON)
        return max(frame.paragraph(FONT, words, text, Ink.UMBER), y + 48)

    def _paint_tile(self, frame: Framebuffer, place: Rect, thing: Terrain | Piece | Icon) -> None:
        ground = thing if isinstance(thing, Terrain) else Terrain.PLAIN
        tile = square_sprite(self.tiles, ground, thing if isinstance(thing, Piece) else None)
        frame.blit(tile.enlarged(2), place.corner)
        frame.outline(place, Ink.UMBER)
        if isinstance(thing, Icon):
            icon = icons(thing.name, thing.frames)[thing.frame]
            frame.blit_centred(icon.enlarged(max(48 // icon.size[0], 1)), place.centre)


def show_marks(desk: DeskServices) -> None:
    """Open the help at the page on the aids, from a battle."""
    desk.push(Help(desk, (_MARKS,)))
