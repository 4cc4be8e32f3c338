"""Exact searches on a bit board: costs, kills and wins."""
