"""What the results tell of a match of `egypt`."""

from collections.abc import Iterator
from typing import Any

from engine.game import Setup
from engine.games.egypt.events import PalaceReached, PawnMoved, PawnPushed
from engine.games.egypt.mechanics.maze import bare_maze
from engine.games.egypt.view import EgyptView
from ui.i18n import _, ngettext
from ui.tables.finale import Finale, Tally, Variation
from ui.tables.scene import Scene


class EgyptFinale(Finale[EgyptView]):
    def tallies(self, scene: Scene[EgyptView, Any]) -> Iterator[Tally]:
        """Minus the steps that each pawn has left, not counting walls."""
        board, homeward = scene.view.setup.edition.board, set()
        roads = bare_maze(board).roads

        def score(place: int, is_homeward: bool) -> int:
            return -(roads.trips([place], [is_homeward])[0].steps or 0)

        scores = [score(board.village, False)] * len(scene.players)
        yield Tally(-1, tuple(scores))
        for line, event in enumerate(scene.log):
            if isinstance(event, PalaceReached):
                homeward.add(event.seat)
            elif isinstance(event, PawnMoved | PawnPushed):
                seat = event.rival if isinstance(event, PawnPushed) else event.seat
                scores[seat] = score(board.places[event.route[-1]], seat in homeward)
                yield Tally(line, tuple(scores))

    def gain_words(self, gain: int) -> str:
        return ngettext("You gained {n} step at once.", "You gained {n} steps at once.", gain)

    def variation(self, setup: Setup[Any]) -> Variation | None:
        if not setup.option("quick"):
            return None
        return Variation(_("Try the full game, with Papyri"), {"quick": False})


FINALE = EgyptFinale()
