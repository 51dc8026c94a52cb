"""Written by `python -m sesterce.fitting company`. Refit them when a trait changes."""

PLAYERS = (2, 3, 4)
WEIGHTS = {
    "sesterces": (1.0072, 0.7418, 0.7634),
    "albums_needed": (-0.7256, -0.9721, -0.5275),
    "prizes_expected": (0.3798, 0.3461, 0.5838),
    "force": (1.0799, 0.9202, 0.6494),
    "hand": (1.7366, 1.3514, 1.3063),
    "potions": (0.2106, 0.0616, 0.0413),
    "fish": (0.525, 0.0509, 0.0353),
    "boars": (0.4717, 0.1126, 0.0383),
    "to_play": (0.268, 0.1728, 0.1805),
    "last_album": (1.4967, 0.6487, 0.6778),
}
