"""What makes the shipped files and measures the product. Not installed."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
"""The checkout."""
SAMPLES = ROOT / "tests" / "samples"

# No tool may reach the public servers for playing a friend, even by a random click.
os.environ.setdefault("RETRO_MAILBOX", "ws://127.0.0.1:9/v1")
os.environ.setdefault("RETRO_RELAY", "tcp:127.0.0.1:9")
