"""The review of a finished match: its past from any seat, the chances, and the coach's verdicts."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from engine.drafts import preview
from engine.match import Match, history_of, info_of
from engine.match_info import HUMAN, Assist, DeviceInfo, MatchInfo, write_info
from engine.referee import Referee
from engine.roles import REVIEW
from ui.host import Tap
from ui.i18n import _, language
from ui.play.analysis import Analysis, Mistake
from ui.play.bot_players import FALLBACK_BOT
from ui.play.frame import Actions, Beacons, StatusLine
from ui.play.look_back import LookBackContext, LookBackScreen
from ui.screen import Context
from ui.tables import load_guide
from ui.tables.guide import Meaning
from ui.tables.scene import AnyScene


class Mark(NamedTuple):
    """A mistake in words, and its place on the chart."""

    mistake: Mistake
    place: int
    chooser: str
    played: Meaning
    better: Meaning


@dataclass(frozen=True)
class ReviewContext(LookBackContext):
    """What `review.html` is given."""

    analysis: Analysis
    bands: Sequence[str]
    chances: Sequence[float]  # at the position on show, once they are known
    marks: Sequence[Mark]
    mistake: Mistake | None  # whose better move is on the table
    can_play_on: bool
    embed_address: str


class ReviewScreen(LookBackScreen):
    """Looks back once nothing is secret any more, so it may hold the whole match."""

    template = "play/review.html"

    def __init__(
        self, context: Context, match: Match, fragment: dict[str, str], from_table: bool
    ) -> None:
        self._match, self._history, self._info = match, history_of(match), info_of(match)
        connection = Referee(match).connect(REVIEW)
        super().__init__(context, self._history.game.id, connection, fragment, from_table)
        owners = self._info.owners_here
        judged = {
            ply for ply, (seat, _move) in enumerate(match.moves) if seat in owners or not owners
        }.difference(self._info.stand_in_moves or ())
        reader = self._info.only_person_here
        self._analysis = Analysis(context.host, self._history, reader, judged, self._on_progress)
        self._mistake: Mistake | None = None
        self._marks: dict[tuple[Mistake, str], Mark] = {}  # by language too
        self._has_chosen_a_place = "line" in fragment  # until then, the coach chooses

    @property
    def no_secrets(self) -> bool:
        return True

    def enter(self) -> None:
        self._analysis.run()
        super().enter()

    def leave(self) -> None:
        super().leave()
        self._analysis.stop()

    def actions(self) -> Actions:
        return {
            **super().actions(),
            "mistake": self._show_mistake,
            "analyse": self._start_or_stop,
            "play_on": self._play_on,
        }

    def shown(self) -> tuple[AnyScene, StatusLine]:
        if self._mistake:
            return self._with_better_move(self._mistake)
        scene, status = super().shown()
        if not self._has_chosen_a_place or self.cursor == len(self.plies) - 1:
            status = StatusLine(self._greeting(), "hint")
        return scene, status

    def _greeting(self) -> str:
        if self._analysis.costliest:
            return _("Tap a number to see a better move, or go back with the arrows.")
        if self._analysis.share_done == 1:
            return _("The coach would not change a thing. Well played!")
        return _("Go through the match with the arrows.")

    def shown_ply(self) -> int:
        return self._mistake.ply if self._mistake else super().shown_ply()

    def template_context(self) -> ReviewContext:
        analysis, ply = self._analysis, self.shown_ply()
        return ReviewContext(
            **vars(super().template_context()),
            analysis=analysis,
            bands=self._bands(),
            chances=analysis.chances[ply] if ply < len(analysis.chances) else (),
            marks=[self._mark(mistake) for mistake in analysis.costliest],
            mistake=self._mistake,
            can_play_on=ply < self._history.ply,
            embed_address="" if self.context.host.embed else self._embed_address(ply),
        )

    def _embed_address(self, ply: int) -> str:
        return f"embed=position&of={self.match_id}&which={ply}&as={self.viewer}"

    def _decision(self, ply: int) -> AnyScene:
        history, seat = self._history, self._history.moves[ply][0]
        scene = self.scene_of(history.view_after(ply, seat), history.events(seat, until=ply + 1))
        return replace(scene, actor=seat, moves=history.choices_after(ply), undrafted=scene.view)

    def _mark(self, mistake: Mistake) -> Mark:
        key = mistake, language()
        if key not in self._marks:
            scene, guide = self._decision(mistake.ply), load_guide(self.game)
            seat, played = self._history.moves[mistake.ply]
            chooser = scene.players[seat].name
            if self._info.stand_in_moves is None:
                chooser = _("{name}, or a bot standing in,", name=chooser)
            place = max(bisect_right(self.plies, mistake.ply) - 1, 0)
            meanings = guide.meaning(scene, played), guide.meaning(scene, mistake.better)
            self._marks[key] = Mark(mistake, place, chooser, *meanings)
        return self._marks[key]

    def _with_better_move(self, mistake: Mistake) -> tuple[AnyScene, StatusLine]:
        scene, draft = self._decision(mistake.ply), [mistake.better]
        staging = load_guide(self.game).staging(scene, mistake.better)
        scene = replace(scene, selection=staging.selection)
        if staging.drafted:
            stops = self.table.unpreviewed
            view, events, moves = preview(self._history.game, scene.view, draft, stops=stops)
            scene = replace(scene, view=view, drafted=events, moves=moves, draft=draft)
        mark = self._mark(mistake)
        status = _(
            "{name} chose: {played}. Better: {move}",
            name=mark.chooser,
            played=mark.played.action,
            move=mark.better.sentence,
        )
        return scene, StatusLine(status, "hint", beacons=Beacons(look=staging.control))

    def _bands(self) -> list[str]:
        """Each seat's chances as a polygon, stacked in a box of 100 by 100."""
        chances, last = self._analysis.chances, len(self.plies) - 1
        points = [
            (100 * place / max(last, 1), [0.0, *accumulate(chances[ply])])
            for place, ply in enumerate(self.plies)
            if ply < len(chances)
        ]
        edges = [
            [f"{x:.1f},{100 * tops[edge]:.0f}" for x, tops in points]
            for edge in range(len(self._info.seats) + 1)
        ]
        return [" ".join(edges[seat] + edges[seat + 1][::-1]) for seat in range(len(edges) - 1)]

    def refuse_move(self, _tap: Tap) -> None:
        self.say(_("To try another move, tap “Play on from here”."))

    def _place_named(self, line: str) -> int:
        return super()._place_named(line) if line else 0

    def go_to(self, cursor: int) -> None:
        self._mistake, self._has_chosen_a_place = None, True
        super().go_to(cursor)

    def _show_mistake(self, tap: Tap) -> None:
        for mistake in self._analysis.costliest:
            if str(mistake.ply) == tap.arg:
                self._go_to_mistake(mistake)
                self._has_chosen_a_place = True
        self.close_sheet()
        self.refresh()

    def _go_to_mistake(self, mistake: Mistake) -> None:
        self._mistake, self.cursor = mistake, self._mark(mistake).place
        self.viewer = self._history.moves[mistake.ply][0]

    def _on_progress(self) -> None:
        """Show the first tip once there is one, and again once the three are final."""
        tips, is_final = self._analysis.costliest, self._analysis.share_done == 1
        if tips and not self._has_chosen_a_place and (is_final or not self._mistake):
            self._go_to_mistake(tips[0])
        self.context.redraw()

    def _start_or_stop(self, _tap: Tap) -> None:
        if self._analysis.running:
            self._analysis.stop()
        else:
            self._analysis.run()
        self.context.redraw()

    def _play_on(self, _tap: Tap) -> None:
        """Go on from here in a copy, in which bots play for those on other devices."""
        if self.shown_ply() == self._history.ply:
            self.close_sheet()
            self.say(_("This is the end. Go back to an earlier move first."))
            return
        copy = self._match.at(self.shown_ply())
        people = [n for n, seat in enumerate(self._info.seats) if seat.belongs_to_a_person]
        # Someone who was only sent the result takes the seat that they are looking from.
        here = self._info.owners_here or ([self.viewer] if self.viewer in people else people[:1])
        seats = tuple(
            replace(seat, played_by=HUMAN if n in here else FALLBACK_BOT, lent_by="")
            if n in people
            else seat
            for n, seat in enumerate(self._info.seats)
        )
        title = _("Played on from move {number}", number=self.shown_ply())
        info = MatchInfo(info_of(copy).id, seats, (Assist.TAKEN_BACK,), device=DeviceInfo(title))
        copy.meta.clear()
        write_info(copy.meta, info)
        self.context.matches.save(copy)
        self.context.navigate(f"match={info.id}", replace=bool(self.sheet))
