"""For each game: which goals to try, what is obvious, and what a solution's idea is.

Only the choice of puzzles depends on this. No proof does.
"""

from collections.abc import Sequence
from typing import Any, ClassVar

from engine.game import OptionValue
from engine.games.cleocatra import moves as cleocatra_moves
from engine.games.cleocatra.components import CLEOCATRA
from engine.games.cleocatra.mechanics.lattice import neighbours
from engine.games.cleocatra.state import CleocatraState
from engine.games.company.components import POTION, WINNING_FORCE
from engine.games.company.moves import SPOTS
from engine.games.company.state import COST, USE_BONUS, CompanyState, album_at
from engine.games.egypt.components import SLIDE, SWING
from engine.games.egypt.moves import DONE, read_move
from engine.games.egypt.scoring import scores
from engine.games.egypt.state import EgyptState
from engine.games.parlett.components import IDEFIX
from engine.games.parlett.moves import BIDS, KEEP
from engine.games.parlett.state import ParlettState
from engine.puzzles.goal import AnyGoalRules

ONCE = (0,)  # the amounts of a goal that has none


class Recipe:
    """How to look for one game's puzzles."""

    players: ClassVar[tuple[int, ...]]  # to draw from, so the commoner ones are repeated
    options: ClassVar[tuple[dict[str, OptionValue], ...]] = ({},)
    most_moves: ClassVar[int] = 200  # before a puzzle, as they are stored and replayed
    pause: ClassVar[int] = 0  # moves after a find before its kind of goal is tried again
    routine: ClassVar[tuple[str, ...]] = ()  # ideas that do not make a puzzle by themselves
    most_work: ClassVar[int]  # positions in a proof: a few tenths of a second
    fewest_lines: ClassVar[int]
    most_certain_lines: ClassVar[int]
    largest_share: ClassVar[float]
    rare_share: ClassVar[float]  # a share this small makes a puzzle harder
    deep: ClassVar[int]  # and so do this many decisions

    def amounts(self, rules: AnyGoalRules) -> Sequence[int]:
        """The amounts worth asking for, easiest first; none if the position is not promising."""
        raise NotImplementedError

    def share_tried(self, rules: AnyGoalRules) -> float:
        """How often such a position is worth the work: common and dull ones are mostly skipped."""
        return 1.0

    def instead(self, state: Any, seat: int, moves: Sequence[str], move: str) -> Sequence[str]:
        """What a player with a habit that leads to puzzles would play, instead of a bot's move."""
        return [move]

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
    players = (4, 4, 5)
    options = ({"rounds": 1},)
    routine = tuple(
        f"{act} {card}"
        for act in ("high on", "keep")
        for card in ("single", "own set", "rival's set")
    )
    most_moves = 250
    most_work = 3000
    fewest_lines = 2
    most_certain_lines = 2
    largest_share = 1 / 2
    rare_share = 1 / 3
    deep = 3

    def amounts(self, rules: AnyGoalRules) -> Sequence[int]:
        state: ParlettState = rules.start
        cards = [hand.bit_count() for hand in state.hands]
        own = cards[rules.seat]
        is_nearly_over = len(state.pile) <= 2 or (len(state.pile) <= 8 and sum(cards) <= 7)
        if not is_nearly_over or (own < 2 and state.peeked is None):
            return ()
        now = rules.reached(state) or 0
        if not rules.amount_name:
            return ONCE if -60 < now < 60 else ()
        return range(max(now + 1, 20), now + 65)

    def share_tried(self, rules: AnyGoalRules) -> float:
        return 0.25 if rules.amount_name else 1.0

    def instead(
        self, state: ParlettState, seat: int, moves: Sequence[str], move: str
    ) -> Sequence[str]:
        """Often bid Idéfix, and keep him: the pile then runs low enough to be reasoned about."""
        if state.peeked:
            return moves[1:] if state.peeked in state.setup.edition.values else [KEEP]
        return [move, BIDS[IDEFIX]] if BIDS[IDEFIX] in moves else [move]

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
    most_work = 6000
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

    def share_tried(self, rules: AnyGoalRules) -> float:
        return {"score": 0.3, "score_in_two": 0.3, "block": 0.7}.get(rules.code, 1.0)

    def idea(self, state: CleocatraState, seat: int, move: str) -> str:
        verb, source, cell, _rival = cleocatra_moves.read(move)
        if verb in (cleocatra_moves.PLACE, cleocatra_moves.COUNT):
            return ""
        if verb == cleocatra_moves.RESCUE and cell:
            assistants = sum(near in state.rescuers[seat] for near in neighbours(cell))
            return f"{verb} {assistants}" + f" {CLEOCATRA}" * (state.ability(cell) == CLEOCATRA)
        if verb == cleocatra_moves.SEARCH and source:
            if seat in state.occupants(source):
                return "carry own"
            return "carry rival" if state.occupants(source) else verb
        return verb

    def is_half_a_move(self, state: CleocatraState) -> bool:
        return bool(state.drawn or state.counting)


class Egypt(Recipe):
    players = (2, 2, 2, 2, 3)
    options = ({}, {}, {"open_roads": True}, {"quick": True})
    most_moves = 130
    pause = 30
    most_work = 10000
    fewest_lines = 20
    most_certain_lines = 4
    largest_share = 0.05
    rare_share = 0.005
    deep = 2

    def amounts(self, rules: AnyGoalRules) -> Sequence[int]:
        state: EgyptState = rules.start
        if len(state.maze.walls) < 3:
            return ()
        left = rules.reached(state)
        match rules.code:
            case "delay":
                return range(6, 38)
            case "advance":
                return range(7, 39)
            case "gain":
                return range(9, 41) if state.papyri[rules.seat] else ()
            case "shut_in":
                return () if state.setup.option("open_roads") else ONCE
            case "stop":
                could_win_first = state.homeward[rules.seat] and scores(state)[rules.seat] >= -8
                return ONCE if left is not None and left <= 6 and not could_win_first else ()
        cards, papyri = state.setup.edition.cards, state.setup.edition.papyri
        if any(papyri[held].effect in (SLIDE, SWING) for held in state.papyri[rules.seat]):
            return ()  # listing their moves at the end of every line is too slow
        *_, second, best = sorted(cards[card].steps for card in state.hands[rules.seat])
        return ONCE if left is not None and best < left <= best + second + 1 else ()

    def share_tried(self, rules: AnyGoalRules) -> float:
        if rules.code in ("reach_palace", "reach_village", "stop"):
            return 1.0
        if rules.start.papyri[rules.seat]:
            return {"gain": 0.04, "shut_in": 0.03}.get(rules.code, 0.15)
        return 0.05 if rules.code == "advance" else 0.1

    def instead(
        self, state: EgyptState, seat: int, moves: Sequence[str], move: str
    ) -> Sequence[str]:
        """Fetch Papyri, and keep them."""
        board, cards = state.maze.roads.board, state.setup.edition.cards
        if DONE in moves:
            return [DONE]
        plays = [m for m in moves if read_move(m).source in cards]
        if state.papyrus_pile and len(state.papyri[seat]) < 2:
            ends = {m: board.places[cell] for m in plays if (cell := read_move(m).cell)}
            beside = state.maze.roads.step(board.papyrus_cells) | board.papyrus_cells
            if near := [m for m, end in ends.items() if beside >> end & 1]:
                return near
        return [move] if move in plays else plays

    def idea(self, state: EgyptState, seat: int, move: str) -> str:
        if move == DONE:
            return ""
        parts, box = read_move(move), state.setup.edition
        if parts.source not in box.cards:
            return f"papyrus {parts.verb}"
        card = box.cards[parts.source]
        return {"wall": card.power, "go": f"go {card.steps}"}.get(parts.verb, parts.verb)


class Company(Recipe):
    players = (2, 2, 3, 4)
    routine = ("pay",)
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

    def share_tried(self, rules: AnyGoalRules) -> float:
        """Few of the positions in which one card or one potion plainly wins an album."""
        state: CompanyState = rules.start
        characters = state.setup.edition.characters
        for side in () if rules.names_rival else state.sides[rules.seat]:
            forces = album_at(state, side // 2).forces
            gains = [forces[c] for c in state.hands[rules.seat] if characters[c].plays[side]]
            if state.tokens[rules.seat][POTION]:
                gains += [fighter.force for fighter in state.rows[side] if not fighter.down]
            if state.forces[side] + max(gains, default=0) >= WINNING_FORCE:
                return 0.15
        return 1.0

    def instead(
        self, state: CompanyState, seat: int, moves: Sequence[str], move: str
    ) -> Sequence[str]:
        """Play out the hand, and keep the bonuses."""
        plays = [m for m in moves if m.startswith("play ")]
        return plays if plays and move not in plays else [move]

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
