"""The ten rivals' levels, and how strong each built-in bot is."""

RIVALS = tuple(f"rival:{number}" for number in range(1, 11))  # from the weakest to the strongest
QUICK_RIVALS = RIVALS[:7]  # they answer at once, and never look at a clock

_RATED = (*RIVALS, "random", "easy", "normal")
# As `make ladder` prints them. They are here, since the menu needs them without any game's code.
_RATINGS: dict[str, tuple[int, ...]] = {}
_UNMEASURED = (*range(680, 2000, 140), 300, 750, 1350)  # for a new game


def rating(game: str, level: str) -> int:
    """A built-in bot's Elo rating in two-player matches of a game."""
    return _RATINGS.get(game, _UNMEASURED)[_RATED.index(RIVALS[-1] if level == "hard" else level)]
