"""Where the monkey starts, and what it has to drop. From the launcher alone it seldom gets far."""

import shutil
import zipfile
from collections.abc import Callable
from pathlib import Path
from random import Random

from PIL import Image

from retro.bluered.game import BlueRed
from retro.bluered.scenarios.library import load_scenario, shipped_of
from retro.bluered.screens import main_window
from retro.bluered.screens.help.window import HelpWindow
from retro.bluered.screens.school.lists import begin, open_hall, open_list
from retro.formats.link import Linked, write_link
from retro.formats.wav import write_wav
from retro.friends.screens.entry import open_friends
from retro.friends.screens.flow import GameOpener
from retro.host.browser.launcher import TabLauncher
from retro.machine.events import Drop, Key
from retro.play.game import HUMAN
from retro.play.record import read_record
from retro.play.savefile import load_game
from retro.play.scenario import LESSON, PUZZLE
from retro.storage.home import shipped
from retro.tanks.game import Battle
from retro.tanks.maps.picture import draw_land
from retro.tanks.maps.region import Map
from retro.tanks.scenarios.campaign import STAGES
from retro.tanks.scenarios.draft import Draft
from retro.tanks.scenarios.library import shipped_puzzles, shipped_scenario
from retro.tanks.screens.campaign import flow
from retro.tanks.screens.editor.map_editor import Editor
from retro.tanks.screens.menus import main_menu
from retro.tanks.screens.menus.quick_choice import QuickChoice
from retro.ui.desk import Desk
from retro.ui.widgets import Widget
from retro.workshop.screens.paint_box.paint_box import PaintBox
from retro.workshop.screens.workshop import Workshop
from tools import SAMPLES
from tools.monkey.friend import CODES, Friend

_RESIGN = ("More", "Draw or resign", "Resign")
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
_BLUNDER = """game tanks
piece blue capital a1
piece blue water f10 w
piece blue water t2 s
piece pink capital k60
piece pink water a10 n
piece pink water s59 n
moves
roll 4
move t2 s
end
roll 5
fire a10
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
        "ford.scn": SAMPLES / "FORD.SCN",
        "corner.scn": SAMPLES / "CORNER.SCN",
        "ford.tmx": SAMPLES / "FORD.TMX",
        "old.backup": SAMPLES / "FOLDER.BACKUP",
    }
    for name, original in copies.items():
        shutil.copy(original, folder / name)
    (folder / "cut.sav").write_bytes((shipped("saves") / "RIVER.SAV").read_bytes()[:99])
    Image.new("RGB", (30, 30), "teal").save(folder / "art" / "plain.gif")
    draw_land(Map().land).save(folder / "painted.png")
    (folder / "beep.wav").write_bytes(write_wav(8000, 1, [bytes(range(256))]))
    with zipfile.ZipFile(folder / "set.zip", "w") as archive:
        archive.writestr("x/set.txt", "title = Frost\nauthor = Ann\njoining = no\n")
        archive.write(shipped("gifsets") / "WINTER" / "BKING.GIF", "x/bking.gif")
        archive.write(folder / "sheet.gif", "x/sheet.gif")
    return [*sorted(folder.iterdir()), folder / "gone.map"]


def starts(desk: Desk, random: Random, drops: Path) -> list[Callable[[], object]]:
    """Each opens some screen above the launcher, as a player's clicks could have."""

    def from_menu(then: Callable[[], object] = lambda: None) -> None:
        main_menu.start(desk)
        desk.pop()  # the title
        then()

    def stage(lesson: bool) -> None:
        name = random.choice([each.name for each in STAGES if lesson != bool(each.episode)])
        from_menu(lambda: flow.open_scenario(desk, shipped_scenario(name)))

    def duel() -> None:
        game = load_game(drops / "duel.rec", [Battle])
        game.set_level("easy")
        assert isinstance(game, Battle)
        main_menu.start(desk, loaded=game)

    def rich_board() -> None:
        game = load_game(drops / "rich.rec", [BlueRed])
        game.set_level("easy")
        assert isinstance(game, BlueRed)
        main_window.start(desk, loaded=game)

    def from_board(then: Callable[[], object]) -> None:
        main_window.start(desk)
        desk.pop()  # the title
        then()

    def school(kind: str) -> None:
        from_board(lambda: begin(desk, load_scenario(random.choice(shipped_of(kind)[:8]))))

    def faulty_set() -> None:
        desk.home.write("gifsets/FAULTY", "WATER.GIF", (drops / "sheet.gif").read_bytes())
        desk.change("gifset", "FAULTY")
        duel()

    def paint_box() -> None:
        desk.push(workshop := Workshop(desk))
        desk.push(PaintBox(desk, workshop.editor))

    def edit(draft: Draft) -> None:
        from_menu(lambda: desk.openers.scenario_editor(desk, draft))

    def widget(name: str) -> Widget:
        desk.tick()
        desk.top.finish_script()
        return {each.name: each for each in desk.top.widgets}[name]

    def click(*names: str) -> None:
        for name in names:
            widget(name).click(None)

    def setup_for_two(*then: str) -> None:
        desk.settings.princess = desk.settings.prince = HUMAN
        from_menu(lambda: click("Game Menu", "Begin game", *["list"] * 3, "Done", "Auto place"))
        click(*then)

    def friends_battle(*then: str) -> None:
        join("1-tank-regime")
        click("Accept", "Auto place", "Done", *then)

    def friends_games() -> None:
        friends_battle()
        desk.back_to_root()
        open_friends(desk, "tanks")
        click("Your games")

    def map_editor(*then: str) -> None:
        from_menu(lambda: desk.push(Editor(desk)))
        click(*then)

    def puzzle_trial() -> None:
        edit(Draft.of_scenario(shipped_scenario(random.choice(shipped_puzzles()).stem)))
        click("Test play")

    def mission_trial(*then: str) -> None:
        edit(Draft.on_map(Map()))
        click("Test play", "To battle!", *then)

    def debrief(*then: str) -> None:
        game = read_record(_BLUNDER.encode(), [Battle], 0)
        game.set_level("easy")
        desk.open_game(game)
        click("Debrief", *then)

    def last_turn() -> None:
        desk.settings.aids = "yes"  # an earlier F4 may have taken the button away
        duel()
        click("Last turn")

    def drop(name: str) -> None:
        desk.handle(Drop((drops / name,)))

    def link() -> None:
        name = random.choice(["ford.scn", "corner.scn", "duel.rec", "sea.txt"])
        desk.openers.open_link(desk, write_link("", Linked(name, (drops / name).read_bytes())))

    def browser_tab() -> None:
        desk.host.live_games = desk.host.shares_folder = False
        desk.replace(TabLauncher(desk, lambda name, data: None))

    def join(code: str) -> None:
        GameOpener(desk).code(CODES[code], code)

    return [
        lambda: None,
        from_menu,
        lambda: stage(lesson=True),
        lambda: desk.push(Workshop(desk)),
        paint_box,
        lambda: join("1-tank-regime"),
        lambda: main_window.start(desk),
        duel,
        lambda: from_menu(lambda: flow.open_campaign(desk)),
        lambda: drop("sheet.gif"),
        lambda: join("2-blue-red"),
        lambda: main_menu.start(desk),
        lambda: stage(lesson=False),
        rich_board,
        lambda: drop(f"{random.choice([*CODES.values()])} letter.txt"),
        lambda: from_menu(lambda: flow.open_puzzles(desk)),
        faulty_set,
        map_editor,
        lambda: edit(Draft.on_map(Map())),
        lambda: from_menu(lambda: desk.push(QuickChoice(desk, random.randrange(1000)))),
        lambda: from_menu(lambda: open_friends(desk, "tanks")),
        lambda: school(LESSON),
        lambda: school(PUZZLE),
        lambda: from_board(lambda: open_list(desk, random.choice((LESSON, PUZZLE)))),
        lambda: from_board(lambda: desk.push(HelpWindow(desk))),
        link,
        browser_tab,
        lambda: drop("old.backup"),
        # Screens that lie many particular clicks deep.
        puzzle_trial,
        lambda: from_menu(lambda: click("Game Menu", "Begin game")),
        setup_for_two,
        lambda: setup_for_two("Done"),
        friends_battle,
        friends_games,
        lambda: friends_battle(*_RESIGN),
        lambda: map_editor("Test", *_RESIGN),
        mission_trial,
        lambda: mission_trial(*_RESIGN),
        last_turn,
        debrief,
        lambda: debrief("Show"),
        lambda: from_menu(lambda: click("Game Menu", "Load old game")),
        lambda: from_board(lambda: open_hall(desk)),
        lambda: from_board(lambda: widget("KING").right_click(None)),
        lambda: desk.handle(Key("f1")),
    ]
