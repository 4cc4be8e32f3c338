"""A release's text, and the Mac's archive."""

import shutil
import subprocess
import sys

import pytest

from retro import __version__
from tools.package import __main__ as package
from tools.package.notes import notes

TAG, REPOSITORY = f"v{__version__}", "https://example.org/retro"
CHANGELOG = f"""# Changelog

## {__version__}

### New

- One [page](docs/a.md#b),
  **wrapped**.
- [Another](https://example.com/).

## 0.1.0

Old.
"""


def test_the_notes_are_this_versions_text_with_whole_lines_and_links():
    assert notes(CHANGELOG, TAG, REPOSITORY).splitlines() == [
        "### New",
        "",
        f"- One [page]({REPOSITORY}/blob/{TAG}/docs/a.md#b), **wrapped**.",
        "- [Another](https://example.com/).",
    ]


@pytest.mark.parametrize("tag", ["v0.1.0", __version__, f"{TAG}-rc1"])
def test_a_tag_of_another_version_is_refused(tag):
    with pytest.raises(SystemExit, match=f"needs {TAG}"):
        notes(CHANGELOG, tag, REPOSITORY)


def test_a_version_with_no_text_is_refused():
    with pytest.raises(SystemExit, match="no text"):
        notes(CHANGELOG.replace(f"## {__version__}", "## Next"), TAG, REPOSITORY)


def test_this_version_has_notes_which_need_no_package_installed():
    command = sys.executable, "-S", "-Xutf8", "-m", "tools.package.notes", TAG, REPOSITORY
    assert subprocess.check_output(command, cwd=package.ROOT, timeout=60).strip()


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
@pytest.mark.filterwarnings("ignore:Python 3.14 will:DeprecationWarning")
def test_the_macs_archive_has_the_app_with_its_links_and_a_command(tmp_path, monkeypatch):
    built = tmp_path / "built"
    contents = built / package.APP / "Contents"
    for folder in (contents / "MacOS", contents / "Frameworks", built / package.FOLDER / "left"):
        folder.mkdir(parents=True)
    (contents / "MacOS" / "retro").write_text("#!/bin/sh\necho $1\n")
    (contents / "MacOS" / "retro").chmod(0o755)
    (contents / "Frameworks" / "retro").symlink_to("../Resources/retro")
    (built / "LICENCES").mkdir()
    monkeypatch.setattr(package, "ROOT", tmp_path)

    shutil.unpack_archive(package.pack(built, "macos"), tmp_path)

    folder = tmp_path / package.FOLDER
    names = {path.name for path in folder.iterdir()}
    assert names == {package.APP, "retro", "README.TXT", "LICENCES"}
    assert (folder / package.APP / "Contents/Frameworks/retro").is_symlink()
    assert subprocess.check_output([folder / "retro", "paths"], timeout=60) == b"paths\n"
