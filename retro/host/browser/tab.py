"""Carries the page's messages to a desk, and the desk's frames and orders to the page.

worker.js calls `turn`, stores the player's folder, calls `orders`, and sleeps for `rest`.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from retro.formats.link import holds_link
from retro.host.browser.display import Display
from retro.host.browser.host import OUTGOING, BrowserHost, Order, download
from retro.host.browser.inputs import Message, edit_events, key_events, pointer_events
from retro.host.browser.launcher import TabLauncher, offer_backup
from retro.host.tidy import Tidier
from retro.launcher.desk import new_desk
from retro.machine.events import Drop, Event, Key, Release, Wheel
from retro.storage.crash import log_crash
from retro.storage.home import Home, is_clutter
from retro.storage.settings import Settings

if TYPE_CHECKING:
    from retro.machine.sound.output import Output

_FAILURES = {
    "copy": "Not copied: the browser refused the clipboard. Try again, or save a file.",
    "paste": "The browser refused the clipboard. Paste with Ctrl+V.",
    "fullscreen": "This browser refused full screen.",
    "tube": "The CRT filter needs WebGL 2, which this browser does not offer.",
    "too much": "That is more than the 5,000 files or 256 MiB that a browser takes at once.",
    "read": "The browser could not read those files.",
    "later": "The sounds did not arrive. Check the connection, and reload the page.",
}
_OVERTAKEN = (
    "The games have gone on in another tab, so this one has stopped. "
    "Start again to go on here, from where that tab has got to."
)
_CAUSES = {
    "QuotaExceededError": "This browser has no more room for your games.",
    "Overtaken": "The games have gone on in another tab, so this one can store nothing more.",
}
_REFUSED = "This browser refuses to store your games ({}), as it may in a private window."
_NOT_STORED = (
    " You can play on, but whatever is new is lost when the tab closes, and no letter or file "
    "goes out. Save a backup before you leave."
)


class Tab:
    """The running program."""

    def __init__(self, root: Path) -> None:
        home = Home(root)
        settings = Settings(home)
        settings.override("fullscreen", False)  # a page may ask only after a key or a click
        self.host = BrowserHost(root)
        self.desk = new_desk(home, settings, self.host)
        self.desk.push(TabLauncher(self.desk, self._rescue))
        self.desk.report("Settings", settings.problems)
        self.display = Display(self.desk)
        self._output: Output | None = None
        self._wheel = 0.0
        self._failure: str | None = None
        self._asked_to_persist = self._unsaved = False
        self._tidier = Tidier()

    def _rescue(self, name: str, data: bytes) -> None:
        """A backup leaves even if nothing can be stored."""
        self.host.orders.append(download(name, data))

    def start_sound(self) -> None:
        """Once numpy and the sounds have arrived."""
        from retro.host.browser.audio import PageOutput

        self._output = self._output or PageOutput(self.host)

    def turn(self, messages: str) -> None:
        """Take a JSON list of the page's messages, and do what has come due."""
        try:
            for message in json.loads(messages):
                self._receive(message)
            self.host.step_jobs()
            self.desk.tick()
            self._step_sound()
        except Exception as error:
            self._crashed(error)

    def _receive(self, message: Message) -> None:
        desk, host, display = self.desk, self.host, self.display
        match message["kind"]:
            case "pointer":
                self._handle(pointer_events(message, display.point(*message["at"])))
            case "key":
                self._handle(key_events(message))
            case "edited" if desk.top.takes_text:
                self._handle(edit_events(message))
            case "wheel":
                self._wheel += message["down"]  # a touchpad sends fractions
                if notches := int(self._wheel):
                    self._wheel -= notches
                    desk.handle(Wheel(notches))
            case "blur":
                desk.handle(Release(None))
            case "paste key":
                host.key_paste = _pasted(message)
                desk.handle(Key("ctrl+v"))
                host.key_paste = None
            case "pasted" if take_text := host.take_paste:
                desk.scheduler.post(lambda: take_text(_pasted(message)))
            case "drop":
                desk.handle(Drop(_arrived(message), display.point(*message["at"])))
            case "picked" if take_files := host.take_files:
                desk.scheduler.post(lambda: take_files(_arrived(message)))
            case "room":
                display.room = max(message["size"][0], 1), max(message["size"][1], 1)
            case "fullscreen":
                desk.settings.override("fullscreen", message["on"])
            case "address":
                desk.settings.override("site", message["site"])
                if holds_link(link := unquote(message["fragment"])):
                    host.orders.append({"kind": "forget link"})  # or a reload would ask again
                    desk.scheduler.post(lambda: desk.openers.open_link(desk, link))
            case "later":
                self.start_sound()
            case "failed":
                desk.say(_FAILURES[message["what"]], lasting=True)

    def _handle(self, events: Iterable[Event]) -> None:
        for event in events:
            self.desk.handle(event)

    def _step_sound(self) -> None:
        host = self.host
        if self._output and host.sound_due is not None and host.sound_due <= host.now():
            pause = self.desk.sound.step(self._output)
            host.sound_due = None if pause is None else host.now() + pause

    def _crashed(self, error: Exception) -> None:
        words = log_crash(self.desk.home, error)
        self.host.orders.append({"kind": "stop", "words": words})

    @property
    def sends_out(self) -> bool:
        return bool(self.host.sent_out)

    def orders(self, changes: str, failure: str | None) -> list[Order]:
        """`changes` is a JSON list of this turn's paths. `failure` is why they are not stored."""
        host, changed = self.host, json.loads(changes)
        for name in changed:
            path = self.desk.home.root / name
            if name.split("/")[0] in OUTGOING and path.is_file() and not is_clutter(path.name):
                host.hand_out(path)
        if changed and not self._asked_to_persist:
            self._asked_to_persist = True
            host.orders.append({"kind": "persist"})
        self._follow_store(failure)
        if names := [str(order["name"]) for order in host.sent_out if order["kind"] == "download"]:
            # In place of the screen's own note, whose path means nothing here.
            self.desk.say(f"Downloaded {', '.join(names)}")
        try:
            shown = list(self.display.orders())
        except Exception as error:
            shown = []
            self._crashed(error)
        self._tidier.follow(self.desk.stack)
        orders = [*host.sent_out, *shown, *host.orders]
        host.sent_out, host.orders = [], []
        return orders

    def _follow_store(self, failure: str | None) -> None:
        host = self.host
        if failure == "Overtaken" and not self._unsaved:  # or stopping would lose that work
            host.sent_out = []
            host.orders.append({"kind": "stop", "words": _OVERTAKEN})
            return
        if failure and (host.sent_out or not self._failure):
            # A friend must never hold a move that this side could forget.
            title = "Not sent" if host.sent_out else "Not stored"
            host.sent_out, self.desk.note = [], ""
            cause = _CAUSES.get(failure, _REFUSED.format(failure))
            offer_backup(self.desk, title, cause + _NOT_STORED, self._rescue)
        if self._failure and not failure:
            self.desk.say("Everything is stored again.")
        self._failure = failure
        unsaved = bool(failure) or any(screen.has_unsaved_work for screen in self.desk.stack)
        if unsaved != self._unsaved:
            self._unsaved = unsaved
            host.orders.append({"kind": "unsaved", "unsaved": unsaved})

    def rest(self) -> float | None:
        """The seconds until the next turn, or None if only a message can bring one."""
        host, desk = self.host, self.desk
        dues = [desk.next_due(), 0 if host.jobs else None]
        dues.append(host.sound_due if self._output else None)
        dues.append(self.display.frame_due if desk.changed else None)
        times = [due for due in dues if due is not None]
        return max(min(times) - host.now(), 0) if times else None


def _pasted(message: Message) -> str:
    """Less what UTF-8 cannot hold."""
    text: str = message["text"]
    return text.encode(errors="replace").decode().replace("\r\n", "\n")


def _arrived(message: Message) -> tuple[Path, ...]:
    return tuple(sorted(Path(message["folder"]).iterdir()))
