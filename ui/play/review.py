"""Looking back: the table as it was at any line of the log and, after the end, the coach."""

from bisect import bisect_right
from dataclasses import replace
from itertools import accumulate
from typing import Any, NamedTuple

from engine.drafts import preview
from engine.live import LiveMatch
from engine.match_info import HUMAN, REMOTE, Seat
from ui import link_play
from ui.address import parameters
from ui.assists import TAKEN_BACK
from ui.host import Tap
from ui.i18n import _, language
from ui.play import words
from ui.play.analysis import Analysis, Slip
from ui.play.audience import Audience
from ui.play.bots import UNDERSTUDY
from ui.play.frame import Beacons, FramedScreen
from ui.screen import Context
from ui.seating import write_seats
from ui.tables import load_cover, load_guide
from ui.tables.guide import Meaning
from ui.tables.scene import AnyScene, Player, Scene
from ui.tables.table import players_at

_MOVING = ("play", "draft", "redraft", "pick", "point", "cancel")


class Mark(NamedTuple):
    slip: Slip
    player: Player
    played: Meaning
    better: Meaning


class ReviewScreen(FramedScreen):
    template = "play/review.html"

    def __init__(
        self, context: Context, match: LiveMatch, fragment: dict[str, str], from_table: bool
    ) -> None:
        self.match_id = match.meta["id"]
        super().__init__(context, match, ("review", match.meta["id"]), fragment)
        self._from_table = from_table
        self._seats = link_play.seats_of(match)
        audience = Audience(match, self._seats)
        self._over = not match.waiting_for()
        self._no_secrets = self._over or audience.open_hands
        owners = [number for number, seat in enumerate(self._seats) if seat.owner == HUMAN]
        reader = self._viewer = owners[0] if len(owners) == 1 else None
        if self._no_secrets:
            self._viewer = self._seat_named(fragment.get("seat", ""), self._viewer)
        now = self._scene(match.view(None), match.events(None), None)
        # The places in the log that the review stops at. Past the last is the table as it is.
        self._lines = [line.number for line in reversed(words.log(self.table, now, None))]
        self._moves = [now.log[line].move for line in self._lines] + [match.move_count]
        self._cursor = self._place_named(fragment.get("line", ""))
        self._slip: Slip | None = None
        self._marks: dict[tuple[Slip, str], Mark] = {}
        self._analysis = Analysis(
            context.host, match, reader, owners or range(match.players), context.redraw
        )

    def _seat_named(self, text: str, otherwise: int | None) -> int | None:
        return next((seat for seat in range(self.match.players) if str(seat) == text), otherwise)

    def _place_named(self, line: str) -> int:
        places = (place for place, number in enumerate(self._lines) if str(number) == line)
        return next(places, len(self._lines))

    @property
    def state(self) -> str:
        return "over" if self._over else "playing"

    @property
    def moves(self) -> int:
        return self.match.move_count

    def enter(self) -> None:
        if self._over:
            self._analysis.run()
        self.refresh()

    def leave(self) -> None:
        super().leave()
        self._analysis.stop()

    def _scene(self, view: Any, log: Any, viewer: int | None, **more: Any) -> AnyScene:
        players = players_at(load_cover(self.match.game.id), self._seats)
        return Scene(view, players, self.match.scores(), log, lone_human=viewer, **more)

    def _at_cursor(self) -> tuple[AnyScene, str]:
        match, viewer = self.match, self._viewer
        log = match.events(viewer)
        if self._cursor == len(self._lines):
            scene = self._scene(match.view(viewer), log, viewer)
            if self._over or viewer is None:
                return scene, words.status(self.table, scene, match.winners())
            return scene, _("The table now, as {name} sees it.", name=scene.players[viewer].name)
        log = log[: self._lines[self._cursor] + 1]
        number = log[-1].move
        beat = match.beats(number, viewer)[sum(event.move == number for event in log) - 1]
        scene = self._scene(beat.view, log, viewer, beat=beat.event)
        return scene, words.tell(self.table, beat.event, scene)

    def _decision(self, slip: Slip) -> AnyScene:
        match, kept = self.match, slip.kept
        seat = match.moves[kept][0]
        view, log = match.view_after(kept, seat), [e for e in match.events(seat) if e.move <= kept]
        moves = match.choices_after(kept)
        return self._scene(view, log, seat, actor=seat, moves=moves, undrafted=view)

    def _mark(self, slip: Slip) -> Mark:
        key = slip, language()
        if key not in self._marks:
            scene, guide = self._decision(slip), load_guide(self.match.game.id)
            seat, played = self.match.moves[slip.kept]
            meanings = guide.meaning(scene, played), guide.meaning(scene, slip.better)
            self._marks[key] = Mark(slip, scene.players[seat], *meanings)
        return self._marks[key]

    def _with_better_move(self, slip: Slip) -> tuple[AnyScene, str, Beacons]:
        scene, mark, game = self._decision(slip), self._mark(slip), self.match.game
        staging = load_guide(game.id).staging(scene, slip.better)
        scene = replace(scene, selection=staging.selection)
        if staging.drafted:
            view, events, moves = preview(
                game, scene.view, [slip.better], stops=self.table.unpreviewed
            )
            scene = replace(scene, view=view, drafted=events, moves=moves, draft=[slip.better])
        status = _("The better move is lit. {move}", move=mark.better.sentence)
        return scene, status, Beacons(look=staging.control)

    def _kept(self) -> int:
        """How many moves have been played at the position on show."""
        return self._slip.kept if self._slip else self._moves[self._cursor]

    def _place_of(self, slip: Slip) -> int:
        return max(bisect_right(self._moves, slip.kept) - 1, 0)

    def _bands(self) -> list[str]:
        """Each seat's chances as a polygon, stacked in a box of 100 by 100."""
        chances, last = self._analysis.chances, len(self._moves) - 1
        points = [
            (100 * place / max(last, 1), [0.0, *accumulate(chances[number])])
            for place, number in enumerate(self._moves)
            if number < len(chances)
        ]
        edges = [
            [f"{x:.1f},{100 * tops[edge]:.0f}" for x, tops in points]
            for edge in range(self.match.players + 1)
        ]
        return [" ".join(edges[seat] + edges[seat + 1][::-1]) for seat in range(len(edges) - 1)]

    def values(self) -> dict[str, Any]:
        analysis, kept = self._analysis, self._kept()
        if self._slip:
            scene, status, beacons = self._with_better_move(self._slip)
        else:
            (scene, status), beacons = self._at_cursor(), Beacons()
        values = self.frame_values(scene, status) | {
            "beacons": beacons,
            "cursor": self._cursor,
            "last": len(self._lines),
            "kept": kept,
            "over": self._over,
            "no_secrets": self._no_secrets,
            "can_play_on": self._over and kept < self.match.move_count,
            "analysis": analysis,
            "bands": self._bands(),
            "chances": analysis.chances[kept] if kept < len(analysis.chances) else None,
            "marks": [(self._mark(slip), self._place_of(slip)) for slip in analysis.costliest],
            "slip": self._slip,
        }
        self._status = self.remark or status
        return values

    def refresh(self) -> None:
        self.context.redraw()
        self.context.host.announce(self._status)

    def tap(self, tap: Tap) -> None:
        self.remark = ""
        if tap.act not in _MOVING:
            super().tap(tap)
        elif self._over:
            self.open("coach")
        else:
            self.say(_("This is the past. Close it to play."))

    def _go_to(self, cursor: int) -> None:
        self._cursor, self._slip = min(max(cursor, 0), len(self._lines)), None
        self.refresh()

    def on_step(self, tap: Tap) -> None:
        self._go_to(self._cursor + int(tap.arg))

    def on_seek(self, tap: Tap) -> None:
        self._go_to(int(tap.value))

    def on_look_back(self, tap: Tap) -> None:
        self.close()
        self._go_to(self._place_named(parameters(tap.arg)["line"]))

    def on_seen_by(self, tap: Tap) -> None:
        if self._no_secrets:
            self._viewer = self._seat_named(tap.value, None)
            self._go_to(self._cursor)

    def on_slip(self, tap: Tap) -> None:
        for slip in self._analysis.costliest:
            if str(slip.kept) == tap.arg:
                self._slip, self._cursor = slip, self._place_of(slip)
                self._viewer = self.match.moves[slip.kept][0]
        self.close()
        self.refresh()

    def on_analyse(self, tap: Tap) -> None:
        if self._analysis.running:
            self._analysis.stop()
        else:
            self._analysis.run()
        self.context.redraw()

    def on_play_on(self, tap: Tap) -> None:
        """In a copy, which knows what came next, and has no other device to wait for."""
        if not self._over:
            return
        copy = self.match.at(self._kept())
        title = _("Played on from move {number}", number=copy.move_count)
        copy.meta = {"id": copy.meta["id"], "title": title, TAKEN_BACK: True}
        owners = [UNDERSTUDY if seat.owner == REMOTE else seat.owner for seat in self._seats]
        seated = zip(owners, self._seats, strict=True)
        write_seats(copy.meta, [Seat(owner, seat.name, seat.colour) for owner, seat in seated])
        self.context.matches.save(copy)
        self.context.navigate(f"match={copy.meta['id']}", replace=bool(self.sheet))

    def on_return(self, tap: Tap) -> None:
        if self._from_table:
            self.context.host.back()
        else:
            self.context.navigate(f"match={self.match_id}", replace=True)
