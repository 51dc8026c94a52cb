"""Written by `python -m sesterce.fitting company`. Refit them when a feature changes."""

PLAYERS = (2, 3, 4)
WEIGHTS = {
    "sesterces": (0.8139, 0.6447, 0.7211),
    "albums_needed": (-0.3859, -0.3768, -0.4277),
    "prizes_expected": (0.5698, 0.3844, 0.382),
    "force": (0.441, 0.5019, 0.6284),
    "hand": (1.1839, 0.9484, 1.0174),
    "potions": (0.1817, -0.0611, -0.0531),
    "fish": (0.3918, 0.0531, 0.0118),
    "boars": (0.254, 0.1709, 0.0481),
    "to_play": (0.1218, 0.1352, 0.1501),
    "last_album": (1.1228, 0.751, 0.7822),
}
