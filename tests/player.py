"""A player at a desk with no window: real screens, real events, and a clock that never waits."""

from functools import partial

from retro.launcher.desk import new_desk
from retro.launcher.screen import Launcher
from retro.machine.events import Drop, Finger, Key, Motion, Press, Release, Typed
from retro.machine.host import MemoryHost
from retro.storage.settings import Settings
from retro.ui.controls import DOUBLE_CLICK
from retro.ui.tiles.watcher import TileWatcher


def keystroke(letter):
    """The events that the window sends when a letter or a space is typed."""
    return [Key("space" if letter == " " else letter.lower()), Typed(letter)]


class Ears:
    """Stands in for GameSound, and remembers what it was asked to play."""

    def __init__(self):
        self.heard = []

    def effect(self, name):
        self.heard.append(name)

    def music(self, name, loop=False):
        self.heard.append(name)

    replay = effect

    def stop_music(self):
        pass

    def forget(self, name):
        pass

    def configure(self, *setup):
        self.setup = setup


class Player:
    """`Player(home, start)` opens a screen. Keywords are settings for this run.

    Tank Regime offers this player no lesson, unless a keyword says so.
    """

    def __init__(self, home, start, **settings):
        self.home, self.host = home, MemoryHost()
        self.desk = new_desk(home, Settings(home), self.host)
        vars(self.desk.settings).update({"offer_tank_lesson": False} | settings)
        self.desk.watcher = TileWatcher(self.desk)
        self.desk.sound = Ears()
        self.heard = self.desk.sound.heard
        self.patient = True
        """Waits for animations and the computer after each input."""
        start(self.desk)
        self.settle()

    @property
    def screen(self):
        return self.desk.top

    @property
    def note(self):
        return self.desk.note

    def hold_jobs(self):
        """From now on a job waits in the list that this returns, until the test calls it."""
        jobs = []
        self.host.work = lambda step: jobs.append(partial(MemoryHost().work, step))
        return jobs

    def wait(self, seconds):
        end = self.host.time + seconds
        while self.desk.stack and (due := self.desk.next_due()) is not None and due <= end:
            self.host.time = max(self.host.time, due)
            self.desk.tick()
        self.host.time = end

    def settle(self):
        """Wait until nothing moves. Tips and notes, which take longer, stay as they are."""
        while self.desk.stack and (due := self.desk.next_due()) is not None:
            if not self.screen.script and due > self.host.time + 0.2:
                break
            self.host.time = max(self.host.time, due)
            self.desk.tick()

    def send(self, *events):
        for event in events:
            self.desk.handle(event)
        if self.patient:
            self.settle()

    def widget(self, name, number=0):
        found = [widget for widget in self.screen.widgets if widget.name == name]
        assert found, f"no {name!r} among {[widget.name for widget in self.screen.widgets]}"
        return found[number]

    def click_at(self, at, right=False):
        """A single click: one on the same spot as the last comes too late to be a double click."""
        if at == self.desk.controls.pointer:
            self.wait(DOUBLE_CLICK + 0.01)
        self.send(Motion(at), Press(at, right), Release(at))

    def double_click(self, at):
        for _ in range(2):
            for event in (Motion(at), Press(at), Release(at)):
                self.desk.handle(event)
            self.wait(0.15)
        self.settle()

    def tap(self, at, seconds=0.1):
        """One touch, too long after the last to be half of a double one."""
        self.wait(DOUBLE_CLICK + 0.01)
        self.desk.handle(Finger("down", at))
        self.wait(seconds)
        self.send(Finger("up", at))

    def slide(self, start, *way):
        self.wait(DOUBLE_CLICK + 0.01)
        for event in (Finger("down", start), *(Finger("move", at) for at in way)):
            self.desk.handle(event)
        self.send(Finger("up", way[-1]))

    def click(self, name, number=0, right=False):
        self.click_at(self.widget(name, number).rect.centre, right)

    def click_cell(self, cell, right=False):
        self.click_at(self.widget("board").cell_rect(cell).centre, right)

    def drag_cells(self, first, *rest):
        start, *way = (self.widget("board").cell_rect(cell).centre for cell in (first, *rest))
        self.send(Motion(start), Press(start), *map(Motion, way), Release(way[-1]))

    def choose(self, file_name):
        """Click a file in the list on show, going down the list to find it."""
        rows = self.widget("list")
        number = [entry.path.name for entry in self.screen.entries].index(file_name)
        while number >= rows.first + rows.page:
            self.click("go down list")
        self.click_at(rows.row_rect(number).centre)

    def press(self, *keys):
        for key in keys:
            self.send(*keystroke(" ") if key == "space" else [Key(key)])

    def type(self, text):
        for letter in text:
            self.send(*keystroke(letter))

    def drop(self, *paths, on=None):
        """`on` names the widget that they land on."""
        self.send(Drop(paths, on and self.widget(on).rect.centre))

    def look(self, bare=True):
        """The screen as an RGB picture. Drawing may bring up a message, as it does in play."""
        picture = self.desk.render(bare).rgb()
        if self.patient:
            self.settle()
        return picture


def launcher(home, **settings):
    return Player(home, lambda desk: desk.push(Launcher(desk)), **settings)
