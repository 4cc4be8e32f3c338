"""The loading screen, which the page shows before any of the game has arrived."""

from retro.machine.fonts import DOS, SMALL
from retro.machine.framebuffer import SVGA, Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.ui.looks.dos import setup_page

_BAR = Rect(128, 240, 384, 24)
"""index.html puts the progress bar here."""


def loading_picture() -> bytes:
    frame = Framebuffer(SVGA)
    setup_page(frame, "RETRO SETUP", "Please wait")
    box = Rect(96, 150, 448, 160)
    frame.fill(box.moved(8, 8), Ink.NIGHT)
    frame.fill(box, Ink.DOS_BLUE)
    for inset in (0, 3):
        frame.outline(box.inset(inset), Ink.TEAL)
    frame.text(DOS, (320, 172), "Tank Regime and BLUE vs RED", Ink.YELLOW, "centre")
    frame.text(DOS, (320, 208), "Setup is copying files...", Ink.WHITE, "centre")
    frame.fill(_BAR.inset(-2), Ink.NIGHT)
    frame.text(SMALL, (320, 280), "There is no need to change disks.", Ink.SKY, "centre")
    return frame.png()
