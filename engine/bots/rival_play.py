"""How the first nine rivals choose: by a taste, and with more or less care.

A rival's skill, from its game's `Tactics.skills`, is on this scale:

    0  plays like `easy`, but overlooks the best move unless it is obvious
    1  `easy`, which sees little and misjudges it
    2  `normal`, which sees its own turn but no answer to it
    3  a brief search, which sees most threats
    4  `hard`

Up to 3, a skill between two of these is the chance of taking the greater care over a decision.
From there on it sets the length of the search.
"""

from collections.abc import Callable, Sequence
from typing import Any

from engine.bots.search import Search
from engine.game import View
from engine.rng import Rng
from engine.tactics import AnyTactics, Taste

CALM, FIERCE, GREEDY, SHOWY = Taste
TASTES = (CALM, SHOWY, FIERCE, GREEDY, FIERCE, GREEDY, CALM, SHOWY, CALM)  # by rival
SHORTEST = 0.02  # of `hard`'s work: the search of a skill just over 3


def rival_move(
    tactics: AnyTactics,
    number: int,  # from 0
    view: View[Any],
    moves: Sequence[str],
    rng: Rng,
    should_stop: Callable[[], bool],
) -> str:
    """The move of one of the first nine rivals."""
    skill = tactics.skills[number]
    liked = tactics.to_taste(view, moves, TASTES[number])
    care = int(skill + rng.fraction())
    if care >= 3:
        work = tactics.brief_work if skill <= 3 else SHORTEST ** (4 - skill) * tactics.search_work
        return Search(tactics, view, rng, should_stop).best(moves, work, liked)
    ratings = dict(zip(moves, tactics.ratings(view, moves), strict=True))
    if care == 0 and not tactics.is_plain_to_all(view):
        moves = _but_the_best(ratings, tactics.obvious_loss)
    # The less care a rival takes, the more it gives up for its taste.
    loss = (tactics.obvious_loss, 1.5 * tactics.small_loss, tactics.small_loss)[care]
    floor = max(ratings[move] for move in moves) - loss
    moves = [move for move in liked if move in moves and ratings[move] >= floor] or moves
    if len(moves) == 1:
        return moves[0]
    if care < 2:
        return tactics.easy(view, moves, rng)
    return tactics.by_ratings(view, moves, [ratings[move] for move in moves], rng)


def _but_the_best(ratings: dict[str, float], obvious: float) -> list[str]:
    """The moves without the best-rated, unless the next is far worse."""
    best = max(ratings.values())
    others = [move for move, rating in ratings.items() if rating < best]
    return others if any(ratings[move] > best - obvious for move in others) else list(ratings)
