"""The table of Astérix, le jeu de cartes."""
