"""The goals and the puzzles of `parlett`."""
