"""What each level of the computer sees."""

SEES = {
    "easy": "notices 4 squares for each rank, by chance, and tries no reply",
    "normal": "notices 32 squares for each rank, by chance, and tries no reply",
    "hard": "looks at every square, then tries replies to its best moves, about 100 boards",
    "expert": "looks at every square, then follows the best lines through about 1,000 boards",
}


def level_words(level: str) -> str:
    """Empty for a yardstick, which no screen offers."""
    return f"{level.title()} {SEES[level]}." if level in SEES else ""
