"""What a move would do, found by having the engine try it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple

from engine.drafts import Preview, preview
from engine.events import Event
from engine.games.company import events, moves
from engine.games.company.components import (
    AIMED,
    BOAR,
    BONUSES,
    CALL,
    CARD,
    COLOURS,
    DRAW,
    ELIMINATE,
    FISH,
    GAIN,
    HAND,
    HELMET_WORTH,
    KNOCK_OUT,
    NEED,
    POTION,
    REVIVE,
    SELF,
    WINNING_FORCE,
    Effect,
)
from engine.games.company.game import GAME
from engine.games.company.state import COST, OFFER_POWER, TURN, USE_BONUS, Task
from engine.games.company.view import CompanyView
from engine.rng import Rng
from ui.i18n import _, listing, ngettext, signed
from ui.tables.company import story
from ui.tables.company.pieces import phrases
from ui.tables.company.pieces.faces import Catalogue
from ui.tables.guide import Meaning
from ui.tables.scene import Player, Scene

_ROOM = 110  # characters in the status line
_VERBS = {POTION: POTION, FISH: KNOCK_OUT, BOAR: REVIVE}


class Forecast(NamedTuple):
    """What a draft and the forced moves after it are sure to do, until an album is cleared."""

    seat: int
    table: CompanyView  # the albums as they would be; the rest as it is
    events: list[Event]  # none about the cards that chance picks
    costs: list[Event]  # those of them that go against the player
    lost_cards: int  # from the player's hand, at random
    forced: list[str]  # the moves that follow with no choice
    choices: Sequence[str]  # the player's next moves, if they would have several

    @property
    def is_costly(self) -> bool:
        return bool(self.costs or self.lost_cards)


def forecast(view: CompanyView, draft: Sequence[str]) -> Forecast:
    """Try a draft further than the frame's preview, which stops at a draw or a won album.

    The deal is imagined. What is kept depends on how many cards move, never on which.
    """
    seat, state = view.task.seat, GAME.imagine(view, Rng(0))
    told: list[Event] = []
    after, cleared = view, False

    def note(event: Event) -> None:
        nonlocal after, cleared
        cleared |= isinstance(event, events.AlbumCleared)
        if not cleared:
            told.append(event)
            after = GAME.view(state, None)

    def choices() -> Sequence[str]:
        goes_on = seat in state.waiting and state.task.kind != TURN and not cleared
        return GAME.legal_moves(state, seat) if goes_on else ()

    for move in draft:
        GAME.apply(state, seat, move, note)
    forced: list[str] = []
    while len(left := choices()) == 1:
        forced += left
        GAME.apply(state, seat, left[0], note)
    lots = [event for event in told if isinstance(event, events.CardDiscarded) and event.by_lot]
    drawing = (events.CardsDrawn, events.DiscardsShuffled)
    sure = [event for event in told if event not in lots and not isinstance(event, drawing)]
    table = replace(
        view, rows=after.rows, forces=after.forces, owners=after.owners, task=after.task
    )
    lost_cards = sum(lot.seat == seat for lot in lots)
    return Forecast(seat, table, sure, _costs(sure, seat), lost_cards, forced, left)


def _costs(told: Sequence[Event], seat: int) -> list[Event]:
    """The events that go against a player. The price that they chose for a card is not one."""
    found: list[Event] = []
    for event in told:
        match event:
            case events.CharacterPlayed():
                found.clear()
            case events.KnockedOut(owner=owner) | events.Eliminated(owner=owner) if owner == seat:
                found.append(event)
            case events.Revived(owner=owner) | events.PotionGiven(owner=owner) if owner != seat:
                found.append(event)
            case events.TokenDiscarded(seat=loser) | events.AlbumWon(loser=loser) if loser == seat:
                found.append(event)
    return found


def is_always_costly(view: CompanyView, draft: Sequence[str]) -> bool:
    """Whether a draft goes against its player, whichever choices they go on to make."""
    ahead = forecast(view, draft)
    if ahead.is_costly or not ahead.choices:
        return ahead.is_costly
    moved = [*draft, *ahead.forced]
    return all(is_always_costly(view, [*moved, choice]) for choice in ahead.choices)


def cost_words(ahead: Forecast, players: Sequence[Player]) -> str:
    """What a forecast would cost its player, without a capital or a full stop."""
    alike: dict[type[Event], list[Event]] = {}
    for cost in ahead.costs:
        alike.setdefault(type(cost), []).append(cost)
    cards = Catalogue(ahead.table.setup.edition)
    clauses = [_cost_clause(costs, cards, players) for costs in alike.values()]
    if ahead.lost_cards:
        lost = _("{cards} at random", cards=phrases.thing(CARD, ahead.lost_cards))
        clauses.append(_("you lose {what}", what=lost))
    return listing(clauses)


def _cost_clause(costs: Sequence[Event], cards: Catalogue, players: Sequence[Player]) -> str:
    """Costs of one kind, in words."""
    first, count = costs[0], len(costs)
    if isinstance(first, events.AlbumWon):
        return _("{name} wins the album", name=players[first.seat].name)
    if not isinstance(first, events.FighterEvent):
        tokens = (cost.token for cost in costs if isinstance(cost, events.TokenDiscarded))
        return _("you lose {what}", what=listing(map(phrases.thing, tokens)))
    words = {"card": cards.face(first.card).name, "name": players[first.owner].name}
    match first:
        case events.KnockedOut():
            return ngettext(
                "you knock out your own {card}",
                "you knock out {n} of your own characters",
                count,
                **words,
            )
        case events.Eliminated():
            return ngettext(
                "you eliminate your own {card}",
                "you eliminate {n} of your own characters",
                count,
                **words,
            )
        case events.Revived():
            return ngettext(
                "you revive {card} for {name}", "you revive {n} rival characters", count, **words
            )
    return _("you double {card}’s force for {name}", **words)


def drafted_discards(draft: Sequence[str]) -> list[str]:
    """The cards that the end of a draft discards."""
    last = takewhile(lambda move: move.startswith("discard "), reversed(draft))
    return [move.partition(" ")[2] for move in last]


def _within_room(action: str, effect: str, *extras: str) -> Meaning:
    """A meaning, with each extra that the status line has room for."""
    meaning = Meaning(action, effect)
    for extra in filter(None, extras):
        longer = Meaning(action, _("{effect}; {more}", effect=meaning.effect, more=extra))
        if len(longer.sentence) <= _ROOM:
            meaning = longer
    return meaning


def _try(view: CompanyView, *draft: str) -> Preview:
    return preview(GAME, view, draft, stops={events.AlbumCleared.code})


class Meanings(Catalogue):
    """What each of the actor's moves does, in the words of a hint or of the list of moves."""

    def __init__(self, scene: Scene[CompanyView, Any]) -> None:
        super().__init__(scene.view.setup.edition)
        assert scene.actor is not None
        self._scene, self._view, self._seat = scene, scene.view, scene.actor

    def of(self, move: str) -> Meaning:
        word, _space, rest = move.partition(" ")
        if rest in moves.SPOTS:
            return self._aim(move, word, rest)
        return {
            "play": self._play,
            "pay": self._pay,
            "discard": self._discard,
            "choose": self._choose,
            "repeat": self._repeat,
            "side": self._orient,
            moves.POWER: self._power,
            moves.DECLINE: self._decline,
            moves.BONUS: self._bonus,
            moves.REFRESH: self._refresh,
            moves.DONE: self._done,
        }[word](rest)

    def _title(self, place: int) -> str:
        return self.book(self._view.albums[place] or "").name

    def _own_side(self, place: int) -> int:
        return self._view.side_of(self._seat, place)

    def _name(self, side: int) -> str:
        return self._scene.players[self._view.owners[side]].name

    def _shift(self, side: int, tried: Preview) -> str:
        """What becomes of a side's force."""
        forces = {"before": self._view.forces[side], "after": self._forces(tried)[side]}
        if self._view.owners[side] != self._seat:
            return _("{name} goes from {before} to {after}", name=self._name(side), **forces)
        if forces["before"] < WINNING_FORCE <= forces["after"]:
            return _("you reach {after}, enough for the album", **forces)
        return _("your force goes from {before} to {after}", **forces)

    @staticmethod
    def _forces(tried: Preview) -> tuple[int, ...]:
        assert isinstance(tried.view, CompanyView)
        return tried.view.forces

    def _prize(self, tried: Preview) -> int:
        won = (event for event in tried.events if isinstance(event, events.AlbumWon))
        return sum(event.prize for event in won if event.seat == self._seat)

    def _winnings(self, tried: Preview) -> str:
        prize = self._prize(tried)
        return _("you win {count} sesterces", count=prize) if prize else ""

    def _worth(self, tried: Preview) -> tuple[int, int]:
        """A rank for the targets of one power: a prize first, then the lead in force."""
        sides = zip(self._view.owners, self._forces(tried), strict=True)
        return self._prize(tried), sum(f if owner == self._seat else -f for owner, f in sides)

    def _order(self, effect: Effect, place: int) -> str:
        """An effect's own text, with the rival's name, and no more cards than can be drawn."""
        view = self._view
        if effect.verb == DRAW:
            effect = effect._replace(amount=view.drawable(effect.amount))
        return phrases.action(effect, self._scene.players[view.rival_of(self._seat, place)].name)

    def _best_use(self, power: Effect, place: int, tried: Preview) -> tuple[str, bool]:
        """The power that is now asked for, on its best target, and whether that does any good."""
        view = tried.view
        assert isinstance(view, CompanyView)
        uses = {move: _try(view, move) for move in tried.next_moves if move != moves.DECLINE}
        best = max(uses, key=lambda move: self._worth(uses[move]))
        helps = power.verb not in AIMED or self._worth(uses[best]) > self._worth(tried)
        if spot := moves.SPOTS.get(best.partition(" ")[2]):
            return phrases.aimed(
                power.verb, self.face(view.rows[spot[0]][spot[1]].card).name
            ), helps
        return self._order(power, place), helps

    def _paid(self, move: str) -> Preview:
        """Try a move and pay the rest of its cost, in any way: the character enters alike."""
        draft = [move]
        while True:
            tried = _try(self._view, *draft)
            if any(isinstance(event, events.CharacterPlayed) for event in tried.events):
                return tried
            draft.append(tried.next_moves[0])

    def _play(self, rest: str) -> Meaning:
        card, place = moves.read_play(rest)
        character, tried = self.box.characters[card], self._paid(moves.play(card, place))
        assert isinstance(tried.view, CompanyView)
        cost = follow_up = ""
        if character.condition and character.condition.verb != NEED:
            what = phrases.thing(character.condition.what, character.condition.amount)
            cost = _("it costs {what}", what=what)
        if character.power and tried.next_moves and tried.view.task.kind == OFFER_POWER:
            use, helps = self._best_use(character.power, place, tried)
            follow_up = _("then {action}", action=use) if helps else ""
        return _within_room(
            _("Play {card} on “{album}”", card=self.face(card).name, album=self._title(place)),
            self._shift(self._own_side(place), tried),
            cost,
            follow_up or self._winnings(tried),
            self._missed(tried),
        )

    def _missed(self, tried: Preview) -> str:
        """What the actor would have gained, and why they do not."""
        for event in tried.events:
            if isinstance(event, events.GainMissed) and event.seat == self._seat:
                return _("you cannot gain {what}, as {reason}", **story.missed_words(event))
        return ""

    def _entry(self, move: str) -> str:
        task = self._view.task
        shift = self._shift(self._own_side(task.place), self._paid(move))
        return _("{card} enters, and {shift}", card=self.face(task.card).name, shift=shift)

    def _pay(self, token: str) -> Meaning:
        worth = HELMET_WORTH.get(token, 0)
        loss = ngettext("you lose {n} sesterce", "you lose {n} sesterces", worth) if worth else ""
        action = _("Pay with {what}", what=phrases.thing(token))
        return _within_room(action, self._entry(moves.PAYS[token]), loss)

    def _discard(self, card: str) -> Meaning:
        task, name = self._view.task, self.face(card).name
        if task.kind != COST:
            count = len(drafted_discards(self._scene.draft)) + 1
            effect = ngettext(
                "with {n} card crossed out, {draw}",
                "with {n} cards crossed out, {draw}",
                count,
                draw=self._draw(self._view.refill(1)),
            )
            return Meaning(_("Discard {card}", card=name), effect)
        action = _("Pay with {what}", what=name)
        if task.owed == 1:
            return Meaning(action, self._entry(moves.discard(card)))
        effect = ngettext(
            "{n} more card, and {card} enters",
            "{n} more cards, and {card} enters",
            task.owed - 1,
            card=self.face(task.card).name,
        )
        return Meaning(action, effect)

    def _draw(self, count: int) -> str:
        if not count:
            return _("you draw nothing")
        return ngettext("you draw {n} card", "you draw {n} cards", count)

    def _refresh(self, _rest: str) -> Meaning:
        effect = _("you swap the cards that you choose, and draw up to {hand}", hand=HAND)
        if count := self._view.refill(0):
            effect = _("{draw}, and may swap others", draw=self._draw(count))
        return Meaning(_("Take new cards"), effect)

    def _done(self, _rest: str) -> Meaning:
        crossed = drafted_discards(self._scene.draft) or self._view.task.floor
        action = _("Discard no more") if crossed else _("Keep all your cards")
        effect = _("{draw}, and your turn ends", draw=self._draw(self._view.refill(0)))
        return Meaning(action, effect)

    def _bonus(self, _rest: str) -> Meaning:
        view = replace(self._view, task=Task(USE_BONUS, self._seat))
        uses = {use: _try(view, use) for use in view.bonus_uses(self._seat)}
        best = max(uses, key=lambda use: self._worth(uses[use]))
        spot, usable = moves.SPOTS.get(best.split()[1]), set(map(moves.bonus_spent_on, uses))
        draw = self._draw(view.drawable(1))
        if (ahead := forecast(self._view, [moves.BONUS])).is_costly:
            use = cost_words(ahead, self._scene.players)
        elif prize := self._prize(uses[best]):
            use = _("you can win an album, {points}", points=signed(prize))
        elif spot and self._worth(uses[best]) > self._worth(_try(view)):
            use = _("for example, {shift}", shift=self._shift(spot[0], uses[best]))
        else:
            what = phrases.any_of([phrases.thing(bonus) for bonus in BONUSES if bonus in usable])
            return Meaning(_("Use {what}", what=what), _("first, {draw}", draw=draw))
        # The bonus is only chosen after the draw, so the best of several is a suggestion.
        what = phrases.thing(moves.bonus_spent_on(best))
        action = _("Use {what}", what=what)
        if len(usable) > 1:
            action = _("Use a bonus, such as {what}", what=what)
        return Meaning(action, _("{draw}, then {use}", draw=draw, use=use))

    def _target(self, word: str, side: int, index: int) -> str:
        """A character's name, and what tells it from its copies on the same album."""
        rows = self._view.rows
        card = rows[side][index].card
        copies = [
            other
            for other in (side, side ^ 1)
            for place, fighter in enumerate(rows[other])
            if fighter.card == card and moves.AIMS[word][other][place] in self._scene.moves
        ]
        marks = [self._name(side)] * (side ^ 1 in copies)
        marks += [_("no. {number}", number=index + 1)] * (copies.count(side) > 1)
        return self.face(card).name + (f" ({', '.join(marks)})" if marks else "")

    def _aim(self, move: str, word: str, spot: str) -> Meaning:
        side, index = moves.SPOTS[spot]
        verb, tried = _VERBS.get(word) or self._view.effect_asked().verb, _try(self._view, move)
        words = {"card": self._target(word, side, index), "album": self._title(side // 2)}
        action = {
            POTION: _("Give {card} a potion on “{album}”", **words),
            KNOCK_OUT: _("Knock out {card} on “{album}”", **words),
            REVIVE: _("Revive {card} on “{album}”", **words),
            ELIMINATE: _("Eliminate {card} on “{album}”", **words),
            CALL: _("Call {card} from “{album}”", **words),
        }[verb]
        if verb != CALL:
            return _within_room(action, self._shift(side, tried), self._winnings(tried))
        gain = self._shift(self._own_side(self._view.task.place), tried)
        loss = self._shift(side, tried) if self._view.owners[side] != self._seat else ""
        return _within_room(action, gain, self._winnings(tried), loss)

    def _repeat(self, letter: str) -> Meaning:
        view, place = self._view, moves.PLACES.index(letter)
        card = view.last_visible(place)
        assert card is not None
        power, tried = self.box.characters[card].power, _try(view, moves.REPEATS[place])
        assert power is not None
        asks = tried.next_moves and tried.view.turns == view.turns
        use = self._best_use(power, place, tried)[0] if asks else self._order(power, place)
        words = {"card": self.face(card).name, "album": self._title(place)}
        use = cost_words(forecast(view, [moves.REPEATS[place]]), self._scene.players) or use
        return Meaning(_("Repeat {card}’s power on “{album}”", **words), use)

    def _power(self, _rest: str) -> Meaning:
        view, power, tried = self._view, self._view.effect_asked(), _try(self._view, moves.POWER)
        action = _("Use {card}’s power", card=self.face(view.task.card).name)
        if power.verb not in AIMED:
            return _within_room(action, self._order(power, view.task.place), self._winnings(tried))
        struck = [event for event in tried.events if isinstance(event, events.FighterEvent)]
        names = [self.face(event.card).name for event in struck]
        many = ngettext("{n} character", "{n} characters", len(names))
        effect = phrases.aimed(power.verb, many if names[2:] else listing(names))
        sides = dict.fromkeys(event.side for event in struck)
        shifts = (self._shift(side, tried) for side in sides)
        return _within_room(action, effect, *shifts, self._winnings(tried))

    def _decline(self, _rest: str) -> Meaning:
        action = _("Skip {card}’s power", card=self.face(self._view.task.card).name)
        winnings = self._winnings(_try(self._view, moves.DECLINE))
        return Meaning(action, winnings or _("the table stays as it is, and your turn ends"))

    def _choose(self, bonus: str) -> Meaning:
        view, task = self._view, self._view.task
        effect = view.effect_asked()._replace(what=bonus)
        held = getattr(view.tokens[view.affected(effect, task.seat, task.place)[0]], bonus)
        if (effect.verb, effect.who) == (GAIN, SELF):
            action = _("Take {what}", what=phrases.thing(bonus))
            return Meaning(action, _("you will hold {count}", count=held + 1))
        order = self._order(effect, task.place)
        if effect.verb == GAIN:
            told = _("{action}, which makes {count}", action=order, count=held + 1)
        else:
            told = _("{action}, which leaves {count}", action=order, count=held - 1)
        return Meaning(_("Choose {what}", what=phrases.thing(bonus)), told)

    def _orient(self, colour: str) -> Meaning:
        view, place = self._view, self._view.task.place
        count = len(view.suited_cards(2 * place + COLOURS.index(colour)))
        words = {"camp": phrases.camp_name(colour), "album": self._title(place)}
        effect = ngettext("{n} of your cards suits them", "{n} of your cards suit them", count)
        action = _("Take the {camp} on “{album}”", **words)
        return Meaning(action, effect if count else _("none of your cards suits them"))
