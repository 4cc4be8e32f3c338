"""Mountains and mesas, modelled as heights and drawn from the south, lit from the west."""

import math
from functools import partial
from random import Random

import numpy as np
from PIL import Image

from retro.tanks.screens.field.ground import SIDE
from tools.art.ground.canvas import Array, Canvas, mass_sheet, noise, shifted
from tools.art.ground.styles import Style

_SQUASH = 0.55
"""How much a step to the south moves down the picture."""
_FINE = 4
"""Heights sampled for each pixel from north to south."""

# By the block's size in squares: the row of a peak's centre, its radius and its height.
_SHAPES = {
    (1, 1): (17, 13.5, 15),
    (2, 1): (17, 15, 16),
    (1, 2): (30, 16, 16),
    (2, 2): (34, 22.5, 28),
}
# Each variant's share of that height. Few are tall, so that a range has a skyline of its own.
_STATURE = {
    (1, 1): (1.15, 1.25, 1.05, 1.25, 1.1, 1, 1.2, 1.1, 1.25, 1.15, 1.05, 1.2),
    (2, 1): (1.15, 0, 0, 1, 1.2, 0, 0, 1.1, 0, 0, 0.9, 0),
    (1, 2): (1.2, 0.9, 1.4, 0, 1.1, 0.8, 1.45, 0, 1, 1.3, 0, 1.1),
    (2, 2): (1.2, 0.99, 1.1, 0.96, 1.2, 1.05, 0.97, 1.2, 1.02, 1.1, 1.2, 0.99),
}


def _peak(dice: Random, x: Array, y: Array, radius: float, height: float) -> Array:
    """Crooked ridges run down from the summit, and the rock falls away steeply from each."""
    slope, ridges = (1.55 * height / radius, 6) if radius > 16 else (1.25 * height / radius, 5)
    heights = height - slope * np.hypot(x, y)
    turn = dice.uniform(-0.35, 0.35) + math.pi / 2
    for ridge in range(ridges):
        angle = turn + math.tau * ridge / ridges + dice.uniform(-0.2, 0.2)
        bend, swing = dice.uniform(0, math.tau), dice.uniform(0.12, 0.24)
        for part in np.linspace(0.05, 1, 24):
            way = angle + swing * math.sin(bend + 7 * part)
            crest = height * (1 - part) ** 1.08 + 0.8 * math.sin(bend + 11 * part) * part
            away = np.hypot(x - part * radius * math.cos(way), y - part * radius * math.sin(way))
            heights = np.maximum(heights, crest - slope * away)
    return np.asarray(heights)


def _mesa(dice: Random, x: Array, y: Array, radius: float, height: float) -> Array:
    """A flat top on fluted cliffs, over a skirt of scree."""
    angle = np.arctan2(y, x)
    flutes = sum(
        depth * np.sin(count * angle + dice.uniform(0, math.tau))
        for count, depth in ((2, 0.08), (3, 0.08), (7, 0.06), (11, 0.05))
    )
    out = np.hypot(x, y) / radius * (1 + flutes)
    rim = dice.uniform(0.42, 0.58)
    out = np.maximum(out, np.hypot(x, y) / radius)
    profile = np.interp(
        out, (rim, rim + 0.05, rim + 0.14, rim + 0.2, 1, 2), (1, 0.7, 0.64, 0.32, 0, -1)
    )
    return np.asarray(profile * height * 0.76)


def _ridge(dice: Random, x: Array, y: Array, across: bool) -> Array:
    """A crest from the middle of one square to the middle of the next, with spurs off its knots."""
    along, aside = (x, y) if across else (y + 2, x)
    reach, slope = (12, 1) if across else (21, 1.1)
    sway, swell = dice.uniform(0, math.tau), dice.uniform(0, math.tau)
    on = np.clip(along, -reach, reach)
    off = aside - 1.8 * np.sin(sway + on / 5)
    crest = 11.5 + 1.6 * np.sin(swell + on / 2.6)
    gullies = 1 + 0.3 * abs(np.sin(swell + along / 2.3 + abs(off) / 7))
    heights = crest - slope * np.hypot(along - on, off) * gullies
    at = dice.uniform(-0.45, 0.45) * reach
    east, south = (x - at, y) if across else (x - dice.uniform(-2, 2), y - at)
    heights = np.maximum(heights, _peak(dice, east, south, 13.5, dice.uniform(15, 17)))
    # The foot must lie within the block, or the picture's edge would cut it off straight.
    inside = np.minimum((SIDE if across else SIDE / 2) - abs(x), (12 if across else 28) - y)
    return np.asarray(np.minimum(heights, 2.4 * (inside - 0.5 + 0.5 * np.sin(along * 0.9))))


def _heights(style: Style, dice: Random, x: Array, y: Array, wide: int, high: int) -> Array:
    """A summit that leans to one side, and a lower one on the other."""
    base, radius, height = _SHAPES[wide, high]
    form = _mesa if style.climate == "desert" else _peak
    stretched = x * 0.75 if wide > high else x
    lean = dice.choice((-1, 1)) * dice.uniform(0.03, 0.14 * wide) * radius
    if wide < high:
        lean = math.copysign(0.3 * radius, lean)  # out of line, or a column would look stacked
    tall = height * dice.uniform(1 if wide == high == 2 else 1.1 - 0.2 * high, 1.12)
    back = dice.uniform(0, 8) * (high - 1)
    main = form(dice, stretched - lean, y + back, radius - abs(lean) / 2, tall)
    aside, ahead = -math.copysign(radius * 0.42, lean), dice.uniform(-0.2, 0.4) * radius
    low = height * dice.uniform(0.5, 0.72) * (0.85 if wide == high == 2 else 1)
    lower = form(dice, stretched - aside, y - ahead, radius * 0.62, low)
    if wide == high == 2:  # shoulders at the back and spurs in front stand for the small peaks
        side = math.copysign(1, aside)
        for east, south, size, share in (
            (12 * side, -18, 16, 0.45),
            (-13 * side, -15, 15, 0.4),
            (-13 * side, 11, 13, 0.36),
        ):
            at = x - east - dice.uniform(-2, 2), y - south - dice.uniform(-3, 3)
            rise = height * share * dice.uniform(0.85, 1.15)
            if form is _peak or south < 0:  # a mesa's cliff is better left whole
                lower = np.maximum(lower, form(dice, *at, size, rise))
    # The foot must lie within the block, or the picture's edge would cut it off straight.
    half, reach = wide * SIDE / 2, np.where(y > 0, (high * SIDE - 0.5 - base) / _SQUASH, radius + 4)
    power = 2.8 if wide == high == 2 else 2
    reach = np.where(y > 0, reach, reach + 10 * (power > 2))
    inside = (1 - (abs(x / half) ** power + abs(y / reach) ** power) ** (1 / power)) * half
    inside += 0.6 * np.sin(x * 1.1 + lean) + 0.4 * np.sin(y * 0.7)
    steepest = 2.4 if wide == 1 or form is _mesa else 1.7
    return np.asarray(np.minimum(np.maximum(main, lower), steepest * inside))


def _block(style: Style, dice: Random, variant: int, wide: int, high: int) -> Image.Image:
    canvas, (base, radius, height) = Canvas(wide * SIDE, high * SIDE), _SHAPES[wide, high]
    columns = np.arange(wide * SIDE)
    # Lone peaks do not hold together on pale ground, so there every pair of squares has a ridge.
    joined = wide != high and style.climate in ("winter", "harvest")
    stature, depth = (1.1, 28) if joined else (_STATURE[wide, high][variant], radius)
    x, y = np.meshgrid(
        columns + 0.5 - wide * SIDE / 2, np.arange(-depth - 14, depth + 2, 1 / _FINE)
    )
    heights = _ridge(dice, x, y, wide > high) if joined else _heights(style, dice, x, y, wide, high)
    headroom = (base + y * _SQUASH - 1.5)[heights > 3] / heights[heights > 3]
    heights *= min(stature, headroom.min())  # or the summit would be cut off
    south, east = np.gradient(heights, 1 / _FINE, 1)
    light = (0.85 * east - 0.1 * south + 0.5) / np.sqrt(1 + east**2 + south**2)
    sunbeam = heights + 0.9 * x  # whatever stands higher to the west casts a shadow
    overshadowed = np.maximum.accumulate(sunbeam, axis=1) > sunbeam + 1.5
    light = np.where(overshadowed, np.minimum(light, 0.3 * light - 0.05), light)

    # Each pixel shows the nearest sample that rises as high as it.
    rows = np.where(heights > 0, base + y * _SQUASH - heights, np.inf)
    covers = rows[None] <= np.arange(high * SIDE)[:, None, None] + 0.5
    seen = len(rows) - 1 - covers[:, ::-1].argmax(axis=1)
    solid = covers.any(axis=1) & (canvas.y <= base + y[seen, columns] * _SQUASH + 0.5)
    # A hollow between two spurs would leave a crack in the foot.
    solid |= np.maximum.accumulate(solid) & np.maximum.accumulate(solid[::-1])[::-1]
    up, lit, near = heights[seen, columns], light[seen, columns], y[seen, columns]

    def rough(across: int, down: int) -> Array:
        return noise(dice, 2 * SIDE, across, down)[: high * SIDE, : wide * SIDE]

    shade = 2.25 + 4.7 * lit + 1.7 * (up / height - 0.4) + 0.6 * rough(32, 24)
    if style.climate == "desert":
        strata = np.floor(up + 0.6 * rough(8, 8)) % 4 == 1
        canvas.paint(solid, style.rock, np.maximum(shade - strata - 0.1, 1))
        flat = np.hypot(east, south)[seen, columns] < 0.3
        canvas.paint(solid & flat & (up > 3), style.cap, 2.9 + 0.8 * rough(16, 32))
    else:
        canvas.paint(solid, style.rock, np.maximum(shade, 1))
        line = (0.26 * height + 9.5) * (0.76 if style.climate == "winter" else 1)
        if stature < 1 and style.climate != "winter":
            line += 4  # or every summit of a range would be white
        line += 2.5 * (style.climate == "harvest")  # a range must be darker than the fields
        snow = up + 3 * rough(24, 8) > line
        if style.climate == "winter":  # ribs of rock keep a white peak clear of the white ground
            snow &= (rough(32, 8) < 0.5) | (up > line + 9)
        canvas.paint(solid & snow, style.cap, 1.35 + 3.3 * lit)
    # The ground climbs a little way up the gullies, so that the rock has no hard foot.
    climb = up + 3 * rough(10, 6) + rough(32, 16)
    if style.climate in ("summer", "harvest"):
        canvas.paint(solid & (climb < 2.2), style.earth, 0.7 + 2.6 * lit)
        canvas.paint(solid & (climb < 0.9), style.ground, np.maximum(1.6 + 3 * lit, 1))
    elif style.climate == "winter":
        canvas.paint(solid & (climb < 1.8), style.ground, 2.6 + 6 * lit)
    else:
        canvas.paint(solid & (climb < 0.6), style.earth, 0.5 + 2.5 * lit)
    skyline = solid & (~shifted(solid, 0, 1) | (near - shifted(near, 0, 1) > 5))
    canvas.paint(
        shifted(skyline, 0, -1),
        style.rock,
        np.where(shifted(lit, 0, -1) > 0.25, 1 + (style.climate != "desert"), 0),
    )
    return canvas.picture()


def sheet(style: Style) -> Image.Image:
    return mass_sheet(partial(_block, style))
