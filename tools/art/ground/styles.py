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
    paving: Ramp
    arches: Ramp
    """The stone of bridges."""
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

STYLES = {
    "CLASSIC": Style(
        "summer",
        ground=ramp("243c44 2c5448 386844 4c7c40 64903c 80a440 a4b84c ccd068"),
        earth=ramp("544850 786454 9c8458 b8a068 d4bc80"),
        shadow=ramp("243c44 544850"),
        undergrowth=ramp("18283c 243c44"),
        paving=ramp("484060 68586c 8c7874 b09884 d0b898"),
        arches=ramp("28203c 584460 8c686c b88c7c e4b894 fce4b8"),
        flowers=ramp("f0cc58 f4e8d0 c098d8"),
        deep=ramp("1c2864 20387c 24488c 285498 3064a4"),
        shallows=ramp("3c80b0 5098b8 78b4c0"),
        rings=(
            ramp("3060a4 3464a4 406cb0 6884c4 c8b0e0 6c88c4 4470b0 3468a8"),
            ramp("488cb8 4c8cb8 5494bc 78acd0 c4d0ec 7cacd0 5498bc 4c90b8"),
            ramp("6cacc4 80b8cc a8d0dc e8ecec d4e4e8 acd4dc 88bccc 74b0c4"),
        ),
        bank=ramp("28203c 584450 846058 b08868"),
        beach=ramp("786454 b8a068 d4bc80"),
        leaves=(
            ramp("0c1824 14342c 1c502c 347430 609c34 acc84c"),
            ramp("0c1824 20382c 385828 608028 94a834 d8d460"),
            ramp("0c1824 102c30 184438 246040 408448 7cb05c"),
        ),
        rock=ramp("201830 383058 544870 7c6470 a88464 d4ac74 f8dca0"),
        cap=ramp("8884bc b4acd8 ecdce4 fcf8ec"),
        wood=_WOOD,
        stone=_STONE,
        # The manual calls them grey buildings: only the light on them has a colour.
        walls=(
            ramp("201830 484060 7c7890 aca4a4 dcd0bc f8ecd4"),
            ramp("201830 484060 706880 aca4a4 c8bcac e8dcc4"),
        ),
        roofs=(
            ramp("28203c 383450 404060 585c7c 7c80a0 dcd0bc"),
            ramp("28203c 383450 484060 646074 8c8490 dcd0bc"),
            ramp("28203c 383450 444c60 607080 8898a0 dcd0bc"),
        ),
        soot=ramp("303438 404840 4c6040"),
        rust=ramp("282834 504c54 887060 b8a488"),
        overview=ramp("70a040 1c502c 28589c ac8068 403858 a4a8b6 f0d090"),
    ),
    "WINTER": Style(
        "winter",
        ground=ramp("8498c8 a0b4dc b8c8e8 ccdcf4 dce8f8 ecf0fc fcf4f4 fffcf8"),
        earth=ramp("60688c 8088a8 a0a8cc b0b8d8 c8c8e0"),
        shadow=ramp("8ca0c8 b4c4e0"),
        undergrowth=ramp("405c74 8ca0c8"),
        paving=ramp("40406c 5c547c 807890 a49ca8 c8c8e0"),
        arches=ramp("181c34 404468 747088 a49498 ccb8ac f0e4d4"),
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
        rock=ramp("181c34 2c2c58 40406c 5c547c 806c88 a88c98 d4b4b0"),
        cap=ramp("7880c0 a0a8dc e4dcf0 fff8f4"),
        wood=ramp("301c14 58341c 845028 b07840 d0a060"),
        stone=ramp("383440 605858 887c74 a49888 c4bcac"),
        walls=(
            ramp("301c28 503038 74483c 9c6438 c88c48 e8b868"),
            ramp("301c28 542838 783438 a84830 d07048 e8b868"),
        ),
        roofs=(ramp("60688c 8498c8 a0b4dc ccdcf4 f4f8fc ffffff"),),
        soot=ramp("84889c a0a8bc b8c0d4"),
        rust=ramp("585878 808098 a89c9c f4f8fc"),
        overview=ramp("e8f0fc 348058 28547c 747088 845028 a49888 d0a060"),
    ),
    "DESERT": Style(
        "desert",
        ground=ramp("a87048 c08c54 d4a464 e4b874 ecc484 f4d494 f8e0a8 fcf0c8"),
        earth=ramp("8c5038 ac6c44 c48450 dc9860 ecb078"),
        shadow=ramp("8c5038 a87048"),
        undergrowth=ramp("808c44 acac5c"),
        paving=ramp("8c5038 a88470 ccac90 dcc0a0 ecd8bc"),
        arches=ramp("381824 6c3c38 a0644c cc9468 f0c490 fcf0c8"),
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
        walls=(
            ramp("482838 786080 a090a8 d0bcb8 f8ecd8 fffcf0"),
            ramp("482838 785868 a4848c ccac90 ecd8bc fcf0c8"),
        ),
        roofs=(
            ramp("0c5484 0c6090 147ca4 24a8b8 44c4c0 b0f8d8"),
            ramp("583028 884830 b06c40 e0a038 f4c450 fcf0c8"),
        ),
        soot=ramp("94744c b89460 d4b074"),
        rust=ramp("6c5048 987460 c09870 e4c8a0"),
        overview=ramp("e4c080 489030 14849c c46438 48302c a88470 fffcf0"),
    ),
    "CONTRAST": Style(
        "woodcut",
        ground=ramp("686c64 8c9470 a8b07c c4c488 dcd498 ece0ac f8ecc4 fcf8e0"),
        earth=ramp("6c5048 987858 bc9c6c d8bc88 ecd4a0"),
        shadow=ramp("6c5048 988878"),
        undergrowth=ramp("0c2020 1c4034"),
        paving=ramp("704828 a07038 c49048 dcb060 f0cc80"),
        arches=ramp("201018 583030 905830 c88c48 f4cc80 fcf8e0"),
        flowers=ramp("a86848 988878"),
        deep=ramp("103458 184c70 1c5c80 246c8c 2c7c98"),
        shallows=ramp("3c90a8 58a8b4 88c8c4"),
        rings=(
            ramp("3088a4 348ca4 3c94ac 54a8bc 80ccd8 58acbc 4098ac 348ca8"),
            ramp("68b0c0 6cb0bc 70b8c0 88c8d0 b0e0e4 8cc8d0 74b8c0 6cb4bc"),
            ramp("a0d8e0 b0e0e8 d0f0f4 f8fcfc e8f8fc d0ecf0 b8e4e8 a8dce4"),
        ),
        bank=ramp("201018 583030 885438 b88450"),
        beach=ramp("583030 d8bc88 f8f0c8"),
        leaves=(
            ramp("041014 0c2820 144028 246030 44883c 90bc58"),
            ramp("041014 142820 244424 40682c 6c9038 b4c860"),
            ramp("041014 082424 0c382c 185438 307c48 70ac68"),
        ),
        rock=ramp("201018 402838 603c40 885840 b47c48 dca860 f8d890"),
        cap=ramp("9890b0 c0b8cc f8f0e8 ffffff"),
        wood=ramp("3c2008 905820 c88830 f0b848 ffe070"),
        stone=ramp("000000 50505c 787884 a4a4ac d4d4d8"),
        walls=(ramp("181020 484058 888098 c0b8b8 f4ece0 ffffff"),),
        roofs=(
            ramp("181020 282438 38384c 585c74 808498 d4d4d8"),
            ramp("181020 282438 484058 686070 888098 d4d4d8"),
        ),
        soot=ramp("84806c a09c80 c4bc94"),
        rust=ramp("645c54 908878 bcac90 e8e0c4"),
        overview=ramp("e4e0ac 0c3820 1c6888 a87440 000000 a4a4ac f0b848"),
    ),
}
