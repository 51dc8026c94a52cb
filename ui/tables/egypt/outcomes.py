"""What a move would do, as the engine previews it. Every figure counts steps round the walls."""

from collections.abc import Sequence
from functools import lru_cache

from engine.drafts import preview
from engine.games.egypt.components import GO, LIFT, SLIDE, SPY, TRADE
from engine.games.egypt.events import (
    PalaceReached,
    PawnMoved,
    PawnPushed,
    VillageReached,
    WallLifted,
    WallPlaced,
    WallShifted,
)
from engine.games.egypt.game import GAME
from engine.games.egypt.moves import DISCARD, DONE, WALL, Move
from engine.games.egypt.scoring import race_of
from engine.games.egypt.view import EgyptView
from ui.i18n import _, ngettext, sentence
from ui.tables.egypt.input import EgyptScene
from ui.tables.egypt.pieces import names
from ui.tables.egypt.pieces.drawing import drawing_of
from ui.tables.egypt.pieces.faces import called, face, wall_words
from ui.tables.egypt.pieces.racers import is_delay
from ui.tables.guide import Meaning
from ui.tables.scene import Player


class Outcome:
    """The view after one legal move, its events, and what they change in each pawn's trip."""

    def __init__(self, view: EgyptView, move: Move) -> None:
        tried = preview(GAME, view, [move.text])
        assert isinstance(tried.view, EgyptView)
        self.view, self.events, self._move = tried.view, tried.events, move
        self._steps = [
            (before.steps, after.steps)
            for before, after in zip(race_of(view).trips, race_of(self.view).trips, strict=True)
        ]
        self.earns_papyrus = any(isinstance(e, PawnMoved) and e.earns_papyrus for e in self.events)

    def change(self, seat: int) -> str:
        """The change to a pawn's steps, in a word; nothing if there is none."""
        return names.change_words(*self._steps[seat])

    def delays(self, seat: int) -> bool:
        return is_delay(*self._steps[seat])

    def _size(self, seat: int) -> float:
        before, after = self._steps[seat]
        return float("inf") if before is None or after is None else abs(after - before)

    def words(self, players: Sequence[Player], most: int | None = None) -> str:
        """The outcome in a sentence. `most` limits how many pawns are named."""
        box, move = self.view.setup.edition, self._move
        for event in self.events:
            match event:
                case PawnMoved(seat=seat, route=route):
                    return self._own_move(seat, route[-1])
                case WallPlaced():
                    changes = self._changes(players, most) or _("This slows nobody.")
                    return _("Tap where the wall goes. {changes}", changes=changes)
                case PawnPushed() | WallLifted() | WallShifted():
                    return self._changes(players, most) or _("This helps nobody, and slows nobody.")
        if move.rival is not None:
            return _("See the cards that {rival} holds?", rival=players[move.rival].name)
        return _("Discard this card: {card}?", card=face(box, move.card or move.source).name)

    def whereabouts(self) -> str:
        """Where the ghost is, for those who cannot see it."""
        for event in self.events:
            match event:
                case PawnMoved() | PawnPushed():
                    return sentence(names.place_words(event.route[-1]))
                case WallPlaced() | WallLifted() | WallShifted():
                    where = names.wall_place_words(self.view.setup.edition, event.wall)
                    return sentence(f"{wall_words(event.kind)} {where}")
        return ""

    def _changes(self, players: Sequence[Player], most: int | None) -> str:
        seats = sorted(filter(self.change, range(len(players))), key=self._size, reverse=True)
        if len(seats) < 2:
            return f"{self._change_words(players[seats[0]])}." if seats else ""
        changes = ", ".join(f"{players[seat].name} {self.change(seat)}" for seat in seats[:most])
        return _("Steps: {changes}", changes=changes + ("…" if most and len(seats) > most else ""))

    def main_change(self, players: Sequence[Player], mover: int) -> str:
        """The change that most serves the mover, with the other side's in brackets."""
        rivals = [seat for seat in range(len(players)) if seat != mover and self.change(seat)]
        own = self.change(mover)
        if not rivals:
            return self._own_change_words(mover) if own else ""
        rival = max(rivals, key=lambda seat: (self.delays(seat), self._size(seat)))
        if not own:
            return self._change_words(players[rival])
        if self.delays(mover) and self.delays(rival):
            return _("{fate} (you: {change})", fate=self._change_words(players[rival]), change=own)
        words = {"name": players[rival].name, "change": self.change(rival)}
        return _("{fate} ({name}: {change})", fate=self._own_change_words(mover), **words)

    def _change_words(self, player: Player) -> str:
        (before, after), name = self._steps[player.seat], player.name
        if before is None:
            return _("{name} gets out", name=name)
        if after is None:
            return _("{name} is shut in", name=name)
        if after < before:
            return ngettext(
                "{name} saves {n} step", "{name} saves {n} steps", before - after, name=name
            )
        return ngettext(
            "{name} must walk {n} more step",
            "{name} must walk {n} more steps",
            after - before,
            name=name,
        )

    def _own_change_words(self, seat: int) -> str:
        before, after = self._steps[seat]
        if before is None or after is None:
            return _("you get out") if before is None else _("you are shut in")
        if after < before:
            return ngettext("you save {n} step", "you save {n} steps", before - after)
        return ngettext(
            "you must walk {n} more step", "you must walk {n} more steps", after - before
        )

    def _own_move(self, seat: int, place: str) -> str:
        left = race_of(self.view).trips[seat].to_goal
        if place in ("village", "palace"):
            told = _("Move {where}.", where=names.place_words(place))
        else:
            told = _(
                "Move here: {distance}.",
                distance=names.distance_words(left, self.view.homeward[seat]),
            )
        return _("{move} A Papyrus on the way!", move=told) if self.earns_papyrus else told


@lru_cache(maxsize=1)
def outcome_of(view: EgyptView, move: Move) -> Outcome:
    """The selected move's outcome. It is kept, since it is asked for thrice in each drawing."""
    return Outcome(view, move)


def meaning(scene: EgyptScene, move: Move) -> Meaning:
    """A move as an order, with what it does, for hints and for the list of moves."""
    view = scene.view
    if move.source == DONE:
        kept = ngettext(
            "you keep {n} Papyrus for later", "you keep {n} Papyri for later", len(view.papyri)
        )
        return Meaning(_("End your turn"), kept)
    action = _action(scene, move)
    if _needs_its_card_named(view, move):
        action += f" ({called(view.setup.edition, move.source)})"
    return Meaning(action, _effect(scene, move))


def _action(scene: EgyptScene, move: Move) -> str:
    view, box, verb = scene.view, scene.view.setup.edition, move.verb
    if verb == DISCARD:
        return _("Discard")
    if verb == GO:
        return _("Go {where}", where=names.place_words(move.cell))
    if verb == TRADE:
        return _("Swap your card {card}", card=called(box, move.card))
    if move.rival is not None:
        name = scene.players[move.rival].name
        if verb == SPY:
            return _("See the cards that {name} holds", name=name)
        return _("Push {name} {where}", name=name, where=names.place_words(move.cell))
    if verb == WALL:
        kind, where = box.cards[move.source].power, names.wall_place_words(box, move.wall)
        return _("Place {wall} {where}", wall=wall_words(kind), where=where)
    wall = names.standing_wall_words(view, move.standing)
    if verb == LIFT:
        return _("Lift {wall}", wall=wall)
    middles = drawing_of(box.board).middles
    (x, y), (to_x, to_y) = middles[move.standing], middles[move.wall]
    words = {"wall": wall, "heading": names.heading_words(box.board, to_x - x, to_y - y)}
    if verb == SLIDE:
        return _("Slide {wall}, {heading}", **words)
    return _("Swing {wall}, {heading}", **words)


def _needs_its_card_named(view: EgyptView, move: Move) -> bool:
    """Whether to name the card. Walls are long to say, so theirs is named only if two would do."""
    box, source = view.setup.edition, move.source
    if not (move.wall or move.standing):
        return True
    if source in box.cards:
        return sum(box.cards[card].power == box.cards[source].power for card in {*view.hand}) > 1
    return sum(box.papyri[held].effect == box.papyri[source].effect for held in {*view.papyri}) > 1


def _effect(scene: EgyptScene, move: Move) -> str:
    view, seat = scene.view, scene.actor
    assert seat is not None
    source, verb = move.source, move.verb
    if verb == DISCARD and source in view.papyri:
        return _("it goes back under its pile")
    if verb == DISCARD:
        return _("none of your cards can be used")
    if verb == TRADE:
        return _("you draw another in its place")
    if verb == SPY:
        return _("you learn which walls that hand can place or lift")
    outcome = Outcome(view, move)
    if verb != GO:
        unchanged = _("it slows nobody yet") if verb == WALL else _("nobody’s trip changes")
        return outcome.main_change(scene.players, seat) or unchanged
    progress = _progress(outcome, seat)
    if outcome.earns_papyrus:
        return _("{progress}, and you draw a Papyrus", progress=progress)
    return progress


def _progress(outcome: Outcome, seat: int) -> str:
    after, happened = outcome.view, {type(event) for event in outcome.events}
    left = race_of(after).trips[seat].to_goal
    if left is None:
        return _("you are still shut in")
    if VillageReached in happened:
        return _("you win the race")
    if PalaceReached in happened:
        return ngettext(
            "you turn for home, {n} step away", "you turn for home, {n} steps away", left
        )
    return _("you will be {distance}", distance=names.distance_words(left, after.homeward[seat]))
