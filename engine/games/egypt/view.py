"""What a seat sees of a position, and a position imagined from that."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.game import View
from engine.games.egypt.components import Box
from engine.games.egypt.mechanics.maze import Maze, bare_maze, maze_of
from engine.games.egypt.mechanics.roads import Trip
from engine.games.egypt.state import EgyptState, Glimpse, Things, papyri_in_play, plus
from engine.rng import Rng


@dataclass(frozen=True, slots=True)
class EgyptView(View[Box]):
    pawns: tuple[str, ...]
    homeward: tuple[bool, ...]
    walls: tuple[tuple[str, str], ...]  # each one's place and kind
    reserve: Things
    kept: tuple[Things, ...]
    hand: Things
    hand_sizes: tuple[int, ...]
    spied: tuple[Things, ...]  # by seat, the cards that this seat knows to be there
    pile_size: int
    played: Things  # E8: never their order
    last_played: str | None
    papyri: Things
    papyrus_counts: tuple[int, ...]
    papyrus_pile_size: int
    card_played: bool
    papyrus_used: bool

    def maze(self) -> Maze:
        board = self.setup.edition.board
        return maze_of(board, ((board.wall_numbers[name], kind) for name, kind in self.walls))

    def places(self) -> list[int]:
        places = self.setup.edition.board.places
        return [places[name] for name in self.pawns]

    def goal(self, seat: int) -> int:
        board = self.setup.edition.board
        return board.village if self.homeward[seat] else board.palace

    def trips(self, walls_aside: bool = False) -> list[Trip]:
        maze = bare_maze(self.setup.edition.board) if walls_aside else self.maze()
        return maze.roads.trips(self.places(), self.homeward)


def _all_but(things: Iterable[str], seen: Iterable[str]) -> list[str]:
    rest = list(things)
    for thing in seen:
        rest.remove(thing)
    return rest


def view_of(state: EgyptState, seat: int | None) -> EgyptView:
    board = state.maze.roads.board
    spied = {glimpse.seat: glimpse.cards for glimpse in state.glimpses if glimpse.spy == seat}
    return EgyptView(
        setup=state.setup,
        seat=seat,
        waiting=state.waiting,
        turns=state.turns,
        pawns=tuple(board.names[pawn] for pawn in state.pawns),
        homeward=tuple(state.homeward),
        walls=tuple((board.walls[wall].line.name, kind) for wall, kind in state.maze.walls),
        reserve=state.reserve,
        kept=tuple(state.kept),
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        spied=tuple(spied.get(other, ()) for other in range(state.setup.players)),
        pile_size=len(state.pile),
        played=tuple(sorted(state.played)),
        last_played=state.played[-1] if state.played else None,
        papyri=() if seat is None else state.papyri[seat],
        papyrus_counts=tuple(map(len, state.papyri)),
        papyrus_pile_size=len(state.papyrus_pile),
        card_played=state.card_played,
        papyrus_used=state.papyrus_used,
    )


def imagine_state(view: EgyptView, rng: Rng) -> EgyptState:
    seats = range(view.setup.players)
    hands = [view.hand if seat == view.seat else view.spied[seat] for seat in seats]
    papyri = [view.papyri if seat == view.seat else () for seat in seats]
    pile = _all_but(view.setup.edition.deck, sum(hands, view.played))
    papyrus_pile = _all_but(papyri_in_play(view.setup), view.papyri)
    on_top = [view.last_played] if view.last_played else []
    played = _all_but(view.played, on_top)
    for unknown in (pile, papyrus_pile, played):
        rng.shuffle(unknown)

    def filled(known: Things, size: int, source: list[str]) -> Things:
        return plus(known, *(source.pop() for _ in range(size - len(known))))

    return EgyptState(
        setup=view.setup,
        rng=rng.fork(),
        waiting=view.waiting,
        turns=view.turns,
        pawns=view.places(),
        homeward=list(view.homeward),
        maze=view.maze(),
        reserve=view.reserve,
        kept=list(view.kept),
        hands=[filled(hands[seat], view.hand_sizes[seat], pile) for seat in seats],
        pile=pile,
        played=played + on_top,
        papyri=[filled(papyri[seat], view.papyrus_counts[seat], papyrus_pile) for seat in seats],
        papyrus_pile=papyrus_pile,
        card_played=view.card_played,
        papyrus_used=view.papyrus_used,
        glimpses=tuple(
            Glimpse(view.seat, seat, cards)
            for seat, cards in enumerate(view.spied)
            if cards and view.seat is not None
        ),
    )
