"""What the templates draw of a scene: the map, the seats, and the controls under them."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.edition import PLAIN
from engine.games.egypt.components import GO, LIFT, PUSH, SPY, TRADE, Box
from engine.games.egypt.events import HandSeen
from engine.games.egypt.moves import DISCARD, WALL, Move
from engine.games.egypt.state import papyri_in_play
from ui.i18n import _, language, ngettext, sentence
from ui.tables.egypt.input import EgyptInput, EgyptScene
from ui.tables.egypt.moments import Moment
from ui.tables.egypt.outcomes import outcome_of
from ui.tables.egypt.pieces import names
from ui.tables.egypt.pieces.drawing import MapDrawing, drawing_of
from ui.tables.egypt.pieces.faces import Face, face, power_words, walls_count
from ui.tables.egypt.pieces.marks import Marks, Trail
from ui.tables.egypt.pieces.racers import Racer, racers
from ui.tables.input import Control
from ui.tables.scene import Player


class Use(NamedTuple):
    """A button for one use of the selected card or Papyrus. It has one of the four pictures."""

    id: str
    label: str
    control: Control
    emblem: str = ""
    wall: str = ""
    player: Player | None = None
    picture: str = ""


class Layout:
    """One scene, ready for the templates."""

    def __init__(self, scene: EgyptScene) -> None:
        self._scene, self._view = scene, scene.view
        view = scene.view
        self.box: Box = view.setup.edition
        self.drawing = drawing_of(self.box.board)
        self.round = view.turns // view.setup.players + 1
        self.with_papyri = bool(papyri_in_play(view.setup))
        self.input = EgyptInput(scene)
        self.outcome = outcome = outcome_of(view, self.input.move) if self.input.move else None
        self.marks = Marks(scene, self.input.choices, outcome.events if outcome else ())
        self.hand_seen = scene.beat if isinstance(scene.beat, HandSeen) else None
        position = view, tuple(scene.players), scene.actor, scene.curtain, language()
        self._markup = {} if scene.beat else _markup_kept_for(position)
        self.is_pointed_at = bool(scene.token and self.input.choices)
        self.moment = Moment(scene)
        self.racers = racers(scene, self.moment.before, outcome.view if outcome else None)

    def face(self, source: str) -> Face:
        return face(self.box, source)

    def in_order(self, cards: Sequence[str]) -> list[Face]:
        """Cards as they are laid out, the fewest steps first."""
        return sorted(map(self.face, cards), key=lambda shown: shown.steps)

    def papyri(self) -> list[tuple[Face, int]]:
        """Each Papyrus held, with how many of it."""
        held = self._view.papyri
        return [(self.face(papyrus), held.count(papyrus)) for papyrus in dict.fromkeys(held)]

    def ground(self, macro: Callable[..., str]) -> str:
        """The markup of the ground, which is made once for each map."""
        return _ground_markup(macro, self.drawing, self.with_papyri)

    def cached(self, macro: Callable[..., str], *arguments: Hashable) -> str:
        """A macro's markup, made once for all the drawings of a drag.

        The macro may know of the selection only through its arguments.
        """
        key = macro, *arguments
        if key not in self._markup:
            self._markup[key] = macro(self._scene, self, *arguments)
        return self._markup[key]

    def ways(self) -> list[Trail]:
        """The shortest way left to each pawn that the selected wall affects."""
        if not self.outcome:
            return []
        seats = [racer.player.seat for racer in self.racers if racer.change]
        return list(self.marks.ways(self.outcome.view, seats))

    def describe(self, racer: Racer) -> str:
        place = names.position_words(self._view.pawns[racer.player.seat])
        words = [racer.player.name, place, names.distance_words(racer.trip.to_goal, racer.homeward)]
        if racer.papyri:
            words.append(ngettext("{n} Papyrus", "{n} Papyri", racer.papyri))
        if racer.kept:
            words.append(_("lifted walls: {walls}", walls=walls_count(racer.kept)))
        return ", ".join(words)

    def walls_count(self, kinds: tuple[str, ...]) -> str:
        return walls_count(kinds)

    def leg(self, racer: Racer) -> str:
        return _("to Village") if racer.homeward else _("to Palace")

    def uses(self) -> list[Use]:
        """The buttons for the selected card or Papyrus."""
        source = self.input.source
        is_card = source in self.box.cards
        return list(self._uses_of_card(source) if is_card else self._uses_of_papyrus(source))

    def _uses_of_card(self, card: str) -> Iterator[Use]:
        power, use = self.box.cards[card].power, self.input.use
        yield self._steps(card)
        if power == LIFT:
            yield Use(LIFT, sentence(power_words(power)), use(Move(card, LIFT)), picture="heaved")
        elif power != PLAIN:
            yield Use(WALL, _("Block the way"), use(Move(card, WALL)), wall=power)
        if self.input.moves_for(Move(card, DISCARD)):
            yield self._discard(card)

    def _uses_of_papyrus(self, papyrus: str) -> Iterator[Use]:
        move, use = Move(papyrus, self.box.papyri[papyrus].effect), self.input.use
        if move.verb == GO:
            yield self._steps(papyrus)
        elif move.verb in (PUSH, SPY):
            for rival in self._scene.players:
                if rival.seat != self._view.seat:
                    control = use(move._replace(rival=rival.seat))
                    yield Use(f"seat-{rival.seat}", rival.name, control, player=rival)
        elif move.verb == DISCARD:
            yield self._discard(papyrus)
        elif move.verb == TRADE:
            for card in dict.fromkeys(self.in_order(self._view.hand)):
                control = use(move._replace(card=card.id))
                yield Use(
                    f"card-{card.id}", f"{card.name} ({card.steps})", control, picture=card.picture
                )
        else:
            yield Use(move.verb, _("Choose a wall"), use(move), picture=self.face(papyrus).picture)

    def _steps(self, source: str) -> Use:
        label = ngettext("Move {n} step", "Move {n} steps", self.face(source).steps)
        return Use(GO, label, self.input.use(Move(source, GO)), "gi-boot-prints")

    def _discard(self, source: str) -> Use:
        return Use(DISCARD, _("Discard"), self.input.use(Move(source, DISCARD)), "gi-card-discard")


@lru_cache(maxsize=1)
def _ground_markup(macro: Callable[..., str], drawing: MapDrawing, with_papyri: bool) -> str:
    return macro(drawing, with_papyri)


@lru_cache(maxsize=1)
def _markup_kept_for(_position: Hashable) -> dict[Hashable, str]:
    return {}
