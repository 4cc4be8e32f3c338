"""A release's text, the Mac's archive, and the site's folder."""

import gzip
import shutil
import subprocess
import sys

import pytest

from retro import __version__
from tools.package import __main__ as package
from tools.package.notes import notes
from tools.package.web import parts, site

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


@pytest.mark.skipif(sys.platform != "linux", reason="the site is built on Linux")
def test_a_new_site_takes_the_old_ones_place_whole_or_not_at_all(tmp_path, monkeypatch):
    def build(work, folder, name):
        (folder / name).mkdir(parents=True)
        if name == "broken":
            raise KeyboardInterrupt

    monkeypatch.setattr(site, "ROOT", tmp_path)
    monkeypatch.setattr(site, "CACHE", tmp_path)
    monkeypatch.setattr(parts, "install_toolchain", lambda: None)
    monkeypatch.setattr(site, "_build", build)
    monkeypatch.setattr(site, "_build_name", iter(["old", "new", "broken"]).__next__)
    site.site()
    folder = site.site()
    with pytest.raises(KeyboardInterrupt):
        site.site()
    assert sorted(folder.parent.rglob("*")) == [folder, folder / "new"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the site is built on Linux")
def test_the_site_names_no_folder_of_its_builders():
    packs = {path.name: gzip.decompress(path.read_bytes()) for path in site.site().glob("*/*.pack")}
    assert packs
    for folder in (parts.CACHE, site.ROOT / "build", site.ROOT / "retro"):
        assert [name for name, data in packs.items() if bytes(folder) in data] == []
