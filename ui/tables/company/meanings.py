"""What a move of `company` does, found by trying it as far as the seat can see."""

from dataclasses import replace

from engine.drafts import Preview, preview
from engine.games.company import moves
from engine.games.company.components import HAND, HELMET_WORTH, WINNING_FORCE
from engine.games.company.game import GAME
from engine.games.company.mechanics import effects
from engine.games.company.mechanics.vocabulary import (
    AIMED,
    BOAR,
    BONUSES,
    CALL,
    COLOURS,
    DRAW,
    ELIMINATE,
    FISH,
    GAIN,
    KNOCK_OUT,
    NEED,
    POTION,
    REVIVE,
    SELF,
    Effect,
)
from engine.games.company.state import COST, OFFER_POWER, USE_BONUS, Task
from engine.games.company.view import CompanyView, imagine_state
from engine.rng import Rng
from ui.i18n import _, listing, ngettext, signed
from ui.tables.company import phrases, story
from ui.tables.company.discarding import Discards
from ui.tables.company.faces import Catalogue
from ui.tables.guide import Meaning
from ui.tables.scene import Scene

_ROOM = 110  # characters in the status line
_VERBS = {POTION: POTION, FISH: KNOCK_OUT, BOAR: REVIVE}


def _within_room(action: str, effect: str, *extras: str) -> Meaning:
    """With each extra that the status line has room for."""
    meaning = Meaning(action, effect)
    for extra in filter(None, extras):
        longer = Meaning(action, _("{effect}; {more}", effect=meaning.effect, more=extra))
        if len(longer.sentence) <= _ROOM:
            meaning = longer
    return meaning


def _try(view: CompanyView, *draft: str) -> Preview:
    return preview(GAME, view, draft, stops={"album_cleared"})


def _effect_asked(view: CompanyView) -> Effect:
    return effects.effect_of(imagine_state(view, Rng(0)), view.task)


class Meanings(Catalogue):
    def __init__(self, scene: Scene[CompanyView, str]) -> None:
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
        return self._view.owners.index(self._seat, 2 * place)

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
        won = (e.values for e in tried.events if e.code == "album_won")
        return sum(story.prize(values) for values in won if values["seat"] == self._seat)

    def _winnings(self, tried: Preview) -> str:
        prize = self._prize(tried)
        return _("you win {count} sesterces", count=prize) if prize else ""

    def _worth(self, tried: Preview) -> tuple[int, int]:
        """To rank the targets of one power: a prize first, then the lead in force."""
        sides = zip(self._view.owners, self._forces(tried), strict=True)
        return self._prize(tried), sum(f if owner == self._seat else -f for owner, f in sides)

    def _order(self, effect: Effect, place: int) -> str:
        """An effect's own text, with the rival's name, and no more cards than can be drawn."""
        view = self._view
        if effect.verb == DRAW:
            effect = effect._replace(amount=min(effect.amount, view.pile_size + len(view.discards)))
        return phrases.action(effect, self._name(self._own_side(place) ^ 1))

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
        """However the rest of a cost is paid, the character enters in the same way."""
        draft = [move]
        while True:
            tried = _try(self._view, *draft)
            if any(event.code == "character_played" for event in tried.events):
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
        )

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
            count = len(Discards(self._scene, []).crossed) + 1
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
        crossed = Discards(self._scene, []).crossed or self._view.task.floor
        action = _("Discard no more") if crossed else _("Keep all your cards")
        effect = _("{draw}, and your turn ends", draw=self._draw(self._view.refill(0)))
        return Meaning(action, effect)

    def _bonus(self, _rest: str) -> Meaning:
        view = replace(self._view, task=Task(USE_BONUS, self._seat))
        uses = {use: _try(view, use) for use in view.bonus_uses(self._seat)}
        best = max(uses, key=lambda use: self._worth(uses[use]))
        spot, usable = moves.SPOTS.get(best.split()[1]), set(map(moves.bonus_spent_on, uses))
        draw = self._draw(min(1, view.pile_size + len(view.discards)))
        if prize := self._prize(uses[best]):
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
        verb, tried = _VERBS.get(word) or _effect_asked(self._view).verb, _try(self._view, move)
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
        fighters = view.rows[2 * place] + view.rows[2 * place + 1]
        card = next(f.card for f in fighters if f.number == view.last_played[place])
        power, tried = self.box.characters[card].power, _try(view, moves.REPEATS[place])
        assert power is not None
        asks = tried.next_moves and tried.view.turns == view.turns
        use = self._best_use(power, place, tried)[0] if asks else self._order(power, place)
        words = {"card": self.face(card).name, "album": self._title(place)}
        return Meaning(_("Repeat {card}’s power on “{album}”", **words), use)

    def _power(self, _rest: str) -> Meaning:
        view, power, tried = self._view, _effect_asked(self._view), _try(self._view, moves.POWER)
        action = _("Use {card}’s power", card=self.face(view.task.card).name)
        if power.verb not in AIMED:
            return _within_room(action, self._order(power, view.task.place), self._winnings(tried))
        struck = [event.values for event in tried.events if "owner" in event.values]
        names = [self.face(values["card"]).name for values in struck]
        many = ngettext("{n} character", "{n} characters", len(names))
        effect = phrases.aimed(power.verb, many if names[2:] else listing(names))
        sides = dict.fromkeys(values["side"] for values in struck)
        shifts = (self._shift(side, tried) for side in sides)
        return _within_room(action, effect, *shifts, self._winnings(tried))

    def _decline(self, _rest: str) -> Meaning:
        action = _("Skip {card}’s power", card=self.face(self._view.task.card).name)
        winnings = self._winnings(_try(self._view, moves.DECLINE))
        return Meaning(action, winnings or _("the table stays as it is, and your turn ends"))

    def _choose(self, bonus: str) -> Meaning:
        state, task = imagine_state(self._view, Rng(0)), self._view.task
        effect = effects.effect_of(state, task)._replace(what=bonus)
        held = state.tokens[effects.affected(state, effect.who, task.seat, task.place)[0]][bonus]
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
        side, album = 2 * place + COLOURS.index(colour), self.box.albums[view.albums[place] or ""]
        cards = [self.box.characters[card] for card in view.hand if card not in album.barred]
        count = sum(card.plays[side] is not None for card in cards)
        words = {"camp": phrases.camp_name(colour), "album": self._title(place)}
        effect = ngettext("{n} of your cards suits them", "{n} of your cards suit them", count)
        action = _("Take the {camp} on “{album}”", **words)
        return Meaning(action, effect if count else _("none of your cards suits them"))
