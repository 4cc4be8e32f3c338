"""Where the monkey starts, and what it has to drop. From the launcher alone it seldom gets far."""

import shutil
import zipfile
from collections.abc import Callable
from pathlib import Path
from random import Random

from PIL import Image

from retro.bluered.game import BlueRed
from retro.bluered.screens import main_window
from retro.friends.screens.entry import open_friends
from retro.friends.screens.flow import GameOpener
from retro.machine.events import Drop
from retro.play.savefile import load_game
from retro.storage.home import shipped
from retro.tanks.game import Battle
from retro.tanks.scenarios.campaign import STAGES
from retro.tanks.scenarios.library import shipped_scenario
from retro.tanks.screens import menus
from retro.tanks.screens.campaign import flow
from retro.tanks.screens.editor import Editor
from retro.tanks.screens.more_ways import MoreWays
from retro.ui.desk import Desk
from retro.workshop.screen import Workshop
from tools.monkey.friend import CODES, Friend

_SAMPLES = Path(__file__).resolve().parents[2] / "tests" / "samples"
_OPEN_MAP = "Open\n" + ("." * 20 + "\n") * 20
_DUEL = """game tanks
piece blue capital a1
piece blue warehouse b2
piece blue water c3
piece pink capital c6
piece pink forest d5
reserve blue forest 2
moves
roll 2
end
"""


def things_to_drop(folder: Path, friend: Friend) -> list[Path]:
    """Files of every kind, good and bad."""
    (folder / "art").mkdir(parents=True)
    texts = {
        "typed ж.txt": _OPEN_MAP,
        "sea.txt": ("W" * 20 + "\n") * 20,
        "short.txt": "...\n",
        "duel.rec": _DUEL,
        "rich.rec": "game bluered\nlimit 30000\ngold red 44000\nmoves\n",
        "junk.zip": "PK junk",
        **{f"{word} letter.txt": friend.invitation(word) for word in CODES.values()},
    }
    for name, text in texts.items():
        (folder / name).write_text(text)
    copies = {
        "fire.voc": shipped("voc") / "DICE.VOC",
        "bang.voc": shipped("voc") / "CLICK.VOC",
        "sheet.gif": shipped("gifsets") / "CLASSIC" / "BRIDGES.GIF",
        "ford.scn": _SAMPLES / "FORD.SCN",
    }
    for name, original in copies.items():
        shutil.copy(original, folder / name)
    (folder / "cut.sav").write_bytes((shipped("saves") / "RIVER.SAV").read_bytes()[:99])
    Image.new("RGB", (30, 30), "teal").save(folder / "art" / "plain.gif")
    with zipfile.ZipFile(folder / "set.zip", "w") as archive:
        archive.write(shipped("gifsets") / "WINTER" / "BKING.GIF", "x/bking.gif")
        archive.write(folder / "sheet.gif", "x/sheet.gif")
    return [*sorted(folder.iterdir()), folder / "gone.map"]


def starts(desk: Desk, random: Random, drops: Path) -> list[Callable[[], object]]:
    """Each opens some screen above the launcher, as a player's clicks could have."""

    def from_menu(then: Callable[[], object] = lambda: None) -> None:
        menus.start(desk)
        desk.pop()  # the title
        then()

    def stage(lesson: bool) -> None:
        name = random.choice([each.name for each in STAGES if lesson != bool(each.episode)])
        from_menu(lambda: flow.open_scenario(desk, shipped_scenario(name)))

    def duel() -> None:
        game = load_game(drops / "duel.rec", [Battle])
        game.set_level("easy")
        assert isinstance(game, Battle)
        menus.start(desk, loaded=game)

    def rich_board() -> None:
        game = load_game(drops / "rich.rec", [BlueRed])
        game.set_level("easy")
        assert isinstance(game, BlueRed)
        main_window.start(desk, loaded=game)

    def faulty_set() -> None:
        desk.home.write("gifsets/FAULTY", "WATER.GIF", (drops / "sheet.gif").read_bytes())
        desk.change("gifset", "FAULTY")
        duel()

    def drop(name: str) -> None:
        desk.handle(Drop((drops / name,)))

    def join(code: str) -> None:
        GameOpener(desk).code(CODES[code], code)

    return [
        lambda: None,
        from_menu,
        lambda: stage(lesson=True),
        lambda: desk.push(Workshop(desk)),
        lambda: join("1-tank-regime"),
        lambda: main_window.start(desk),
        duel,
        lambda: from_menu(lambda: flow.open_campaign(desk)),
        lambda: drop("sheet.gif"),
        lambda: join("2-blue-red"),
        lambda: menus.start(desk),
        lambda: stage(lesson=False),
        rich_board,
        lambda: drop(f"{random.choice([*CODES.values()])} letter.txt"),
        lambda: from_menu(lambda: flow.open_puzzles(desk)),
        faulty_set,
        lambda: from_menu(lambda: desk.push(Editor(desk))),
        lambda: from_menu(lambda: desk.push(MoreWays(desk, random.randrange(1000)))),
        lambda: from_menu(lambda: open_friends(desk, "tanks")),
    ]
