"""What the selected move would do, as the engine previews it."""

from collections.abc import Sequence
from functools import lru_cache

from engine.drafts import preview
from engine.games.egypt.game import GAME
from engine.games.egypt.state import EgyptView
from ui.frame.table import Player
from ui.i18n import _, ngettext, sentence, signed
from ui.tables.egypt.faces import face, wall_words
from ui.tables.egypt.story import place_words, wall_place_words


class Forecast:
    def __init__(self, view: EgyptView, move: str) -> None:
        tried = preview(GAME, view, [move])
        assert isinstance(tried.view, EgyptView)
        self.view, self.events, self._move = tried.view, tried.events, move
        self._steps = [
            (before.steps, after.steps)
            for before, after in zip(view.trips(), self.view.trips(), strict=True)
        ]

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
        seats = sorted(filter(self.change, range(len(players))), key=self._size, reverse=True)
        changes = ", ".join(f"{players[seat].name} {self.change(seat)}" for seat in seats[:most])
        if most and len(seats) > most:
            changes += "…"
        box = self.view.setup.edition
        for _number, code, values in self.events:
            if code == "pawn_moved":
                return self._own_move(values["seat"], values["route"][-1], values["earns_papyrus"])
            if code in ("card_discarded", "card_traded"):
                return _("Discard this card: {card}?", card=face(box, values["card"]).name)
            if code == "pawn_pushed":
                where = place_words(values["route"][-1])
            elif "wall" in values:
                where = f"{wall_words(values['kind'])} {wall_place_words(box, values['wall'])}"
            else:
                continue
            changes = changes or _("no steps added or saved")
            if code == "wall_lifted":
                return _("Lift {what}: {changes}", what=where, changes=changes)
            return sentence(_("{what}: {changes}", what=where, changes=changes))
        # Only a look at a hand is previewed without an outcome.
        return _("See the cards that {rival} holds?", rival=players[int(self._move[-1])].name)

    def _own_move(self, seat: int, place: str, earns_papyrus: bool) -> str:
        left, where = self._steps[seat][1], place_words(place)
        if not left:
            told = _("Move {where}.", where=where)
        else:
            told = ngettext(
                "Move {where}: {n} step to go.", "Move {where}: {n} steps to go.", left, where=where
            )
        return f"{told} {_('A Papyrus on the way!')}" if earns_papyrus else told


@lru_cache(maxsize=1)
def forecast_of(view: EgyptView, move: str) -> Forecast:
    """The map, the status line and the screen reader all ask, at every move of a finger."""
    return Forecast(view, move)
