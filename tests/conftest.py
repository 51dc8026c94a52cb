import gc
import os
import random

import pytest
from hypothesis import settings

from ui.i18n import use_language

# Tests make many short-lived objects, and few cycles: looking for those less often is quicker.
gc.set_threshold(50_000)

# numpy's threads would fight the other tests' processes for the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# Fresh seeds, ids and keys repeat too, in what a module makes as it is imported and in each test.
_chance = random.Random(0)
os.urandom = _chance.randbytes


@pytest.fixture(autouse=True)
def _same_chance(request):
    _chance.seed(request.node.nodeid)


@pytest.fixture(autouse=True)
def _in_english():
    """A page's language outlives it."""
    use_language("en")
