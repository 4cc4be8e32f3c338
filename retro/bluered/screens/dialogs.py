"""BLUE vs RED's own windows: the title, a piece's information, and the ending."""

from retro.bluered.advice.words import verdict
from retro.bluered.rules import PROMOTION, SIDES, Piece, Position, Rank, Side
from retro.bluered.screens.board import SIDE, figure
from retro.machine.fonts import WINDOWS as FONT
from retro.machine.fonts import WINDOWS_BOLD as BOLD
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.ui.dialogs.dialog import Answer, Answers, Dialog
from retro.ui.looks.windows import BLACK, NAVY, sunken
from retro.ui.pictures import high_colour_picture
from retro.ui.screen import DeskServices


class Poster(Dialog):
    """A picture with a few lines under it, and its music."""

    def __init__(
        self, desk: DeskServices, title: str, picture: str, text: str, music: str, answers: Answers
    ) -> None:
        self._picture, self.text = high_colour_picture(picture), text
        width, height = self._picture.size
        lines = len(FONT.wrap(text, width))
        super().__init__(desk, title, (width, height + 10 + lines * FONT.height), answers)
        desk.sound.music(music)

    def answer(self, action: Answer) -> None:
        self.desk.sound.stop_music()
        super().answer(action)

    def click_beside_widgets(self) -> None:
        self.back()

    def paint_body(self, frame: Framebuffer, body: Rect) -> None:
        place = body.middle(self._picture.size)._replace(y=body.y)
        self.look.framed(frame, self._picture, place.corner)
        frame.paragraph(FONT, body.moved(0, place.height + 10), self.text, BLACK, "centre")


def ending(
    desk: DeskServices,
    position: Position,
    answers: Answers,
    own_side: Side | None = "blue",
    more: str = "",
) -> Poster:
    """`own_side` is None when two people play. `more` follows the score."""
    result = str(position.result)
    picture = {"blue": "BRWIN", "red": "BRLOSE", "draw": "BRDRAW"}[result]
    if result == "draw":
        heading, music = "A draw", "TITLE"
    else:
        heading = "You win!" if result == own_side else f"{result.upper()} wins"
        music = "PRINCESS" if own_side in (result, None) else "PRINCE"
    return Poster(desk, heading, picture, f"{verdict(position)}\n{more}".strip(), music, answers)


class Information(Dialog):
    """The facts about a rank, which a right click brings up."""

    def __init__(self, desk: DeskServices, rank: Rank) -> None:
        super().__init__(desk, f"The {rank.word}", (380, 2 * SIDE + 8), {"OK": None})
        self.rank = rank

    def click_beside_widgets(self) -> None:
        self.back()

    def paint_body(self, frame: Framebuffer, body: Rect) -> None:
        tiles, rank = self.tiles, self.rank
        for number, side in enumerate(SIDES):
            at = body.x + 2 * SIDE * number, body.y + 4
            frame.blit(tiles["SQUARE"].enlarged(2), at)
            frame.blit(figure(tiles, Piece(side, rank)).enlarged(2), at)
        sunken(frame, Rect(body.x, body.y + 4, 4 * SIDE, 2 * SIDE))
        higher = PROMOTION.get(rank)
        facts = {
            "Cost": f"{rank.cost:,} gold",
            "Points a turn": str(rank.points),
            "Gold a turn": f"{rank.gold:,}",
            "Lost at": f"{rank.lost_at} enemy points",
            "Promotion": f"{higher.word}, for {higher.cost:,}" if higher else "none",
        }
        for row, (name, value) in enumerate(facts.items()):
            y = body.y + 6 + 18 * row
            frame.text(FONT, (body.x + 192, y), name, BLACK)
            frame.text(BOLD, (body.right, y), value, NAVY, "right")
