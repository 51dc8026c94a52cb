"""Why one move is better than another: what a game notices in a line, and its words for that."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from engine.bots.coach.lines import Line, Step
from engine.game import V
from ui.tables.scene import Player


class Fact(NamedTuple):
    """Something that comes of a move in one line. Lines are compared by their facts' amounts."""

    topic: str
    worth: float  # of each unit of the amount, to the player; negative if it goes against them
    step: Step | None  # by which it has come true; None if the move alone settles it
    amount: int = 1  # one of 0 or less is no fact
    rival: int | None = None
    about: str = ""  # a card or a place. It must be one that the player could see


class Reasons(ABC, Generic[V]):
    """One game's part in the coach's explanations. Worths only choose which fact is told."""

    own_turns: ClassVar[int] = 2  # how many of the player's turns a line lasts
    match_worth: ClassVar[float]  # of winning the match, in the units of the other facts

    @abstractmethod
    def facts(self, line: Line) -> Iterator[Fact]:
        """What a player would notice in a line, short of who wins the match."""

    @abstractmethod
    def words(self, fact: Fact, view: V, rival: str) -> str:
        """A fact as a clause about the move: "it leaves Blue a Rescue of 6".

        ", not 4" may be added, so the amount should come late in it.
        """


AnyReasons = Reasons[Any]


def rival_name(fact: Fact, players: Sequence[Player]) -> str:
    return "" if fact.rival is None else players[fact.rival].name


def rivals_in(line: Line) -> list[int]:
    return [seat for seat in range(line.start.setup.players) if seat != line.start.seat]


def this_turn(line: Line) -> list[Step]:
    """The steps of the player's own moves, until their turn ends."""
    return [step for step in line.steps if step.mover == line.start.seat and not step.turn]


def next_turn(line: Line) -> list[Step]:
    return [step for step in line.steps if step.mover == line.start.seat and step.turn]


def moves_of(line: Line, rival: int) -> list[Step]:
    return [step for step in line.steps if step.mover == rival]


def change(
    line: Line, during: Iterable[Step], measure: Callable[[Any], int | None]
) -> tuple[Step | None, int]:
    """The last of these steps that changes a view's measure, and how much they change it in all.

    A step counts for nothing if the measure is None before it or after it.
    """
    counted, last, total = set(map(id, during)), None, 0
    views = [line.start, *(step.view for step in line.steps)]
    for view, step in zip(views, line.steps, strict=False):
        if id(step) in counted:
            before, after = measure(view), measure(step.view)
            if before is not None and after is not None and before != after:
                last, total = step, total + after - before
    return last, total
