"""A whole game as an animated GIF."""

import io
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from math import dist, inf
from statistics import mean
from typing import Any

from PIL import GifImagePlugin, Image, ImageChops

from retro.formats.gif import index_colours
from retro.machine.framebuffer import Framebuffer
from retro.machine.palette import Ink
from retro.play.screens.game_display import GameDisplay

_HOLD_START, _HOLD_END, _BETWEEN = 1.0, 3.0, 0.1
_SIZE_AIMED_AT = 4_600_000
_BYTES_AN_ACTION = 2_000
"""About what the frames between scrolls take."""
_TOLERANCES = 0, 12, 20, 28, 36, 44, 52, 62
"""How far apart two colours may be, in red, green and blue, and still be drawn as one."""
_RARE = 0.0005
"""A colour with less of the picture may be a tank's, so it is merged only at half that distance."""
_SAME = [255] + [0] * 255
_RUN = 32

Numbering = Callable[[Framebuffer], Image.Image]
"""Gives a frame's palette numbers, as shades of grey, which Pillow can compare."""


def _shortest_frame(display: GameDisplay[Any]) -> float:
    """The longer the game, the fewer frames for each action. High-colour frames cost the most."""
    length = display.game.length
    if display.look.mode.indexed:
        return min(max(length / 4000, 0.1), 0.2)
    return 0.1 if length <= 80 else inf


def _moments(
    display: GameDisplay[Any], views: list[int], progress: Callable[[float], object]
) -> Iterator[float]:
    """Set the display to each moment worth a frame, and yield how long it lasts."""
    game, shortest = display.game, _shortest_frame(display)
    display.jump_to(0)
    for number, view in enumerate(views):
        progress(number / game.length)
        unshown, seen = 0.0, False
        for seconds in display.replay(number):
            unshown += seconds
            if seen := unshown >= shortest:
                display.scroll_to(view)
                yield unshown
                unshown = 0.0
        if not seen:
            display.scroll_to(view)
            yield max(unshown, _BETWEEN)


def _as_grey(indexed: Image.Image) -> Image.Image:
    return Image.frombytes("L", indexed.size, indexed.tobytes())


def _quantized(first: Image.Image, last: Image.Image) -> tuple[bytes, Numbering]:
    """One palette for a game in high colour, chosen from its first and last pictures."""
    both = Image.new("RGB", (first.width, 2 * first.height))
    both.paste(first)
    both.paste(last, (0, first.height))
    sample = index_colours(both, 255)

    def numbers(frame: Framebuffer) -> Image.Image:
        return _as_grey(frame.image.quantize(palette=sample, dither=Image.Dither.NONE))

    return bytes(sample.getpalette() or ()).ljust(768, b"\0"), numbers


def _merged_to_fit(display: GameDisplay[Any], views: list[int]) -> tuple[bytes, Numbering]:
    """Each scroll costs a whole picture, so merge as many colours as the scrolls make necessary."""
    scrolls = sorted(view for view, _ in groupby(views)) or [0]
    samples = []
    for view in scrolls[len(scrolls) // 10 :: len(scrolls) // 5 or 1]:
        display.scroll_to(view)
        frame = display.desk.render(bare=True)
        samples.append(_as_grey(frame.image))
    counts = [sum(each) for each in zip(*(sample.histogram() for sample in samples), strict=True)]
    room = (_SIZE_AIMED_AT - _BYTES_AN_ACTION * len(views)) / len(scrolls)
    for tolerance in _TOLERANCES:
        table = _near_colours_merged(frame.palette, counts, tolerance)
        if mean(sum(map(len, _frame(sample.point(table), 0))) for sample in samples) <= room:
            break
    return frame.palette, lambda frame: _as_grey(frame.image).point(table)


def _near_colours_merged(palette: bytes, counts: list[int], tolerance: int) -> list[int]:
    """For each entry, itself or a commoner one that looks much the same. The inks stay."""
    colours = [tuple(palette[at : at + 3]) for at in range(0, 768, 3)]
    least = _RARE * sum(counts)
    kept: list[int] = []
    table = list(range(256))
    for number in sorted(range(len(Ink), 256), key=lambda n: -counts[n]):
        reach = tolerance if counts[number] >= least else tolerance // 2
        near = min(kept, key=lambda n: dist(colours[n], colours[number]), default=None)
        if near is not None and dist(colours[near], colours[number]) <= reach:
            table[number] = near
        else:
            kept.append(number)
    return table


def _frame(part: Image.Image, seconds: float, **options: Any) -> list[bytes]:
    return GifImagePlugin.getdata(part, duration=round(seconds * 1000), disposal=1, **options)


def _whole_runs(mask: Image.Image) -> Image.Image:
    """Only those pieces of its rows, `_RUN` pixels each, that are set from end to end."""
    runs = mask.convert("L").reduce((_RUN, 1)).point(_SAME[::-1], "1")
    return runs.resize((runs.width * _RUN, runs.height)).crop((0, 0, *mask.size))


def _changes(picture: Image.Image, before: Image.Image, seconds: float) -> list[bytes]:
    """The part of a picture that differs, with what is the same within it left clear."""
    difference = ImageChops.difference(picture, before)
    box = difference.getbbox() or (0, 0, 1, 1)
    part, same = picture.crop(box), difference.crop(box).point(_SAME, "1")
    counts, unchanged = part.histogram(), same.histogram()[255]
    if 0 not in counts:
        return _frame(part, seconds, offset=box[:2])
    if 4 * unchanged < 3 * part.width * part.height:
        # After a scroll, scattered clear pixels would only make the picture pack worse.
        same = _whole_runs(same)
    part.paste(clear := counts.index(0), mask=same)
    return _frame(part, seconds, offset=box[:2], transparency=clear)


def replay_gif(display: GameDisplay[Any], progress: Callable[[float], object]) -> bytes:
    """Each frame is encoded as it is drawn, so that a long game takes little memory."""
    render = partial(display.desk.render, bare=True)
    display.jump_to(0)
    first = render().rgb()
    display.jump_to(display.game.length)
    last, views = render().rgb(), display.steady_views()
    indexed = display.look.mode.indexed
    palette, numbers = _merged_to_fit(display, views) if indexed else _quantized(first, last)
    header = Image.new("P", first.size)
    header.putpalette(palette)
    file = io.BytesIO()
    file.writelines(GifImagePlugin.getheader(header, info={"loop": 0})[0])
    file.writelines(_frame(index_colours(first, 256), _HOLD_START, include_color_table=True))
    before: Image.Image | None = None
    for seconds in _moments(display, views, progress):
        picture = numbers(render())
        file.writelines(_changes(picture, before, seconds) if before else _frame(picture, seconds))
        before = picture
    file.writelines(_frame(index_colours(last, 256), _HOLD_END, include_color_table=True))
    return file.getvalue() + b";"
