"""The materials of each set's ground."""

from dataclasses import dataclass
from typing import Literal

from tools.art.ground.canvas import Ramp, ramp


@dataclass(frozen=True)
class Style:
    """One set's colours. Each ramp runs from dark to light."""

    climate: Literal["summer", "winter", "desert", "harvest"]
    ground: Ramp
    """Eight steps. Open ground lies between 3 and 5."""
    earth: Ramp
    """Bare ground, in yards and at the foot of mountains."""
    shadow: Ramp
    """What things cast on the ground: deep, and thin."""
    undergrowth: Ramp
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
    ash: Ramp
    """Rubble: four steps of burnt ground, and two of broken stone."""
    bricks: Ramp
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
        arches=ramp("28203c 584460 8c686c b88c7c e4b894 fce4b8"),
        flowers=ramp("f0cc58 f4e8d0 c098d8"),
        deep=ramp("141c50 182c6c 1c3478 204084 244c94"),
        shallows=ramp("2c60a4 3c80b8 78b4c8"),
        rings=(
            ramp("284c98 2c509c 385ca8 6078c0 c8b0e0 647cc0 3c60a8 2c549c"),
            ramp("3870b0 3c74b0 447cb8 70a0d0 c4d0ec 74a0d0 4480b8 3c78b0"),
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
        ash=ramp("20181c 342424 48342c 604838 786860 a09084"),
        bricks=ramp("683c3c 985440"),
        soot=ramp("303438 404840 4c6040"),
        rust=ramp("181820 484450 807470 b8ac9c b86430"),
        overview=ramp("70a040 1c502c 204490 ac8068 403858 a4a8b6 f0d090"),
    ),
    "WINTER": Style(
        "winter",
        ground=ramp("7c8cc8 98a8dc b0c0e8 c4d4f4 d8e4f8 ecf0fc fcf4ec fffcf4"),
        earth=ramp("585078 807490 988ca8 b8acc0 d8d0e0"),
        shadow=ramp("586ca8 6c80bc"),
        undergrowth=ramp("405c74 8ca0c8"),
        arches=ramp("181c34 403850 705860 a07c70 c8a488 ecd0ac"),
        flowers=ramp("a89c88 989eac"),
        deep=ramp("102450 183c70 1c487c 245488 2c6094"),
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
        rock=ramp("181c34 242c54 34406c 485884 64749c 8494b8 b0bcd8"),
        cap=ramp("7880c0 a0a8dc e4dcf0 fff8f4"),
        wood=ramp("301c14 58341c 845028 b07840 d0a060"),
        stone=ramp("383440 605858 887c74 a49888 c4bcac"),
        walls=(
            ramp("181c34 383450 705860 a07c70 c8a488 ecd0ac"),
            ramp("181c34 382434 543438 80503c a87048 d0a060"),
        ),
        roofs=(
            ramp("181c34 2c2c58 40406c 5c547c 807890 a49ca8"),
            ramp("181c34 382434 542838 783438 a84830 d07048"),
        ),
        ash=ramp("201c28 34303c 484454 686478 787488 988ca8"),
        bricks=ramp("783438 a84830"),
        soot=ramp("807490 988ca8 b8b8d4"),
        rust=ramp("383850 706c84 a09ca8 f4f8fc b87850"),
        overview=ramp("e8f0fc 348058 28547c 68749c 845028 a49888 d0a060"),
    ),
    "DESERT": Style(
        "desert",
        ground=ramp("a87048 c08c54 d4a464 e4b874 ecc484 f4d494 f8e0a8 fcf0c8"),
        earth=ramp("8c5038 ac6c44 c48450 dc9860 ecb078"),
        shadow=ramp("8c5038 a87048"),
        undergrowth=ramp("203c38 4c6c3c"),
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
            ramp("102420 1c4c24 346c28 589430 90bc38 d4e468"),
            ramp("102420 14442c 1c6038 2c8444 54ac50 9cd870"),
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
        ash=ramp("28181c 402828 543834 785440 8c7060 b09078"),
        bricks=ramp("7c3434 a04834"),
        soot=ramp("94744c b89460 d4b074"),
        rust=ramp("503438 846458 b09078 e4c8a0 c46438"),
        overview=ramp("e4c080 489030 14849c c46438 48302c a88470 fffcf0"),
    ),
    "CONTRAST": Style(
        "harvest",
        ground=ramp("403860 506850 789448 a4b050 ccc460 e8d474 f8e894 fcf8c8"),
        earth=ramp("604458 906c58 bc9058 dcb46c f4d890"),
        shadow=ramp("40385c 604458"),
        undergrowth=ramp("101428 142c30"),
        arches=ramp("140c24 50385c 886460 c09068 f0c88c fcf4d8"),
        flowers=ramp("d83828 fcf4d8 6058c8"),
        deep=ramp("183888 1c58ac 246cc0 2874c8 2c7cd0"),
        shallows=ramp("3890d8 5cace4 90d0ec"),
        rings=(
            ramp("3078cc 347ccc 3c84d0 64a0e0 b8d0f8 68a4e0 4088d4 3480d0"),
            ramp("4898dc 4c9cdc 54a4e0 78bce8 c4e4f8 7cbce8 58a4e0 4c98d8"),
            ramp("a0d8f0 b0e0f0 d0f0f4 f8fcfc e8f8fc d0ecf0 b8e4f0 a8dcf0"),
        ),
        bank=ramp("140c24 503048 885448 bc8450"),
        beach=ramp("503048 dcb46c fcf4d8"),
        leaves=(
            ramp("040c18 081c24 0c3028 144c2c 28742c 78b43c"),
            ramp("040c18 101c20 1c3020 305028 587c28 acbc44"),
            ramp("040c18 081424 08282c 103c38 1c6044 4c9858"),
        ),
        rock=ramp("140c24 281c50 403070 584080 80587c b87c70 ecb480"),
        cap=ramp("7068b8 9c90d8 f0d4dc ffffff"),
        wood=ramp("3c2008 784420 b07030 e0a448 ffe070"),
        stone=ramp("140c24 50505c 787884 a4a4ac d4d4d8"),
        walls=(ramp("140c24 383048 605870 887c80 a49894 b8aca0"),),
        roofs=(
            ramp("140c24 282438 303044 40445c 585c74 888098"),
            ramp("140c24 282438 383048 484058 686070 888098"),
        ),
        ash=ramp("281410 482414 60341c 84542c 987050 b89068"),
        bricks=ramp("783430 a05838"),
        soot=ramp("887858 ac9c58 ccbc60"),
        rust=ramp("504040 807058 a09068 d8c890 c06430"),
        overview=ramp("e8d474 0c3820 2058ac 8c5c94 000000 a4a4ac c08030"),
    ),
}
