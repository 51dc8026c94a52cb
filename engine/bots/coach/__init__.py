"""The review's coach: chances of winning, verdicts on moves, and why. It is given only a view."""
