"""A puzzle on its game's table: the goal, tries at it, a hint, and the solution step by step."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from engine.puzzles.catalogue import GRADES, Puzzle, puzzles_of
from ui.host import Tap
from ui.i18n import _
from ui.play.draft import Draft
from ui.play.frame import Actions, Beacons, Offer, StatusLine
from ui.play.table_screen import TableContext, TableScreen
from ui.puzzles.order import address_of, next_unsolved
from ui.puzzles.running_puzzle import RunningPuzzle
from ui.puzzles.words.goals import facts_for, goal_wording, grade_name, why_failed
from ui.puzzles.words.wording import Facts, Wording
from ui.screen import Context
from ui.sounds import KIND_ENDING, WIN
from ui.store.progress import PuzzleResult
from ui.tables import load_guide
from ui.tables.scene import AnyScene

_GOAL, _ENDING = "goal", "ending"  # sheets
_MOVING = ("play", "draft", "redraft", "pick", "cancel", "point", "nudge", "turn", "list", "hint")


class Ending(NamedTuple):
    """How a try ended."""

    kind: Literal["solved", "failed", "watched"]
    heading: str
    words: str
    slip: str = ""  # the move at which it went wrong


@dataclass(frozen=True)
class PuzzleContext(TableContext):
    """What `puzzle.html` is given. The puzzle itself is not, since its seed tells every secret."""

    number: int
    grade: str
    level: int  # the grade, from 1
    solver: int
    wording: Wording
    facts: Facts | None
    is_watching: bool
    undoes_a_step: bool  # or else Undo starts again
    ending: Ending | None
    result: PuzzleResult | None
    solved: int
    count: int
    next_address: str  # empty if no other is unsolved


class PuzzleScreen(TableScreen):
    template = "puzzles/puzzle.html"
    can_look_back = False

    def __init__(self, context: Context, puzzle: Puzzle, fragment: dict[str, str]) -> None:
        self._tries = RunningPuzzle(context.host, puzzle, context.profiles.current().seat)
        super().__init__(context, self._tries, ("puzzle", fragment["puzzle"]), fragment)
        self._puzzle, self._judge = puzzle, self._tries.judge
        self._is_watching = False  # the solution is being shown
        self._has_ended = False  # and all of the try has been shown
        self._due_sheet = ""  # one that opens by itself, and has no address

    @property
    def state(self) -> str:
        """A puzzle has no results, even if its last move ends the match."""
        return "playing"

    def title(self) -> str:
        return _("Puzzle {number}: {game}", number=self._puzzle.number, game=super().title())

    def embed_address(self) -> str:
        return f"embed=puzzle&of={self.game}&which={self._puzzle.number}"

    def enter(self) -> None:
        """The goal is explained to a newcomer, and whenever it comes with facts to read."""
        super().enter()
        if not self._results() or facts_for(self._puzzle, self.model.scene()):
            self._due_sheet = _GOAL
            self.refresh()

    def actions(self) -> Actions:
        return {
            **super().actions(),
            "retry": lambda _tap: self._start_again(),
            "solution": self._show_solution,
            "next": self._play_solutions_move,
            "onward": self._open_next_puzzle,
        }

    def tap(self, tap: Tap) -> None:
        hint = self._hints.suggestion
        if not (self._is_watching and hint):
            super().tap(tap)
        elif tap.id == hint.control:
            self._play_solutions_move(tap)
        elif tap.act in _MOVING:
            self.close_sheet()
            self.say(_("This is the solution. Tap the arrow to go on."))
        elif tap.act != "drag":
            super().tap(tap)

    # What is drawn

    def changed(self) -> None:
        tries, model = self._tries, self.model
        if tries.verdict.status == "met" and not self._is_watching:
            self._record(solved=True)
        ends = tries.verdict.status != "open" and not model.is_playing_back and not self._has_ended
        if ends:
            self._has_ended, self._due_sheet = True, _ENDING
        super().changed()
        if ends:
            self.context.play(WIN if tries.verdict.status == "met" else KIND_ENDING)
        elif self._is_watching and model.open_token() and not self._hints.suggestion:
            self._hints.lay_out(self._solutions_move())

    def refresh(self) -> None:
        drawn = self.template_context()
        self.context.draw(vars(drawn))
        self._narrator.tell(drawn.scene, self._spoken(drawn), drawn.speech)

    def _spoken(self, drawn: PuzzleContext) -> str:
        """The status line for a screen reader, with the goal at the start and more at the end."""
        if self.remark:
            return self.remark
        if ending := drawn.ending:
            return f"{ending.heading} {ending.words} {ending.slip}".strip()
        if self._tries.line or self.model.draft or self._hints.suggestion:
            return drawn.status.words
        return _("Your goal: {goal}.", goal=drawn.wording.goal) + " " + drawn.status.words

    def status_line(self, scene: AnyScene) -> StatusLine:
        if ending := self._ending(scene):
            if ending.kind == "solved":
                return StatusLine(ending.heading, offer=Offer("onward", "next", _("Next")))
            words = ending.heading if self._tries.verdict.luck else ending.words  # which is long
            return StatusLine(words, offer=Offer("retry", "undo", _("Try again")))
        if self._is_watching and (step := self._hints.suggestion):
            offer = Offer("next", "next", _("Next"))
            return StatusLine(step.words, "hint", offer, Beacons("next", step.control))
        return super().status_line(scene)

    def _prompt(self) -> str:
        ending = self._ending(self.model.scene())
        return ending.words if ending else super()._prompt()

    def template_context(self) -> PuzzleContext:
        drawn, puzzle, results = super().template_context(), self._puzzle, self._results()
        numbers = [each.number for each in puzzles_of(self.game)]
        following = next_unsolved(self.game, results, puzzle.number)
        undoes_a_step = bool(self.model.draft) and not self._is_watching
        return PuzzleContext(
            **vars(replace(drawn, can_undo=bool(self.model.draft or self._tries.line))),
            number=puzzle.number,
            grade=grade_name(puzzle.grade),
            level=GRADES.index(puzzle.grade) + 1,
            solver=puzzle.seat,
            wording=goal_wording(puzzle, drawn.scene.players),
            facts=facts_for(puzzle, drawn.scene),
            is_watching=self._is_watching and not self._has_ended,
            undoes_a_step=undoes_a_step,
            ending=self._ending(drawn.scene),
            result=results.get(puzzle.number),
            solved=sum(results[number].solved for number in numbers if number in results),
            count=len(numbers),
            next_address=address_of(following) if following else "",
        )

    def _shown_sheet(self) -> str:
        return super()._shown_sheet() or self._due_sheet

    def close_sheet(self) -> None:
        if not self.sheet:
            self._due_sheet = ""
        super().close_sheet()

    def _ending(self, scene: AnyScene) -> Ending | None:
        verdict = self._tries.verdict
        if not self._has_ended:
            return None
        if self._is_watching:
            return Ending("watched", _("That is the way!"), _("Now try it yourself."))
        if verdict.status == "met":
            return Ending("solved", _("Solved!"), _("You reached the goal."))
        heading = _("That was only luck!") if verdict.luck else _("Not quite!")
        return Ending(
            "failed", heading, why_failed(self._puzzle, verdict, scene), self._slip(scene)
        )

    def _slip(self, scene: AnyScene) -> str:
        """Name the move after which the goal was no longer certain."""
        tries, seat = self._tries, self._puzzle.seat
        if tries.verdict.slip is None:
            return ""
        view, moves = tries.positions[tries.verdict.slip]
        before = replace(scene, view=view, undrafted=view, actor=seat, moves=moves)
        action = load_guide(self.game).meaning(before, tries.line[tries.verdict.slip][1]).action
        if tries.verdict.luck:
            return _("The risky step: {move}.", move=action)
        if any(mover == seat for mover, _move in tries.line[: tries.verdict.slip]):
            return _("You began well. It went wrong here: {move}.", move=action)
        return _("It went wrong at your first step: {move}.", move=action)

    # Progress

    def _results(self) -> dict[int, PuzzleResult]:
        return dict(self.context.profiles.current().progress_in(self.game).puzzles)

    def _record(self, solved: bool) -> None:
        """Note a solution, or else that the player has had help."""
        if not self._results():
            self.context.host.keep_storage()
        result = PuzzleResult(self.context.host.now(), solved, hinted=not solved)
        self.context.profiles.record_puzzle(self.game, self._puzzle.number, result)

    def _open_next_puzzle(self, _tap: Tap) -> None:
        """Go on in place of this puzzle, so that the back button leads to the list."""
        following = next_unsolved(self.game, self._results(), self._puzzle.number)
        address = address_of(following) if following else f"puzzles={self.game}"
        self.context.navigate(address, replace=True)

    # Starting again, the hint and the solution

    def _start_again(self, watching: bool = False) -> None:
        self.close_sheet()
        self._hints.drop()
        self._narrator.repeat_prompt()
        self._is_watching, self._has_ended, self._due_sheet = watching, False, ""
        self._tries.restart()

    def _undo(self, tap: Tap) -> None:
        if self.model.draft and not self._is_watching:
            self.cancel(tap)
        elif self._tries.line or self._is_watching:
            self._start_again()
        else:
            self.say(_("There is no move to take back yet."))

    def _hint(self, _tap: Tap) -> None:
        """Lay out the next step of a certain way, after going back to where there is one."""
        tries, model, judge = self._tries, self.model, self._judge
        if not self._has_ended and model.open_token() is None:
            self.say(_("Wait for your turn to ask for a hint."))
            return
        self.close_sheet()
        self._record(solved=False)
        drafted = [(self._puzzle.seat, move) for move in model.draft.moves]
        if self._has_ended or judge.slip(tries.line) is not None:
            self._start_again()
            drafted = []
        elif judge.slip([*tries.line, *drafted]) is not None:
            model.draft, drafted = Draft(), []
        if self._hints.draft_can_go_on(self._puzzle.seat):
            # The judge has no hint once the draft meets the goal: any way to finish it will do.
            self._hints.lay_out(judge.hint([*tries.line, *drafted]) or model.scene().moves[0])
        else:
            self.say(_("That is right so far. Confirm your move."))

    def _show_solution(self, _tap: Tap) -> None:
        self._record(solved=False)
        self._start_again(watching=True)

    def _solutions_move(self) -> str:
        move = self._judge.hint(self._tries.line)
        assert move is not None
        return move

    def _play_solutions_move(self, tap: Tap) -> None:
        if self._is_watching and (seat := self._actor(tap)) is not None:
            self.remark = ""
            self.model.confirm(seat, Draft().then((self._solutions_move(),)))
