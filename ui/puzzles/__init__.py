"""The puzzles in the page: their list, and a try at one on the real table."""
