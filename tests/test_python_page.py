import doctest
from pathlib import Path

import pytest

from retro.host import audio
from tests.sound_kit import Speaker


class RunningSpeaker(Speaker):
    """Stands in for the sound device, and plays a little at each call."""

    def serve(self, voices):
        super().serve(voices)
        self.listen(0.05)
        return 0 if voices else None


@pytest.mark.thorough
def test_every_example_gives_what_the_page_shows(monkeypatch):
    monkeypatch.setattr(audio, "open_output", lambda name: RunningSpeaker())
    page = Path(__file__).parents[1] / "docs" / "python.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 40) == (0, True)
