"""Written by `python -m sesterce.fitting egypt`. Refit them when a feature changes."""

PLAYERS = (2, 3, 4, 5)
WEIGHTS = {
    "steps_left": (-1.103, -0.6001, -0.6942, -0.715),
    "short_detour": (-0.9226, -0.5362, -0.6053, -0.5638),
    "long_detour": (-0.6156, -0.2881, -0.0603, -0.0804),
    "long_detour_with_potion": (0.2934, 0.1309, -0.0372, 0.1047),
    "detour_back": (-0.9632, -0.2245, -0.3196, -0.3317),
    "steps_in_hand": (1.0162, 0.7415, 0.5543, 0.6916),
    "potion": (1.9585, 0.0583, 0.3001, 0.3638),
    "walls_in_hand": (0.7474, 0.4457, 0.2655, 0.1124),
    "walls_kept": (-0.1092, -0.7443, -1.2815, -1.2953),
    "papyri": (0.6011, 0.9221, 0.6569, -1.1092),
    "wait": (-4.4264, -2.2442, -2.418, -2.2539),
    "home_next_turn": (4.2302, 4.4833, 4.1524, 3.9875),
}
