"""Astérix en Égypte, from Jeux Noël. Its rulings are in docs/games/egypt.md."""
