"""A player on the desktop, whose every click is repeated in a tab."""

import base64
import io

from PIL import Image

from retro.machine.events import Key, Press
from retro.play.savefile import load_game
from tests.whole_game_kit import Mouse
from tools.bench.speed.desktop import until

OPEN = """
from retro.games import all_phases
from retro.play.savefile import load_game
from {module} import start
start(desk, loaded=load_game(desk.home.path("saves", {name!r}), all_phases()))
"""


def screenshot(tab):
    """The game's own, which leaves out the pointer and all movement."""
    return Image.open(io.BytesIO(tab.downloaded(lambda: tab.press("F12"))[1])).convert("RGB")


def _canvas_shows_frame(tab):
    address = tab.page.evaluate("document.getElementById('screen').toDataURL()")
    canvas = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")
    frame = Image.open(io.BytesIO(tab.value("desk._frame.png()"))).convert("RGB")
    return canvas.tobytes() == frame.resize(canvas.size, Image.Resampling.NEAREST).tobytes()


class Twin(Mouse):
    """Both open the save of that name in their own folders, and must show the same frames."""

    def __init__(self, tab, home, module, kind, name):
        self.tab, game = tab, load_game(home.path("saves", name), [kind])
        super().__init__(home, lambda desk: module.start(desk, loaded=game), speed="instant")
        tab.run("desk.settings.override('speed', 'instant')")
        tab.run(OPEN.format(module=module.__name__, name=name))
        self._catch_up()
        self.compare()

    def send(self, *events):
        for event in events:
            if isinstance(event, Press):
                self.tab.click_at(event.at)
            elif isinstance(event, Key):
                self.tab.press(event.name.capitalize())
        super().send(*events)
        self._catch_up()

    def _catch_up(self):
        self.tab.until(f"type(desk.top).__name__ == {type(self.screen).__name__!r}")
        if game := getattr(self.screen, "game", None):
            self.tab.until(f"desk.top.game.length == {game.length}")
        self.tab.settle()

    def click_at(self, at, right=False):
        self.wait(0.35)  # too late for a double click, as it is in the tab
        super().click_at(at, right)

    def compare(self):
        self.look()  # drawing may start a job, whose result is in the next frame
        assert screenshot(self.tab).tobytes() == self.look().tobytes()
        until(lambda: _canvas_shows_frame(self.tab))
