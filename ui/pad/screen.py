"""One score pad: a page for each player in each round, and the totals."""

from dataclasses import replace
from typing import Any

from engine.errors import Refused
from engine.games.parlett.scoring import breakdown
from engine.match_info import MAX_NAME
from ui.host import Tap
from ui.i18n import _, listing, ngettext, sentence
from ui.pad import records
from ui.pad.scoring import Entry, ScoredPad, fits_its_box
from ui.screen import Context
from ui.screens.news import ScreenWithNews
from ui.store.editions import EditionStore
from ui.store.pads import GAME, ROUNDS, Pad, PadStore
from ui.tables import load_cover
from ui.tables.parlett.pieces.faces import face, faces
from ui.tables.scene import Player
from ui.tables.table import players_at


def _place(number: str | None, count: int) -> int | None:
    """The place, from 0, of a number from 1 in the address. None if there is no such place."""
    return {str(place + 1): place for place in range(count)}.get(number or "")


class PadScreen(ScreenWithNews):
    """Reads the pad afresh for each tap, so that two tabs never undo each other's work."""

    template = "pad/pad.html"

    def __init__(self, context: Context, fragment: dict[str, str]) -> None:
        super().__init__(context)
        self._pads = PadStore(context.host.device)
        self._id = fragment["pad"]
        self._scored = ScoredPad(self._pads.open(self._id))
        self._round = _place(fragment.get("round"), ROUNDS)  # None for the totals
        self._seat = _place(fragment.get("player"), len(self._pad.names)) or 0
        self._entries: list[Entry] = []  # for Undo, since the screen was opened
        self._renaming = False

    @property
    def _pad(self) -> Pad:
        return self._scored.pad

    def title(self) -> str:
        return _("Score pad")

    def enter(self) -> None:
        if self._round is None and not self._pad.rounds_played:
            self._turn_to(0, 0)
        super().enter()

    def _players(self) -> list[Player]:
        seats = records.seats_of(self._pad.names, self.context.profiles)
        return players_at(load_cover(GAME), seats)

    def values(self) -> dict[str, Any]:
        page = self._totals_values() if self._round is None else self._round_values(self._round)
        return page | {
            "scored": self._scored,
            "players": self._players(),
            "round": self._round,
            "can_undo": bool(self._entries),
            "is_kept": self._pads.is_kept(self._pad),
            "news": self._news,
        }

    def _round_values(self, round: int) -> dict[str, Any]:
        return {
            "seat": self._seat,
            "faces": faces(self._scored.box),
            "held": self._pad.rounds[round][self._seat],
            "score": breakdown(self._scored.box, self._scored.sheets[round][self._seat]),
        }

    def _totals_values(self) -> dict[str, Any]:
        in_use = EditionStore(self.context.host.device).in_use(GAME)
        return {
            "cover": load_cover(GAME),
            "holders": records.holders(self._pad, self.context.profiles),
            "renaming": self._renaming,
            "longest_name": MAX_NAME,
            "box_in_use": in_use,
            "has_another_box": (in_use.toml if in_use else None) != self._pad.box,
        }

    def tap(self, tap: Tap) -> None:
        try:
            self._scored = ScoredPad(self._pads.open(self._id))
        except Refused:
            self.context.reopen()  # which tells what has become of it
            return
        super().tap(tap)

    def _turn_to(self, round: int | None, seat: int) -> None:
        """Show another page. The address names it, so that a reload keeps the place."""
        self._round, self._seat, self._renaming = round, seat, False
        place = "" if round is None else f"&round={round + 1}&player={seat + 1}"
        self.context.host.go(f"pad={self._id}{place}", replace=True)

    def on_round(self, tap: Tap) -> None:
        self._turn_to(_place(tap.arg, ROUNDS), 0)

    def on_player(self, tap: Tap) -> None:
        self._turn_to(self._round, _place(tap.arg, len(self._pad.names)) or 0)

    def on_next(self, tap: Tap) -> None:
        """Go to the next player; from the last, to the totals; and from there, to a new round."""
        played = self._pad.rounds_played
        if self._round is None:
            self._turn_to(played if played < ROUNDS else None, 0)
        elif self._seat + 1 < len(self._pad.names):
            self._turn_to(self._round, self._seat + 1)
        else:
            self._turn_to(None, 0)
        if self._round is not None:
            self._announce_score(self._round)

    def on_add(self, tap: Tap) -> None:
        self._write(tap.arg, is_added=True)

    def on_remove(self, tap: Tap) -> None:
        self._write(tap.arg, is_added=False)

    def _write(self, card: str, *, is_added: bool) -> None:
        if self._round is None or card not in self._scored.box.deck:
            return
        entry = Entry(self._round, self._seat, card, is_added)
        if changed := self._scored.with_entry(entry):
            self._entries.append(entry)
            self._save(changed)
            self._announce_score(entry.round, self._tell(entry))
        elif is_added:
            self._news = self._why_not(entry)

    def on_undo(self, tap: Tap) -> None:
        """Reverse the last entry, and show its page."""
        if not self._entries:
            self._news = _("There is nothing to undo. Tap a card that was taken to put it back.")
            return
        last = self._entries.pop()
        reverse = last._replace(is_added=not last.is_added)
        self._turn_to(last.round, last.seat)
        if changed := self._scored.with_entry(reverse):
            self._save(changed)
            self._announce_score(last.round, self._tell(reverse))

    def _save(self, pad: Pad) -> None:
        # Always later than before, since a backup's version replaces only an earlier one.
        changed_at = max(self.context.host.now(), pad.changed_at + 1)
        self._scored = ScoredPad(replace(pad, changed_at=changed_at))
        self._pads.save(self._pad)
        records.correct(self._scored, self.context.profiles)

    def _tell(self, entry: Entry) -> str:
        card = face(self._scored.box, entry.card).called
        if entry.is_added:
            return _("Added: {card}.", card=card)
        return _("Put back: {card}.", card=card)

    def _announce_score(self, round: int, news: str = "") -> None:
        points, player = self._scored.sheets[round][self._seat].total, self._players()[self._seat]
        score = ngettext("{name}: {n} point", "{name}: {n} points", points, name=player.name)
        self.context.host.announce(f"{news} {score}".strip())

    def _why_not(self, entry: Entry) -> str:
        """Say who has the box's copies, since the slip is often on another player's page."""
        counts = [cards.count(entry.card) for cards in self._pad.rounds[entry.round]]
        owners = [f"{p.name} ({n})" for p, n in zip(self._players(), counts, strict=True) if n]
        return ngettext(
            "{card}: the box has only one. Taken by {players}.",
            "{card}: the box has only {n}. Taken by {players}.",
            sum(counts),
            card=sentence(face(self._scored.box, entry.card).called),
            players=listing(owners),
        )

    def on_record(self, tap: Tap) -> None:
        if records.can_be_recorded(self._pad):
            records.record(self._scored, self.context.profiles)
            self._renaming = False
        else:
            self._renaming = True
            self._news = _("First give the players their names, a different one each.")

    def on_withdraw(self, tap: Tap) -> None:
        records.withdraw(self._pad, self.context.profiles)

    def on_rename(self, tap: Tap) -> None:
        self._renaming = not self._renaming

    def on_name(self, tap: Tap) -> None:
        if not records.holders(self._pad, self.context.profiles):
            names = list(self._pad.names)
            names[int(tap.arg)] = tap.value.strip()[:MAX_NAME]
            self._save(replace(self._pad, names=tuple(names)))

    def on_use_box(self, tap: Tap) -> None:
        """Count again with the box that is now in use, if it holds all the cards."""
        in_use = EditionStore(self.context.host.device).in_use(GAME)
        if fits_its_box(pad := replace(self._pad, box=in_use.toml if in_use else None)):
            self._entries.clear()
            self._save(pad)
            self._news = _("The points are counted again.")
        else:
            self._news = _(
                "That box does not have all the cards on this pad, so nothing has changed."
            )
