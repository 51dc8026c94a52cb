"""Whatever a file holds, it is either refused in words or played to an end."""

import os
import tomllib

import pytest
from hypothesis import HealthCheck, Phase, assume, given, settings
from hypothesis import strategies as st

from engine.bots.arena import play_out
from engine.rng import Rng
from sesterce import GAMES, BadEdition, Match, load_edition, make_bot
from tests.boxes import edited_file, file_of
from tests.helpers import rule_sets
from tests.odd_boxes import ODD_BOXES
from tests.page.stage import Stage
from ui.host import Tap
from ui.screens.editions.mistakes import mistakes
from ui.screens.editions.summary import summarise

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("game", GAMES)]

_VALUES = st.recursive(
    st.integers(-2, 130) | st.booleans() | st.floats(0, 9) | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("aid ", max_size=2), inner),
    max_leaves=4,
)


def fuzz(examples):
    """`FUZZ=20 pytest …` tries twenty times as many."""
    return settings(
        max_examples=examples * int(os.environ.get("FUZZ", "1")),
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def accepted(file):
    try:
        edition = load_edition(file)
    except BadEdition as refused:
        words = [str(refused), *(mistake.words for mistake in mistakes(refused.problems))]
    else:
        assert summarise(edition).lines
        return edition
    assert len(words) > 1
    assert all(words)
    return None


def new_match(edition, seed):
    rng = Rng(seed)
    players, options = rng.choice(GAMES[edition.game].players), [*rule_sets(edition.game)]
    return Match(edition.game, players, seed, rng.choice(options), edition=edition)


def played_at_random(edition, seed):
    match = new_match(edition, seed)
    play_out(match, ["random"] * len(match.scores()))
    assert match.winners()
    return match


def places(value):
    """Each container with each of its keys, at every depth."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@fuzz(25)
@given(data=st.data())
def test_a_file_with_bytes_cut_out_and_put_in(game, data):
    file, rng = edited_file(game), data.draw(st.randoms(use_true_random=True))
    for scrap in data.draw(
        st.lists(
            st.binary(max_size=3) | st.text("\"'[]{}#=.,\\\n9").map(str.encode),
            min_size=1,
            max_size=2,
        )
    ):
        start = rng.randrange(len(file))
        file = file[:start] + scrap + file[start + rng.choice((0, 1, 9, 900)) :]
    if edition := accepted(file):
        played_at_random(edition, 1)


@fuzz(25)
@given(data=st.data())
def test_a_file_with_values_dropped_and_swapped(game, data):
    table = tomllib.loads(edited_file(game).decode())
    rng = data.draw(st.randoms(use_true_random=True))
    for value in data.draw(st.lists(st.none() | _VALUES, min_size=1, max_size=4)):
        container, key = rng.choice([*places(table)])
        if value is None:
            del container[key]
        else:
            container[key] = value
    if edition := accepted(file_of(table)):
        played_at_random(edition, 1)


@fuzz(6)
@given(data=st.data(), seed=st.integers(0, 999))
def test_any_box_that_is_accepted_is_played_to_an_end_by_every_level(game, data, seed):
    assume(edition := accepted(file_of(data.draw(ODD_BOXES[game]))))
    whole = played_at_random(edition, seed)
    assert Match.from_json(whole.to_json()).view(0) == whole.view(0)
    for level in ("easy", "normal", "hard"):
        match = whole.at(Rng(seed, level).below(min(len(whole.moves), 150)))
        looks_at_the_clock = iter(range(12))
        bot = make_bot(
            game,
            level,
            seed,
            should_stop=lambda looks=looks_at_the_clock: next(looks, None) is None,
        )
        for _move in range(2 if level == "hard" else 30):
            for seat in match.waiting_for()[:1]:
                match.play(seat, bot.choose(match.view(seat), match.legal_moves(seat)))


@fuzz(3)
@given(data=st.data(), seed=st.integers(0, 999), language=st.sampled_from(["en", "fr"]))
def test_any_box_that_is_accepted_is_drawn_and_its_texts_stay_text(game, data, seed, language):
    assume(edition := accepted(file_of(data.draw(ODD_BOXES[game]))))
    match, rng = new_match(edition, seed), Rng(seed)
    match.meta["seats"][1:] = ["random"] * (len(match.scores()) - 1)
    stage = Stage("?pace=0", language, match).settle()
    for _tap in range(25):
        assert "<img" not in stage.markup
        if stage.state == "over":
            break
        stage.send(rng.choice(stage.lit()).tap).settle()
    sheets = [e.tap for e in stage.elements if e.attributes.get("data-act") in ("show", "ask")]
    for tap in [*sheets, Tap("show", "rules")]:
        assert "<img" not in stage.send(tap).settle().markup
    assert "&lt;img src=x" in stage.markup
    results = Stage("?pace=0", language, played_at_random(edition, seed)).settle()
    assert (results.state, "<img" in results.markup) == ("over", False)
