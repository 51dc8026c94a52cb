"""What holds at every game's table, in each language."""

from collections import Counter

import pytest

from engine.rng import Rng
from sesterce import GAMES, Match
from tests.helpers import finished, rule_sets
from tests.page.stage import Stage
from ui.host import Tap
from ui.tables import TABLES, load_table

RULE_SETS = [(game, options) for game in TABLES for options in rule_sets(game)]
HOSTILE = "<img src=x onerror=alert(1)>{0}\"'"


def address(game, seats, options):
    named = "".join(f"&{name}={value}" for name, value in options.items())
    return f"?game={game}&seats={','.join(seats)}&seed=5{named}"


def test_every_game_has_a_table():
    assert list(TABLES) == list(GAMES)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "humans"), [("en", 1), pytest.param("fr", 2, marks=pytest.mark.slow)]
)
@pytest.mark.parametrize(("game", "options"), RULE_SETS, ids=str)
def test_whatever_is_lit_can_be_tapped(game, options, language, humans):
    stage = Stage(address(game, ["human"] * humans + ["easy"], options), language).settle()
    rng = Rng(game)
    for _tap in range(40):
        ids = Counter(element.attributes.get("id") for element in stage.elements)
        assert [id for id, count in ids.items() if id and count > 1] == []
        if stage.state == "over":
            break
        assert stage.status
        assert any("data-focus" in element.attributes for element in stage.elements)
        stage.send(rng.choice(stage.lit()).tap)
        assert stage.state == "over" or "remark" not in stage.find("status").attributes["class"]
        stage.settle()
    assert stage.moves > 4
    assert len(Match.from_json(stage.saved()).moves) == stage.moves


@pytest.mark.slow
@pytest.mark.parametrize(("game", "options"), RULE_SETS, ids=str)
def test_every_beat_of_a_match_between_bots_is_drawn(game, options):
    """A French text has the placeholders of its English one, so it stands for both."""
    stage = Stage(address(game, ["easy"] * GAMES[game].players[-1], options), "fr").settle()
    assert stage.state == "over"
    match = Match.from_json(stage.saved())
    assert match.ended_by == "rules"
    podium = [score.node.text() for score in stage.select(".podium strong")]
    assert sorted(podium) == sorted(map(load_table(game).score_words, match.scores()))


@pytest.mark.parametrize("game", TABLES)
def test_the_podium_gives_each_player_their_own_score_with_the_winners_first(game):
    match, names = finished(game, 3, seed=2), ["Ada", "Ben", "Cleo"]
    match.meta["names"] = names
    scores, winners = match.scores(), match.winners()
    assert len(set(scores)) == 3
    steps = Stage(match=match).settle().select(".podium li")
    shown = [
        (next(n for n in names if n in step.text), step.node.css_first("strong").text())
        for step in steps
    ]
    order = sorted(range(3), key=lambda seat: (seat not in winners, -scores[seat]))
    in_words = load_table(game).score_words
    assert len({*map(in_words, scores)}) == 3
    assert shown == [(names[seat], in_words(scores[seat])) for seat in order]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", TABLES)
def test_names_stay_text_on_every_sheet(game, language):
    whole = finished(game)
    whole.meta["names"] = [HOSTILE, HOSTILE]
    for match in (whole.at(len(whole.moves) // 2), whole):
        stage = Stage("?pace=0", language, match).settle()
        sheets = [e.tap for e in stage.elements if e.attributes.get("data-act") == "show"]
        for tap in [*sheets, Tap("go", f"setup={game}&like=kept")]:
            stage.send(tap).settle()
            assert "&lt;img src=x" in stage.markup
            assert "<img" not in stage.markup


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", TABLES)
def test_the_rules_give_the_origin_of_the_components(game, language):
    stage = Stage(f"#rules={game}", language).settle()
    assert stage.markup.count("origin-reconstructed") > 1
    assert stage.markup.count("origin-rulebook") > 1
