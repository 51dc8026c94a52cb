"""A tip: a marked decision with its explanation, and what the coach says of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.bots.coach.lines import Certainty, Step
from engine.bots.coach.marks import Mark
from engine.bots.coach.verdicts import Grade
from engine.events import Event
from ui.i18n import _, language, sentence
from ui.play.review.explaining import Explanation, Side, reason_words
from ui.tables import load_guide
from ui.tables.guide import Meaning
from ui.tables.scene import AnyScene, Player, Scene


class TipWords(NamedTuple):
    """A tip in the page's language."""

    played: str  # the move
    why: str  # a sentence, which does not give the better move away
    other: Meaning  # the move that it is compared with, and why that is better or worse


@dataclass(eq=False)
class Tip:
    """Two moves compared at one decision. It holds only what the player knew then."""

    mark: Mark
    log: Sequence[Event]  # all that they had seen
    explanation: Explanation
    is_second_try: bool = False
    _words: dict[str, TipWords] = field(default_factory=dict)  # by language

    @property
    def seat(self) -> int:
        seat = self.mark.choice.view.seat
        assert seat is not None
        return seat

    def move(self, other: bool) -> str:
        """The move played, or the other one."""
        verdict = self.mark.verdict
        return verdict.better if other == self.mark.is_mistake else verdict.worse

    def side(self, other: bool) -> Side:
        explanation = self.explanation
        return explanation.better if other == self.mark.is_mistake else explanation.worse

    def scene(self, players: Sequence[Player]) -> AnyScene:
        """The table as the player saw it, before they chose."""
        (view, moves, _played), seat = self.mark.choice, self.seat
        scene: AnyScene = Scene(view, players, (), self.log, lone_human=seat)
        return replace(scene, actor=seat, moves=moves, undrafted=view)

    def words(self, players: Sequence[Player]) -> TipWords:
        if language() not in self._words:
            self._words[language()] = self._put_in_words(players)
        return self._words[language()]

    def _put_in_words(self, players: Sequence[Player]) -> TipWords:
        scene = self.scene(players)

        def meaning(other: bool) -> Meaning:
            """The move with its reason or, if no line gave it one, with its plain effect."""
            plain = load_guide(scene.view.setup.edition.game).meaning(scene, self.move(other))
            reason = self.side(other).reason
            return (
                plain._replace(effect=reason_words(reason, scene.view, players))
                if reason
                else plain
            )

        played, other = meaning(False), meaning(True)
        if self.explanation.blames_worse == self.mark.is_mistake:
            why = sentence(f"{played.effect}.")
        elif self.mark.is_mistake:
            why = _("There is a better move: {reason}.", reason=other.effect)
        elif self.is_second_try:
            why = _("Your first move was not as good: {reason}.", reason=other.effect)
        else:
            why = _("{move}? Not as good: {reason}.", move=other.action, reason=other.effect)
        return TipWords(played.action, why, other)


def opening_words(tip: Tip, chooser: str, move: str) -> str:
    if tip.mark.is_mistake:
        return _("{name} chose: {move}", name=chooser, move=move)
    return _("{name} found: {move}", name=chooser, move=move)


def other_move_words(tip: Tip, other: Meaning) -> str:
    if tip.mark.is_mistake:
        return _("Better! {move}", move=other.sentence)
    return _("Not as good. {move}", move=other.sentence)


def grade_words(grade: Grade, tried: Tip, first: Tip, move: str) -> str:
    """What the coach thinks of a second try at the decision of `first`."""
    if grade == Grade.GOOD_START:
        return _("A good start! But then: {move}.", move=move)
    if tried.move(other=False) == first.move(other=True):
        return _("Yes! That is the coach’s move.")
    if tried.move(other=False) == first.move(other=False):
        return _("That is the same move as before.")
    return {
        Grade.BEST: _("Yes! That is as good as the coach’s move."),
        Grade.BETTER: _("Better than before, but not the best."),
        Grade.NO_BETTER: _("That is about the same as before."),
        Grade.WORSE: _("That is worse than before."),
    }[grade]


def step_words(step: Step, told: str) -> str:
    """An event of a line, which must never read as something that happened."""
    if step.certainty == Certainty.IMAGINED:
        return _("Just imagine… {event}", event=told)
    if step.certainty == Certainty.POSSIBLE:
        return _("Then, perhaps… {event}", event=told)
    return _("Suppose… {event}", event=told)
