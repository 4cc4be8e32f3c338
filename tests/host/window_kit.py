"""The real `python -m retro` on a private desktop, beside a twin that has no window."""

import re
import sys

from PIL import Image

from retro.machine.events import Motion
from retro.machine.geometry import Rect
from tools.bench.speed.desktop import until


class Sitting:
    """`before` is Python to run in the game's process before it starts."""

    def __init__(self, desktop, *words, before=None):
        self.desktop, self.xdotool = desktop, desktop.xdotool
        start = ["-c", f"{before}\nimport retro.__main__"] if before else ["-m", "retro"]
        self.park()
        self.program = desktop.start(sys.executable, *start, "--audio", "none", *words)
        until(lambda: self.program.poll() is not None or self._drawn())
        assert self.program.returncode is None, self.program.communicate()

    def _drawn(self):
        """Keys are taken only from the first frame on."""
        place = self.place
        return place and self.desktop.picture().crop(place.inset(100).box).getbbox()

    @property
    def window(self):
        return self.xdotool("search", "--onlyvisible", "--name", "Retro|Tank Regime|BLUE vs RED")

    def _info(self):
        words = "xwininfo", "-stats", "-size", "-id", self.window or "1"
        return self.desktop.start(*words).communicate()[0]

    @property
    def place(self):
        numbers = re.findall(r"(?:Absolute upper-left [XY]|Width|Height): +(-?\d+)", self._info())
        return Rect(*map(int, numbers)) if numbers else None

    def becomes(self, place):
        until(lambda: self.place == place)
        return place

    def park(self, twin=None):
        """The pointer goes where it covers nothing."""
        self.xdotool("mousemove", self.desktop.rect.right - 1, self.desktop.rect.bottom - 1)
        if twin:
            twin.send(Motion(None))

    def resize(self, *size):
        self.xdotool("windowsize", self.window, *size)
        until(lambda: (place := self.place) and place.size == size)

    def shows(self, picture, scale=1):
        """Wait until the window is that picture, enlarged and centred on black, to the pixel."""
        size = picture.width * scale, picture.height * scale
        enlarged = picture.resize(size, Image.Resampling.NEAREST)

        def matches():
            if not (place := self.place):
                return None
            wanted = Image.new("RGB", place.size)
            wanted.paste(enlarged, Rect(0, 0, *place.size).middle(size).corner)
            seen = self.desktop.picture().crop(place.box)
            # The corner where the pointer is parked is not compared.
            parked = self.desktop.rect.right - place.x - 8, self.desktop.rect.bottom - place.y - 8
            for image in (seen, wanted):
                image.paste(0, (*parked, parked[0] + 8, parked[1] + 8))
            return seen.tobytes() == wanted.tobytes() and place.middle(size)

        self.picture_at, self.scale = until(matches), scale

    def point(self, at):
        x, y = self.picture_at.corner
        self.xdotool("mousemove", x + at[0] * self.scale, y + at[1] * self.scale)

    def click(self, twin, name=None, cell=None):
        """The same click for the window and its twin."""
        widget = twin.widget(name or "board")
        at = (widget.cell_rect(cell) if cell else widget.rect).centre
        self.point(at)
        self.xdotool("click", 1)
        twin.click_at(at)

    def ended(self):
        """Its exit code, and all that it printed."""
        printed = "".join(self.program.communicate(timeout=60))
        return self.program.returncode, printed
