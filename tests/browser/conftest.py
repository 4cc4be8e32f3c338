"""The site in Chromium, served from a folder below the root, as it may be anywhere."""

import os
from importlib.util import find_spec

import pytest

from tools.browser import OpenTab, chromium, served
from tools.package.web.site import site


@pytest.fixture(scope="session")
def address(need):
    need("chromium", "micromamba")
    if not find_spec("playwright"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("pip install '.[browser]'")
    folder = site()
    with served(folder.parent) as root:
        yield f"{root}{folder.name}/"


# For no longer than a module, since Playwright's event loop would be in the way of other tests.
@pytest.fixture(scope="module")
def browser(address):
    with chromium() as opened:
        yield opened


def _profile(browser, address, **device):
    """Opens tabs in a new profile, and fails if one has a fault or asks for anything elsewhere."""
    size, allowed = {"width": 800, "height": 600}, ["clipboard-read", "clipboard-write"]
    context, asked, tabs = browser.new_context(viewport=size, permissions=allowed, **device), [], []
    context.on("request", lambda request: asked.append(request.url))

    def open_tab(fragment=""):
        tabs.append(OpenTab(context, address + fragment))
        return tabs[-1]

    yield open_tab
    context.close()
    assert [url for url in asked if not url.startswith((address, "blob:"))] == []
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture
def open_tab(browser, address):
    yield from _profile(browser, address)


@pytest.fixture
def open_tablet(browser, address):
    yield from _profile(browser, address, has_touch=True, is_mobile=True)


@pytest.fixture(scope="module")
def open_shared_tab(browser, address):
    yield from _profile(browser, address)
