"""The built-in bots: four levels, and ten rivals."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.arguments import require_view
from engine.bots.rivals import QUICK_RIVALS, RIVALS
from engine.errors import BadArgument, problem, require_choice
from engine.game import View
from engine.games import load_game, load_tactics
from engine.rng import Rng, seed_or_fresh

LEVELS = ("random", "easy", "normal", "hard")
BUILT_IN = (*LEVELS, *RIVALS)


def never() -> bool:
    """The default `should_stop`. It is no lambda, so that a bot pickles."""
    return False


class Bot:
    """Chooses moves at one level. It has no memory, so it can take over any seat at any point."""

    def __init__(
        self,
        game: str,
        level: str,
        seed: int,
        should_stop: Callable[[], bool] | None = None,
        effort: float = 1.0,  # the part of its usual work that `hard` does
    ) -> None:
        self._game = load_game(game).id
        require_choice(level, BUILT_IN, "unknown_level")
        self._level = level
        self._seed = seed
        self._should_stop = never if level in QUICK_RIVALS else should_stop or never
        self._effort = effort

    def choose(self, view: View[Any], moves: Sequence[str]) -> str:
        """One of the moves. The same seed, view and moves give the same answer."""
        require_view(view)
        require_choice(view.setup.edition.game, [self._game], "view_of_another_game")
        if not moves or view.seat not in view.waiting:
            raise BadArgument(problem("no_move_to_choose", seat=view.seat))
        if len(moves) == 1:
            return moves[0]
        tactics = load_tactics(self._game)
        view = tactics.canonical_view(view)
        rng = Rng(self._seed, repr(view))
        match self._level:
            case "random":
                return rng.choice(moves)
            case "easy":
                return tactics.easy(view, moves, rng)
            case "normal":
                return tactics.normal(view, moves, rng)
        # Imported here, since the page needs this module's names at its start.
        from engine.bots.rival_play import rival_move
        from engine.bots.search import Search

        if self._level in RIVALS[:-1]:
            number = RIVALS.index(self._level)
            return rival_move(tactics, number, view, moves, rng, self._should_stop)
        search = Search(tactics, view, rng, self._should_stop)
        return search.best(moves, self._effort * tactics.search_work)


def make_bot(
    game: str,
    level: str,
    seed: int | None = None,
    *,
    should_stop: Callable[[], bool] | None = None,
) -> Bot:
    """A built-in bot. Once `should_stop()` is true, `hard` answers with its best move so far."""
    return Bot(game, level, seed_or_fresh(seed), should_stop)
