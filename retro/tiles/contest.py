"""The contest's verdict on one file: its picture, or what is wrong and how to mend it."""

from pathlib import Path

from PIL import Image

from retro.errors import Problem, Refused
from retro.formats import gif
from retro.machine.geometry import Size
from retro.storage.files import read_file


class NeedsConverting(Refused):
    """A picture that converting would mend. `cause` leaves out the command that does it."""

    def __init__(self, cause: str, command: str) -> None:
        super().__init__(f"{cause}. Mend it with: {command}")
        self.cause = cause


def judge(data: bytes, path: Path, size: Size | None = None) -> tuple[Image.Image, list[str]]:
    """The picture and any warnings. `size` is what a tile of that name must measure."""
    renamed = path.parent / f"{path.name.partition('.')[0]}.GIF"
    mended = path if path.suffix.upper() == ".GIF" else renamed
    cure = f'retro gif convert "{path}" "{mended}"'
    if not data.startswith(b"GIF"):
        raise NeedsConverting("is not a GIF file", cure)
    headers = gif.read_headers(data)
    faults = []
    if headers.broken_rules:
        faults.append(f"breaks the contest's rules: {', '.join(headers.broken_rules)}")
    if size and headers.size != size:
        faults.append(f"is {size_words(headers.size)} but must be {size_words(size)}")
        cure += f" --size {size_words(size)}"
    if faults:
        raise NeedsConverting(", and ".join(faults), cure)
    return gif.decode(headers)


def load_gif(path: Path, size: Size | None = None) -> tuple[Image.Image, list[Problem]]:
    image, warnings = read_file(path, gif.MAX_BYTES, lambda data: judge(data, path, size))
    return image, [Problem(f"warning: {warning}", path) for warning in warnings]


def size_words(size: Size) -> str:
    return f"{size[0]}x{size[1]}"
