"""`python -m tools.package.notes TAG REPOSITORY_URL` prints a release's text from CHANGELOG.md.

Only the standard library can be imported here.
"""

import argparse
import re
import sys

from retro import __version__
from tools import ROOT

CHANGELOG = ROOT / "CHANGELOG.md"
_RELATIVE_LINK = re.compile(r"\]\((?!\w+:|#)")
_WRAPPED = re.compile(r"(?<=\S)\n *(?=[^\s#|-])")


def notes(changelog: str, tag: str, repository: str) -> str:
    if tag != f"v{__version__}":
        sys.exit(f"The tag is {tag}, but the package's version needs v{__version__}.")
    section = changelog.partition(f"\n## {__version__}\n")[2].partition("\n## ")[0].strip()
    if not section:
        sys.exit(f"CHANGELOG.md has no text under '## {__version__}'.")
    # A release's page keeps every line break, and does not lie beside the docs.
    return _RELATIVE_LINK.sub(f"]({repository}/blob/{tag}/", _WRAPPED.sub(" ", section))


def main() -> None:
    parser = argparse.ArgumentParser(description="Print a release's text.")
    parser.add_argument("tag", help="such as v2.1.0")
    parser.add_argument("repository", help="its address, for the links")
    args = parser.parse_args()
    print(notes(CHANGELOG.read_text("utf-8"), args.tag, args.repository))


if __name__ == "__main__":
    main()
