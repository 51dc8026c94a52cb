"""Chooses among the puzzles found, so that no two are alike."""

from collections import Counter
from collections.abc import Sequence

from engine.puzzles.catalogue import GRADES
from sesterce.puzzles.grading import Graded

_MOST_WITH_ONE_IDEA = 4  # and the same kind of goal


def are_alike(one: Graded, other: Graded) -> bool:
    """Whether two puzzles are from one match, or have the same goal and the same idea."""
    return one.puzzle.seed == other.puzzle.seed or _essence(one) == _essence(other)


def _essence(graded: Graded) -> object:
    code, values = graded.puzzle.goal
    return code, [value for name, value in values.items() if name != "rival"], graded.idea


def choose(found: Sequence[Graded], kept: Sequence[Graded], each: int) -> list[Graded]:
    """Up to `each` new puzzles of each grade, easiest first. None is like any other."""
    taken, chosen = list(kept), list[Graded]()
    for grade in reversed(GRADES):  # the hard ones are the rarest, so they have first pick
        left = [g for g in found if g.puzzle.grade == grade]
        left = [g for g in left if not any(are_alike(g, other) for other in taken)]
        picked: list[Graded] = []
        while len(picked) < each and (best := _freshest(left, taken, picked)):
            picked.append(best)
            taken.append(best)
            left = [g for g in left if not are_alike(g, best)]
        chosen = _in_order(picked) + chosen
    return chosen


def _freshest(left: list[Graded], taken: list[Graded], picked: list[Graded]) -> Graded | None:
    """The puzzle whose goal and idea have been used least; among those, the most surprising."""
    goals = Counter(g.puzzle.goal.code for g in picked)
    ideas = Counter(g.idea for g in taken)
    both = Counter((g.puzzle.goal.code, g.idea) for g in taken)

    def staleness(g: Graded) -> tuple[float, ...]:
        code = g.puzzle.goal.code
        used = goals[code] / 2 + ideas[g.idea] + both[code, g.idea]
        return used, g.greedy, g.puzzle.lines.certain, g.puzzle.lines.share

    usable = (g for g in left if both[g.puzzle.goal.code, g.idea] < _MOST_WITH_ONE_IDEA)
    return min(usable, key=staleness, default=None)


def _in_order(puzzles: list[Graded]) -> list[Graded]:
    """Shallow ones first, then those with few lines, changing goals where that is easy."""
    left = sorted(puzzles, key=lambda g: (g.depth, g.puzzle.lines.total))
    ordered: list[Graded] = []
    while left:
        last = ordered[-1].puzzle.goal.code if ordered else None
        ordered.append(next((g for g in left[:4] if g.puzzle.goal.code != last), left[0]))
        left.remove(ordered[-1])
    return ordered
