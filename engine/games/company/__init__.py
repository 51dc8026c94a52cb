"""Astérix & Compagnie, by F. Rouzé and J.-M. Tribet. Its rulings are in docs/games/company.md."""
