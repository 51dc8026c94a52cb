"""Changes what is hidden, from the rules alone, so that a test can check `view` against it."""


def change_secrets(state, rivals):
    state.pile.reverse()
