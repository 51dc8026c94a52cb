"""Why a move of `parlett` is good or bad: who gets the card, and which Gaul that costs."""

from collections.abc import Iterator, Sequence

from engine.bots.coach.lines import Line, Step
from engine.games.parlett import events
from engine.games.parlett.components import IDEFIX
from engine.games.parlett.scoring import worth_of_card
from engine.games.parlett.view import ParlettView
from ui.i18n import _, signed
from ui.tables.parlett.pieces.faces import face
from ui.tables.reasons import Fact, Reasons

_GAUL = 1.2  # points, for each point of a Gaul's strength
_KEPT = 0.3  # the same, for a Gaul who is only held back
_IDEFIX = 5.0


def _card_at_stake(view: ParlettView) -> str:
    card = view.peeked or view.prize
    assert card is not None
    return card


def _points(view: ParlettView, receiver: int | None) -> int:
    """What the card at stake is worth to a rival or, if there is none, to the player."""
    seat = view.seat if receiver is None else receiver
    assert seat is not None
    return worth_of_card(view.setup.edition, view.captured[seat], _card_at_stake(view))


def _capture(view: ParlettView, step: Step, receiver: int) -> Fact:
    if receiver == view.seat:
        return Fact("takes", _points(view, None), step)
    worth = -_points(view, receiver) / (view.setup.players - 1)
    return Fact("gives" if view.peeked else "leaves", worth, step, rival=receiver)


def _held_back(hand: Sequence[int], bid: int) -> Iterator[Fact]:
    """The Gauls who are stronger than the bid, and so are saved by it."""
    for gaul in hand:
        if gaul != IDEFIX and (bid == IDEFIX or gaul > bid):
            yield Fact("keeps", _KEPT * gaul, None, about=str(gaul))


class ParlettReasons(Reasons[ParlettView]):
    own_turns = 1  # the next card is anybody's guess
    match_worth = 40

    def facts(self, line: Line) -> Iterator[Fact]:
        view = line.start
        assert isinstance(view, ParlettView)
        for step in line.steps:
            match step.event:
                case events.BidSealed(seat=seat, bid=int(bid)) if step is line.steps[0]:
                    yield from _held_back(view.hands[seat], bid)
                case events.CardWon(seat=winner, discards=discards):
                    yield _capture(view, step, winner)
                    for seat, gaul in discards:
                        if seat == view.seat:
                            yield Fact("spends" if seat == winner else "loses", -_GAUL, step, gaul)
                        else:
                            share = _GAUL / (view.setup.players - 1)
                            yield Fact("rival_spends", share, step, gaul, seat)
                case events.IdefixLooks(seat=seat) if seat == view.seat:
                    yield Fact("sniffs", _IDEFIX, step)
                case events.IdefixChose(seat=seat, receiver=receiver) if seat == view.seat:
                    if view.peeked:  # otherwise the card is an imagined one
                        yield _capture(view, step, receiver)
                    if step.event.idefix_spent:
                        yield Fact("spends_dog", -_IDEFIX, step)

    def words(self, fact: Fact, view: ParlettView, rival: str) -> str:
        card = face(view.setup.edition, _card_at_stake(view))
        words = {
            "name": rival,
            "card": _("the Pirate") if card.is_pirate else card.called,
            "points": signed(_points(view, fact.rival)),
            "value": fact.amount,
        }
        return {
            "takes": _("it gets you {card}, for {points}", **words),
            "leaves": _("it leaves {name} {card}, for {points}", **words),
            "gives": _("it gives {name} {card}, for {points}", **words),
            "spends": _("it wins a card worth {points}, but costs you a Gaul of {value}", **words),
            "keeps": _("it keeps your {gaul} for later", gaul=fact.about),
            "loses": _("to dodge the Pirate, it uses up a Gaul of {value}", **words),
            "rival_spends": _("it makes {name} use up a Gaul of {value}", **words),
            "sniffs": _("it lets Dogmatix sniff at the next card"),
            "spends_dog": _("it uses up your Dogmatix"),
        }[fact.topic]


REASONS = ParlettReasons()
