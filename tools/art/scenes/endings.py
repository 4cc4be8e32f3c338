"""The three ways a war can end. A caption will cover the bottom 96 rows."""

from math import hypot

from PIL import Image

from tools.art.scenes import air, limbs, parents, twins
from tools.art.scenes.brush import Brush, oval
from tools.art.scenes.castle import castle
from tools.art.scenes.colour import Ramp, darken_below, from_pixels, to_pixels
from tools.art.scenes.country import BLOSSOM, bank, crag, grass, mountains, rocks, wood
from tools.art.scenes.hall import balustrade
from tools.art.scenes.heads import (
    EMERALD,
    GILT,
    LINEN,
    ROSE,
    RUBY,
    SAPPHIRE,
    SILVER,
    jewel,
    king_head,
)
from tools.art.scenes.heraldry import BLUE, PINK, ROYAL, banner, pennant
from tools.art.scenes.noise import soft
from tools.art.scenes.sky import MORNING, NIGHT, sky
from tools.art.scenes.solids import put
from tools.art.scenes.stage import Stage
from tools.art.scenes.surfaces import COUNTRY, lamp, paint
from tools.art.scenes.tanks import IVORY, hatch, tank, wide_cupola

SIZE = 640, 480


def prince_wins() -> Image.Image:
    """He rides up to the castle in the morning, sword raised, past a beaten tank."""
    rock = (-31, 8, 100)

    def height(x: float, z: float) -> float:
        return max(0.35 + soft(x * 22, z * 22) * 0.45, crag(x, z, rock, 19)) + mountains(
            x, z, 6, 0.1
        )

    stage, sheet = Stage(SIZE, 250, 4.3), Brush(SIZE)
    stage.land(height, COUNTRY, 8, 800)
    at, turn, swing = (2.4, 0.6, 12), 212, -26
    stage.add(put(tank(BLUE, swing, 3, flag=False), at, turn))
    stage.add(put(wide_cupola(BLUE), hatch(at, turn, swing)))
    beaten = tank(PINK, 40, -14, flag=False)
    white = PINK._replace(cloth=lamp("f0ece8"))
    beaten += put(pennant(white, 1.9, 2.2), (-0.4, 3.3, 0), 20, lift=-12)
    army = put(beaten, (-9.6, 0.5, 24), -24, lift=-5, roll=-9)
    for x, z in ((22.5, 43), (-8, 74), (2, 80)):
        army += put(tank(BLUE, -10, 24), (x, 0.6, z), 205)
    stage.add(army)
    stage.add(put(castle(BLUE, BLUE, BLUE), rock, 8, 1.05))
    stage.add(
        wood(height, (-8, 90, 85, 150), 70, 7) + wood(height, (-52, 66, -36, 80), 9, 6), False
    )
    stage.add(
        grass(height, (-14, 9, 9, 34), 1500, [IVORY]) + rocks(height, (-14, 15, -2, 30), 14, 0.4),
        False,
    )
    heavens = from_pixels(SIZE, sky(stage, MORNING._replace(cover=0.42), (262, 46), 5))
    air.sunbeams(heavens, (262, 46))
    picture = stage.shoot(MORNING.light, to_pixels(heavens))
    air.smoke(picture, (46, 290), 110)
    x, y, near = stage.project(*hatch(at, turn, swing))
    brush = sheet.at(x - 2, y - 149, 0.66, wide=-1)
    twins.cape(brush.at(0, 4, turn=14), RUBY)
    twins.prince(brush)
    raised = (50 + 78j, 112 + 66j, 158 + 18j)
    limbs.arm(brush, raised, SAPPHIRE, 33)
    limbs.sword(limbs.palm(brush, raised, 33, 16).at(2, 0, 0.84, 36))
    limbs.fist(limbs.palm(brush, raised, 33, 16))
    limbs.gloved_arm(brush, (-53 + 78j, -100 + 132j, -66 + 176j), SAPPHIRE, 32, -24)
    twins.epaulettes(brush, 48)
    sheet.onto(picture, hidden=stage.nearer_than(1 / near))
    darken_below(picture, 380, 480, 0.4)
    return picture


def princess_wins() -> Image.Image:
    """Crowned, she watches as her tanks salute with fireworks over the lake."""
    rock = (22, 3, 105)

    def height(x: float, z: float) -> float:
        if z > 150:
            return 0.7 + mountains(x, z, 2, 0.2) * 0.8
        quay = bank(x, z, 4.5 - hypot(max(8 - x, 0), z - 44 + x * 0.2))
        return max(bank(x, z, z - 125), crag(x, z, rock, 23), quay)

    stage, sheet = Stage(SIZE, 246, 9), Brush(SIZE)
    stage.land(height, COUNTRY, 18, 800)
    stage.add(put(castle(PINK, PINK, PINK), rock, -12, 1.1))
    stage.add(
        [
            f
            for x in (6.5, 13, 19.5)
            for f in put(tank(PINK, 0, 48), (x, 0.6, 44 - x * 0.2), 205, 0.85)
        ]
    )
    stage.add(wood(height, (-85, 126, 85, 150), 70, 8, BLOSSOM, 0.3), casts=False)
    heavens = from_pixels(SIZE, sky(stage, NIGHT, (52, 56), 4))
    pink, gold, ice = (
        Ramp(f"{hue} ffffff")
        for hue in ("c02080 ff60b8 ffa0d8", "c05010 ffb030 ffe080", "3050d0 70b0ff")
    )
    for centre, radius, sparks in (
        ((352, 76), 70, pink), ((548, 66), 58, gold), ((452, 34), 32, ice),
        ((596, 148), 36, pink), ((344, 178), 28, gold), ((232, 30), 26, gold),
    ):  # fmt: skip
        air.firework(heavens, centre, radius, sparks)
    lamps = [
        ((16, 10, 80), (110.0, 70.0, 66.0)),
        ((-1, 8.5, 4), (1.6, 1.1, 0.9)),
        ((10, 7, 34), (26.0, 17.0, 14.0)),
    ]
    picture = stage.shoot(NIGHT.light._replace(lamps=lamps), to_pixels(heavens))
    for muzzle, rise in (((371, 298), 84), ((464, 298), 60), ((561, 299), 96)):
        air.rocket(picture, muzzle, rise)
    brush = sheet.at(150, 128, 1.18)
    twins.cape(brush.at(-4, 14, turn=-6, wide=0.7), RUBY)
    holding = (37 + 76j, 58 + 144j, 108 + 118j)
    limbs.arm(brush, holding, ROSE, 22)
    twins.princess(brush)
    limbs.sceptre(limbs.palm(brush, holding, 22, 16).at(2, 0, 1.1, 13))
    limbs.fist(limbs.palm(brush, holding, 22, 16))
    limbs.gloved_arm(brush, (-45 + 76j, -88 + 128j, -52 + 168j), ROSE, 23, -24)
    twins.epaulettes(brush, 37)
    twins.princess_head(brush, crowned=True)
    sheet.onto(picture, "fff0fc")
    darken_below(picture, 380, 480, 0.5)
    return picture


def _posy(brush: Brush) -> None:
    """Flowers for a gun's muzzle."""
    for x, y, petals in ((-11, -15, ROSE), (11, -14, LINEN), (0, -26, RUBY)):
        brush.tube(f"0,0 {x * 0.3},{y / 2} {x},{y}", EMERALD, 2, 1.4)
        for turn in range(0, 360, 60):
            brush.at(x, y, 1, turn).form(oval(0, -4.6, 2.8, 3.8), petals, 1, 0)
        jewel(brush, x, y, 2.4, GILT)


def truce() -> Image.Image:
    """The twins shake hands before their father, under a rainbow."""

    def height(x: float, z: float) -> float:
        return 0.35 + soft(x * 22, z * 22) * 0.45 + mountains(x, z, 9)

    stage, sheet = Stage(SIZE, 270, 4), Brush(SIZE)
    stage.land(height, COUNTRY, 9, 800)
    parked, terrace = [], put(balustrade(8), (0, 1.85, 6))
    for house, side in ((BLUE, -1), (PINK, 1)):
        parked += put(tank(house, side * -20, 50), (side * 9.4, 0.6, 20), 90 + side * 125)
        terrace += put(banner(house, 1.3), (side * 1.35, 2.8, 5.7), size=0.8)
    stage.add(parked)
    stage.add(
        terrace + put(banner(ROYAL._replace(cloth=paint("b02028")), 1.3), (0, 2.8, 5.7), size=0.8)
    )
    stage.add(wood(height, (-60, 60, 60, 120), 60, 9, BLOSSOM, 0.45), casts=False)
    stage.add(grass(height, (-12, 12, 12, 22), 600, [IVORY, *BLOSSOM]), casts=False)
    heavens = from_pixels(SIZE, sky(stage, MORNING._replace(cover=0.43), (-80, 20), 7))
    air.rainbow(heavens, (320, 340), 316)
    picture = stage.shoot(MORNING.light, to_pixels(heavens))
    father = sheet.at(318, 150, 0.82)
    _posy(sheet.at(138, 212, 1, 36))
    _posy(sheet.at(501, 212, 1, -36, -1))
    parents.king(father)
    limbs.arm(father, (-60 + 90j, -110 + 126j, -170 + 104j), RUBY, 34)
    limbs.arm(father, (56 + 90j, 112 + 132j, 166 + 114j), RUBY, 34)
    parents.mantle(father)
    king_head(father, SILVER, old=True, glad=True)
    son, daughter = sheet.at(206, 190, 0.8, 2), sheet.at(434, 198, 0.8, -2, -1)
    limbs.gloved_arm(son, (-53 + 77j, -76 + 146j, -70 + 204j), SAPPHIRE, 31)
    limbs.arm(son, (42 + 76j, 72 + 140j, 128 + 150j), SAPPHIRE, 30)
    twins.prince(son)
    twins.epaulettes(son, 44)
    twins.princess(daughter)
    limbs.gloved_arm(daughter, (-45 + 76j, -64 + 140j, -64 + 196j), ROSE, 23)
    limbs.arm(daughter, (39 + 76j, 68 + 134j, 128 + 141j), ROSE, 23)
    twins.epaulettes(daughter, 37)
    twins.princess_head(daughter)
    limbs.handshake(sheet.at(319, 314, 0.95))
    for x, y, size, facing in ((150, 70, 1, 1), (96, 120, 0.7, 1), (500, 84, 0.9, -1)):
        air.dove(sheet.at(x, y, size, -10 * facing, facing))
    sheet.onto(picture, hidden=stage.nearer_than(7))
    darken_below(picture, 380, 480, 0.5)
    return picture
