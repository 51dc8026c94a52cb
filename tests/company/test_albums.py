"""Each album's rule does what it says."""

import pytest

from engine.formats.edition_files import built_in_edition
from engine.games.company.game import GAME
from tests.company.positions import Table


def won(album, **rows):
    """Seat 0 has just won it, of three players."""
    table = Table("aplusbegalix", players=3, albums=(album,), a_gaul="obelix pepe", **rows)
    return table.play("play aplusbegalix a")


def revealed(album, **rows):
    """Seat 1 has lost to seat 0, taken a boar, and chosen the Gauls on it."""
    hands = ("aplusbegalix baba", "prolix", "amerix")
    table = Table(
        *hands, players=3, albums=("normans",), coming=album, a_gaul="obelix pepe", **rows
    )
    return table.play("play aplusbegalix a", "choose boar", "side gaul")


def after(album, card, **rows):
    return Table(card, albums=(album,), **rows).play(f"play {card} a")


def forces(album, cards):
    return [Table(albums=(album,), a_gaul=card).force("a-gaul") for card in cards.split()]


def test_every_album_has_its_test():
    assert [
        album for album in built_in_edition(GAME).albums if f"test_{album}" not in globals()
    ] == []


def test_gaul():
    assert won("gaul").tokens("potion") == [2, 1, 1]


def test_golden_sickle():
    assert [after("golden_sickle", card).hand_sizes[0] for card in ("prolix", "amerix")] == [1, 0]


def test_goths():
    assert revealed("goths").hand_sizes == [0, 0, 0]


def test_gladiator():
    table = after("gladiator", "aplusbegalix", a_roman="brutus baba").play("target a-roman-2")
    assert table.row("a-roman") == "brutus -baba"
    assert after("gladiator", "amerix", a_roman="brutus").seat == 1


def test_banquet():
    assert revealed("banquet").hand_sizes == [2, 2, 2]


def test_cleopatra():
    assert forces("cleopatra", "baba idefix") == [5, 4]


def test_big_fight():
    assert forces("big_fight", "cesar asterix") == [9, 6]


def test_britain():
    assert [after("britain", card).tokens("potion")[0] for card in ("pepe", "amerix")] == [2, 1]


def test_normans():
    for card in ("asterix", "amerix"):
        assert after("normans", card, a_roman="joligibus").seat == 1
    table = Table("mordicus", albums=("normans",), a_roman="joligibus").play("play mordicus b")
    assert table.play("bonus").refusal("fish a-roman-1") == "protected_by_album"


def test_legionary():
    assert forces("legionary", "joligibus asterix aerobus") == [4, 7, 5]


def test_shield():
    assert won("shield").scores == [19, 1, 1]


def test_olympic_games():
    table = Table(albums=("olympic_games",), a_gaul="idefix", b_gaul="baba").play("bonus")
    assert table.offers("potion") == ["b-gaul-1"]
    assert table.refusal("potion a-gaul-1") == "banned_by_album"


def test_cauldron():
    assert won("cauldron").scores == [16, 0, 1]


def test_spain():
    assert forces("spain", "pepe prolix baba") == [3, 3, 4]


def test_roman_agent():
    assert revealed("roman_agent").play("choose fish").tokens("fish") == [0, 1, 1]


def test_switzerland():
    assert won("switzerland").hand_sizes == [0, 2, 0]


def test_mansions():
    table = revealed("mansions", c_roman="joligibus brutus")
    assert (table.seat, table.moves) == (1, ["target c-roman-1"])
    assert table.play("target c-roman-1").row("a-gaul") == "joligibus"


def test_laurel_wreath():
    table = won("laurel_wreath", a_roman="brutus", b_gaul="idefix", c_roman="baba")
    assert (table.seat, table.moves) == (0, ["target b-gaul-1"])
    assert table.play("target b-gaul-1").row("b-gaul") == "-idefix"


def test_soothsayer():
    assert revealed("soothsayer").hand_sizes == [1, 3, 1]


def test_corsica():
    table = after("corsica", "idefix")
    assert (table.seat, table.play("bonus").offers("repeat")) == (1, [])


def test_caesars_gift():
    table = revealed("caesars_gift")
    assert table.moves == ["choose potion", "choose fish"]
    assert table.play("choose fish").tokens("fish") == [1, 2, 1]


def test_great_crossing():
    assert revealed("great_crossing").tokens("fish") == [2, 2, 1]


def test_obelix_and_co():
    cards = ("bonemine", "prolix", "amerix")
    assert [after("obelix_and_co", card).scores[0] for card in cards] == [2, 2, 1]


def test_belgium():
    assert won("belgium").tokens("boar") == [2, 2, 2]


def test_great_divide():
    table = Table("baba idefix", albums=("great_divide",))
    assert table.offers("play") == ["idefix a", "baba b"]
    assert table.refusal("play baba a") == "barred_by_album"


@pytest.mark.parametrize("copies", [1, 2])
def test_black_gold(copies):
    table = revealed("black_gold", b_gaul="-asterix " * copies, c_roman="-brutus")
    assert table.row("b-gaul").split() == ["asterix", "-asterix"][:copies]
    assert table.row("c-roman") == "brutus"
