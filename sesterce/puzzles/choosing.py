"""Chooses among the puzzles found, so that no two are alike."""

from collections import Counter
from collections.abc import Sequence
from time import process_time

from engine.puzzles.catalogue import GRADES, Puzzle
from engine.puzzles.judge import Judge
from sesterce.puzzles.fairness import is_fair
from sesterce.puzzles.grading import Graded
from sesterce.puzzles.recipes import RECIPES

_MOST_SECONDS = 0.3  # to solve one; the page is several times slower
FEWEST_MOVES_APART = 30  # in one match
_MOST_WITH_ONE_IDEA = 4  # and the same kind of goal


def are_alike(one: Graded, other: Graded) -> bool:
    """Whether two puzzles are close together in one match, or have the same goal and idea."""
    a, b = one.puzzle, other.puzzle
    is_near = abs(a.ply - b.ply) < FEWEST_MOVES_APART
    return (a.seed == b.seed and is_near) or _essence(one) == _essence(other)


def _essence(graded: Graded) -> object:
    code, values = graded.puzzle.goal
    return code, [value for name, value in values.items() if name != "rival"], graded.idea


def is_quick(puzzle: Puzzle) -> bool:
    """Whether the page can solve it without a long wait."""
    start = process_time()
    Judge(puzzle).solution()
    return process_time() - start <= _MOST_SECONDS


def _is_dull(graded: Graded) -> bool:
    routine = RECIPES[graded.puzzle.game].routine
    return graded.greedy >= 0.5 and all(step in routine for step in graded.idea)


def choose(found: Sequence[Graded], kept: Sequence[Graded], each: int) -> list[Graded]:
    """Up to `each` new puzzles of each grade, easiest first. None is like any other."""
    taken, chosen = list(kept), list[Graded]()
    for grade in reversed(GRADES):  # the hard ones are the rarest, so they have first pick
        left = [g for g in found if g.puzzle.grade == grade and not _is_dull(g)]
        left = [g for g in left if not any(are_alike(g, other) for other in taken)]
        picked: list[Graded] = []
        while len(picked) < each and (best := _freshest(left, taken, picked)):
            left.remove(best)
            if not (is_quick(best.puzzle) and is_fair(best.puzzle)):
                continue
            picked.append(best)
            taken.append(best)
            left = [g for g in left if not are_alike(g, best)]
        chosen = _in_order(picked) + chosen
    return chosen


def _freshest(left: list[Graded], taken: list[Graded], picked: list[Graded]) -> Graded | None:
    """The puzzle whose goal and idea are least used; then the most surprising, or simplest."""
    goals = Counter(g.puzzle.goal.code for g in picked)
    ideas = Counter(g.idea for g in taken)
    both = Counter((g.puzzle.goal.code, g.idea) for g in taken)

    def staleness(g: Graded) -> tuple[float, ...]:
        code = g.puzzle.goal.code
        used = goals[code] / 2 + ideas[g.idea] + both[code, g.idea]
        if g.puzzle.grade == GRADES[0]:
            return used, _has_extra_rules(g), g.puzzle.lines.total
        return used, g.greedy, g.puzzle.lines.certain, g.puzzle.lines.share

    usable = (g for g in left if both[g.puzzle.goal.code, g.idea] < _MOST_WITH_ONE_IDEA)
    return min(usable, key=staleness, default=None)


def _has_extra_rules(graded: Graded) -> bool:
    return bool(graded.puzzle.options.get("advanced"))


def _in_order(puzzles: list[Graded]) -> list[Graded]:
    """Plain rules first, then shallow ones, then few lines; and a change of goal if one is near."""
    left = sorted(puzzles, key=lambda g: (_has_extra_rules(g), g.depth, g.puzzle.lines.total))
    ordered: list[Graded] = []
    while left:
        last = ordered[-1].puzzle.goal.code if ordered else None
        ordered.append(next((g for g in left[:4] if g.puzzle.goal.code != last), left[0]))
        left.remove(ordered[-1])
    return ordered
