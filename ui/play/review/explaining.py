"""Finds why one move is better than another, by comparing their lines in the same deals."""

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from engine.bots.coach.lines import Certainty, Line
from engine.game import View
from ui import tables
from ui.i18n import _, ngettext
from ui.tables.reasons import AnyReasons, Fact, rival_name
from ui.tables.scene import Player

WINS, LOSES = "wins_the_match", "loses_the_match"  # the topics that all games share
SURE_FIRST = 1.5  # how much a sure reason is preferred to one that depends on the deal
LEAST_TIMES = 2  # what was seen only once may be a fluke
LEAST_SHARE = 0.25  # of the main reason's weight, for a second to be told
SHORT_LINE = 12  # steps, beyond which a reply that is not the point is left out

Key = tuple[str, int | None, str]


class Reason(NamedTuple):
    """What the better move gains, or what the worse one costs or allows."""

    fact: Fact
    instead: int  # the other move's amount, or 0
    times: int  # the deals in which this move does at least so much, and the other no more
    other_times: int  # those in which the other move does as much
    deals: int
    is_sure: bool  # it holds in every deal, and nothing imagined comes before it
    weight: float
    deal: int  # one that shows it


class Side(NamedTuple):
    """One of two compared moves: its reason, if it has one, and the line to show for it."""

    reason: Reason | None
    line: Line


class Explanation(NamedTuple):
    better: Side
    worse: Side

    @property
    def blames_worse(self) -> bool:
        """Whether what the worse move allows says more than what the better one gains."""
        gain, loss = self.better.reason, self.worse.reason
        return loss is not None and (gain is None or loss.weight > gain.weight)


def load_reasons(game: str) -> AnyReasons:
    reasons: AnyReasons = import_module(f".{game}.reasons", tables.__name__).REASONS
    return reasons


def explain(better: Sequence[Line], worse: Sequence[Line]) -> Explanation:
    """Compare two moves' lines, which are given deal by deal."""
    reasons = load_reasons(better[0].start.setup.edition.game)
    good, bad = ([_facts(reasons, line) for line in lines] for lines in (better, worse))
    gain, loss = _weightiest(good, bad, sign=1), _weightiest(bad, good, sign=-1)
    if gain and loss and loss.weight > gain.weight:
        gain = _if_worth_adding(gain, loss)
    elif gain and loss:
        loss = _if_worth_adding(loss, gain)
    return Explanation(
        Side(gain, _line_to_show(better, gain, loss)),
        Side(loss, _line_to_show(worse, loss, gain)),
    )


def _if_worth_adding(second: Reason, main: Reason) -> Reason | None:
    """The other move's reason, if it is neither slight beside the main one nor a matter of luck."""
    is_usual = 2 * (second.times - second.other_times) > second.deals
    return second if is_usual and second.weight >= LEAST_SHARE * main.weight else None


def _facts(reasons: AnyReasons, line: Line) -> dict[Key, Fact]:
    found = [*reasons.facts(line)]
    if [*line.winners] == [line.start.seat]:
        found.append(Fact(WINS, reasons.match_worth, line.steps[-1]))
    elif line.winners and line.start.seat not in line.winners:
        found.append(Fact(LOSES, -reasons.match_worth, line.steps[-1], rival=line.winners[0]))
    return {(f.topic, f.rival, f.about): f for f in reversed(found) if f.amount > 0}


def _weightiest(
    own: Sequence[Mapping[Key, Fact]], other: Sequence[Mapping[Key, Fact]], sign: int
) -> Reason | None:
    """The weightiest of a move's good facts or, with a negative sign, of its bad ones."""
    keys = {key: None for facts in own for key, fact in facts.items() if fact.worth * sign > 0}
    candidates = (
        reason
        for key in keys
        for reason in _claims([facts.get(key) for facts in own], [f.get(key) for f in other])
    )
    return max(candidates, key=lambda reason: reason.weight, default=None)


def _claims(own: Sequence[Fact | None], other: Sequence[Fact | None]) -> Iterator[Reason]:
    """What could be said of one topic: a claim for each deal in which this move has more of it."""
    amounts = [
        (this.amount if this else 0, that.amount if that else 0)
        for this, that in zip(own, other, strict=True)
    ]
    lead = sum(this - that for this, that in amounts)
    for deal, (fact, (amount, instead)) in enumerate(zip(own, amounts, strict=True)):
        if fact is None or amount <= instead or lead <= 0:
            continue
        both = sum(this >= amount and that <= instead for this, that in amounts)
        times = both if instead else sum(this >= amount for this, _that in amounts)
        other_times = 0 if instead else sum(that >= amount for _this, that in amounts)
        if times - other_times >= LEAST_TIMES:
            is_sure = both == len(own) and all(map(_is_certain, filter(None, [*own, *other])))
            weight = abs(fact.worth) * min(lead, both * (amount - instead))
            weight *= SURE_FIRST if is_sure else 1
            yield Reason(fact, instead, times, other_times, len(own), is_sure, weight, deal)


def _is_certain(fact: Fact) -> bool:
    """A move surely allows whatever a rival can do, but surely gains only what none can stop."""
    allowed = Certainty.POSSIBLE if fact.worth < 0 else Certainty.SURE
    return fact.step is None or fact.step.certainty <= allowed


def _line_to_show(lines: Sequence[Line], own: Reason | None, other: Reason | None) -> Line:
    """The line of the reason's deal, to the end of the turn that shows it, or of the reply."""
    reason = own or other
    if reason is None:
        return lines[0]
    line, step = lines[reason.deal], reason.fact.step
    turn = step.turn if step else 0
    steps = [step for step in line.steps if step.turn <= max(turn, 1)]
    if own and len(steps) > SHORT_LINE:
        steps = [step for step in steps if step.turn <= turn]
    return line._replace(steps=steps)


def reason_words(reason: Reason, view: View[Any], players: Sequence[Player]) -> str:
    """A reason as a clause. Unless it is sure, it says how often the coach saw it happen."""
    fact, name = reason.fact, rival_name(reason.fact, players)
    if fact.topic == WINS:
        told = _("it wins the match")
    elif fact.topic == LOSES:
        told = _("it lets {name} win the match", name=name)
    else:
        told = load_reasons(view.setup.edition.game).words(fact, view, name)
    if reason.instead:
        told = _("{reason}, not {instead}", reason=told, instead=reason.instead)
    if reason.is_sure:
        return told
    if reason.times == reason.deals and not reason.other_times:
        return _("{reason} (very likely)", reason=told)
    often = ngettext("{n} time in {all}", "{n} times in {all}", reason.times, all=reason.deals)
    if reason.other_times:
        often = _("{often}, instead of {other}", often=often, other=reason.other_times)
    return f"{told} ({often})"
