"""The site in headless Chromium, on loopback, for the tests and the benchmark."""

import ast
import shutil
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tools.package.web.serve import server

PATIENCE_MS = 120_000
_FLAGS = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--enable-unsafe-swiftshader",  # WebGL with no graphics card
]
_DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) dataTransfer.items.add(new File([new Uint8Array(data)], name));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """The folder's address, while a plain server has it."""
    with server(folder) as serving:
        threading.Thread(target=serving.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{serving.server_port}/"
        finally:
            serving.shutdown()


@contextmanager
def chromium() -> Iterator[Any]:
    """Playwright's handle on the Chromium that is on PATH."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)


class OpenTab:
    """A tab with the games in it. Its mouse and keys are the browser's own."""

    def __init__(self, context: Any, address: str) -> None:
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.faults: list[object] = []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.goto(address)
        self._await_start()

    def reload(self) -> None:
        self.page.reload()
        self._await_start()

    def _await_start(self) -> None:
        self.page.locator("#screen:visible, #notice:visible").first.wait_for()
        assert not self.notice, self.notice
        self.page.workers[-1].evaluate("() => pyodide.globals.set('tab', tab)")
        self.run("desk = tab.desk")

    @property
    def notice(self) -> str:
        """Why the page has stopped, if it has."""
        return str(self.page.text_content("#words"))

    def run(self, code: str) -> None:
        """Run Python in the tab, where `tab` and `desk` are defined, and give it a turn."""
        self._python(f"{code}\nNone")
        self.page.workers[-1].evaluate("() => onmessage({ data: { kind: 'nothing' } })")

    def _python(self, code: str) -> Any:
        return self.page.workers[-1].evaluate("code => pyodide.runPython(code)", code)

    def value(self, expression: str) -> Any:
        return ast.literal_eval(self._python(f"repr(({expression}))"))

    def until(self, condition: str) -> None:
        end = time.monotonic() + PATIENCE_MS / 1000
        while time.monotonic() < end:
            assert not self.notice, self.notice
            if self.value(f"bool({condition})"):
                return
            self.page.wait_for_timeout(25)
        raise TimeoutError(f"{condition}, on {self.value('str(desk.stack), desk.note')}")

    def settle(self) -> None:
        """Until the screen is still. A note or a tip may stay."""
        self.page.wait_for_timeout(50)
        self.until("not (desk.top.script or desk.changed or desk._fade or tab.host.jobs)")

    def press(self, *keys: str) -> None:
        """By Playwright's names, such as "Enter" or "Control+v"."""
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def place(self, at: tuple[int, int]) -> tuple[float, float]:
        """A pixel of the framebuffer, on the page."""
        box, width = self.page.locator("#screen").bounding_box(), self.value("desk.mode.size[0]")
        zoom = box["width"] / width
        return box["x"] + (at[0] + 0.5) * zoom, box["y"] + (at[1] + 0.5) * zoom

    def click_at(self, at: tuple[int, int]) -> None:
        """It never counts as the second half of a double click."""
        self._python("desk.controls._last_press = None")
        self.page.mouse.click(*self.place(at))
        self.settle()

    def centre(self, name: str) -> Any:
        """Of the widget of that name, once there is one."""
        found = f"[tuple(w.rect.centre) for w in desk.top.widgets if w.name == {name!r}]"
        self.until(found)
        return self.value(found)[0]

    def click(self, name: str) -> None:
        self.click_at(self.centre(name))

    def drop(self, files: dict[str, bytes]) -> None:
        self.page.evaluate(_DROP, [[name, list(data)] for name, data in files.items()])

    def downloaded(self, action: Callable[[], object]) -> tuple[str, bytes]:
        with self.page.expect_download() as coming:
            action()
        return coming.value.suggested_filename, Path(coming.value.path()).read_bytes()
