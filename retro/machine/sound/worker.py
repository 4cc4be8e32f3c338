"""Finding the sounds that were asked for, and working the driver."""

from collections import deque
from collections.abc import Callable
from typing import TypeVar

from retro.errors import Refused
from retro.machine.sound.cards import pick_card
from retro.machine.sound.driver import Driver
from retro.machine.sound.library import Library
from retro.machine.sound.output import NoDevice, Output
from retro.machine.sound.requests import Requests, SoundSettings
from retro.machine.sound.voice import Voice
from retro.storage.home import Home

T = TypeVar("T")


class SoundWorker:
    """Carries out the game's requests. Without a device, each new sound looks for one."""

    def __init__(self, home: Home, output: Output, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._library = Library(home, notify)
        self._driver = Driver(pick_card("auto"), output)
        self._setup: SoundSettings | None = None
        # The voice that last played each sound.
        self._voices: dict[str, Voice] = {}
        self._music: tuple[str, Voice] | None = None
        self._no_device = False
        try:
            self._driver.initialise()
        except NoDevice as refusal:
            self._report(refusal)

    def close(self) -> None:
        self._driver.terminate()

    def step(self, requests: Requests) -> float | None:
        self._carry_out(requests)
        self._voices = {name: voice for name, voice in self._voices.items() if not voice.ending}
        try:
            pause = self._driver.serve()
        except NoDevice as refusal:
            self._report(refusal)
            return None
        if pause is not None:
            self._no_device = False
        return pause

    def _report(self, refusal: NoDevice) -> None:
        """Once, until a device has played again."""
        if not self._no_device:
            self._no_device = True
            self._notify(str(refusal))

    def _carry_out(self, requests: Requests) -> None:
        # Taken first, so that the setup and the changes are no older than any of them.
        effects, music = _take(requests.effects), _take(requests.music)
        if (setup := requests.setup) != self._setup:
            self._configure(setup)
        for name in _take(requests.changed):
            self._library.forget(name)
            if name in self._voices:
                self._voices[name].stop()
        # The same effect twice at one instant would only be louder.
        for name in dict.fromkeys(effects):
            if not setup.muted and (voc := self._library.find(name)):
                self._voices[name] = self._driver.play(voc, endless=False)
        for request in music:
            if request:
                self._play_music(*request)
            else:
                self._driver.stop_music()

    def _configure(self, setup: SoundSettings) -> None:
        self._setup = setup
        try:
            self._driver.set_card(pick_card(setup.card))
        except Refused as refusal:
            self._notify(str(refusal))
        self._driver.set_volumes(setup.master, setup.voice, setup.music)
        self._driver.speaker(not setup.muted)
        # Paused music lets the device rest. An effect must not come back when the sound does.
        if setup.muted:
            self._driver.stop_effects()
            self._driver.pause()
        else:
            self._driver.resume()

    def _play_music(self, name: str, loop: bool) -> None:
        if self._music and self._music[0] == name and not self._music[1].ending:
            return
        if voc := self._library.find(name):
            self._voices[name] = self._driver.play_music(voc.looped() if loop else voc)
            self._music = name, self._voices[name]


def _take(waiting: deque[T]) -> list[T]:
    return [waiting.popleft() for _ in range(len(waiting))]
