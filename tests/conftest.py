import pytest
from hypothesis import settings

from ui.i18n import use_language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _in_english():
    """A page's language outlives it."""
    use_language("en")
