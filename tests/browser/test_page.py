"""What the page does for Python: the picture, keys, sound and files. The tests share one tab."""

import io
import zipfile

import pytest
from PIL import Image

from retro.formats.voc import read_voc
from tests.file_kit import colourful, saved_as
from tests.sound_kit import TONES

pytestmark = pytest.mark.slow

# Some tiles through the kinds of step that the converter takes, and through each file format.
PILLOW = """
import hashlib, io
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat
from retro.formats.pictures import read_frames
from retro.storage.home import shipped
digests = {}
for path in sorted(shipped("gifsets").glob("CLASSIC/*.GIF"))[::4]:
    tile = read_frames(path.read_bytes())[0][0]
    rgb = tile.convert("RGB")
    made = {f"resize {way}": tile.resize((45, 27), way) for way in range(6)}
    made |= {"rotate": tile.rotate(45), "blur": rgb.filter(ImageFilter.BoxBlur(2))}
    made |= {f"quantize {way}": rgb.quantize(16, way).convert("RGB") for way in range(3)}
    made |= {"multiply": ImageChops.multiply(rgb, rgb), "over": Image.alpha_composite(tile, tile)}
    ImageDraw.Draw(drawn := made.setdefault("draw", rgb.copy())).ellipse((2, 3, 20, 14), "red")
    for kind in ("PNG", "GIF", "BMP", "PCX", "TGA", "TIFF", "PPM"):
        rgb.save(file := io.BytesIO(), kind)
        made[kind] = read_frames(file.getvalue())[0][0]
    for name, picture in made.items():
        digests.setdefault(name, hashlib.sha256()).update(picture.tobytes())
digests = {name: digest.hexdigest() for name, digest in digests.items()}
"""
EVERY_MODULE = """
import importlib, pathlib, retro
top, missing = pathlib.Path(retro.__path__[0]), set()
for path in top.rglob("[a-z]*.pyc"):
    try:
        importlib.import_module(".".join(path.relative_to(top.parent).with_suffix("").parts))
    except ImportError:
        missing.add(path.parent.name)
"""
HEAR = """() => {
  self.heard = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when, offset) {
    heard.push([this.context.state, Math.max(...this.buffer.getChannelData(0).subarray(0, 9999))]);
    start.call(this, when, offset);
  };
}"""


@pytest.fixture(scope="module")
def shared(open_shared_tab):
    return open_shared_tab("#a-fragment")


@pytest.fixture
def tab(shared):
    shared.run("desk._restack(desk.stack[:1]); desk.note = ''")
    shared.settle()
    return shared


def test_the_page_shows_the_frame_with_crisp_pixels_and_knows_its_address(tab):
    tab.page.set_viewport_size({"width": 1400, "height": 960})
    tab.until("tab.display.viewport.zoom == 2")
    tab.settle()
    tab.page.evaluate("new Promise(requestAnimationFrame)")
    shown = Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB").crop((60, 0, 1340, 960))
    frame = Image.open(io.BytesIO(tab.value("desk._frame.png()"))).convert("RGB")
    assert shown.tobytes() == frame.resize(shown.size, Image.Resampling.NEAREST).tobytes()
    assert f"{tab.value('desk.settings.site')}#a-fragment" == tab.page.url
    tab.page.set_viewport_size({"width": 800, "height": 600})


def test_the_browsers_shortcuts_go_to_the_game(tab):
    tab.page.evaluate("() => { self.kept = []; onkeydown = (e) => kept.push(e.defaultPrevented) }")
    reloads = tab.value("desk.tiles.reloads")
    tab.press("F5", "F1", "F1", "F3", "Tab", "Backspace", "F11")
    assert tab.page.evaluate("kept") == [True] * 7
    assert tab.value("desk.tiles.reloads") > reloads
    assert tab.value("desk.note") == "Display filter: crt"
    tab.press("F11", "Alt+Enter")
    tab.page.wait_for_function("() => document.fullscreenElement")
    tab.page.evaluate("document.exitFullscreen()")
    tab.until("not desk.settings.fullscreen")


def test_sound_reaches_a_running_device(tab):
    tab.page.evaluate(HEAR)
    tab.click("Test sound")
    tab.page.wait_for_function("() => heard.some(([is, peak]) => is == 'running' && peak > 0.02)")
    tab.run("desk.sound.stop_music()")
    tab.until("tab.rest() is None")


def test_the_site_has_pyodides_licence_in_full(tab, address):
    text = tab.page.request.get(f"{address}licences/pyodide.txt").text()
    assert "github.com/pyodide" in text and "Exhibit B" in text


def test_pillow_gives_the_desktops_results(tab):
    exec(PILLOW, desktop := {})
    tab.run(PILLOW)
    assert tab.value("digests") == desktop["digests"]


def test_only_live_games_need_a_module_that_is_not_there(tab):
    tab.run(EVERY_MODULE)
    assert tab.value("missing") == {"transport"}


def test_the_browser_decodes_pictures_and_sounds_that_python_cannot(tab):
    picture = colourful((32, 32), [(0, 90, 0), (200, 40, 9), (9, 9, 200)])
    files = {"FOREST.JPG": saved_as(picture, "JPEG"), "WATER.WEBP": saved_as(picture, "WEBP")}
    tones = {"FIRE.MP3": "tone.mp3", "CLICK.OGG": "tone.ogg", "REFUSE.WAV": "float.wav"}
    tab.drop(files | {name: (TONES / tone).read_bytes() for name, tone in tones.items()})
    tab.click("Convert")
    tab.until("desk.home.listing('voc') and desk.home.listing('gifsets')")
    made = tab.value("{p.name: p.read_bytes() for p in desk.home.root.glob('*/**/*.[GV][IO][FC]')}")
    assert {"FOREST.GIF", "WATER.GIF"} < made.keys()
    for name in ("FIRE.VOC", "CLICK.VOC", "REFUSE.VOC"):
        assert read_voc(made[name]).seconds > 0.05


def test_what_is_packed_in_a_zip_and_cannot_be_decoded_is_refused_by_name(tab, tmp_path):
    with zipfile.ZipFile(pack := tmp_path / "PACK.ZIP", "w") as archive:
        archive.writestr("SET/FOREST.JPG", saved_as(Image.new("RGB", (32, 32)), "JPEG"))
        archive.write(TONES / "tone.mp3", "FIRE.MP3")
    tab.press("b")
    with tab.page.expect_file_chooser() as picker:
        tab.click("Restore")
    picker.value.set_files(pack)
    tab.until("'(JPEG)' in getattr(desk.top, 'text', '')")
    assert "(MP3)" in tab.value("desk.top.text")
