"""The ten rivals' levels, and how strong each built-in bot is."""

RIVALS = tuple(f"rival:{number}" for number in range(1, 11))  # from the weakest to the strongest
QUICK_RIVALS = RIVALS[:7]  # they answer at once, and never look at a clock

_RATED = (*RIVALS, "random", "easy", "normal")
# As `make ladder` prints them. They are here, since the menu needs them without any game's code.
_RATINGS = {
    "parlett": (700, 840, 950, 1110, 1230, 1320, 1400, 1520, 1580, 1760, 590, 800, 1320),
    "cleocatra": (660, 810, 920, 1030, 1140, 1340, 1490, 1580, 1610, 1660, 130, 710, 1440),
    "egypt": (670, 760, 870, 960, 1010, 1090, 1130, 1250, 1260, 1330, -320, 720, 920),
    "company": (680, 850, 1020, 1140, 1330, 1490, 1610, 1680, 1760, 1870, 350, 760, 1560),
}
_UNMEASURED = (*range(680, 2000, 140), 300, 750, 1350)  # for a new game


def rating(game: str, level: str) -> int:
    """A built-in bot's Elo rating in two-player matches of a game."""
    return _RATINGS.get(game, _UNMEASURED)[_RATED.index(RIVALS[-1] if level == "hard" else level)]
