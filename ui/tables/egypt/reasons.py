"""Why a move of `egypt` is good or bad: the steps that it saves or adds, and what it uses up."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.bots.coach.lines import Line, Step
from engine.edition import PLAIN
from engine.games.egypt import events
from engine.games.egypt.components import LIFT
from engine.games.egypt.scoring import race_of
from engine.games.egypt.view import EgyptView
from ui.i18n import _, ngettext
from ui.tables.reasons import Fact, Reasons, change, moves_of, next_turn, rivals_in, this_turn

# In steps.
_SHUT_IN = 12.0
_PAPYRUS = 2.5
_POWER = 1.5  # of a card that can place or lift a wall
_LATER = 0.7  # for each step of a later turn
_IN_HAND = 0.3  # for each step on a card that is kept


def _steps(seat: int, view: EgyptView) -> int | None:
    return race_of(view).trips[seat].steps


def _is_shut_in(seat: int, view: EgyptView) -> int:
    return _steps(seat, view) is None


def _trip(line: Line, during: Sequence[Step], seat: int) -> tuple[Step | None, int]:
    """The steps that are added to a seat's trip, which are negative if it gets shorter."""
    return change(line, during, partial(_steps, seat))


def _saving(line: Line, during: Sequence[Step], seat: int) -> tuple[Step | None, int]:
    step, added = _trip(line, during, seat)
    return step, -added


def _own_trip(line: Line, seat: int) -> Iterator[Fact]:
    now, later = this_turn(line), next_turn(line)
    yield Fact("nearer", 1, *_saving(line, now, seat))
    yield Fact("further", -1, *_trip(line, now, seat))
    yield Fact("nearer_next", _LATER, *_saving(line, later, seat))
    step, shut = change(line, now, partial(_is_shut_in, seat))
    yield Fact("shuts_self_in", -_SHUT_IN, step, shut)
    yield Fact("gets_out", _SHUT_IN, step, -shut)


def _against(line: Line, seat: int, rival: int) -> Iterator[Fact]:
    now, reply, share = this_turn(line), moves_of(line, rival), 1 / len(rivals_in(line))
    lifts = [step for step in reply if isinstance(step.event, events.WallLifted)]
    yield Fact("slows", share, *_trip(line, now, rival), rival)
    yield Fact("helps", -share, *_saving(line, now, rival), rival)
    yield Fact("slows_next", _LATER * share, *_trip(line, next_turn(line), rival), rival)
    yield Fact("lets_lift", -share, *_saving(line, lifts, rival), rival)
    yield Fact("lets_slow", -1, *_trip(line, reply, seat), rival)
    yield Fact("lets_shut_in", -_SHUT_IN, *change(line, reply, partial(_is_shut_in, seat)), rival)
    step, shut = change(line, now, partial(_is_shut_in, rival))
    yield Fact("shuts_in", _SHUT_IN * share, step, shut, rival)
    yield Fact("lets_out", -_SHUT_IN * share, step, -shut, rival)


def _cards(line: Line) -> Iterator[Fact]:
    cards = line.start.setup.edition.cards
    for step in this_turn(line):
        match step.event:
            case events.PawnMoved(earns_papyrus=True):
                yield Fact("earns_papyrus", _PAPYRUS, step)
            case events.PapyrusUsed():
                yield Fact("uses_papyrus", -_PAPYRUS, step)
        match step.event:
            case events.PawnMoved(card=str(card)) | events.WallPlaced(card=card):
                yield Fact("uses_steps", -_IN_HAND, step, cards[card].steps)
                if cards[card].power != PLAIN:
                    yield Fact(
                        "uses_lift" if cards[card].power == LIFT else "uses_wall", -_POWER, step
                    )
            case events.WallLifted():
                yield Fact("uses_lift", -_POWER, step)


class EgyptReasons(Reasons[EgyptView]):
    match_worth = 40

    def facts(self, line: Line) -> Iterator[Fact]:
        seat = line.start.seat
        assert seat is not None
        yield from _own_trip(line, seat)
        for rival in rivals_in(line):
            yield from _against(line, seat, rival)
        yield from _cards(line)

    def words(self, fact: Fact, view: EgyptView, rival: str) -> str:
        words = {"name": rival, "steps": ngettext("{n} step", "{n} steps", fact.amount)}
        return {
            "nearer": _("it shortens your trip by {steps}", **words),
            "further": _("it makes your own trip longer by {steps}", **words),
            "nearer_next": _("next turn, it lets you gain {steps}", **words),
            "shuts_self_in": _("it shuts you in"),
            "gets_out": _("it gets you out"),
            "slows": _("it slows {name} down by {steps}", **words),
            "helps": _("it shortens {name}’s trip by {steps}", **words),
            "slows_next": _("next turn, it lets you slow {name} down by {steps}", **words),
            "lets_lift": _("it lets {name} lift a wall and save {steps}", **words),
            "lets_slow": _("it lets {name} slow you down by {steps}", **words),
            "lets_shut_in": _("it lets {name} shut you in", **words),
            "shuts_in": _("it shuts {name} in", **words),
            "lets_out": _("it lets {name} out", **words),
            "earns_papyrus": _("it earns you a Papyrus"),
            "uses_papyrus": _("it uses up a Papyrus"),
            "uses_steps": _("it uses up a card of {steps}", **words),
            "uses_wall": _("it uses up a card that could place a wall later"),
            "uses_lift": _("it uses up a card that could lift a wall later"),
        }[fact.topic]


REASONS = EgyptReasons()
