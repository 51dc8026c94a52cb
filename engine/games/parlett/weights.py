"""Written by `python -m sesterce.fitting parlett`. Refit them when a trait changes."""

PLAYERS = (2, 3, 4, 5)
WEIGHTS = {
    "points": (0.4061, 0.4357, 0.4473, 0.3606),
    "gauls": (0.1206, 0.1052, 0.2143, 0.1223),
    "gauls_squared": (0.2075, 0.1985, 0.1893, 0.2256),
    "strength": (0.4387, 0.5626, 0.5685, 0.3638),
    "highest": (-0.4503, -0.3298, -0.2314, 0.0382),
    "idefix": (0.6526, 0.6065, 0.615, 0.4799),
    "set_hopes": (0.0179, 0.082, 0.0557, 0.0277),
    "strong_hopes": (0.2229, 0.0897, 0.0993, 0.0839),
    "pirates": (-0.2238, -0.1476, -0.2173, -0.0201),
}
