"""The materials of each set's ground."""

from dataclasses import dataclass
from typing import Literal

from tools.art.ground.canvas import Ramp, ramp


@dataclass(frozen=True)
class Style:
    """One set's colours. Each ramp runs from dark to light."""

    climate: Literal["summer", "winter", "desert", "woodcut"]
    ground: Ramp
    """Eight steps. Open ground lies between 3 and 5."""
    earth: Ramp
    """Bare ground, in yards and at the foot of mountains."""
    shadow: Ramp
    """What things cast on the ground: deep, and thin."""
    undergrowth: Ramp
    track: Ramp
    """Trodden ground, at the end of a bridge and under rubble."""
    flowers: Ramp
    deep: Ramp
    """Open water: from the troughs of deep water up to the shoals."""
    shallows: Ramp
    rings: tuple[Ramp, Ramp, Ramp]
    """The cycling colours of waves, of ripples by the shore, and of foam. No two may be equal."""
    bank: Ramp
    """The face of a bank."""
    beach: Ramp
    leaves: tuple[Ramp, ...]
    rock: Ramp
    cap: Ramp
    """Snow, or the top of a mesa."""
    wood: Ramp
    stone: Ramp
    walls: tuple[Ramp, ...]
    roofs: tuple[Ramp, ...]
    soot: Ramp
    rust: Ramp
    overview: Ramp
    """A colour for each terrain, in the order of the map editor."""


_WOOD = ramp("3c2414 6c4420 9c6c34 c09050 dcb470")
_STONE = ramp("34384a 565c70 7c8294 a4a8b6 ccd0d8")
_SNOW = ramp("8ca0c8 b4c4e0 d4e0f0 f8fcff")

STYLES = {
    "CLASSIC": Style(
        "summer",
        ground=ramp("205c40 307440 448c3c 58a03c 70b040 88c044 a8d050 cce470"),
        earth=ramp("545438 787040 9c9048 bcac60 d4c47c"),
        shadow=ramp("204828 448c3c"),
        undergrowth=ramp("204828 205c40"),
        track=ramp("a88048 c0a468"),
        flowers=ramp("fce858 fcfcf4 c0a8f0"),
        deep=ramp("184494 1c54a8 2060b4 2470c4 2c84d4"),
        shallows=ramp("389cdc 50b8e0 7cd4dc"),
        rings=(
            ramp("2874c8 2c78c8 3484d4 50a0e0 98d4f4 54a4e0 3888d4 2c7ccc"),
            ramp("48b0e0 4cb0e0 54b8e4 70cce8 b0e8f4 74cce8 54bce4 4cb4e0"),
            ramp("98dce4 b0e8ec d8f4f8 f8fcfc ecfcfc d0f0f4 b8e8ec a0e0e4"),
        ),
        bank=ramp("3c2828 684030 946038 bc8848"),
        beach=ramp("b09860 dcc484 f4e4a8"),
        leaves=(
            ramp("0c2418 144020 205c28 34802c 54a434 90c84c"),
            ramp("0c2418 1c441c 346420 548828 80ac34 bcd458"),
            ramp("0c2418 103428 184c34 246c40 3c8c48 6cb05c"),
        ),
        rock=ramp("28203c 403858 585070 7c6868 a48464 cca874 f0d89c"),
        cap=ramp("8890b8 b0b8d8 e0e4ec fcfcf4"),
        wood=_WOOD,
        stone=_STONE,
        # The manual calls them grey buildings.
        walls=(ramp("787878 a4a4a4 d0d0cc f0f0ec"), _STONE[1:]),
        roofs=(
            ramp("282c34 444a58 646c7c 8c94a4"),
            ramp("343434 585854 7c7c78 a4a4a0"),
            _STONE[:4],
        ),
        soot=ramp("4c5030 5c6c38 648c3c"),
        rust=ramp("383430 6c6454 948c74"),
        overview=ramp("70b040 205c28 2870c4 a48470 403858 a4a8b6 dcb470"),
    ),
    "WINTER": Style(
        "winter",
        ground=ramp("8498c8 a0b4dc b8c8e8 ccdcf4 dce8f8 e8f0fc f4f8fc ffffff"),
        earth=ramp("60688c 8088a8 a0a8c4 bcc4dc d8dcec"),
        shadow=ramp("8ca0c8 b4c4e0"),
        undergrowth=ramp("405c74 8ca0c8"),
        track=ramp("a0b4d4 d4e0f0"),
        flowers=ramp("a89c88 989eac"),
        deep=ramp("14345c 183c68 1c4874 245480 2c608c"),
        shallows=ramp("3878a0 5098b8 80bcd4"),
        rings=(
            ramp("285480 2c5880 346088 44749c 74a4c4 48789c 386488 2c5c80"),
            ramp("4078a0 44789c 447c9c 5088a8 78acc8 548ca8 447ca0 407c9c"),
            ramp("74a8c4 84b4cc a0c8dc c8e4f0 bcdcec a4ccdc 8cb8d0 7cacc8"),
        ),
        bank=ramp("304070 486498 6c90c0 9cc0e4"),
        beach=ramp("88b4d8 b4d8ec e0f4fc"),
        leaves=(
            ramp("08201c 103830 184c3c 246448 348058 58a070"),
            ramp("08201c 102c34 184848 246058 388070 58a08c"),
        ),
        rock=ramp("181c34 2c3050 404468 585878 747088 948c9c b8b0b8"),
        cap=_SNOW,
        wood=ramp("301c14 58341c 845028 b07840 d0a060"),
        stone=ramp("383440 605858 887c74 a49888 c4bcac"),
        walls=(ramp("301c14 58341c 845028 b07840"), ramp("481c1c 782c24 a84830 c86c48")),
        roofs=(ramp("8ca0c8 c4d4ec f8fcff ffffff"),),
        soot=ramp("84889c a0a8bc b8c0d4"),
        rust=ramp("606078 a8a0a4 d0c8c4"),
        overview=ramp("e8f0fc 348058 28547c 747088 845028 a49888 d0a060"),
    ),
    "DESERT": Style(
        "desert",
        ground=ramp("a87048 c08c54 d4a464 e4b874 ecc484 f4d494 f8e0a8 fcf0c8"),
        earth=ramp("8c5038 ac6c44 c48450 dc9860 ecb078"),
        shadow=ramp("8c5038 a87048"),
        undergrowth=ramp("808c44 acac5c"),
        track=ramp("a87448 c89c60"),
        flowers=ramp("a09850 b88850"),
        deep=ramp("0c5484 0c6090 106c98 147ca4 188cac"),
        shallows=ramp("24a8b8 44c4c0 80dcc8"),
        rings=(
            ramp("1484a0 1888a0 2090a8 34a8b8 78d4d8 38acb8 2494a8 188ca0"),
            ramp("38b4b8 3cb4b4 3cb8b4 50c0bc 88dcd0 54c4bc 3cb8b8 38b8b4"),
            ramp("80d4c4 98dccc c0ecdc f0fcf0 e0f8e8 b8e8d8 9ce0cc 88d8c4"),
        ),
        bank=ramp("583028 884830 b06c40 d09458"),
        beach=ramp("b09860 dcc484 fcf0c8"),
        leaves=(
            ramp("102c18 1c4c24 2c6c28 489030 74b438 b0d858"),
            ramp("102c18 14442c 206438 348440 58a850 90cc6c"),
        ),
        rock=ramp("381824 582430 7c3434 a04834 c46438 e08848 f4ac68"),
        cap=ramp("c46438 e08848 f4ac68 fcc488"),
        wood=ramp("48280c 7c4c24 ac7438 d0a060 f8e4b0"),
        stone=ramp("48302c 7c5c4c a88470 ccac90 ecd8bc"),
        walls=(ramp("605878 a098b0 e0d8d0 fffcf0"), ramp("584860 948494 ccbcb0 f8ecd8")),
        roofs=(ramp("0c6090 188cac 44c4c0 b0f8d8"), ramp("884830 d09458 f4c450 fcf0c8")),
        soot=ramp("94744c b89460 ccac70"),
        rust=ramp("746054 a89480 c8b8a0"),
        overview=ramp("e4c080 489030 14849c c46438 48302c a88470 fffcf0"),
    ),
    "CONTRAST": Style(
        "woodcut",
        ground=ramp("949c68 b4bc84 c8d098 d8dcac e4e8bc e4e8bc f0f4d4 fcfcec"),
        earth=ramp("687048 949c68 c0b888 d4c898 e0d8a8"),
        shadow=ramp("687048 949c68"),
        undergrowth=ramp("082818 687048"),
        track=ramp("b4bc84 d0d4a0"),
        flowers=(),
        deep=ramp("104c6c 1c6484 206c8c 247494 287c9c"),
        shallows=ramp("3088a8 409cb4 58b4c4"),
        rings=(
            ramp("3088a4 348ca4 3c94ac 54a8bc 80ccd8 58acbc 4098ac 348ca8"),
            ramp("409cb8 449cb4 48a4b8 60b8c8 90d4e0 64b8c8 4ca4b8 44a0b4"),
            ramp("a0d8e0 b0e0e8 d0f0f4 f8fcfc e8f8fc d0ecf0 b8e4e8 a8dce4"),
        ),
        bank=ramp("000000 402818 80542c a87440"),
        beach=ramp("c89858 f0dca0 fcfcec"),
        leaves=(ramp("001008 082818 0c3820 186030 389040 88c860"),),
        rock=ramp("000000 402818 583820 80542c a87440 c89858 e0b870"),
        cap=ramp("a4a4ac a4a4ac ffffff ffffff"),
        wood=ramp("3c2008 905820 c88830 f0b848 ffe070"),
        stone=ramp("000000 50505c 787884 a4a4ac d4d4d8"),
        walls=(ramp("787884 a4a4ac d4d4d8 ffffff"),),
        roofs=(ramp("2c2c34 50505c 787884 a4a4ac"),),
        soot=ramp("84886c a0a480 b4b88c"),
        rust=ramp("74746c a4a4ac d4d4d8"),
        overview=ramp("e4e8bc 0c3820 1c6888 a87440 000000 a4a4ac f0b848"),
    ),
}
