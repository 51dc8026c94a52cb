"""The goals and the puzzles of `company`."""
