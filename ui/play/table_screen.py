"""A match being played: what is shown and said. Each kind of tap has a handler of its own."""

from collections.abc import Iterable
from typing import Any

from engine.live import LiveMatch
from ui.assists import assist_words, assists_in
from ui.host import Tap
from ui.i18n import _
from ui.play import words
from ui.play.composing import Composing
from ui.play.director import Director
from ui.play.frame import Beacons, FramedScreen, Offer
from ui.play.helping import Helping
from ui.play.sharing import Sharing
from ui.play.undoing import Undoing
from ui.screen import Context
from ui.tables.scene import AnyScene


class TableScreen(FramedScreen):
    template = "play/play.html"
    _drawn: AnyScene
    _status: str

    def __init__(
        self,
        context: Context,
        match: LiveMatch,
        place: tuple[str, str],
        fragment: dict[str, str],
        script: Iterable[str] = (),
    ) -> None:
        super().__init__(context, match, place, fragment)
        self.match_id = match.meta["id"]
        director = self.director = Director(context, match, self.refresh, self.save, script)
        self.composing = Composing(self, director)
        self._undoing = Undoing(self, director, self.composing)
        self._helping = Helping(self, director, self.save)
        self._sharing = Sharing(self, director, self.save)
        self._news = director.bots.dismissals  # it stays over the table until it has been read
        self._prompt_spoken = ""

    @property
    def state(self) -> str:
        return "playing" if self.match.waiting_for() or self.director.playback.current else "over"

    @property
    def moves(self) -> int:
        return self.match.move_count

    def enter(self) -> None:
        context, unseen = self.context, None
        arrival, context.arrival = context.arrival, None
        if arrival and arrival.id == self.match_id:
            self._news += self._sharing.news_of(arrival)
            audience = self.director.audience
            if audience.is_shared and audience.here and arrival.outcome in ("new", "extended"):
                unseen = arrival.shared + 1 if arrival.outcome == "extended" else 0
                context.host.keep_storage()
        self.director.start(unseen)

    def leave(self) -> None:
        super().leave()
        self.director.stop()

    def plays(self, match_id: str) -> bool:
        return match_id == self.match_id

    def save(self) -> None:
        context, director = self.context, self.director
        if not context.matches.save(self.match):
            context.host.after(0, lambda: None if director.stopped else context.reopen())

    def values(self) -> dict[str, Any]:
        director, match = self.director, self.match
        scene = self._drawn = director.scene()
        cue, helped = director.playback.current, self._helping.current
        status = helped.words if helped else words.status(self.table, scene, match.winners())
        values: dict[str, Any] = self.frame_values(scene, status) | {
            "interlude": bool(cue and cue.beat.event.code in self.table.modal_events),
            "saved": self.context.matches.is_kept(self.match_id or ""),
            "standings": words.standings(scene, match.winners()) if self.state == "over" else None,
            "at_limit": match.ended_by == "limit",
            "aids": list(map(assist_words, assists_in(match.meta))),
            "open_hands": director.audience.open_hands,
            "settings": self.context.settings.rows() if self.sheet == "menu" else [],
            "beacons": Beacons(helped.control if helped else ""),
            "coaching": "hint" if helped and not self.remark else "",
            "news": self._news,
        }
        for handler in (self._undoing, self._helping, self._sharing):
            values |= handler.values()
        if values["has_news"]:
            unsent = values["unsent"]
            values["offer"] = Offer(
                "send", "send", _("Send my turn") if unsent else _("Send again"), unsent
            )
            if unsent and not self.remark and not values["standings"]:
                values["status"] = _(
                    "{name} needs your link.", name=scene.players[values["recipient"]].name
                )
        self.amend(values)
        self._status = str(values["status"])
        return values

    def amend(self, values: dict[str, Any]) -> None:
        """For a lesson to put its own words in."""

    def refresh(self) -> None:
        self.context.redraw()
        director, scene = self.director, self._drawn
        shown, director.unspoken = director.unspoken, []
        told = [words.tell(self.table, event, scene) for event in shown]
        prompt = "" if scene.beat else self._status
        if any(told) or prompt != self._prompt_spoken:
            self.context.host.announce(" ".join(filter(None, [*told, prompt])))
        self._prompt_spoken = prompt
        if shown and not self.match.waiting_for() and not director.playback.has_more:
            self.context.play("end")
        elif any(event.code in self.table.score_events for event in shown):
            self.context.play("score")
        elif any(told):
            self.context.play("piece")

    def say(self, remark: str) -> None:
        self._prompt_spoken = ""
        super().say(remark)

    def tap(self, tap: Tap) -> None:
        if self.composing.is_echo(tap):
            return
        if tap.act == "continue" and self._news:
            self._news.clear()
            self.refresh()
            return
        had_remark = self.remark
        if tap.act != "drag":  # a finger's tremor must not wipe the remark that its press earned
            self.remark = ""
        for handler in (self, self.composing, self._undoing, self._helping, self._sharing):
            if handle := getattr(handler, f"on_{tap.act}", None):
                handle(tap)
        if had_remark and tap.act == "table":
            self.refresh()

    def on_look_back(self, tap: Tap) -> None:
        self.context.navigate(f"review={self.match_id}&{tap.arg}", replace=bool(self.sheet))

    def on_download(self, tap: Tap) -> None:
        self.context.host.download(*self.context.matches.export(self.match.meta["id"]))
