"""Astérix, le jeu de cartes, by David Parlett. Its rulings are in docs/games/parlett.md."""
