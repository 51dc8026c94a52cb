"""Changes what is hidden, from the rules alone, so that a test can check `view` against it."""


def change_secrets(state, rivals):
    state.pile.reverse()
    for rival in [] if state.glimpses else rivals:
        held = state.hands[rival]
        if len(state.pile) >= len(held):
            state.hands[rival] = tuple(sorted(state.pile[: len(held)]))
            state.pile[: len(held)] = held
