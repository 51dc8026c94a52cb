"""What a seat sees of a position, and the positions that fit it."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.game import View
from engine.games.company import legal
from engine.games.company.components import HAND, Box
from engine.games.company.mechanics.vocabulary import COLOURS, GAUL, TOKENS
from engine.games.company.state import (
    COST,
    CompanyState,
    Fighter,
    Task,
    force_of,
    sesterces,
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

    def refill(self, discarded: int) -> int:
        """How many cards a renewed hand draws, after that many discards."""
        wanted = max(0, HAND - len(self.hand) + discarded)
        return min(wanted, self.pile_size + len(self.discards) + discarded)

    def bonus_uses(self, seat: int) -> list[str]:
        """As things stand. They depend on nothing hidden, so any deal will do."""
        return legal.bonus_uses(imagine_state(self, Rng(0)), seat)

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
