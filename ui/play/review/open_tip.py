"""A tip on the table: one of its two moves laid out, or a step of what might follow it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.bots.coach.lines import Certainty
from engine.bots.coach.verdicts import Grade
from engine.drafts import preview
from engine.games import load_game
from ui.play import words
from ui.play.frame import Beacons, StatusLine
from ui.play.review.tips import Tip, grade_words, opening_words, other_move_words, step_words
from ui.tables import load_guide, load_table
from ui.tables.scene import AnyScene, Player, Scene


@dataclass
class OpenTip:
    """What is shown of a marked decision. After a second try, that try is what is compared."""

    marked: Tip
    grade: Grade | None = None
    tried: Tip | None = None
    shows_other: bool = False  # the move that was not played
    step: int | None = None  # while a line is followed: how many of its stops are behind
    stops: Sequence[int] = ()  # the steps of that line that have words

    @property
    def tip(self) -> Tip:
        return self.tried or self.marked

    @property
    def is_imagined(self) -> bool:
        """Whether the table holds cards that the coach has made up."""
        steps = self.tip.side(self.shows_other).line.steps
        return (
            self.step is not None and steps[self.stops[self.step]].certainty == Certainty.IMAGINED
        )

    @property
    def _game(self) -> str:
        game: str = self.tip.mark.choice.view.setup.edition.game
        return game

    def swap_moves(self) -> None:
        self.shows_other, self.step = not self.shows_other, None

    def follow_line(self, by: int, players: Sequence[Player]) -> None:
        """Go so many steps along the shown move's line. Beyond either end is the tip again."""
        table, steps = load_table(self._game), self.tip.side(self.shows_other).line.steps
        self.stops = [n for n, s in enumerate(steps) if table.tell(s.event, s.view, players)]
        step = by + (-1 if self.step is None else self.step)
        self.step = step if step in range(len(self.stops)) else None

    def leave_line(self) -> None:
        self.step = None

    def shown(self, players: Sequence[Player], chooser: str) -> tuple[AnyScene, StatusLine]:
        if self.step is not None:
            return self._step_of_line(self.stops[self.step], players)
        scene, control = self._with_move_laid_out(players)
        told = self._words(players, chooser)
        return scene, StatusLine(told, "hint", beacons=Beacons(look=control))

    def _words(self, players: Sequence[Player], chooser: str) -> str:
        tip = self.tip
        played, why, other = tip.words(players)
        if self.shows_other:
            return other_move_words(tip, other)
        if self.grade:
            return f"{grade_words(self.grade, tip, self.marked, played)} {why}"
        return f"{opening_words(tip, chooser, played)}. {why}"

    def _with_move_laid_out(self, players: Sequence[Player]) -> tuple[AnyScene, str]:
        """The table one tap short of the move, and the id of the control for that tap."""
        scene, draft = self.tip.scene(players), [self.tip.move(self.shows_other)]
        staging = load_guide(self._game).staging(scene, draft[0])
        scene = replace(scene, selection=staging.selection)
        if staging.drafted:
            stops = load_table(self._game).unpreviewed
            view, events, moves = preview(load_game(self._game), scene.view, draft, stops=stops)
            scene = replace(scene, view=view, drafted=events, moves=moves, draft=draft)
        return scene, staging.control

    def _step_of_line(self, number: int, players: Sequence[Player]) -> tuple[AnyScene, StatusLine]:
        tip = self.tip
        steps = tip.side(self.shows_other).line.steps[: number + 1]
        step, log = steps[-1], [*tip.log, *(step.event for step in steps)]
        scene: AnyScene = Scene(step.view, players, (), log, step.event, lone_human=tip.seat)
        told = words.tell(load_table(self._game), step.event, scene)
        return scene, StatusLine(step_words(step, told), "hint")
