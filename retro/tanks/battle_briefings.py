"""The briefings of the four shipped battles, whose .SAV files have no place for one."""

BRIEFINGS = {
    "RIVER.SAV": (
        "The Two Bridges",
        "Equal armies face each other over the King's River, and the first roll is yours.\n\n"
        "Water tanks can swim it, but forest tanks need one of its bridges. "
        "Two shots will close them both.",
    ),
    "SIEGE.SAV": (
        "The Old Castle",
        "Princess, your brother is at the moat with twice your number. His dice are smaller, "
        "so you can strike from where he cannot answer.\n\n"
        "Make him pay for each step, then go for his capital in the pass.",
    ),
    "GRAND.SAV": (
        "The Grand Army",
        "Forty tanks and three capitals a side, with rolls of up to 24. No ground is safe "
        "for long.\n\n"
        "Much of her army waits in four warehouses. Burn the last, and all within is lost.",
    ),
    "ENDGAME.SAV": (
        "The Last Eight",
        "The warehouses are ash, and four tanks a side remain. Her raiders have slipped past "
        "yours in the night.\n\n"
        "Race for her capital, or turn and hunt them down. Count before you choose.",
    ),
}
