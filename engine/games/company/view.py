"""What a seat sees of a position, and the positions that fit it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.game import View
from engine.games.company import legal
from engine.games.company.components import COLOURS, GAUL, HAND, TOKENS, Box, Effect
from engine.games.company.events import GainMissed
from engine.games.company.mechanics import effects
from engine.games.company.scoring import sesterces
from engine.games.company.state import (
    COST,
    CompanyState,
    Fighter,
    Task,
    force_of,
    sides_by_seat,
)
from engine.rng import Rng


class Tokens(NamedTuple):
    potion: int
    fish: int
    boar: int
    legionary: int
    centurion: int


@dataclass(frozen=True, slots=True)
class CompanyView(View[Box]):
    hand: tuple[str, ...]
    backs: tuple[tuple[int, int], ...]  # by seat: how many blue ones, and how many red (A12)
    known: tuple[tuple[str, ...], ...]
    pile_size: int
    top_back: str | None
    discards: tuple[str, ...]
    albums: tuple[str | None, ...]
    last_played: tuple[int, ...]
    owners: tuple[int, ...]
    rows: tuple[tuple[Fighter, ...], ...]
    forces: tuple[int, ...]
    played: int
    tokens: tuple[Tokens, ...]
    stock: Tokens
    won: tuple[tuple[str, ...], ...]
    sesterces: tuple[int, ...]
    active: int
    next_seat: int
    acting: bool
    task: Task
    agenda: tuple[Task, ...]

    def drawable(self, wanted: int, discarded: int = 0) -> int:
        """How many of the cards wanted can be drawn, after that many more discards."""
        return min(wanted, self.pile_size + len(self.discards) + discarded)

    def refill(self, discarded: int) -> int:
        """How many cards a renewed hand draws, after that many discards."""
        return self.drawable(max(0, HAND - len(self.hand) + discarded), discarded)

    def side_of(self, seat: int, place: int) -> int:
        """A player's side of one of their two albums."""
        return self.owners.index(seat, 2 * place)

    def rival_of(self, seat: int, place: int) -> int:
        """Who faces a player on one of their two albums."""
        return self.owners[self.side_of(seat, place) ^ 1]

    def suited_cards(self, side: int) -> list[str]:
        """The cards in the hand whose camp suits a side, and that its album does not bar."""
        box = self.setup.edition
        barred = box.albums[self.albums[side // 2] or ""].barred
        return [c for c in self.hand if box.characters[c].plays[side] and c not in barred]

    def bonus_uses(self, seat: int) -> list[str]:
        """The moves that would use one of a player's bonuses, as things stand."""
        return legal.bonus_uses(self._any_state(), seat)

    def last_visible(self, place: int) -> str | None:
        """The character whose power a boar would repeat on an album."""
        return legal.last_visible(self._any_state(), place)

    def effect_asked(self) -> Effect:
        """The power, album rule or loser's bonus that the open decision carries out."""
        return effects.effect_of(self._any_state(), self.task)

    def affected(self, effect: Effect, seat: int, place: int) -> Sequence[int]:
        """The players who draw, gain or discard when `seat` carries an effect out."""
        return effects.affected(self._any_state(), effect.who, seat, place)

    def missed_gains(self, effect: Effect, seat: int, place: int) -> list[GainMissed]:
        """What an effect would give now, but for the limit of like bonuses or the stock."""
        return effects.missed_gains(self._any_state(), effect, seat, place)

    def _any_state(self) -> CompanyState:
        """A state that fits this view, for questions that depend on nothing hidden."""
        return imagine_state(self, Rng(0))

    def unseen(self) -> list[str]:
        """The cards that this seat cannot place, in the box's order."""
        left = {c.id: c.copies for c in self.setup.edition.characters.values()}
        hands = [self.hand if s == self.seat else known for s, known in enumerate(self.known)]
        for cards in (self.discards, *hands):
            for card in cards:
                left[card] -= 1
        for row in self.rows:
            for fighter in row:
                left[fighter.card] -= 1
        if self.task.kind == COST:
            left[self.task.card] -= 1
        return [card for card, copies in left.items() if copies for _ in range(copies)]


def _count_backs(box: Box, cards: list[str]) -> tuple[int, int]:
    blue = [box.characters[card].back for card in cards].count(GAUL)
    return blue, len(cards) - blue


def view_of(state: CompanyState, seat: int | None) -> CompanyView:
    box = state.setup.edition
    return CompanyView(
        setup=state.setup,
        seat=seat,
        waiting=state.waiting,
        turns=state.turns,
        hand=() if seat is None else tuple(state.hands[seat]),
        backs=tuple(_count_backs(box, hand) for hand in state.hands),
        known=tuple(state.known),
        pile_size=len(state.pile),
        top_back=box.characters[state.pile[-1]].back if state.pile else None,
        discards=tuple(state.discards),
        albums=tuple(album.id if album else None for album in state.albums),
        last_played=tuple(state.last_played),
        owners=tuple(state.owners),
        rows=tuple(state.rows),
        forces=tuple(state.forces),
        played=state.played,
        tokens=tuple(Tokens(**tokens) for tokens in state.tokens),
        stock=Tokens(**state.stock),
        won=tuple(state.won),
        sesterces=tuple(sesterces(state, s) for s in range(state.setup.players)),
        active=state.active,
        next_seat=state.next_seat,
        acting=state.acting,
        task=state.task,
        agenda=tuple(state.agenda),
    )


def _deal_unseen(view: CompanyView, rng: Rng) -> tuple[list[list[str]], list[str]]:
    """Hands and a pile that show the right backs."""
    box = view.setup.edition
    unseen = view.unseen()
    rng.shuffle(unseen)
    by_back = {back: [c for c in unseen if box.characters[c].back == back] for back in COLOURS}
    hands = [list(view.hand if s == view.seat else known) for s, known in enumerate(view.known)]
    for hand, backs in zip(hands, view.backs, strict=True):
        for back, shown, placed in zip(COLOURS, backs, _count_backs(box, hand), strict=True):
            hand.extend(by_back[back].pop() for _ in range(shown - placed))
        hand.sort()
    top = [by_back[view.top_back].pop()] if view.top_back else []
    pile = [card for cards in by_back.values() for card in cards]
    rng.shuffle(pile)
    return hands, pile + top


def imagine_state(view: CompanyView, rng: Rng) -> CompanyState:
    box = view.setup.edition
    hands, pile = _deal_unseen(view, rng)
    seen = {*view.albums, *(album for albums in view.won for album in albums)}
    shelf = [album for album in box.albums if album not in seen]
    rng.shuffle(shelf)
    visible = (fighter.card for row in view.rows for fighter in row if not fighter.down)
    return CompanyState(
        setup=view.setup,
        rng=rng.fork(),
        waiting=view.waiting,
        turns=view.turns,
        pile=pile,
        discards=list(view.discards),
        hands=hands,
        known=list(view.known),
        shelf=shelf,
        albums=[box.albums[album] if album else None for album in view.albums],
        last_played=list(view.last_played),
        owners=list(view.owners),
        rows=list(view.rows),
        played=view.played,
        tokens=[dict(zip(TOKENS, tokens, strict=True)) for tokens in view.tokens],
        stock=dict(zip(TOKENS, view.stock, strict=True)),
        won=list(view.won),
        active=view.active,
        next_seat=view.next_seat,
        acting=view.acting,
        task=view.task,
        agenda=list(view.agenda),
        forces=list(map(force_of, view.rows)),
        heroes={card for card in visible if box.characters[card].is_hero},
        sides=sides_by_seat(list(view.owners)),
    )
