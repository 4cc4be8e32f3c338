"""The host's sound outputs, by name."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from retro.errors import Refused
from retro.machine.sound.output import NoDevice, Output

if TYPE_CHECKING:
    from retro.machine.sound.voice import Voice


_NAMES = ("miniaudio", "simpleaudio", "none")


class _Deferred:
    """An output whose modules are imported when it opens, which is after the first frame."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._output: Output | None = None

    def open(self) -> None:
        output: Output
        try:
            if self._name == "miniaudio":
                from retro.host.audio.stream import Stream

                output = Stream()
            else:
                from retro.host.audio.buffers import Buffers

                output = Buffers()
        except ImportError as error:
            raise NoDevice(f"{error.name} cannot be imported") from error
        output.open()
        self._output = output

    def serve(self, voices: "Sequence[Voice]") -> float | None:
        if not self._output and any(voice.sounding for voice in voices):
            self.open()
        return self._output.serve(voices) if self._output else None

    def close(self) -> None:
        if self._output:
            self._output.close()


def open_output(name: str) -> Output | None:
    if name not in _NAMES:
        raise Refused(f"There is no audio output {name}. Choose from {', '.join(_NAMES)}.")
    return None if name == "none" else _Deferred(name)
