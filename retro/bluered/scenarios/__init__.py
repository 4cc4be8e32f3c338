"""Lessons and puzzles: a position, a goal and some words, read from a .SCN file."""
