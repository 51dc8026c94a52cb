"""Each game in words: hints, the list of moves, and the position."""

from dataclasses import replace

import pytest

from engine.rng import Rng
from sesterce import GAMES, Match, make_bot
from tests.helpers import wander
from tests.page.stage import Stage
from tests.page.test_every_table import RULE_SETS
from ui import i18n
from ui.host import Tap
from ui.play.hints import COACH_SEED
from ui.tables import TABLES, load_guide
from ui.tables.move_list import LONGEST_LIST, list_moves

pytestmark = pytest.mark.slow


def decisions(game, options, players, every):
    """A stage at some of a match's real choices, with the chooser as its lone human."""
    match = Match(game, players, 3, options)
    for number, (seat, _move) in enumerate(wander(match, 3)):
        if number > 150:
            return
        if number % every == 0 and len(match.legal_moves(seat)) > 1:
            match.meta["seats"] = ["human" if s == seat else "easy" for s in range(players)]
            stage = Stage("?pace=0", "fr" if number % 2 else "en", match)
            while stage.find("continue"):
                stage.tap("continue")
            yield stage, match, seat


def made(stage, match):
    """The moves drafted or played on the stage."""
    played = [move for _seat, move in Match.from_json(stage.saved()).moves[len(match.moves) :]]
    return played + list(stage.scene.draft)


@pytest.mark.parametrize(("game", "options"), RULE_SETS, ids=str)
def test_any_move_chosen_from_the_list_is_laid_out_one_tap_from_being_made(game, options):
    rng = Rng(game)
    for stage, match, seat in decisions(game, options, 3, every=3):
        stage.tap("list-moves")
        while stage.find("sheet-moves"):
            listed = [e for e in stage.elements if e.attributes.get("class") == "choice"]
            item = rng.choice([e for e in listed if e.attributes["id"] != "choice-up"])
            stage.send(item.tap)
        assert item.tap.arg in match.legal_moves(seat)
        assert not stage.faults, stage.faults[0]
        assert len(stage.status) <= 130, stage.status
        assert stage.beacon(), item.tap.arg
        assert made(stage.send(stage.beacon().tap), match)[:1] == [item.tap.arg]


@pytest.mark.parametrize(("game", "options"), RULE_SETS, ids=str)
def test_the_list_holds_each_legal_move_once_in_short_groups_that_sound_different(game, options):
    guide = load_guide(game)

    def leaves(scene, path):
        items = list_moves(guide, scene, path).items
        assert 0 < len(items) <= LONGEST_LIST
        assert len({item.meaning for item in items}) == len(items), items
        assert all(item.meaning.action and (item.meaning.effect or not item.move) for item in items)
        for place, item in enumerate(items):
            yield from [item.move] if item.move else leaves(scene, [*path, place])

    for stage, match, seat in decisions(game, options, GAMES[game].players[-1], every=25):
        scene = stage.scene
        assert sorted(leaves(scene, [])) == sorted(match.legal_moves(seat))


@pytest.mark.parametrize("game", TABLES)
def test_a_hint_is_the_hard_bots_move_with_its_meaning(game):
    stage, match, seat = next(decisions(game, {}, 2, every=1))
    scene = stage.scene
    stage.questions.clear()
    stage.tap("tool-hint").wait(0)
    bot = make_bot(game, "hard", COACH_SEED)
    move = bot.choose(match.view(seat), match.legal_moves(seat))
    sentence = load_guide(game).meaning(scene, move).sentence
    assert (stage.spoken[-1], stage.status) == (sentence, " ".join(sentence.split()))
    assert made(stage.send(stage.beacon().tap), match)[:1] == [move]
    assert Match.from_json(stage.saved()).meta["hinted"] is True


@pytest.mark.parametrize(("game", "options"), RULE_SETS, ids=str)
def test_the_position_is_told_to_a_player_and_a_spectator_and_changes_with_the_table(game, options):
    guide, told = load_guide(game), []
    for stage, match, _seat in decisions(game, options, 3, every=9):
        scene = stage.scene
        text = stage.send(Tap("show", "position")).find("sheet-position").text
        assert all(player.name in text for player in scene.players)
        i18n.use_language("en")
        watched = replace(scene, view=match.view(None), actor=None, moves=(), undrafted=None)
        told.append(repr(guide.position(watched)))
    assert len(set(told)) == len(told) > 3
