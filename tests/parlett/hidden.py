"""Changes what is hidden, from the rules alone, so that a test can check `view` against it."""

from engine.games.parlett.moves import IDEFIX_BIT, cards_in


def change_secrets(state, rivals):
    state.pile.reverse()
    for rival in rivals:
        if state.bids[rival] is not None and not state.bids_shown:
            cards = cards_in(state.hands[rival] & ~IDEFIX_BIT)
            state.bids[rival] = next((c for c in cards if c != state.bids[rival]), cards[0])
