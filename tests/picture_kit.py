"""The fixture that holds a screen to its reference picture."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

PICTURES = Path(__file__).parent / "pictures"


@pytest.fixture
def compare(request, tmp_path):
    def check(name, player, bare=True):
        path, picture = PICTURES / f"{name}.png", player.look(bare)
        if request.config.getoption("--renew-pictures"):
            picture.save(path, optimize=True)
        if box := ImageChops.difference(picture, Image.open(path).convert("RGB")).getbbox():
            picture.save(tmp_path / path.name)
            pytest.fail(f"{name} differs within {box}: see {tmp_path / path.name}")

    return check
