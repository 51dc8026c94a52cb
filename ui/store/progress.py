"""What one player has done alone: stars on the journey, rated duels, daily deals and puzzles.

It is stored inside the player's profile. Everything has a key, and of two values under one key a
rule picks one, so merging gives the same in any order and counts nothing twice.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from engine.errors import BadSave, problem
from engine.formats.saves import check_format
from engine.games import GAMES

FORMAT = 1
MOST_STARS = 3
T = TypeVar("T")


class Duel(NamedTuple):
    """A match of two against a bot, played with no help. Ratings are worked out from these."""

    at: int  # when it ended, in milliseconds since 1970
    level: str
    points: int  # 2 for a win, 1 for a draw, 0 for a loss


class DayResult(NamedTuple):
    """The first finished try at a daily deal."""

    at: int
    match_id: str
    won: bool
    helped: bool  # by any assist
    seat: int  # the player's
    scores: tuple[int, ...]  # by seat


class CoachResult(NamedTuple):
    """How the coach fared at a daily deal, in the player's seat."""

    won: bool
    scores: tuple[int, ...]


class PuzzleResult(NamedTuple):
    at: int  # when it was solved, or else when help was first given
    solved: bool
    hinted: bool  # before it was solved


@dataclass(frozen=True)
class Progress:
    """One player's progress in one game."""

    stars: Mapping[int, int] = field(default_factory=dict)  # by the number of the rival beaten
    duels: Mapping[str, Duel] = field(default_factory=dict)  # by match
    days: Mapping[str, DayResult] = field(default_factory=dict)  # by date, as 2027-01-05
    puzzles: Mapping[int, PuzzleResult] = field(default_factory=dict)  # by number
    coach: Mapping[str, CoachResult] = field(default_factory=dict)  # by date

    def __or__(self, other: "Progress") -> "Progress":
        """Both together: the most stars, the earlier of two results, the better try at a puzzle."""
        return Progress(
            merged(self.stars, other.stars, max),
            merged(self.duels, other.duels, min),
            merged(self.days, other.days, min),
            merged(self.puzzles, other.puzzles, _better_try),
            merged(self.coach, other.coach, min),
        )

    def dated_results(self) -> set[object]:
        """What no other player's progress could hold too."""
        return {*self.duels.items(), *self.days.items(), *self.puzzles.items()}


def merged(
    ours: Mapping[Any, T], theirs: Mapping[Any, T], pick: Callable[[T, T], T]
) -> dict[Any, T]:
    """All the entries of both. `pick` settles a key that they share."""
    return {
        **ours,
        **theirs,
        **{key: pick(ours[key], theirs[key]) for key in ours if key in theirs},
    }


def _better_try(*tries: PuzzleResult) -> PuzzleResult:
    """Solved beats unsolved. A hint is only forgotten for a solution that had none."""
    return max(tries, key=lambda one: (one.solved, one.hinted != one.solved, -one.at))


def progress_fields(by_game: Mapping[str, Progress]) -> dict[str, Any]:
    """As it is stored. Games stand beside the format's number, to keep a backup shallow."""
    return {"format": FORMAT} | {game: vars(progress) for game, progress in by_game.items()}


def read_progress(fields: object) -> dict[str, Progress]:
    """Each game's progress, from what `progress_fields` gave. `BadSave` refuses anything else."""
    if not isinstance(fields, dict):
        raise BadSave(problem("damaged_player"))
    check_format(fields.get("format"), FORMAT)
    return {game: _read_game(fields[game]) for game in GAMES if game in fields}


def _read_game(fields: object) -> Progress:
    match fields:
        case {
            "stars": {**stars},
            "duels": {**duels},
            "days": {**days},
            "puzzles": {**puzzles},
            "coach": {**coach},
        }:
            return Progress(
                {_read_number(rival): _read_stars(count) for rival, count in stars.items()},
                {str(match_id): _read_duel(duel) for match_id, duel in duels.items()},
                {str(date): _read_day(day) for date, day in days.items()},
                {_read_number(number): _read_puzzle(one) for number, one in puzzles.items()},
                {str(date): _read_coach(one) for date, one in coach.items()},
            )
    raise BadSave(problem("damaged_player"))


def _read_number(key: object) -> int:
    if isinstance(key, str) and key.isdecimal() and len(key) < 6:
        return int(key)
    raise BadSave(problem("damaged_player"))


def _read_stars(count: object) -> int:
    if type(count) is int and 1 <= count <= MOST_STARS:
        return count
    raise BadSave(problem("damaged_player"))


def _read_duel(fields: object) -> Duel:
    match fields:
        case [int(at), str(level), int(points)] if 0 <= points <= 2:
            return Duel(at, level, points)
    raise BadSave(problem("damaged_player"))


def _read_day(fields: object) -> DayResult:
    match fields:
        case [int(at), str(match_id), bool(won), bool(helped), int(seat), list(scores)] if (
            seat in range(len(scores)) and all(type(score) is int for score in scores)
        ):
            return DayResult(at, match_id, won, helped, seat, tuple(scores))
    raise BadSave(problem("damaged_player"))


def _read_coach(fields: object) -> CoachResult:
    match fields:
        case [bool(won), [int(ours), int(theirs)]]:
            return CoachResult(won, (ours, theirs))
    raise BadSave(problem("damaged_player"))


def _read_puzzle(fields: object) -> PuzzleResult:
    match fields:
        case [int(at), bool(solved), bool(hinted)]:
            return PuzzleResult(at, solved, hinted)
    raise BadSave(problem("damaged_player"))
