"""Each character is played once, and does what its card says."""

import pytest

from engine.formats.edition_files import built_in_edition
from engine.games.company.game import GAME
from tests.company.positions import Table

BOX = built_in_edition(GAME)

# The character's own side, the other side, and a side of the other album. A target is marked by
# a star, and its row is given again as it is once the first target has been chosen.
AIMS = {
    "asterix": ("", "joligibus brutus* grossebaf", "cesar", "joligibus -brutus grossebaf"),
    "abraracourcix": ("", "", "bonemine* ordralfabetix falbala", "ordralfabetix falbala"),
    "agecanonix": ("-falbala", "", "-obelix*", "obelix"),
    "falbala": ("", "pepe joligibus* brutus", "caligula_minus", "pepe -joligibus brutus"),
    "tragicomix": ("-idefix* -baba", "-brutus", "-amerix", "idefix -baba"),
    "ielosubmarine": ("", "cesar", "brutus*", "-brutus"),
    "vercingetorix": ("", "", "alambix* tragicomix idefix", "tragicomix idefix"),
    "amerix": ("", "cornedurus* caius_bonus", "joligibus", "caius_bonus"),
    "cesar": ("", "", "joligibus* cornedurus mordicus", "cornedurus mordicus"),
    "brutus": ("", "aplusbegalix* asterix", "cesar", "asterix"),
    "detritus": ("", "idefix asterix*", "obelix", "idefix -asterix"),
    "marcus_sacapus": ("-brutus", "", "-aerobus* -joligibus*", "aerobus -joligibus"),
    "mordicus": ("joligibus", "", "cornedurus* aerobus", "aerobus"),
    "aerobus": ("", "idefix* asterix pepe", "goudurix", "-idefix asterix pepe"),
    "anglaigus": ("", "grossebaf* idefix", "baba", "idefix"),
    "caius_obtus": ("", "falbala* idefix pepe", "", "idefix pepe"),
    "savancosinus": ("", "bonemine* asterix falbala", "panoramix", "-bonemine asterix falbala"),
    "cleopatre": ("", "", "baba* grossebaf idefix", "grossebaf idefix"),
    "numerobis": ("pepe", "joligibus* caius_bonus", "prolix", "caius_bonus"),
    "septantesix": ("-idefix*", "-brutus*", "-baba", "idefix"),
    "jolitorax": ("-amerix", "", "-pepe* -asterix*", "pepe -asterix"),
    "soupalognon": ("", "aerobus* joligibus", "mordicus", "-aerobus joligibus"),
    "pepe": ("obelix", "baba brutus*", "cesar", "baba -brutus"),
    "ocatarinetabellatchitchix": ("", "brutus* cesar", "prolix", "cesar"),
}
SWEEPS = {
    "obelix": ("joligibus cornedurus aerobus", "-joligibus -cornedurus aerobus"),
    "assurancetourix": ("joligibus prolix baba +pepe", "-joligibus -prolix baba +pepe"),
}
# What the player and the rival hold afterwards, from one of each token, and no card against three.
HOLDINGS = {
    "idefix": ("legionary", [2, 1]),
    "panoramix": ("potion", [2, 1]),
    "ordralfabetix": ("fish", [2, 1]),
    "cetautomatix": ("fish", [1, 0]),
    "bonemine": ("boar", [2, 1]),
    "goudurix": ("card", [3, 3]),
    "moralelastix": ("legionary", [1, 0]),
    "alambix": ("card", [1, 3]),
    "caius_bonus": ("card", [1, 3]),
    "caligula_minus": ("potion", [2, 1]),
    "saugrenus": ("potion", [2, 1]),
    "fleurdelotus": ("potion", [1, 0]),
    "garovirus": ("boar", [2, 1]),
    "malosinus": ("legionary", [2, 1]),
    "joligibus": ("card", [2, 3]),
    "amonbofis": ("potion", [1, 0]),
    "barbe_rouge": ("card", [0, 2]),
    "baba": ("card", [1, 4]),
    "prolix": ("fish", [2, 1]),
    "epidemais": ("centurion", [1, 0]),
}
POWERLESS = {"aplusbegalix": 6, "cornedurus": 6, "grossebaf": 8, "tullius_octopus": 6}
COSTS = {
    "obelix": ["pay boar"],
    "vercingetorix": ["pay legionary"],
    "cesar": ["pay legionary"],
    "grossebaf": ["pay fish"],
    "cleopatre": ["discard garovirus", "discard saugrenus"],
    "epidemais": ["discard garovirus", "discard saugrenus"],
    "ocatarinetabellatchitchix": ["discard garovirus"],
}


def sides(card):
    roman = BOX.characters[card].camp == "roman"
    return ("b-roman", "b-gaul", "a-roman") if roman else ("a-gaul", "a-roman", "b-gaul")


def after_playing(card, *rows):
    cost = COSTS.get(card, [])
    spare = [move.split()[1] for move in cost if move.startswith("discard")]
    written = {side: row.replace("*", "") for side, row in zip(sides(card), rows, strict=False)}
    table = Table(" ".join([card, *spare]), "asterix cesar falbala", **written)
    table.play(f"play {card} {sides(card)[0][0]}", *cost)
    assert table.row(sides(card)[0]).endswith(card)
    return table


def test_every_character_has_its_test():
    assert sorted([*AIMS, *SWEEPS, *HOLDINGS, *POWERLESS]) == sorted(BOX.characters)


@pytest.mark.parametrize("card", AIMS)
def test_a_power_with_a_target(card):
    *rows, after = AIMS[card]
    starred = [
        (f"{side}-{number}", word.strip("*-"))
        for side, row in zip(sides(card), rows, strict=True)
        for number, word in enumerate(row.split(), 1)
        if "*" in word
    ]
    table = after_playing(card, *rows)
    assert sorted(table.offers("target")) == sorted(spot for spot, _card in starred)
    spot, target = starred[0]
    table.play(f"target {spot}")
    assert table.row(spot[:-2]).removesuffix(f" {card}") == after
    verb = BOX.characters[card].power.verb
    assert (target in table.state.discards) == (verb == "eliminate")
    assert table.row(sides(card)[0]).endswith(f"{card} {target}") == (verb == "call")


@pytest.mark.parametrize("card", SWEEPS)
def test_a_power_that_strikes_several(card):
    before, after = SWEEPS[card]
    assert after_playing(card, "", before).play("power").row("a-roman") == after


@pytest.mark.parametrize("card", HOLDINGS)
def test_a_power_over_cards_and_tokens(card):
    what, after = HOLDINGS[card]
    table = after_playing(card)
    table.play("choose potion" if card in ("saugrenus", "amonbofis") else "power")
    assert (table.hand_sizes if what == "card" else table.tokens(what)) == after


@pytest.mark.parametrize("card", POWERLESS)
def test_a_character_that_brings_only_force(card):
    table = after_playing(card, "", "joligibus")
    assert (table.force(sides(card)[0]), table.seat) == (POWERLESS[card], 1)


@pytest.mark.parametrize("card", [*COSTS, "tullius_octopus"])
def test_a_condition_that_is_not_met_keeps_the_card_in_hand(card):
    table = Table(card).holding(0, potion=0, fish=0, boar=0, legionary=0)
    assert table.refusal(f"play {card} {sides(card)[0][0]}") == "condition_unmet"
