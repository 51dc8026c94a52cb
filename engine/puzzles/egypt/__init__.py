"""The goals and the puzzles of `egypt`."""
