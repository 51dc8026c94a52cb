"""The text of moves, and the coordinates in it.

Album place `p` lies between seat `p` and the seat on its left. Its Gaul side is side `2p`, and
its Roman side `2p + 1`. A spot is a side and an index in its row.
"""

from engine.games.company.components import BOAR, BONUSES, COLOURS, NEUTRAL, TOKENS

MOST_PLAYERS = 4
MOST_CARDS = 240
PLACES = "abcd"
_SIDES = range(2 * MOST_PLAYERS)

Spot = tuple[int, int]

BONUS, REFRESH, DONE, POWER, DECLINE = "bonus", "refresh", "done", "power", "decline"
TARGET = "target"
PAYS = {token: f"pay {token}" for token in TOKENS}
CHOICES = {token: f"choose {token}" for token in BONUSES}
REPEATS = tuple(f"repeat {place}" for place in PLACES)
ORIENTATIONS = tuple(f"side {colour}" for colour in COLOURS)

_SPOT_NAMES = [
    [f"{PLACES[side // 2]}-{COLOURS[side % 2]}-{index + 1}" for index in range(MOST_CARDS)]
    for side in _SIDES
]
SPOTS = {name: (side, i) for side in _SIDES for i, name in enumerate(_SPOT_NAMES[side])}
# By first word, side and index.
AIMS = {
    word: [[f"{word} {name}" for name in names] for names in _SPOT_NAMES]
    for word in (TARGET, *BONUSES)
}


def plays(card: str, camp: str) -> tuple[str | None, ...]:
    return tuple(
        play(card, side // 2) if camp in (NEUTRAL, COLOURS[side % 2]) else None for side in _SIDES
    )


def play(card: str, place: int) -> str:
    return f"play {card} {PLACES[place]}"


def read_play(rest: str) -> tuple[str, int]:
    """The card and the place, from what follows the first word. An unknown place is -1."""
    card, _, letter = rest.partition(" ")
    return card, PLACES.find(letter) if len(letter) == 1 else -1


def discard(card: str) -> str:
    return f"discard {card}"


def bonus_spent_on(use: str) -> str:
    word = use.partition(" ")[0]
    return BOAR if word == "repeat" else word
