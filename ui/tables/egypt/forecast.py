"""What the selected move would do, as the engine previews it."""

from collections.abc import Sequence
from functools import lru_cache

from engine.drafts import preview
from engine.games.egypt.game import GAME
from engine.games.egypt.moves import DISCARD
from engine.games.egypt.state import EgyptView
from ui.i18n import _, ngettext, sentence, signed
from ui.tables.egypt.faces import face, wall_words
from ui.tables.egypt.race import race_of
from ui.tables.egypt.story import distance_words, place_words, wall_place_words
from ui.tables.scene import Player


class Forecast:
    def __init__(self, view: EgyptView, move: str) -> None:
        tried = preview(GAME, view, [move])
        assert isinstance(tried.view, EgyptView)
        self.view, self.events, self._move = tried.view, tried.events, move
        self._steps = [
            (before.steps, after.steps)
            for before, after in zip(race_of(view).trips, race_of(self.view).trips, strict=True)
        ]
        self.earns_papyrus = any(event.values.get("earns_papyrus") for event in self.events)

    def change(self, seat: int) -> str:
        """To a pawn's steps to go, in a word; nothing if there is none."""
        before, after = self._steps[seat]
        if before == after:
            return ""
        if before is None or after is None:
            return _("freed") if before is None else _("shut in")
        return signed(after - before)

    def delays(self, seat: int) -> bool:
        before, after = self._steps[seat]
        return before is not None and (after is None or after > before)

    def _size(self, seat: int) -> float:
        before, after = self._steps[seat]
        return float("inf") if before is None or after is None else abs(after - before)

    def words(self, players: Sequence[Player], most: int | None = None) -> str:
        """`most` limits how many pawns are named, for the status line."""
        box = self.view.setup.edition
        for _number, code, values in ((e.move, e.code, e.values) for e in self.events):
            if code == "pawn_moved":
                return self._own_move(values["seat"], values["route"][-1])
            if code in ("card_discarded", "card_traded"):
                return _("Discard this card: {card}?", card=face(box, values["card"]).name)
            if code == "wall_placed":
                changes = self._changes(players, most) or _("This slows nobody.")
                return _("Tap where the wall goes. {changes}", changes=changes)
            if code == "pawn_pushed" or "wall" in values:
                return self._changes(players, most) or _("This changes nobody’s trip.")
        source, verb, *_targets = self._move.split(" ")
        if verb == DISCARD:
            return _("Discard this card: {card}?", card=face(box, source).name)
        # Only a look at a hand is previewed without an outcome.
        return _("See the cards that {rival} holds?", rival=players[int(self._move[-1])].name)

    def whereabouts(self) -> str:
        """Of the ghost, for those who cannot see it."""
        for _number, _code, values in ((e.move, e.code, e.values) for e in self.events):
            if "route" in values:
                return sentence(place_words(values["route"][-1]))
            if "wall" in values:
                where = wall_place_words(self.view.setup.edition, values["wall"])
                return sentence(f"{wall_words(values['kind'])} {where}")
        return ""

    def _changes(self, players: Sequence[Player], most: int | None) -> str:
        seats = sorted(filter(self.change, range(len(players))), key=self._size, reverse=True)
        if len(seats) < 2:
            return f"{self._fate(players[seats[0]])}." if seats else ""
        changes = ", ".join(f"{players[seat].name} {self.change(seat)}" for seat in seats[:most])
        return _("Steps: {changes}", changes=changes + ("…" if most and len(seats) > most else ""))

    def upshot(self, players: Sequence[Player], mover: int) -> str:
        """The change that most serves the mover, with the other side's in brackets."""
        rivals = [seat for seat in range(len(players)) if seat != mover and self.change(seat)]
        own = self.change(mover)
        if not rivals:
            return self._own_fate(mover) if own else ""
        rival = max(rivals, key=lambda seat: (self.delays(seat), self._size(seat)))
        if not own:
            return self._fate(players[rival])
        if self.delays(mover) and self.delays(rival):
            return _("{fate} (you: {change})", fate=self._fate(players[rival]), change=own)
        words = {"name": players[rival].name, "change": self.change(rival)}
        return _("{fate} ({name}: {change})", fate=self._own_fate(mover), **words)

    def _fate(self, player: Player) -> str:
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

    def _own_fate(self, seat: int) -> str:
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
            told = _("Move {where}.", where=place_words(place))
        else:
            told = _(
                "Move here: {distance}.", distance=distance_words(left, self.view.homeward[seat])
            )
        return _("{move} A Papyrus on the way!", move=told) if self.earns_papyrus else told


@lru_cache(maxsize=1)
def forecast_of(view: EgyptView, move: str) -> Forecast:
    """The map, the status line and the screen reader all ask, at every move of a finger."""
    return Forecast(view, move)
