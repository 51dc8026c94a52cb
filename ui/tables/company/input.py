"""What each tap does while a move is put together. The engine's list says which are lit."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.games.company import legal, moves
from engine.games.company.components import AIMED, BOAR, BONUSES, COLOURS, TOKENS
from engine.games.company.state import ORIENT, REFRESHING, TURN, USE_BONUS, Fighter
from engine.games.company.view import CompanyView
from ui.i18n import _
from ui.tables.company import outcomes
from ui.tables.company.pieces import phrases
from ui.tables.input import Control, Input
from ui.tables.scene import Scene

WATCHING, CONFIRMING = "watching", "confirming"  # the steps that are not one of the rules' tasks


@dataclass(frozen=True)
class Selection:
    """What a player has tapped that is not yet a move."""

    cards: tuple[int, ...] = ()  # places in the hand
    bonus: str | None = None
    far: bool = False  # the other players' albums are open


CompanyScene = Scene[CompanyView, Selection]


class Button(NamedTuple):
    """One of the buttons above the hand."""

    id: str
    label: str
    control: Control
    emblem: str = ""
    tone: str = ""


class Discards:
    """A set of discards, tapped in any order although the rules take them in a fixed one.

    The set is one step of the draft, written anew at each tap, so a hint goes on from it. Its
    cards stay in the hand, crossed out. One that cannot come first is selected until another is.
    """

    def __init__(self, scene: CompanyScene) -> None:
        cards, task = outcomes.drafted_discards(scene.draft), scene.view.task
        self.hand = hand = tuple(sorted([*scene.view.hand, *cards]))
        self.drafted = {hand.index(card) + cards[:n].count(card) for n, card in enumerate(cards)}
        self.crossed = sorted(self.drafted.union((scene.selection or Selection()).cards))
        self._floor = (scene.undrafted or scene.view).task.floor
        self._owed = task.owed and task.owed + len(cards)
        self.missing = self._owed - len(self.crossed)  # from a cost

    def is_kept(self, place: int) -> bool:
        """Whether discards that were already played have passed this card over."""
        return self.hand[place] not in legal.next_discards(self.hand, self._floor)

    def moves_for(self, places: list[int]) -> list[str]:
        """The moves that discard these cards, or none if the rules cannot take them yet."""
        cards = [self.hand[place] for place in places]
        allowed = legal.can_discard(self.hand, self._floor, self._owed, cards)
        return [moves.discard(card) for card in cards] if allowed else []


class CompanyInput(Input[CompanyView, Selection]):
    """The controls of the hand, the albums, their characters and the buttons."""

    def __init__(self, scene: CompanyScene) -> None:
        super().__init__(scene)
        self._view = view = scene.view
        self._words = {move.partition(" ")[0] for move in scene.moves}
        plays = (move.partition(" ")[2] for move in scene.moves if move.startswith("play "))
        self._playable = {moves.read_play(play)[0] for play in plays}
        self._chosen = chosen = scene.selection or Selection()
        self.far = chosen.far
        self.can_cancel = bool(scene.draft or scene.selection)
        if scene.actor is None:
            self.step = WATCHING
        else:
            self.step = view.task.kind if scene.moves else CONFIRMING
        self.hand, self.selected = view.hand, list(chosen.cards)
        self.card = view.hand[chosen.cards[0]] if self.step == TURN and chosen.cards else None
        self.discarding = bool(self._words & {"discard", moves.DONE})
        if self.discarding:
            self.discards = Discards(scene)
            self.hand, self.selected = self.discards.hand, self.discards.crossed
        spent = set(map(moves.bonus_spent_on, self._words))
        self._usable = [bonus for bonus in BONUSES if bonus in spent]
        self.bonus = chosen.bonus if chosen.bonus in self._usable else None
        if len(self._usable) == 1:
            self.bonus = self._usable[0]
        self.aiming = self.bonus or (moves.TARGET if moves.TARGET in self._words else None)

    def _change_to(self, selection: Selection) -> Control:
        """Select something else. To select nothing, select the same thing again."""
        return self.select(self._chosen if selection == Selection() else selection)

    def _play_unless_costly(self, move: str) -> Control:
        """Play a move at once, unless it would cost its player something: that is shown first."""
        costly = move in self.scene.moves and outcomes.forecast(self._view, [move]).is_costly
        return self.draft(move) if costly else self.play(move)

    def hand_card(self, place: int) -> Control:
        """A card in the hand is selected, crossed out, or shown large."""
        if self.step == TURN:
            return self._card_to_play(place)
        if self.discarding:
            return self._card_to_discard(place)
        # By its place: an address that named the card would leave it in the browser's history.
        return self.show(f"held-{place}")

    def _card_to_play(self, place: int) -> Control:
        """Any card can be picked to be read. Only one that can be played is lit."""
        control = self.select(Selection(cards=(place,)))
        is_passed_over = self.is_playable(self.card) and place not in self.selected
        return (
            control
            if self.is_playable(self.hand[place]) and not is_passed_over
            else control.unlit()
        )

    def is_playable(self, card: str | None) -> bool:
        """Whether some album takes this card now."""
        return card in self._playable

    def _card_to_discard(self, place: int) -> Control:
        discards = self.discards
        if discards.is_kept(place):
            return self.draft(moves.discard(self.hand[place]))
        if step := discards.moves_for(sorted({*discards.crossed} ^ {place})):
            return self.redraft(*step) if discards.drafted else self.draft(*step)
        if place in discards.drafted:
            return self.cancel()
        return self._change_to(Selection(cards=tuple(sorted({*self._chosen.cards} ^ {place}))))

    def album(self, place: int) -> Control | None:
        """An album takes the selected card, if it can be played at all."""
        if self.card and self.is_playable(self.card):
            return self.draft(moves.play(self.card, place))
        return None

    def fighter(self, side: int, index: int, fighter: Fighter) -> Control:
        """A character on the table is a target, or is shown large."""
        if not self.aiming:
            return self.show(f"card-{fighter.card}")
        is_last = fighter.number == self._view.last_played[side // 2]
        if self.aiming == BOAR and is_last and not fighter.down:
            return self.draft(moves.REPEATS[side // 2])
        return self.draft(moves.AIMS[self.aiming][side][index])

    def strip(self, place: int, has_target: bool) -> Control:
        """A small album changes places with the large ones, or opens its sheet."""
        if not (has_target or self.far):
            return self.show(f"album-{place}")
        control = self._change_to(replace(self._chosen, far=not self.far))
        return control if has_target else control.unlit()

    def buttons(self) -> list[Button]:
        """The buttons that this step offers."""
        if self.step == WATCHING or self.card:
            return []
        if self.step == CONFIRMING:
            return [Button("confirm", _("Confirm"), self.confirm().unlit(), tone="primary")]
        if self.step == TURN:
            return [
                Button("bonus", _("Use a bonus"), self.draft(moves.BONUS), "bonus"),
                Button("refresh", _("New cards"), self.draft(moves.REFRESH), "card"),
            ]
        if self.step == REFRESHING:
            return [self._refresh_button()]
        if self.step == USE_BONUS:
            return [self._bonus_button(bonus) for bonus in BONUSES]
        if self.step == ORIENT:
            controls = zip(COLOURS, map(self._play_unless_costly, moves.ORIENTATIONS), strict=True)
            return [
                Button(f"side-{camp}", phrases.camp_name(camp), control, camp, f"co-{camp}")
                for camp, control in controls
            ]
        return self._token_buttons() + self._power_buttons()

    def _refresh_button(self) -> Button:
        control = self.play(moves.DONE).unlit()
        discarded = len(self.selected)
        drawn = self._view.refill(0)
        if discarded and drawn:
            label = _("Discard {discarded}, draw {drawn}", discarded=discarded, drawn=drawn)
        elif discarded:
            label = _("Discard {discarded}", discarded=discarded)
        elif drawn:
            label = _("Keep all, draw {drawn}", drawn=drawn)
        else:
            return Button("confirm", _("Pass"), control)
        return Button("confirm", label, control, tone="primary")

    def _bonus_button(self, bonus: str) -> Button:
        if bonus not in self._usable:
            return _token_button(bonus, self.draft(bonus))  # no move: the engine says what it lacks
        control = self.select(Selection(bonus=bonus))
        if bonus == self.bonus:
            return _token_button(bonus, control, "chosen")
        return _token_button(bonus, control.unlit() if self.bonus else control)

    def _token_buttons(self) -> list[Button]:
        """The bonuses to choose from, or the tokens to pay with."""
        if "choose" in self._words:
            return [_token_button(b, self._play_unless_costly(moves.CHOICES[b])) for b in BONUSES]
        payments = [token for token in TOKENS if moves.PAYS[token] in self.scene.moves]
        return [_token_button(token, self.draft(moves.PAYS[token])) for token in payments]

    def _power_buttons(self) -> list[Button]:
        found = []
        if moves.DECLINE in self._words:
            control = self._play_unless_costly(moves.DECLINE)
            found.append(Button("decline", _("Skip power"), control.unlit()))
        if moves.POWER in self._words:
            # A power that strikes several characters shows which, before it is confirmed.
            strikes = self._view.effect_asked().verb in AIMED
            control = self.draft(moves.POWER) if strikes else self._play_unless_costly(moves.POWER)
            found.append(Button("power", _("Use power"), control.unlit(), tone="primary"))
        return found


def _token_button(token: str, control: Control, tone: str = "") -> Button:
    label = phrases.token_name(token)
    return Button(f"token-{token}", label, control, token, f"stacked {tone}")
