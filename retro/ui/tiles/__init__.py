"""Watching the tile set in use, and telling of its faults."""
