"""The table of Astérix & Compagnie."""
