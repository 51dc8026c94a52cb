"""Which rule refuses a move that is not listed."""

from engine.games.parlett.components import IDEFIX
from engine.games.parlett.moves import CARD_OF_BID, GIVES, KEEP
from engine.games.parlett.state import ParlettState


def refusing_rule(state: ParlettState, seat: int, move: str) -> str | None:
    """The code of the rule that forbids the move, or None for text that is no move."""
    card = CARD_OF_BID.get(move)
    if state.peeked is not None:
        if move == GIVES[seat]:
            return "cannot_give_to_oneself"
        return None if card is None else "must_keep_or_give_the_card"
    if card is None:
        peek_move = move == KEEP or move in GIVES
        return "no_card_to_keep_or_give" if peek_move else None
    if not state.hands[seat] >> card & 1:
        return "card_not_in_hand"
    assert card == IDEFIX
    if state.idefix_barred:
        return "idefix_cannot_join_a_second_bid"
    return "idefix_cannot_face_a_pirate"
