"""The ten rivals' levels, and how strong each built-in bot is."""

RIVALS = tuple(f"rival:{number}" for number in range(1, 11))  # from the weakest to the strongest
QUICK_RIVALS = RIVALS[:7]  # they answer at once, and never look at a clock

_USUAL = dict(zip(RIVALS, range(600, 2100, 150), strict=True)) | {
    "random": 300,
    "easy": 700,
    "normal": 1350,
    "hard": 1950,
}


def rating(game: str, level: str) -> int:
    """A built-in bot's Elo rating in two-player matches of a game."""
    return _USUAL[level]
