"""A driver in the manner of Creative's CT-VOICE.DRV, which also mixes effects over music."""

from retro.formats.voc import Voc
from retro.machine.sound.cards import LOUDEST, Card
from retro.machine.sound.output import NoDevice, Output
from retro.machine.sound.voice import DONE, Voice

EFFECTS_AT_ONCE = 6
_MUSIC_FADE = 0.25


class Driver:
    """Plays sounds on a card. Its calls belong to one thread, which must keep calling `serve`."""

    def __init__(self, card: Card, output: Output) -> None:
        self._card = card
        self._output = output
        self._volumes = (LOUDEST, LOUDEST, LOUDEST)
        self._speaker = True
        self._paused = False
        self._effects: list[Voice] = []
        self._music: list[Voice] = []
        self._latest: Voice | None = None

    def initialise(self) -> None:
        """Open the device. Refused if there is none."""
        self._output.open()

    def terminate(self) -> None:
        """Fade out whatever is playing, and give the device back."""
        self.stop()
        self._output.close()

    def serve(self) -> float | None:
        """Let the output act on the calls so far. Returns the seconds until it needs this again,
        or None in silence. Refused without a device, and then every sound is dropped."""
        for voices in (self._effects, self._music):
            voices[:] = [voice for voice in voices if not voice.done]
        try:
            return self._output.serve((*self._music, *self._effects))
        except NoDevice:
            # Or they would come out late, whenever a device turned up.
            self.stop()
            self._effects.clear()
            self._music.clear()
            raise

    @property
    def status(self) -> int:
        """Of the sound last started: 0xFFFF playing, a marker's value once passed, 0 done."""
        return self._latest.status if self._latest else DONE

    def set_card(self, card: Card) -> None:
        self._card = card
        self._update_voices()

    def set_volumes(self, master: int, voice: int, music: int) -> None:
        self._volumes = master, voice, music
        self._update_voices()

    def speaker(self, on: bool) -> None:
        """With the speaker off, sounds run on unheard."""
        self._speaker = on
        self._update_voices()

    def play(self, voc: Voc, endless: bool = True) -> Voice:
        """Start an effect. One too many takes the place of the oldest."""
        playing = [voice for voice in self._effects if not voice.ending]
        if len(playing) == EFFECTS_AT_ONCE:
            playing[0].stop()
        return self._start(voc, self._effects, endless)

    def play_music(self, voc: Voc) -> Voice:
        """Start music in place of any other."""
        self.stop_music()
        return self._start(voc, self._music, endless=True)

    def stop_music(self) -> None:
        for voice in self._music:
            voice.stop(_MUSIC_FADE)

    def stop_effects(self) -> None:
        for voice in self._effects:
            voice.stop()

    def stop(self) -> None:
        for voice in (*self._music, *self._effects):
            voice.stop()

    def pause(self) -> None:
        self._paused = True
        self._update_voices()

    def resume(self) -> None:
        """The driver's "continue"."""
        self._paused = False
        self._update_voices()

    def break_loop(self) -> None:
        """Let each sound leave the repeat that it is in, at the end of the pass being rendered.

        An output renders up to a second ahead of what is heard.
        """
        for voice in (*self._music, *self._effects):
            voice.cursor.break_loop()

    def _start(self, voc: Voc, voices: list[Voice], endless: bool) -> Voice:
        gain = 0 if self._paused else self._gain(voices)
        self._latest = Voice(voc, self._card, gain, endless)
        voices.append(self._latest)
        # Sounds started faster than they can fade must not pile up.
        del voices[: -2 * EFFECTS_AT_ONCE]
        self._update_voices()
        return self._latest

    def _gain(self, voices: list[Voice]) -> float:
        master, voice, music = self._volumes
        return self._speaker * self._card.gain(master, music if voices is self._music else voice)

    def _update_voices(self) -> None:
        for voices in (self._effects, self._music):
            for voice in voices:
                voice.card, voice.gain, voice.paused = self._card, self._gain(voices), self._paused
