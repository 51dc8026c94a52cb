"""A guided first match, read from a table's `lesson.toml`.

The learner has seat 0, and `easy` has the other. The steps come in chapters. After the last step
the match is played freely to its end, which should be near.
"""

import pkgutil
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from engine.edition import Text
from engine.formats.edition_files import built_in_edition
from engine.frozen import FrozenDict
from engine.game import OptionValue
from engine.games import load_game
from engine.match import Match, info_of
from engine.match_info import HUMAN, Seat, write_info
from ui import tables


class Step(NamedTuple):
    """One idea, in at most 130 characters. With nothing to tap, the learner taps Next."""

    text: Text
    tap: str = ""  # the id of the only control that works
    look: str = ""  # the id of something to point out
    picks: Any = None  # with a board to tap: what is then picked, wherever the finger fell


class Chapter(NamedTuple):
    """At most eight steps. It begins with nothing selected, so that it can be resumed."""

    id: str  # the learner's progress is stored under it
    title: Text
    steps: Sequence[Step]
    moves: Sequence[tuple[int, str]]  # both seats'; the rival's last answer opens the next chapter


def _frozen(value: Any) -> Any:
    """The value with nothing mutable in it, since an edition is hashed."""
    if isinstance(value, dict):
        return FrozenDict({key: _frozen(item) for key, item in value.items()})
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


@dataclass(frozen=True)
class Lesson:
    game: str
    seed: int
    chapters: Sequence[Chapter]
    opening: Sequence[tuple[int, str]] = ()  # played before the learner sits down
    first: int = 0
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    box: Mapping[str, Any] = field(default_factory=dict)  # changes to the edition: a lower goal

    @property
    def steps(self) -> list[Step]:
        return [step for chapter in self.chapters for step in chapter.steps]

    @property
    def replies(self) -> list[str]:
        """The rival's moves, in order."""
        return [move for chapter in self.chapters for seat, move in chapter.moves if seat == 1]

    def skipping(self, count: int) -> "Lesson":
        """The rest of the lesson, once so many chapters have been played."""
        played = [move for chapter in self.chapters[:count] for move in chapter.moves]
        return replace(self, opening=[*self.opening, *played], chapters=self.chapters[count:])

    def match(self) -> Match:
        """The match as the learner finds it."""
        changes = {name: _frozen(value) for name, value in self.box.items()}
        edition = replace(built_in_edition(load_game(self.game)), **changes)
        match = Match(self.game, 2, self.seed, self.options, first=self.first, edition=edition)
        write_info(match.meta, replace(info_of(match), seats=(Seat(HUMAN), Seat("easy"))))
        for seat, move in self.opening:
            match.play(seat, move)
        return match


def _text(fields: dict[str, Any]) -> Text:
    return Text(fields.pop("en"), fields.pop("fr"))


def _chapter(fields: dict[str, Any]) -> Chapter:
    steps = [Step(_text(step), **step) for step in fields["step"]]
    moves = [(seat, move) for seat, move in fields["moves"]]
    return Chapter(fields["id"], _text(fields), steps, moves)


def load_lesson(game: str) -> Lesson:
    # Asked of the table's module, which is in the game's own archive.
    file = pkgutil.get_data(f"{tables.__name__}.{game}.table", "lesson.toml")
    fields = tomllib.loads((file or b"").decode())
    chapters = [*map(_chapter, fields.pop("chapter"))]
    return Lesson(game, chapters=chapters, **fields)
