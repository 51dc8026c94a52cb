"""Written by `python -m sesterce.fitting parlett`. Refit them when a feature changes."""

PLAYERS = (2, 3, 4, 5)
WEIGHTS = {
    "points": (0.4122, 0.4098, 0.4015, 0.3919),
    "gauls": (0.1008, 0.2204, 0.1915, 0.2588),
    "gauls_squared": (0.2224, 0.1635, 0.1621, 0.0257),
    "strength": (0.4816, 0.3126, 0.3347, 0.5357),
    "highest": (-0.6206, -0.0853, -0.1876, -0.1799),
    "idefix": (0.6989, 0.5412, 0.3834, 0.3891),
    "set_hopes": (0.0044, 0.013, 0.0018, 0.0197),
    "strong_hopes": (0.2555, 0.1547, 0.1406, 0.1014),
    "pirates": (-0.2626, -0.0817, -0.1322, -0.1585),
}
