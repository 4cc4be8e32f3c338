"""A download seen from outside: its commands, and its window worked with xdotool."""

import re
import subprocess
import time

from PIL import Image

from retro.machine.events import Key, Press
from retro.play.savefile import load_game, pack_game
from retro.storage.home import Home
from tests.whole_game_kit import Mouse
from tools.bench.speed.desktop import PATIENCE, until


class Copy:
    """An unpacked copy of the game, with a working folder and a player's folder of its own."""

    def __init__(self, command, environment, folder, home, stack):
        self.command, self.environment, self.folder = command, environment, folder
        self.home, self._stack = Home(home), stack

    def start(self, *words, command=None):
        program = subprocess.Popen(
            [*(command or self.command), *map(str, words)],
            env=self.environment,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
        self._stack.enter_context(program)
        self._stack.callback(program.kill)
        return program

    def run(self, *words, command=None):
        """Its exit status, output and errors."""
        program = self.start(*words, command=command)
        out, errors = program.communicate(timeout=PATIENCE)
        return program.returncode, out, errors

    def autosaved(self, kind):
        path = self.home.path("saves", kind.autosave)
        return load_game(path, [kind]) if path.exists() else None


def park(screen):
    """Outside the window, the pointer cannot wake a game that has fallen asleep."""
    screen.xdotool("mousemove", screen.rect.right - 1, screen.rect.bottom - 1)


def find_window(screen):
    return screen.xdotool("search", "--onlyvisible", "--name", "Retro|Tank Regime|BLUE vs RED")


class TwinPlayer(Mouse):
    """Plays at a desk with no window, and repeats each input in a copy's real window, at scale 1.

    After each, the copy must come to the same saved game and the same picture. Wine shows any
    pyglet window black, so the picture is the game's own screenshot.
    """

    def __init__(self, screen, copy, words, start):
        park(screen)
        twin = Home(copy.folder / "twin")
        for home in (twin, copy.home):
            home.root.mkdir()
            settings = "scale = 1\nmuted = yes\nlevel = easy\noffer_tank_lesson = no\n"
            home.path("RETRO.CFG").write_text(settings)
        self._screen, self._copy, self._program = screen, copy, copy.start(*words)
        super().__init__(twin, start)
        self._until(lambda: find_window(screen))
        self._catch_up()

    def send(self, *events):
        for event in events:
            if isinstance(event, Press):
                facts = self._screen.start("xwininfo", "-id", find_window(self._screen))
                corner = re.findall(r"Absolute upper-left [XY]: +(-?\d+)", facts.communicate()[0])
                at = (int(edge) + offset for edge, offset in zip(corner, event.at, strict=True))
                self._screen.xdotool("mousemove", *at, "click", 3 if event.right else 1)
            elif isinstance(event, Key):
                self._screen.xdotool("key", event.name)
        super().send(*events)
        self._catch_up()

    def click_at(self, at, right=False):
        self.wait(0.35)  # too late for a double click, in the twin's time and in real time
        time.sleep(max(0, self._shown_at + 0.35 - time.monotonic()))
        super().click_at(at, right)

    def _until(self, condition):
        until(lambda: self._program.poll() is not None or condition(), pause=0.05)
        assert self._program.returncode is None, self._program.communicate(timeout=PATIENCE)

    def _catch_up(self):
        game = getattr(self.screen, "game", None)
        if game and self.home.path("saves", game.autosave).exists():
            # No key is pressed before this holds, so the computer has to answer unprompted.
            wanted = pack_game(load_game(self.home.path("saves", game.autosave), [type(game)]))
            self._until(
                lambda: (it := self._copy.autosaved(type(game))) and pack_game(it) == wanted
            )
        picture = self.look()
        picture.save(self._copy.folder / "wanted.png", compress_level=0)
        self._until(lambda: self._screenshot() == picture.tobytes())
        self._shown_at = time.monotonic()

    def _screenshot(self):
        """None if the window does not take keys yet. The last one is kept, for a failed test."""
        self._screen.xdotool("key", "F12")
        for _ in range(100):
            time.sleep(0.02)
            if shots := sorted(self._copy.home.path("shots").glob("*.PNG")):
                for path in shots:
                    seen = path.replace(self._copy.folder / "seen.png")
                with Image.open(seen) as shot:
                    return shot.convert("RGB").tobytes()
        return None
