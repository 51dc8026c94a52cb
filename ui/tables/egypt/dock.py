"""The controls under the map: a hand, then the uses of what was picked from it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.edition import PLAIN
from engine.games.egypt.components import GO, LIFT, PUSH, SPY, TRADE
from engine.games.egypt.moves import DISCARD, WALL
from engine.games.egypt.state import EgyptView
from ui.i18n import _, ngettext, sentence
from ui.tables.egypt.chart import chart_of
from ui.tables.egypt.faces import Face, face, power_words
from ui.tables.egypt.race import race_of
from ui.tables.egypt.selection import Selection
from ui.tables.scene import Player, Scene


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
    def __init__(self, scene: Scene[EgyptView, str], selection: Selection) -> None:
        self._scene, self._view, self._selection = scene, scene.view, selection
        self._box = box = scene.view.setup.edition
        self.hand = self.fanned(scene.view.hand)
        held = scene.view.papyri
        self.papyri = [(face(box, papyrus), held.count(papyrus)) for papyrus in dict.fromkeys(held)]
        self.source = face(box, selection.source) if selection.source else None

    def fanned(self, cards: Sequence[str]) -> list[Face]:
        return sorted((face(self._box, card) for card in cards), key=lambda shown: shown.steps)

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
        verb, seat, race = moves[0].split(" ")[1], self._view.seat, race_of(self._view)
        assert seat is not None
        if len(moves) == 1:
            return moves[0]
        if verb == GO:
            return min(moves, key=lambda move: race.delays(move, seat)[seat])
        if verb == PUSH:
            return max(moves, key=lambda move: sum(race.delays(move, seat)))
        if verb == WALL:
            return self._in_the_leaders_way(moves)
        if verb == LIFT:
            least = min(race.delays(move, seat)[seat] for move in moves)
            moves = [move for move in moves if race.delays(move, seat)[seat] == least]
        return self._nearest(moves, seat)

    def _in_the_leaders_way(self, moves: Sequence[str]) -> str:
        view, trips = self._view, self._view.trips(walls_aside=True)
        rivals = [seat for seat in range(len(trips)) if seat != view.seat]
        leader = min(rivals, key=lambda rival: trips[rival].steps or 0)
        across, numbers = race_of(view).walls_across(leader), self._box.board.wall_numbers
        cutting = [move for move in moves if across >> numbers[move.rpartition(" ")[2]] & 1]
        return self._nearest(cutting or moves, leader)

    def _nearest(self, moves: Sequence[str], seat: int) -> str:
        pawn = chart_of(self._box.board).areas[self._view.pawns[seat]]
        return self._selection.nearest(moves, pawn.centre)
