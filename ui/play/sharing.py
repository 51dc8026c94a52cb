"""The seats' comings and goings in mid-match: a bot standing in, and friends far away."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine.match_info import HUMAN, REMOTE
from ui import link_play
from ui.assists import STOOD_IN
from ui.host import Tap
from ui.i18n import _
from ui.play.audience import HANDED_BACK
from ui.play.director import Director
from ui.play.frame import FramedScreen
from ui.seating import bots_for, played_by_label, write_seats
from ui.store.matches import Arrival


class Sharing:
    def __init__(self, screen: FramedScreen, director: Director, save: Callable[[], None]) -> None:
        self._screen = screen
        self._director = director
        self._match = director.match
        self._save = save
        self._copied = False
        self._pasted = ""

    def values(self) -> dict[str, Any]:
        match, screen, director = self._match, self._screen, self._director
        sent = match.meta.get(link_play.SENT) == match.move_count
        # The browser's history can name the sheet when the latest moves may still be undone.
        sending = screen.sheet == "send" and sent
        return {
            "free_seats": [],
            "has_news": director.audience.has_news() and not director.playback.current,
            "unsent": not sent,
            "is_far": director.audience.is_shared,
            "recipient": director.audience.next_person(),
            "link": link_play.link_to(match, screen.context.host.site()) if sending else "",
            "copied": self._copied,
            "pasted": self._pasted,
            "lendable": self._lendable() if screen.sheet == "menu" and match.waiting_for() else {},
        }

    def _lendable(self) -> dict[int, list[tuple[str, str, bool]]]:
        """For each person's seat: who could play it, in words, and whether they do."""
        bots = bots_for(self._match.game.id, self._screen.context.host)
        return {
            number: [(by, played_by_label(by), by == seat.played_by) for by in (seat.owner, *bots)]
            for number, seat in enumerate(self._director.seats)
            if seat.owner in (HUMAN, REMOTE)
        }

    def on_lend(self, tap: Tap) -> None:
        seats = link_play.seats_of(self._match)
        seat = seats[int(tap.arg)]
        lent_by = "" if tap.value == seat.owner else seat.owner
        seat = seats[int(tap.arg)] = replace(seat, played_by=tap.value, lent_by=lent_by)
        write_seats(self._match.meta, seats)
        self._match.meta[STOOD_IN] = True
        if seat.played_by == REMOTE:
            self._match.meta[HANDED_BACK] = self._match.move_count
        self._save()
        self._screen.context.reopen()

    def on_send(self, tap: Tap) -> None:
        host = self._screen.context.host
        self._match.meta[link_play.SENT] = self._match.move_count
        self._save()
        self._copied = False
        self._screen.open("send")
        host.share(link_play.link_to(self._match, host.site()), self._on_copied)

    def _on_copied(self) -> None:
        self._copied = True
        self._screen.context.redraw()

    def on_paste(self, tap: Tap) -> None:
        self._pasted = tap.value

    def on_open_link(self, tap: Tap) -> None:
        self._screen.context.navigate("link=" + self._pasted.rpartition("link=")[2], replace=True)

    def news_of(self, arrival: Arrival) -> list[str]:
        """What a link has done, unless the table shows it."""
        moves = self._match.moves
        if arrival.outcome == "known" and arrival.shared < len(moves):
            return [_("That link is older than the match on this device. Nothing has changed.")]
        if arrival.outcome == "known":
            return [_("That link holds no new move. Nothing has changed.")]
        if arrival.outcome != "copied":
            return []
        news = [_("That link disagrees with the match on this device, so it is kept as a copy.")]
        if arrival.shared < len(moves):
            name = self._director.players()[moves[arrival.shared][0]].name
            news.append(
                _(
                    "They part at move {number}, played by {name}.",
                    number=arrival.shared + 1,
                    name=name,
                )
            )
        return [*news, _("This is the copy. Your own match is untouched, in Saved matches.")]
