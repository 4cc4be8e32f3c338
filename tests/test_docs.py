"""The README and the pages under docs/: every link leads somewhere, and nothing is left over."""

import re
from pathlib import Path

import pytest

from retro.games import DESCRIPTIONS
from retro.play.scenario.reading import split_scenario

ROOT = Path(__file__).resolve().parents[1]
README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = [README, ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]
RELEASES = "../../releases/latest"
"""GitHub's own page, as the README reaches it. It is no file."""


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.+)$", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each relative link or picture."""
    for target in re.findall(r"\]\(([^)]+)\)", prose(page)):
        name, _, anchor = target.partition("#")
        if "://" not in name and not name.endswith(RELEASES):
            yield (page.parent / name).resolve() if name else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_resolves(page):
    broken = [
        f"{path}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    assert set(DOCS.glob("*.md")) - {path for path, _ in links(README)} == set()


def test_every_picture_is_shown():
    shown = {path for page in PAGES for path, _ in links(page)}
    assert set(DOCS.glob("pictures/*")) - shown == set()


def test_the_example_scenarios_load():
    text = (DOCS / "scenarios.md").read_text("utf-8")
    files = [found.encode() for found in re.findall(r"(?s)```\n(scenario .*?)```", text)]
    read = [DESCRIPTIONS[split_scenario(data).game.word].read_scenario(data) for data in files]
    assert [scenario.title for scenario in read] == ["The Ford", "The Corner"]
