"""`python -m tools.wine python -m pytest` runs a Windows command. With none, it only sets up."""

import sys

from tools import ROOT
from tools.wine.install import install
from tools.wine.session import run_in_wine, windows_path

install()
if sys.argv[1:]:
    sys.exit(run_in_wine(*sys.argv[1:], PYTHONPATH=windows_path(ROOT)))
