"""Mines BLUE vs RED's shipped puzzles."""
