"""A window that is sent only what changes must end up with the whole frame."""

from random import Random

import pytest

from retro.host.window.changes import Changes
from retro.machine.framebuffer import HIGH_COLOUR, SVGA, Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink

both_modes = pytest.mark.parametrize("mode", [SVGA, HIGH_COLOUR], ids=["256", "high colour"])


def rows_sent(changes, frame):
    return [(top, bottom) for top, bottom, _ in changes.take(frame)]


@both_modes
def test_the_strips_add_up_to_each_frame(mode):
    chance, frame, changes = Random(1), Framebuffer(mode), Changes(mode)
    width, height = mode.size
    window = bytearray(4 * width * height)
    for number in range(20):
        shown = frame.dimmed(0.5) if mode.indexed and number % 5 == 4 else frame
        for top, bottom, colours in changes.take(shown):
            memoryview(window)[4 * width * top : 4 * width * bottom] = colours
        assert window == shown.rgb().convert("RGBA").tobytes("raw", "BGRA")
        for _ in range(number % 4):
            corner = chance.randrange(width), chance.randrange(height)
            frame.fill(Rect(*corner, 9, chance.choice([1, 30, 300])), chance.choice(list(Ink)))


@both_modes
def test_only_the_bands_that_differ_are_sent(mode):
    frame, changes = Framebuffer(mode), Changes(mode)
    width, height = mode.size
    assert rows_sent(changes, frame)
    assert rows_sent(changes, frame) == []
    for corner in ((0, 0), (0, 24), (0, 72), (width - 1, height - 1)):
        frame.fill(Rect(*corner, 1, 1), Ink.RED)
    assert rows_sent(changes, frame) == [(0, 48), (72, 96), (height - 24, height)]
    assert rows_sent(changes, frame) == []
