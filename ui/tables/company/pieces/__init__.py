"""The cards, albums and tokens: how they look, and what is written on them."""
