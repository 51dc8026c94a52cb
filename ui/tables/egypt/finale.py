"""What the results tell of a match of `egypt`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from engine.game import Setup
from engine.games.egypt.events import (
    PalaceReached,
    PapyrusDrawn,
    PawnMoved,
    PawnPushed,
    WallLifted,
    WallPlaced,
    WallShifted,
)
from engine.games.egypt.mechanics.race import SHUT_IN, Race
from engine.games.egypt.view import EgyptView
from ui.i18n import _, ngettext
from ui.tables.finale import Finale, Highlight, Tally, Variation
from ui.tables.scene import Scene

_Scene = Scene[EgyptView, Any]
# Feats are compared by the steps that they won. These are what the others count for.
_SHUTTING_IN, _FIRST_AT_THE_PALACE, _AT_THE_PALACE = 12, 5, 1


class EgyptFinale(Finale[EgyptView]):
    def tallies(self, scene: _Scene) -> Iterator[Tally]:
        """Minus the steps that each pawn has left, round the walls."""
        board, seats = scene.view.setup.edition.board, len(scene.players)
        pawns, homeward = ["village"] * seats, [False] * seats
        walls: dict[str, str] = {}

        def tally(line: int) -> Tally:
            trips = Race(board, tuple(walls.items()), tuple(pawns), tuple(homeward)).trips
            return Tally(line, tuple(-SHUT_IN if t.steps is None else -t.steps for t in trips))

        yield tally(-1)
        for line, event in enumerate(scene.log):
            match event:
                case PawnMoved(seat=seat, route=route) | PawnPushed(rival=seat, route=route):
                    pawns[seat] = route[-1]
                    homeward[seat] |= route[-1] == "palace"
                case WallPlaced():
                    walls[event.wall] = event.kind
                case WallLifted():
                    del walls[event.wall]
                case WallShifted():
                    walls[event.wall] = walls.pop(event.was)
                case _:
                    continue
            yield tally(line)

    def turning_point(self, scene: _Scene, winners: Sequence[int]) -> Highlight | None:
        """When the winner took the lead for good, and whether a wall did it."""
        found = super().turning_point(scene, winners)
        if found is None or found.line is None or len(winners) > 1:
            return found
        event, name = scene.log[found.line], scene.players[winners[0]].name
        if isinstance(event, WallPlaced):
            return found._replace(words=_("One wall put {name} ahead for good.", name=name))
        if isinstance(event, WallLifted):
            return found._replace(words=_("One potion put {name} ahead for good.", name=name))
        return found

    def feats(self, scene: _Scene, seat: int) -> list[Highlight]:
        rated = [*self._with_walls(scene, seat), *_on_the_way(scene, seat)]
        return [feat for _worth, feat in sorted(rated, key=lambda pair: -pair[0])]

    def gain_words(self, gain: int) -> str:
        return ngettext("You gained {n} step at once.", "You gained {n} steps at once.", gain)

    def variation(self, setup: Setup[Any]) -> Variation | None:
        if not setup.option("quick"):
            return None
        return Variation(_("Try the full game, with Papyri"), {"quick": False})

    def _with_walls(self, scene: _Scene, seat: int) -> Iterator[tuple[int, Highlight]]:
        """The seat's walls that cost a rival more than itself, and its lifts that saved steps."""
        for was, now in pairwise(self.tallies(scene)):
            event = scene.log[now.line]
            if not isinstance(event, WallPlaced | WallLifted) or event.seat != seat:
                continue
            added = [before - after for before, after in zip(was.scores, now.scores, strict=True)]
            if isinstance(event, WallLifted):
                if was.scores[seat] == -SHUT_IN and added[seat]:
                    yield _SHUTTING_IN, Highlight(_("You were shut in, and broke out!"), now.line)
                elif saved := -added[seat]:
                    words = ngettext(
                        "Your potion saved you {n} step.", "Your potion saved you {n} steps.", saved
                    )
                    yield saved, Highlight(words, now.line)
            elif (cost := max(added)) > added[seat]:
                rival = added.index(cost)
                name = scene.players[rival].name
                if now.scores[rival] == -SHUT_IN:
                    yield (
                        _SHUTTING_IN,
                        Highlight(_("Your wall shut {name} in!", name=name), now.line),
                    )
                else:
                    words = ngettext(
                        "Your wall cost {name} {n} step.",
                        "Your wall cost {name} {n} steps.",
                        cost,
                        name=name,
                    )
                    yield cost, Highlight(words, now.line)


def _on_the_way(scene: _Scene, seat: int) -> Iterator[tuple[int, Highlight]]:
    """The seat's arrival at the Palace, and the Papyri that it found."""
    lines = list(enumerate(scene.log))
    arrivals = {event.seat: line for line, event in lines if isinstance(event, PalaceReached)}
    if next(iter(arrivals), None) == seat:
        yield _FIRST_AT_THE_PALACE, Highlight(_("You were first at the Palace."), arrivals[seat])
    elif seat in arrivals:
        yield _AT_THE_PALACE, Highlight(_("You made it to the Palace."), arrivals[seat])
    if found := [n for n, event in lines if isinstance(event, PapyrusDrawn) and event.seat == seat]:
        words = ngettext("You found {n} Papyrus.", "You found {n} Papyri.", len(found))
        yield len(found), Highlight(words, found[-1])


FINALE = EgyptFinale()
