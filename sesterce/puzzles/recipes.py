"""For each game: which goals to try, what is obvious, and what a solution's idea is.

Only the choice of puzzles depends on this. No proof does.
"""

from collections.abc import Sequence
from typing import Any, ClassVar

from engine.game import OptionValue
from engine.games.cleocatra import moves as cleocatra_moves
from engine.games.cleocatra.state import CleocatraState
from engine.games.company.moves import SPOTS
from engine.games.company.state import COST, USE_BONUS, CompanyState
from engine.games.egypt.moves import DONE, read_move
from engine.games.egypt.state import EgyptState
from engine.games.parlett.moves import BIDS, KEEP
from engine.games.parlett.state import ParlettState
from engine.puzzles.goal import AnyGoalRules

ONCE = (0,)  # the amounts of a goal that has none


class Recipe:
    """How to look for one game's puzzles."""

    players: ClassVar[tuple[int, ...]]  # to draw from, so the commoner ones are repeated
    options: ClassVar[tuple[dict[str, OptionValue], ...]] = ({},)
    most_work: ClassVar[int]  # positions in a proof: a few tenths of a second
    fewest_lines: ClassVar[int]
    most_certain_lines: ClassVar[int]
    largest_share: ClassVar[float]
    rare_share: ClassVar[float]  # a share this small makes a puzzle harder
    deep: ClassVar[int]  # and so do this many decisions

    def amounts(self, rules: AnyGoalRules) -> Sequence[int]:
        """The amounts worth asking for, easiest first; none if the position is not promising."""
        raise NotImplementedError

    def idea(self, state: Any, seat: int, move: str) -> str:
        """What a move does, without where. Empty if it is a formality."""
        raise NotImplementedError

    def is_half_a_move(self, state: Any) -> bool:
        """Whether even a greedy player looks past this position, to the next move."""
        return False

    def obvious_moves(self, state: Any, moves: Sequence[str]) -> Sequence[str]:
        """The moves that a greedy player considers."""
        return moves


class Parlett(Recipe):
    players = (2, 2, 3, 3, 4, 5)
    options = ({"rounds": 1},)
    most_work = 9000
    fewest_lines = 3
    most_certain_lines = 1
    largest_share = 1 / 3
    rare_share = 1 / 4
    deep = 3

    def amounts(self, rules: AnyGoalRules) -> Sequence[int]:
        state: ParlettState = rules.start
        cards = [hand.bit_count() for hand in state.hands]
        own = cards[rules.seat]
        is_nearly_over = len(state.pile) <= 4 or (own <= 4 and sum(cards) - own <= 3)
        if not is_nearly_over or (own < 3 and state.peeked is None):
            return ()
        now = rules.reached(state) or 0
        if rules.amount_name:
            return range(max(now + 1, 20), now + 129)
        return ONCE if abs(now) < 80 else ()

    def idea(self, state: ParlettState, seat: int, move: str) -> str:
        card = state.peeked or state.prize or ""
        if card not in state.setup.edition.values:
            about = "pirate"
        elif card in state.captured[seat]:
            about = "own set"
        else:
            about = "rival's set" if any(card in held for held in state.captured) else "single"
        if state.peeked:
            return f"{'keep' if move == KEEP else 'give'} {about}"
        bid, hand = BIDS.index(move), state.hands[seat]
        if not bid:
            return f"idefix on {about}"
        has_lower, has_higher = hand & (1 << bid) - 2, hand >> bid + 1
        return f"{('middle' if has_lower else 'low') if has_higher else 'high'} on {about}"

    def obvious_moves(self, state: ParlettState, moves: Sequence[str]) -> Sequence[str]:
        if state.peeked:
            return moves
        return moves[-1:] if state.prize in state.setup.edition.values else moves[:1]


class Cleocatra(Recipe):
    players = (2, 2, 2, 3, 4)
    options = ({"advanced": False}, {"advanced": True})
    most_work = 12000
    fewest_lines = 20
    most_certain_lines = 6
    largest_share = 0.05
    rare_share = 0.01
    deep = 3

    def amounts(self, rules: AnyGoalRules) -> Sequence[int]:
        state: CleocatraState = rules.start
        if len(state.tiles) < 5:
            return ()
        at_once = round(abs(rules.progress(state)) / 0.9)  # the best Rescue, as things stand
        if rules.code == "score":
            return range(max(at_once + 1, 4), 16)
        if rules.code == "score_in_two":
            return () if state.advanced else range(max(at_once + 2, 5), 13)
        if rules.code == "block":
            return range(at_once - 1, -1, -1) if at_once >= 3 else ()
        return ONCE

    def idea(self, state: CleocatraState, seat: int, move: str) -> str:
        verb, source, cell, _rival = cleocatra_moves.read(move)
        if verb in (cleocatra_moves.PLACE, cleocatra_moves.COUNT):
            return ""
        if verb == cleocatra_moves.RESCUE and cell:
            return f"rescue {state.ability(cell) or ''}".strip()
        if verb == cleocatra_moves.SEARCH and source:
            if seat in state.occupants(source):
                return "carry own"
            return "carry rival" if state.occupants(source) else verb
        return verb

    def is_half_a_move(self, state: CleocatraState) -> bool:
        return bool(state.drawn or state.counting)


class Egypt(Recipe):
    players = (2, 2, 2, 3, 4)
    options = ({}, {}, {"open_roads": True}, {"quick": True})
    most_work = 5000
    fewest_lines = 20
    most_certain_lines = 4
    largest_share = 0.05
    rare_share = 0.003
    deep = 2

    def amounts(self, rules: AnyGoalRules) -> Sequence[int]:
        state: EgyptState = rules.start
        if len(state.maze.walls) < 3:
            return ()
        left = rules.reached(state)
        match rules.code:
            case "delay":
                return range(6, 38)
            case "advance" | "gain":
                return range(7, 39) if state.papyri[rules.seat] or rules.code == "advance" else ()
            case "shut_in":
                return () if state.setup.option("open_roads") else ONCE
            case "stop":
                return ONCE if left is not None and left <= 6 else ()
        return ONCE if left is None or 5 <= left <= 16 else ()

    def idea(self, state: EgyptState, seat: int, move: str) -> str:
        if move == DONE:
            return ""
        parts, box = read_move(move), state.setup.edition
        if parts.source not in box.cards:
            return f"papyrus {parts.verb}"
        return box.cards[parts.source].power if parts.verb == "wall" else parts.verb


class Company(Recipe):
    players = (2, 2, 3, 4)
    most_work = 6000
    fewest_lines = 10
    most_certain_lines = 2
    largest_share = 0.1
    rare_share = 0.04
    deep = 3

    def amounts(self, rules: AnyGoalRules) -> Sequence[int]:
        state: CompanyState = rules.start
        seat = rules.rival if rules.names_rival else rules.seat
        if max(state.forces[side] for side in state.sides[seat]) < 3:
            return ()
        match rules.code:
            case "win_albums":
                return (1, 2, 3)
            case "gain_sesterces":
                return range(16, 48)
            case "win_match":
                return ONCE if (rules.reached(state) or 0) >= 20 else ()
        return ONCE

    def idea(self, state: CompanyState, seat: int, move: str) -> str:
        word, _, rest = move.partition(" ")
        characters = state.setup.edition.characters
        if word in ("play", "bonus", "discard", "done", "side"):
            return ""
        if word in ("power", "target", "decline"):
            power = characters[state.task.card].power if state.task.card else None
            verb = power.verb if power else "rule"
            word = f"decline {verb}" if word == "decline" else verb
        if rest in SPOTS:
            return f"{word} {'own' if state.owners[SPOTS[rest][0]] == seat else 'rival'}"
        return word

    def is_half_a_move(self, state: CompanyState) -> bool:
        return state.task.kind in (COST, USE_BONUS)


RECIPES: dict[str, Recipe] = {
    "parlett": Parlett(),
    "cleocatra": Cleocatra(),
    "egypt": Egypt(),
    "company": Company(),
}
