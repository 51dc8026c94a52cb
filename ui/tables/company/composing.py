"""What each tap means while a move is put together. The engine's list says which are lit.

What is picked is a place in the hand, several of them, or a bonus. It ends in `FAR` while the
other players' albums are open.
"""

from typing import NamedTuple

from engine.games.company import moves
from engine.games.company.mechanics.vocabulary import AIMED, BOAR, BONUSES, COLOURS, TOKENS
from engine.games.company.state import ORIENT, REFRESHING, TURN, USE_BONUS, Fighter
from engine.games.company.view import CompanyView
from ui.i18n import _
from ui.tables.company import emblems, phrases
from ui.tables.company.discarding import Discards, is_discarding
from ui.tables.scene import Scene

FAR = "/far"
WATCHING, CONFIRMING = "watching", "confirming"


class Control(NamedTuple):
    act: str
    arg: str
    lit: bool = False
    refused: bool = False  # a tap brings the engine's reason


class Button(NamedTuple):
    id: str
    label: str
    control: Control
    emblem: str = ""
    tone: str = ""


class Composer:
    def __init__(self, scene: Scene[CompanyView, str]) -> None:
        self._view = view = scene.view
        self._offered = frozenset(scene.moves)
        self._words = {move.partition(" ")[0] for move in scene.moves}
        self._picked = scene.picked.removesuffix(FAR)
        self.far = scene.picked.endswith(FAR)
        self.can_cancel = bool(scene.draft or scene.picked)
        if scene.actor is None:
            self.step = WATCHING
        else:
            self.step = view.task.kind if scene.moves else CONFIRMING
        self.selected = [int(place) for place in self._picked.split(",") if place.isdecimal()]
        self.card = view.hand[self.selected[0]] if self.step == TURN and self.selected else None
        self.discarding = bool(scene.moves) and is_discarding(view)
        self.hand = view.hand
        if self.discarding:
            self.discards = Discards(scene, self.selected)
            self.hand, self.selected = self.discards.hand, self.discards.crossed
        self._usable = [b for b in BONUSES if b in self._words or self._repeats(b)]
        self.bonus = self._picked if self._picked in self._usable else None
        if len(self._usable) == 1:
            self.bonus = self._usable[0]
        self.aiming = self.bonus or (moves.TARGET if moves.TARGET in self._words else None)

    def _repeats(self, bonus: str) -> bool:
        return bonus == BOAR and "repeat" in self._words

    def _try(self, act: str, move: str) -> Control:
        legal = move in self._offered
        return Control(act, move, legal, not legal)

    def hand_card(self, place: int, own_sides: list[int]) -> Control:
        view = self._view
        card = self.hand[place]
        if self.step == TURN:
            plays = [moves.play(card, side // 2) for side in own_sides]
            if self._offered.intersection(plays):
                return Control("pick", str(place), lit=not self.selected or place in self.selected)
            # Ask about a side of its own colour, if there is one: that reason says more.
            suited = [view.setup.edition.characters[card].plays[side] for side in own_sides]
            return self._try("draft", next(filter(None, suited), plays[0]))
        if not self.discarding:
            # Not the card's own sheet, whose address would name it in the browser's history.
            return Control("show", f"seat-{view.seat}")
        if card < self.discards.floor:
            return self._try("draft", moves.discard(card))
        return Control(*self.discards.toggle(place), lit=True)

    def album(self, place: int) -> Control | None:
        return self._try("draft", moves.play(self.card, place)) if self.card else None

    def fighter(self, side: int, index: int, fighter: Fighter) -> Control:
        if not self.aiming:
            return Control("show", f"card-{fighter.card}")
        if self.aiming == BOAR and not fighter.down:
            is_last = fighter.number == self._view.last_played[side // 2]
            if is_last:
                return self._try("draft", moves.REPEATS[side // 2])
        return self._try("draft", moves.AIMS[self.aiming][side][index])

    def strip(self, place: int, has_target: bool) -> Control:
        if has_target or self.far:
            return Control("pick", self._picked + ("" if self.far else FAR), lit=has_target)
        return Control("show", f"album-{place}")

    def buttons(self) -> list[Button]:
        if self.step == WATCHING or self.card:
            return []
        if self.step == CONFIRMING:
            return [Button("confirm", _("Confirm"), Control("play", ""), tone="primary")]
        if self.step == TURN:
            return [
                Button(
                    "bonus", _("Use a bonus"), self._try("draft", moves.BONUS), "gi-round-potion"
                ),
                Button(
                    "refresh", _("New cards"), self._try("draft", moves.REFRESH), "gi-card-draw"
                ),
            ]
        if self.step == REFRESHING:
            return [self._refresh_button()]
        if self.step == USE_BONUS:
            return [self._bonus_button(bonus) for bonus in BONUSES]
        if self.step == ORIENT:
            return [
                Button(f"side-{c}", phrases.camp_name(c), self._try("play", m), emblems.CAMPS[c], c)
                for c, m in zip(COLOURS, moves.ORIENTATIONS, strict=True)
            ]
        return self._choices()

    def _refresh_button(self) -> Button:
        control = Control("play", moves.DONE)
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
        control = self._try("draft", bonus)  # no move, but the engine says what it lacks
        if bonus in self._usable:
            control = Control("pick", bonus, lit=self.bonus in (None, bonus))
        return _token_button(bonus, control, "chosen" if bonus == self.bonus else "")

    def _choices(self) -> list[Button]:
        payments = [token for token in TOKENS if moves.PAYS[token] in self._offered]
        found = [_token_button(token, self._try("draft", moves.PAYS[token])) for token in payments]
        if "choose" in self._words:
            found += [_token_button(b, self._try("play", moves.CHOICES[b])) for b in BONUSES]
        if moves.DECLINE in self._offered:
            found.append(Button("decline", _("Skip power"), Control("play", moves.DECLINE)))
        if moves.POWER in self._offered:
            found.append(
                Button(
                    "power",
                    _("Use power"),
                    Control("draft" if self._sweeps() else "play", moves.POWER),
                    "",
                    "primary",
                )
            )
        return found

    def _sweeps(self) -> bool:
        """A power that strikes several characters shows which, before it is confirmed."""
        power = self._view.setup.edition.characters[self._view.task.card].power
        return power is not None and power.verb in AIMED


def _token_button(token: str, control: Control, tone: str = "") -> Button:
    label = phrases.token_name(token)
    return Button(f"token-{token}", label, control, emblems.TOKENS[token], f"stacked {tone}")
