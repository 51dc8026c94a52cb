"""The goals and the puzzles of `cleocatra`."""
