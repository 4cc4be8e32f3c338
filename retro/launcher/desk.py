"""Building the desk, joined to the parts of the program that lie above its screens."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from retro.games import DESCRIPTIONS
from retro.machine.host import Host
from retro.storage.home import Home
from retro.storage.settings import Settings
from retro.ui.desk import Desk
from retro.ui.screen import DeskServices, Openers

if TYPE_CHECKING:
    from retro.play.game import AnyGame
    from retro.tanks.scenarios.draft import Draft


def new_desk(home: Home, settings: Settings, host: Host) -> Desk:
    openers = Openers(
        _open_game,
        _display,
        _open_friends,
        _take_drop,
        _edit_scenario,
        _share,
        _copy_link,
        _open_link,
    )
    return Desk(home, settings, host, openers)


def _open_game(desk: DeskServices, game: "AnyGame") -> None:
    if game.marks.friend is None:
        DESCRIPTIONS[game.word].open(desk, game)
    else:
        from retro.friends.screens.entry import resume

        resume(desk, game)


def _display(desk: DeskServices, game: "AnyGame") -> Any:
    return DESCRIPTIONS[game.word].display(desk, game)


def _open_friends(desk: DeskServices, word: str) -> None:
    from retro.friends.screens.entry import open_friends

    open_friends(desk, word)


def _take_drop(desk: DeskServices, paths: Sequence[Path]) -> None:
    from retro.launcher.drops import take_drop

    take_drop(desk, paths)


def _copy_link(desk: DeskServices, name: str, data: bytes) -> None:
    from retro.friends.store import Store
    from retro.launcher.links import copy_link

    Store(desk.home).check_saved(data)
    copy_link(desk, name, data)


def _open_link(desk: DeskServices, text: str) -> None:
    from retro.launcher.links import open_link

    open_link(desk, text)


def _edit_scenario(desk: DeskServices, draft: "Draft") -> None:
    from retro.tanks.screens.scenario_editor.screen import ScenarioEditor

    desk.push(ScenarioEditor(desk, draft))


def _share(desk: DeskServices, path: Path) -> None:
    from retro.workshop.screens.editor import SetEditor
    from retro.workshop.screens.share_screen import ShareScreen

    screen = ShareScreen(desk, SetEditor(desk))
    screen.ticked = {path}
    desk.push(screen)
