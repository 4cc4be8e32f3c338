"""Numbers with their nouns."""


def counted(count: int, thing: str) -> str:
    """Such as "1 point" and "1,200 points"."""
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def percent(chance: float) -> str:
    """Never rounded to a certainty that is not one."""
    return f"{round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)}%"
