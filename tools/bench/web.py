"""The site's figures in Chromium: `python -m tools.bench.web`. Needs the `browser` extra."""

import gzip
import shutil
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from typing import Any

from tools.browser import PATIENCE_MS, OpenTab, chromium, served
from tools.package.web.parts import PYODIDE, run
from tools.package.web.site import site

_STARTS, _TURNS, _STILL_SECONDS = 3, 6, 3
_BARE = """<script type="module">
import { loadPyodide } from "./package/pyodide.mjs";
await loadPyodide({ packageBaseUrl: location.href });
performance.mark("first frame");
</script>"""
_MARK = "() => performance.getEntriesByName('first frame')[0]?.startTime"
_EXPERTS = """
from retro.tanks.game import Battle
from retro.tanks.screens.menus.main_menu import start
desk.settings.override("speed", "instant")
start(desk, loaded=(game := Battle.between(("expert", "expert"), 1)))
desk.sound.music("PRINCESS", loop=True)
"""
# Moves the pointer at every display frame, and notes each frame drawn and each piece of sound.
_WATCH = """() => {
  Object.assign(self, { drawn: [], pieces: [], moving: true });
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...words) {
    drawn.push(performance.now());
    putImageData.apply(this, words);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset) {
    pieces.push([when, when + this.buffer.duration - offset]);
    start.call(this, when, offset);
  };
  const move = (time) => {
    const where = { isPrimary: true, button: -1, clientX: 200 + (time % 400), clientY: 300 };
    document.documentElement.dispatchEvent(new PointerEvent("pointermove", where));
    if (moving) requestAnimationFrame(move);
  };
  move(0);
}"""


def _megabytes_first(folder: Path) -> float:
    files = [folder / "index.html", *folder.glob("*/*.js"), *folder.glob("*/*.pack")]
    first = (path.read_bytes() for path in files if path.name != "later.pack")
    return sum(min(len(data), len(gzip.compress(data))) for data in first) / 1e6


def _start_seconds(browser: Any, address: str) -> float:
    """With nothing cached."""
    with browser.new_context() as context:
        (page := context.new_page()).goto(address)
        return float(page.wait_for_function(_MARK, timeout=PATIENCE_MS).json_value()) / 1000


def _processor_seconds(browser: Any) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(each["cpuTime"] for each in processes if each["type"] == "renderer"))


def _still(browser: Any, tab: OpenTab) -> None:
    tab.until("tab._output and tab.rest() is None")
    time.sleep(_STILL_SECONDS)  # the browser goes on optimising what has just run
    before = _processor_seconds(browser)
    time.sleep(_STILL_SECONDS)
    print(
        f"A still screen: {(_processor_seconds(browser) - before) / _STILL_SECONDS:.1%} of a core"
    )


def _thinking(tab: OpenTab) -> None:
    tab.press("Tab")  # which allows sound
    tab.run(_EXPERTS)
    tab.until("game.turns >= 2")
    tab.page.evaluate(_WATCH)
    tab.until(f"game.turns >= {2 + _TURNS} or game.position.result")
    drawn, pieces = tab.page.evaluate("() => { moving = false; return [drawn, pieces] }")
    waits = [later - earlier for earlier, later in pairwise(drawn)]
    print(
        f"While expert thinks: a frame every {statistics.median(waits):.0f} ms, "
        f"{max(waits):.0f} ms at worst"
    )
    spare = [end - start for (_, end), (start, _) in pairwise(pieces)]
    print(
        f"Its sound: {sum(each < 0 for each in spare)} gaps in {len(spare)} seams, "
        f"and never less than {min(spare):.2f} s in hand"
    )


def main() -> None:
    print(f"Before the first frame: {_megabytes_first(site()):.1f} MB, gzipped (at most 12)")
    with tempfile.TemporaryDirectory() as name, served(work := Path(name)) as root:
        shutil.copytree(site(), work / "site")
        run("tar", "xzf", PYODIDE.fetched(), cwd=work)
        (work / "index.html").write_text(_BARE)
        with chromium() as browser:
            pairs = [
                [_start_seconds(browser, root + path) for path in ("", "site/")]
                for _ in range(_STARTS)
            ]
            bare, ours = map(statistics.median, zip(*pairs, strict=True))
            print(
                f"The first frame: {ours:.1f} s, {ours / bare:.2f} times a bare Pyodide's "
                f"{bare:.1f} s (at most 1.5)"
            )
            tab = OpenTab(browser.new_context(), root + "site/")
            _still(browser, tab)
            _thinking(tab)


if __name__ == "__main__":
    main()
