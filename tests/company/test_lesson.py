"""What the lesson of `company` has the learner do, and the figures that it quotes."""

from engine.games.company.rules import MOVES
from tests.page.stage import Stage
from tests.page.test_lessons import follow
from ui.play.lesson import load_lesson

# The potion stands for the four uses of a bonus, and a power may be skipped.
ONLY_TOLD = {"fish", "boar", "repeat", "decline"}


def test_the_learner_tries_each_kind_of_move_and_is_left_one_card_from_winning():
    lesson, stage = load_lesson("company"), Stage("?pace=0#learn=company")
    screen = stage.app._screen
    seen = {step.text.en: screen.director.scene().view for step in follow(stage, lesson)}

    def when(words):
        return next(view for text, view in seen.items() if words in text)

    own = [move for seat, move in screen.match.moves[len(lesson.opening) :] if seat == 0]
    assert {move.split()[0] for move in own} == set(MOVES) - ONLY_TOLD
    assert (when("already have 32").sesterces[0], when("48 sesterces").sesterces[0]) == (32, 48)
    assert (when("Welcome").forces, when("It is blue").owners[::2]) == ((0, 0, 0, 0), (0, 0))
    assert [when(words).forces[0] for words in ("6 out of 15", "a gift", "make 15")] == [6, 9, 15]
    assert when("you now play red").owners[:2] == (1, 0)
    assert (when("make 13").forces[1], when("She has 10").forces[3]) == (13, 10)
    assert when("last card is blue").hand == ("ordralfabetix",)
    assert when("Massilia won").won[1] == ("black_gold",)
    assert (when("You have 13").forces[1], when("You have 13").waiting) == (13, (0,))
    screen.match.play(0, "play cornedurus a")
    assert screen.match.winners() == [0]
