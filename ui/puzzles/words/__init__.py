"""Goals and verdicts in words: what all games share, and a module for each."""
