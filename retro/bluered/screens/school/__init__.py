"""The lessons and the puzzles."""
