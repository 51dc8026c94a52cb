"""The box editor. It is a part of its own, fetched when an address names it."""
