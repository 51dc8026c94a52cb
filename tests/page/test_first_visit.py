"""What the menu and the set-up tell someone who has never played."""

from tests.page.stage import Stage
from ui.tables import TABLES, load_cover


def test_each_game_gives_its_age_and_difficulty():
    for game, facts in zip(TABLES, Stage().select(".box-facts"), strict=True):
        cover = load_cover(game)
        assert f"Age {cover.age} and up" in facts.text
        assert facts.text.endswith(("Easy", "Medium", "Harder")[cover.difficulty - 1])


def test_a_newcomer_is_sent_to_an_easy_games_lesson_until_they_have_played():
    (ribbon,) = Stage().select("a:has(.start-here)")
    game = ribbon.attributes["href"].removeprefix("#learn=")
    assert load_cover(game).difficulty == 1
    device = Stage(f"#setup={game}").tap("start").settle().device
    assert not Stage(device=device).select(".start-here")


def test_the_set_up_explains_each_choice_of_player_and_the_one_that_is_made():
    stage = Stage("#setup=egypt").choose("played-by-1", "rival:7")
    assert "Algebra. She has counted everything." in stage.find("seat-notes").text
    assert "Siestix" not in stage.find("seat-notes").text
    stage.tap("played-by-1")
    assert "Plays here" in stage.find("choose-human").text
    assert "his eyes shut" in stage.find("choose-rival-1").text
