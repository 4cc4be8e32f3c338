"""The terms of a game: for the host to choose, and for the guest to accept."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from retro.bluered import rules as bluered
from retro.bluered.screens.board import figure
from retro.bluered.terms import BoardTerms
from retro.friends.screens.sheet import Sheet, look_of
from retro.machine.fonts import SMALL
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.game import REMOTE
from retro.play.terms import Terms
from retro.tanks.maps.region import Map
from retro.tanks.rules.army import Army, Item
from retro.tanks.rules.land import COLUMNS, REGION_ROWS, RULER, SIDES, Side
from retro.tanks.screens.field.drawing import BRIGHT, Field
from retro.tanks.screens.lists import MapList
from retro.tanks.screens.setup.game_setup import GameSetup
from retro.tanks.terms import BattleTerms
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.dos import DOS
from retro.ui.pictures import icons
from retro.ui.screen import DeskServices
from retro.ui.widgets.buttons import Button, Buttons

_REGIONS = ("Prince's map", "Neutral zone", "Princess's map")
_REGION = COLUMNS * REGION_ROWS
_MAP = 126


class TermsWindow(Sheet):
    """Shows a game's terms. Only the host can change them."""

    def __init__(self, desk: DeskServices, terms: Terms, hosting: bool, buttons: Buttons) -> None:
        super().__init__(desk, look_of(terms.word), "")
        self.terms, self._hosting = terms, hosting
        self.keys["escape"] = [*buttons.values()][-1]
        self.add_buttons(buttons)

    def _swap(self) -> None:
        self.terms = self.terms.swapped()

    def _player(self, side: str) -> str:
        return "YOU" if side == self.terms.side_of(self._hosting) else "FRIEND"


class BattleTermsWindow(TermsWindow):
    """The sides, the maps and the armies."""

    size = DOS.mode.size  # the maps need the whole palette
    terms: BattleTerms

    def __init__(self, desk: DeskServices, terms: Terms, hosting: bool, buttons: Buttons) -> None:
        super().__init__(desk, terms, hosting, buttons)
        self._land = IdentityCache[Sprite]()
        if not hosting:
            return
        body, height = self.body, self.look.button_height
        for number, name in enumerate(_REGIONS):
            rect = Rect(body.x + _MAP + 10, body.y + _MAP * number + 62, 76, height)
            self.widgets.append(Button(rect, "Change", partial(self._choose_map, number), name))
        for side in SIDES:
            rect = Rect(self._column(side) - 44, body.bottom - height - 8, 88, height)
            self.widgets.append(Button(rect, "Army", partial(self._choose_army, side), "And dice"))
        swap = Rect(body.x + 280, body.y + 26, 104, height)
        self.widgets.append(Button(swap, "Swap sides", self._swap))

    def _choose_map(self, number: int) -> None:
        def use(path: Path, region: Map) -> None:
            land, at = self.terms.land, number * _REGION
            self.terms = replace(self.terms, land=land[:at] + region.land + land[at + _REGION :])
            self.desk.pop()

        self.desk.push(MapList(self.desk, f"Choose the {_REGIONS[number].lower()}", use))

    def _choose_army(self, side: Side) -> None:
        def done(army: Army, player: str) -> None:
            self.terms = replace(self.terms, armies={**self.terms.armies, side: army})
            self.desk.pop()

        army = self.terms.armies[side]
        self.desk.push(GameSetup(self.desk, side, army, REMOTE, done, self.desk.pop))

    def _column(self, side: Side) -> int:
        return self.body.right - (44 if side == "pink" else 142)

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
        self._paint_maps(frame)
        for side in SIDES:
            self._paint_army(frame, side)

    def _paint_maps(self, frame: Framebuffer) -> None:
        land, tiles, body = self.terms.land, self.tiles, self.body
        place = Rect(body.x, body.y + 2, _MAP, 3 * _MAP)
        shrunk = self._land.get(
            lambda: Field().picture(tiles, land, {}).shrunk(place.size), tiles, land
        )
        DOS.framed(frame, shrunk, place.corner)
        for number, name in enumerate(_REGIONS):
            y = place.y + _MAP * number
            if number:
                frame.shade(Rect(place.x, y, _MAP, 1), Ink.BLACK)
            frame.text(
                self.look.font, (place.right + 10, y + 38), name, Ink.WHITE, shadow=Ink.BLACK
            )

    def _paint_army(self, frame: Framebuffer, side: Side) -> None:
        font, body, x = self.look.font, self.body, self._column(side)
        army = self.terms.armies[side]
        face = icons("FACES", 2)[SIDES.index(side)]
        frame.blit(face, (x - face.size[0] // 2, body.y))
        frame.text(SMALL, (x, body.y + 51), RULER[side], BRIGHT[side], "centre", Ink.BLACK)
        frame.text(font, (x, body.y + 62), self._player(side), Ink.YELLOW, "centre", Ink.BLACK)
        rows = {f"{item.value.capitalize()}s": str(army.counts[item]) for item in Item}
        dice = zip(("First die", "Second die", "Third die"), army.dice.faces, strict=True)
        rows |= {name: f"{die[0]} to {die[-1]}" for name, die in dice}
        for number, (name, value) in enumerate(rows.items()):
            cell = Rect(x - 42, body.y + 84 + 25 * number + 6 * (number >= len(Item)), 84, 18)
            self.look.well(frame, cell)
            frame.text(font, (x, cell.y + 2), value, Ink.LIME, "centre")
            frame.text(font, (body.x + 282, cell.y + 2), name, Ink.WHITE, shadow=Ink.BLACK)


class BoardTermsWindow(TermsWindow):
    """The two kings, and whose each is."""

    def __init__(self, desk: DeskServices, terms: Terms, hosting: bool, buttons: Buttons) -> None:
        super().__init__(desk, terms, hosting, buttons)
        if hosting:
            swap = Rect(self.body.centre[0] - 60, self.body.y + 176, 120, self.look.button_height)
            self.widgets.append(Button(swap, "Swap sides", self._swap))

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
        look, body, tiles = self.look, self.body, self.tiles
        for number, side in enumerate(bluered.SIDES):
            square = tiles["SQUARE"].enlarged(3)
            place = Rect(body.x + 62 + 176 * number, body.y + 6, *square.size)
            look.framed(frame, square, place.corner)
            king = bluered.Piece(side, bluered.Rank.KING)
            frame.blit(figure(tiles, king).enlarged(3), place.corner)
            at = place.centre[0], place.bottom + 6
            frame.text(look.font, at, self._player(side), look.strong_text, "centre", scale=2)
        text = (
            "BLUE moves first.\n\nThe gold limit is drawn by both computers together when the game "
            "begins, so that neither of you can choose it. There are no hints, and no move can be "
            "taken back."
        )
        frame.paragraph(look.font, body.inset(30).moved(0, 196), text, look.text, "centre")


TERMS_WINDOWS = {BattleTerms.word: BattleTermsWindow, BoardTerms.word: BoardTermsWindow}
