"""`python -m sesterce.fitting`: the weights of each game's features, from self-play."""

import os

# The matrices are small, and numpy's threads would only fight the self-play for the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
