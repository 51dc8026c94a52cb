"""Changes what is hidden, from the rules alone, so that a test can check `view` against it."""


def change_secrets(state, rivals):
    characters, pile = state.setup.edition.characters, state.pile
    pile[:-1] = reversed(pile[:-1])  # everyone sees the back of the top card, and of each hand's
    for rival in rivals:
        hand = state.hands[rival]
        for held, card in enumerate(hand):
            back = characters[card].back
            alike = [n for n, other in enumerate(pile[:-1]) if characters[other].back == back]
            if alike and card not in state.known[rival]:
                hand[held], pile[alike[0]] = pile[alike[0]], card
        hand.sort()
