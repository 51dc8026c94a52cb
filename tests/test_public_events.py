"""Programs are promised `(move, code, values)`. The stored saves must keep telling the same."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from sesterce import Match

SAVES = Path(__file__).with_name("saves")
DIGESTS = json.loads((SAVES / "events.digests").read_text())


def digest(match):
    seats = [None, *range(len(match.scores()))]
    told = [(n, code, sorted(values.items())) for s in seats for n, code, values in match.events(s)]
    return sha256(repr(told).encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", DIGESTS)
def test_every_seat_is_told_the_released_events(name):
    assert digest(Match.from_json((SAVES / name).read_bytes())) == DIGESTS[name]
