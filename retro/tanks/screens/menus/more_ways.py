"""More Ways: the menu of everything that the manual's menus lack, and the offer of a lesson.

Each screen is imported when first wanted, so that the title shows sooner.
"""

from collections.abc import Callable
from functools import partial

from retro.catalogue import TANK_REGIME
from retro.play.rng import next_seed
from retro.storage.history import has_played
from retro.ui.dialogs import ask
from retro.ui.screen import DeskServices


def open_quick_battle(desk: DeskServices) -> None:
    from retro.tanks.screens.menus.quick_choice import QuickChoice

    desk.push(QuickChoice(desk, next_seed(desk)))


def _campaign(desk: DeskServices) -> None:
    from retro.tanks.screens.campaign.flow import open_campaign

    open_campaign(desk)


def _puzzles(desk: DeskServices) -> None:
    from retro.tanks.screens.campaign.flow import open_puzzles

    open_puzzles(desk)


def _own_scenarios(desk: DeskServices) -> None:
    from retro.tanks.screens.campaign.flow import open_own_scenarios

    open_own_scenarios(desk)


def _friends(desk: DeskServices) -> None:
    desk.openers.friends(desk, TANK_REGIME.word)


def _hall(desk: DeskServices) -> None:
    from retro.tanks.screens.campaign.flow import open_hall

    open_hall(desk)


_WAYS = {
    "Quick battle": (open_quick_battle, "Fight the computer, with nothing to set up"),
    "Campaign": (_campaign, "Three lessons, then nine missions to the throne"),
    "Puzzles": (_puzzles, "Win with this roll"),
    "Your scenarios": (_own_scenarios, "The .SCN files in your saves folder"),
    "Play a friend": (_friends, "Far apart: live, or by mail at your leisure"),
    "Hall of fame": (_hall, "Your results and medals"),
}


def more_ways(desk: DeskServices) -> dict[str, tuple[Callable[[], object], str]]:
    """The menu's buttons, each with its action and its tip."""
    return {label: (partial(show, desk), tip) for label, (show, tip) in _WAYS.items()}


def is_newcomer(desk: DeskServices) -> bool:
    """Whether the player has neither been offered the first lesson nor begun a battle."""
    return desk.settings.offer_tank_lesson and not has_played(desk.home, TANK_REGIME)


def offer_first_lesson(desk: DeskServices, to_menu: Callable[[], object]) -> None:
    def take() -> None:
        from retro.tanks.screens.campaign.flow import open_first_lesson

        to_menu()
        open_first_lesson(desk)

    desk.change("offer_tank_lesson", False)
    text = "Would you like a short lesson in driving and firing?\nIt is also under Campaign."
    ask(desk, "Welcome", text, {"Take the lesson": take, "No, thanks": to_menu})
