"""What the lesson of `company` has the learner do, and the figures that it quotes."""

from engine.games.company.rules import MOVES
from tests.page.stage import Stage
from tests.page.test_lessons import follow
from ui.store.lessons import load_lesson

# The potion stands for the four uses of a bonus, and a power may be skipped.
ONLY_TOLD = {"fish", "boar", "repeat", "decline"}
SIDES = ("near-0", "far-0", "near-1", "far-1")
# Words of a step, a part of the table, and what that part then says.
QUOTED = [
    ("already have 32", "seat-0", "Lutetia: 32 sesterces"),
    *(("Welcome", side, "force 0 of") for side in SIDES),
    ("It is blue", "near-0", "Lutetia, Gauls"),
    ("It is blue", "near-1", "Lutetia, Gauls"),
    ("6 out of 15", "near-0", "force 6 of"),
    ("a gift", "near-0", "force 9 of"),
    ("make 15", "near-0", "force 15 of"),
    ("48 sesterces", "seat-0", "Lutetia: 48 sesterces"),
    ("you now play red", "near-0", "Lutetia, Romans"),
    ("make 13", "near-0", "force 13 of"),
    ("He has 10", "far-1", "force 10 of"),
    ("Spaghettus won", "seat-1", "Spaghettus: 20 sesterces"),
    ("You have 13", "near-0", "force 13 of"),
]


def test_the_learner_tries_each_kind_of_move_and_is_left_one_card_from_winning():
    stage, tried, unquoted = Stage("?pace=0#learn=company"), set(), [*QUOTED]
    for step in follow(stage, load_lesson("company")):
        for words, part, said in [quote for quote in unquoted if quote[0] in step.text.en]:
            element = stage.find(part)
            assert said in element.attributes.get("aria-label", element.text), words
            unquoted.remove((words, part, said))
        if "last card is blue" in step.text.en:
            assert len(stage.select("#hand .co-card")) == len(stage.select("#hand .co-gaul")) == 1
        if step.tap and stage.beacon().tap.act in ("draft", "play"):
            tried.update(stage.beacon().tap.arg.split()[:1])
    assert (tried, unquoted) == (set(MOVES) - ONLY_TOLD, [])
    for control in ("hand-cornedurus-0", "land-0", "confirm"):
        stage.settle().tap(control)
    assert stage.settle().state == "over"
    assert "You win, Lutetia!" in stage.text
