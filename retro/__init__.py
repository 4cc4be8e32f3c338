"""Tank Regime and BLUE vs RED, recreated from their manuals."""

__version__ = "2.1.0"
