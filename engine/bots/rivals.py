"""The ten rivals' levels, and how strong each built-in bot is."""

RIVALS = tuple(f"rival:{number}" for number in range(1, 11))  # from the weakest to the strongest
QUICK_RIVALS = RIVALS[:7]  # they answer at once, and never look at a clock

_RATED = (*RIVALS, "random", "easy", "normal")
# As `make ladder` prints them. They are here, since the menu needs them without any game's code.
_RATINGS = {
    "parlett": (690, 890, 1010, 1140, 1360, 1450, 1510, 1630, 1700, 1880, 540, 770, 1470),
    "cleocatra": (610, 780, 920, 1010, 1040, 1130, 1340, 1440, 1460, 1510, 240, 770, 1270),
    "egypt": (710, 800, 860, 930, 970, 1050, 1090, 1200, 1210, 1280, -160, 760, 870),
    "company": (690, 820, 1030, 1170, 1300, 1440, 1490, 1560, 1670, 1710, 420, 760, 1450),
}
_UNMEASURED = (*range(680, 2000, 140), 300, 750, 1350)  # for a new game


def rating(game: str, level: str) -> int:
    """A built-in bot's Elo rating in two-player matches of a game."""
    return _RATINGS.get(game, _UNMEASURED)[_RATED.index(RIVALS[-1] if level == "hard" else level)]
