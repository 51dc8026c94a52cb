"""Why a move of `company` is good or bad: albums, force, and the cards and tokens that it costs."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from engine.bots.coach.lines import Line, Step
from engine.games.company import events
from engine.games.company.components import CARD, HELMET_WORTH, POTION
from engine.games.company.view import CompanyView
from ui.i18n import _
from ui.tables.company.pieces import phrases
from ui.tables.company.pieces.faces import Catalogue
from ui.tables.reasons import Fact, Reasons, change, moves_of, next_turn, rivals_in, this_turn

# In sesterces.
_ALBUM = 20.0  # the album and its helmets, which the other side goes without
_GIVING_UP = 8.0  # more than any token, so that a sacrifice is told as one
_FORCE = 0.8
_LATER = 0.4  # for force that comes or goes in a later turn
_BONUS = 3.0
_CARD = 1.2
_FORCE_IN_HAND = 0.2


def _force(album: str, seat: int, view: CompanyView) -> int | None:
    """The seat's force on an album, if it is on the table and the seat plays on it."""
    if album not in view.albums:
        return None
    place = view.albums.index(album)
    sides = (side for side in (2 * place, 2 * place + 1) if view.owners[side] == seat)
    return next((view.forces[side] for side in sides), None)


def _until_won(steps: Sequence[Step], line: Line, album: str) -> list[Step]:
    """Those steps that come before the album is won, since that clears its force away."""
    wins = (s.event for s in line.steps if isinstance(s.event, events.AlbumWon))
    move = next((won.move for won in wins if won.album == album), None)
    return [step for step in steps if move is None or step.event.move < move]


def _forces(line: Line, seat: int, album: str) -> Iterator[Fact]:
    def facts(
        steps: Sequence[Step], owner: int, worth: float, rival: int | None, up: str, down: str = ""
    ) -> Iterator[Fact]:
        step, gain = change(line, _until_won(steps, line, album), partial(_force, album, owner))
        if topic := up if gain > 0 else down:
            yield Fact(topic, worth if gain > 0 else -worth, step, abs(gain), rival, album)

    now = this_turn(line)
    yield from facts(now, seat, _FORCE, None, "raises", "lowers")
    yield from facts(next_turn(line), seat, _LATER, None, "raises_next")
    for rival in rivals_in(line):
        yield from facts(now, rival, -_FORCE, rival, "raises_rival", "lowers_rival")
        yield from facts(moves_of(line, rival), seat, _LATER, rival, "", "lets_lower")
        yield from facts(moves_of(line, rival), rival, -_LATER / 2, rival, "lets_raise")


def _opens_next_album(line: Line) -> bool:
    """Whether, before any rival moves, the player takes a loser's bonus and opens an album."""
    own = takewhile(lambda step: step.mover == line.start.seat, line.steps)
    done = {type(step.event) for step in own}
    return {events.LoserConsoled, events.AlbumRevealed} <= done


def _albums_won(line: Line, start: CompanyView) -> Iterator[Fact]:
    for step in line.steps:
        won = step.event
        if not isinstance(won, events.AlbumWon) or won.album not in start.albums:
            continue  # an album that is turned over during the line is an imagined one
        if won.seat != start.seat:
            yield Fact("lets_win", -_ALBUM, step, rival=won.seat, about=won.album)
            if not step.turn and _opens_next_album(line):
                yield Fact("gives_up", _GIVING_UP, step, rival=won.seat, about=won.album)
        elif step.turn:
            yield Fact("wins_next", _ALBUM / 2, step, about=won.album)
        else:
            yield Fact("wins_album", _ALBUM, step, about=won.album)
            yield Fact("prize", 1, step, won.prize, about=won.album)


def _hands_and_tokens(line: Line, start: CompanyView) -> Iterator[Fact]:
    now, characters = this_turn(line), start.setup.edition.characters
    for step in now:
        match step.event:
            case events.TokenGained(seat=seat, token=token):
                worth = HELMET_WORTH.get(token, _BONUS)
                if seat == start.seat:
                    yield Fact("gains", worth, step, about=token)
                else:
                    yield Fact("rival_gains", -worth, step, rival=seat, about=token)
            case (
                events.TokenDiscarded(seat=seat, token=token)
                | events.BonusSpent(seat=seat, token=token)
            ):
                worth = HELMET_WORTH.get(token, _BONUS)
                if seat == start.seat:
                    yield Fact("spends", -worth, step, about=token)
                else:
                    yield Fact("rival_loses", worth, step, rival=seat, about=token)
            case events.PotionGiven():
                yield Fact("spends", -_BONUS, step, about=POTION)
            case events.CardDiscarded(card=card, by_lot=False) | events.CharacterPlayed(card=card):
                if card in start.hand:
                    worth = -_FORCE_IN_HAND * (1 + characters[card].force)
                    yield Fact("uses_card", worth, step, about=card)
    after = now[-1].view
    assert isinstance(after, CompanyView)
    yield Fact("hand", _CARD, None, len(after.hand))
    for rival in rivals_in(line):
        yield Fact("rival_hand", -_CARD, None, sum(after.backs[rival]), rival)


class CompanyReasons(Reasons[CompanyView]):
    match_worth = 60

    def facts(self, line: Line) -> Iterator[Fact]:
        start = line.start
        assert isinstance(start, CompanyView)
        assert start.seat is not None
        yield from _albums_won(line, start)
        for album in filter(None, start.albums):
            yield from _forces(line, start.seat, album)
        yield from _hands_and_tokens(line, start)

    def words(self, fact: Fact, view: CompanyView, rival: str) -> str:
        catalogue, topic = Catalogue(view.setup.edition), fact.topic
        if topic == "uses_card":
            return _("it uses up your {card}", card=catalogue.face(fact.about).name)
        if topic in ("hand", "rival_hand"):
            cards = phrases.thing(CARD, fact.amount)
            if topic == "hand":
                return _("it leaves you {cards} in hand", cards=cards)
            return _("it leaves {name} {cards} in hand", name=rival, cards=cards)
        if topic in ("gains", "rival_gains", "spends", "rival_loses"):
            return _token_words(topic, name=rival, what=phrases.thing(fact.about))
        album = catalogue.book(fact.about).name
        return _album_words(topic, name=rival, album=album, count=fact.amount)


def _token_words(topic: str, **words: str) -> str:
    return {
        "gains": _("it earns you {what}", **words),
        "rival_gains": _("it gives {name} {what}", **words),
        "spends": _("it costs you {what}", **words),
        "rival_loses": _("it costs {name} {what}", **words),
    }[topic]


def _album_words(topic: str, **words: object) -> str:
    return {
        "wins_album": _("it wins you “{album}”", **words),
        "wins_next": _("it lets you win “{album}” soon after", **words),
        "lets_win": _("it lets {name} win “{album}”", **words),
        "gives_up": _("it gives up “{album}”, so you take a bonus and open a new album", **words),
        "prize": _("it wins “{album}” for {count} sesterces", **words),
        "raises": _("on “{album}”, it raises your force by {count}", **words),
        "lowers": _("on “{album}”, it lowers your own force by {count}", **words),
        "raises_next": _(
            "on “{album}”, it lets you raise your force next turn by {count}", **words
        ),
        "raises_rival": _("on “{album}”, it raises {name}’s force by {count}", **words),
        "lowers_rival": _("on “{album}”, it lowers {name}’s force by {count}", **words),
        "lets_lower": _("on “{album}”, it lets {name} lower your force by {count}", **words),
        "lets_raise": _("on “{album}”, it lets {name} add a force of {count}", **words),
    }[topic]


REASONS = CompanyReasons()
