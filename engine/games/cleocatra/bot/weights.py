"""Written by `python -m sesterce.fitting cleocatra`. Refit them when a feature changes."""

PLAYERS = (2, 3, 4)
WEIGHTS = {
    "points": (1.0036, 1.1548, 1.3888),
    "turn_to_come": (2.0821, 2.5344, 3.1245),
    "rescuers": (0.9244, 1.1327, 1.4167),
    "foothold": (0.8552, 1.097, 1.3606),
    "best_rescue": (0.0582, 0.0623, 0.0589),
    "other_rescues": (0.0651, 0.0318, 0.0311),
    "best_rescue_now": (0.0176, -0.0057, -0.0097),
    "acted": (-0.6053, -0.7218, -0.8923),
    "finish": (0.2035, 0.3703, 0.1406),
    "finish_first": (1.339, 1.2019, 1.6039),
}
