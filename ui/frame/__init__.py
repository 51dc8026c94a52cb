"""The table frame: all that the games’ tables have in common."""
