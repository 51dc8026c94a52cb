"""The controls under the map: a hand, then the uses of what was picked from it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from engine.edition import PLAIN
from engine.games.egypt.components import GO, LIFT, PUSH, SPY, TRADE
from engine.games.egypt.moves import DISCARD, WALL
from engine.games.egypt.roads import Roads, distance_in
from engine.games.egypt.state import EgyptView
from ui.frame.table import Player, Scene
from ui.i18n import _, ngettext, sentence
from ui.tables.egypt.chart import chart_of
from ui.tables.egypt.faces import Face, face, power_words
from ui.tables.egypt.selection import Selection


class Use(NamedTuple):
    id: str
    label: str
    move: str  # where its ghost starts; if it is not legal, as much as tells the engine the use
    legal: bool
    emblem: str = ""
    wall: str = ""
    player: Player | None = None
    card: Face | None = None


class Dock:
    def __init__(self, scene: Scene[EgyptView], selection: Selection) -> None:
        self._scene, self._view, self._selection = scene, scene.view, selection
        self._box = box = scene.view.setup.edition
        self.hand = sorted((face(box, card) for card in scene.view.hand), key=lambda f: f.steps)
        held = scene.view.papyri
        self.papyri = [(face(box, papyrus), held.count(papyrus)) for papyrus in dict.fromkeys(held)]
        self.source = face(box, selection.source) if selection.source else None

    def uses(self) -> list[Use]:
        source = self._selection.source
        return list(
            self._of_card(source) if source in self._box.cards else self._of_papyrus(source)
        )

    def opening(self, papyrus: str) -> str:
        """What a tap on it picks: with one rival, there is nobody to choose."""
        if len(self._scene.players) == 2 and self._box.papyri[papyrus].effect in (PUSH, SPY):
            use = next(self._of_papyrus(papyrus))
            if use.legal:
                return use.move
        return papyrus

    def _of_card(self, card: str) -> Iterator[Use]:
        power = self._box.cards[card].power
        yield self._steps(card, self._box.cards[card].steps)
        if power == LIFT:
            yield self._use(LIFT, sentence(power_words(power)), card, LIFT)._replace(
                emblem="gi-biceps"
            )
        elif power != PLAIN:
            yield self._use(WALL, _("Block the way"), card, WALL)._replace(wall=power)
        if self._selection.starting(card, DISCARD):
            yield self._discard(card)

    def _discard(self, source: str) -> Use:
        return self._use(DISCARD, _("Discard"), source, DISCARD)._replace(emblem="gi-card-discard")

    def _of_papyrus(self, name: str) -> Iterator[Use]:
        papyrus = self._box.papyri[name]
        effect = papyrus.effect
        if effect == GO:
            yield self._steps(name, papyrus.steps)
        elif effect in (PUSH, SPY):
            for rival in self._scene.players:
                if rival.seat != self._view.seat:
                    use = self._use(f"seat-{rival.seat}", rival.name, name, effect, rival.seat)
                    yield use._replace(player=rival)
        elif effect == DISCARD:
            yield self._discard(name)
        elif effect == TRADE:
            for card in dict.fromkeys(self.hand):
                use = self._use(
                    f"card-{card.id}", f"{card.name} ({card.steps})", name, effect, card.id
                )
                yield use._replace(card=card)
        else:
            emblem = face(self._box, name).emblem
            yield self._use(effect, _("Choose a wall"), name, effect)._replace(emblem=emblem)

    def _steps(self, source: str, steps: int) -> Use:
        label = ngettext("Move {n} step", "Move {n} steps", steps)
        return self._use(GO, label, source, GO)._replace(emblem="gi-boot-prints")

    def _use(self, name: str, label: str, *words: object) -> Use:
        moves = self._selection.starting(*words)
        if not moves:
            return Use(name, label, " ".join(map(str, words)), legal=False)
        return Use(name, label, self._first_offer(moves), legal=True)

    def _first_offer(self, moves: Sequence[str]) -> str:
        """Somewhere sensible for the ghost to start, so that most moves need no aiming."""
        _source, verb, *targets = moves[0].split(" ")
        seat = self._view.seat
        assert seat is not None
        if len(moves) == 1:
            return moves[0]
        if verb == GO:
            return min(moves, key=self._steps_left(seat))
        if verb == PUSH:
            return max(moves, key=self._steps_left(int(targets[0])))
        if verb == WALL:
            return self._in_the_leaders_way(moves)
        if verb == LIFT:
            moves = self._most_freeing(moves, seat)
        return self._nearest(moves, self._view.places()[seat])

    @cached_property
    def _roads(self) -> Roads:
        return self._view.maze().roads

    def _steps_left(self, seat: int) -> Callable[[str], int]:
        """After a move of this seat's pawn."""
        rings, places = self._roads.rings(self._view.goal(seat)), self._box.board.places
        return lambda move: distance_in(rings, 1 << places[move.rpartition(" ")[2]]) or 0

    def _wall_of(self, move: str) -> int:
        return self._box.board.wall_numbers[move.rpartition(" ")[2]]

    def _in_the_leaders_way(self, moves: Sequence[str]) -> str:
        view, roads, trips = self._view, self._roads, self._view.trips(walls_aside=True)
        rivals = [seat for seat in range(len(trips)) if seat != view.seat]
        leader = min(rivals, key=lambda rival: trips[rival].steps or 0)
        pawn, rings = view.places()[leader], roads.rings(view.goal(leader))
        across = roads.walls_across(pawn, rings)
        return self._nearest([m for m in moves if across >> self._wall_of(m) & 1] or moves, pawn)

    def _most_freeing(self, moves: Sequence[str], seat: int) -> list[str]:
        pawn, homeward = self._view.places()[seat], self._view.homeward[seat]
        steps = [
            self._roads.opened_at(self._wall_of(move)).trips([pawn], [homeward])[0].steps or inf
            for move in moves
        ]
        return [move for move, left in zip(moves, steps, strict=True) if left == min(steps)]

    def _nearest(self, moves: Sequence[str], place: int) -> str:
        board = self._box.board
        return self._selection.nearest(moves, chart_of(board).areas[board.names[place]].centre)
