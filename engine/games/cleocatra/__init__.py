"""Cleocatra, by Ta-Te Wu. Its rulings are in docs/games/cleocatra.md."""
