"""The table of `company`, on the page made of Python."""

import pytest

from engine.editions import built_in_edition
from engine.games.company.game import GAME
from engine.games.company.vocabulary import Effect, Selector
from engine.live import LiveMatch
from sesterce import Match
from tests.company.taps import play_turn
from tests.helpers import wander
from tests.page.stage import Stage, templates
from ui import i18n
from ui.tables.company import emblems, phrases
from ui.tables.company.faces import book, face

BOX = built_in_edition(GAME)


@pytest.fixture
def speak():
    templates()
    yield i18n.use_language
    i18n.use_language("en")


def staged(reached, players=2, humans=1):
    """The first position found where seat 0 decides and `reached(view, moves)` holds."""
    for seed in range(60):
        match = LiveMatch("company", players, seed)
        match.meta["seats"] = ["human"] * humans + ["easy"] * (players - humans)
        for seat, _move in wander(match, seed):
            if seat == 0 and reached(match.view(0), match.legal_moves(0)):
                return Stage("?pace=0", match=match).settle(), match
    raise AssertionError("no such position")


def tap(stage, *controls):
    for control in controls:
        stage.tap(control).settle()
    return stage


def test_each_character_and_album_has_its_own_emblem():
    assert len({emblems.CHARACTERS[card] for card in BOX.characters}) == len(BOX.characters)
    assert len({emblems.ALBUMS[album] for album in BOX.albums}) == len(BOX.albums)


def test_a_cards_text_is_made_from_its_data(speak):
    speak("en")
    assert face(BOX, "asterix").power == "Knock out the strongest Roman here."
    assert face(BOX, "tullius_octopus").condition == "Needs a legionary or a centurion here."
    assert book(BOX, "switzerland").rule == "When you win it, your rival draws 2 cards."
    odd = Selector("roman", ("chief", "rebel"), 5, "own", "elsewhere", "weakest")
    assert phrases.power(Effect("revive", odd)) == (
        "Revive the weakest Roman (chief or rebel) of 5 or less on your other side."
    )
    speak("fr")
    assert face(BOX, "falbala").power == "Mettez K.-O. le Romain le plus faible ici."
    assert face(BOX, "cleopatre").condition == "Coûte 2 cartes."


@pytest.mark.parametrize("language", ["en", "fr"])
def test_different_powers_and_rules_read_differently(speak, language):
    speak(language)
    powers = {card.power for card in BOX.characters.values()}
    assert len(set(map(phrases.power, powers))) == len(powers)
    assert len({book(BOX, album).rule for album in BOX.albums}) == len(BOX.albums)


def held_back(card, also=lambda view: True):
    def reached(view, moves):
        playable = any(move.startswith(f"play {card} ") for move in moves)
        return "refresh" in moves[1:] and card in view.hand and not playable and also(view)

    return reached


def visible(view, card):
    return any(f.card == card and not f.down for row in view.rows for f in row)


@pytest.mark.parametrize(
    ("card", "also", "reason"),
    [
        ("brutus", lambda view: True, "Wrong camp: Brutus goes only where you have the Romans."),
        (
            "asterix",
            lambda view: 0 in view.owners[::2] and visible(view, "asterix"),
            "Asterix is a hero, and is already in play.",
        ),
        (
            "tullius_octopus",
            lambda view: 0 in view.owners[1::2],
            "Tullius Octopus cannot be played. Needs a legionary or a centurion here.",
        ),
    ],
)
def test_a_card_that_cannot_be_played_says_why(card, also, reason):
    stage, match = staged(held_back(card, also))
    assert stage.tap(f"hand-{card}-0").status == reason
    assert stage.moves == match.move_count


def test_a_set_of_discards_is_picked_in_any_order_and_cancelled_as_one():
    stage, match = staged(lambda view, moves: "play cleopatre a" in moves and len({*view.hand}) > 3)
    first, *_others, last = [c for c in dict.fromkeys(match.view(0).hand) if c != "cleopatre"]
    tap(stage, "hand-cleopatre-0", "land-0", f"hand-{last}-0", f"hand-{first}-0")
    assert (
        "Cleopatra, force"
        in stage.find(f"fighter-{match.view(0).played + 1}").attributes["aria-label"]
    )
    assert tap(stage, "cancel").status == "To play Cleopatra, tap 2 cards to discard."
    assert tap(stage, "cancel").moves == match.move_count
    tap(stage, "refresh", f"hand-{last}-0", f"hand-{first}-0", "confirm")
    played = [move for _seat, move in Match.from_json(stage.saved()).moves[match.move_count :]]
    assert played[:4] == ["refresh", f"discard {first}", f"discard {last}", "done"]


@pytest.mark.slow
def test_a_winning_move_is_previewed_with_its_cards_still_on_the_album():
    stage, match = staged(lambda view, moves: "play cornedurus a" in moves and view.forces[1] > 8)
    tap(stage, "hand-cornedurus-0", "land-0")
    assert stage.status.endswith("enough for the album!")
    assert stage.find(f"fighter-{match.view(0).played + 1}")
    assert "Lutetia wins the album!" in tap(stage, "confirm").find("sheet-resolution").text


def test_no_hand_is_in_the_page_behind_the_curtain():
    stage, match = staged(lambda view, moves: view.turns == 0, humans=2)
    names = [[face(BOX, card).name for card in match.view(seat).hand] for seat in (0, 1)]
    board = lambda: stage.find("board").text  # noqa: E731
    assert not any(name in stage.markup for name in names[0] + names[1] if name != "Asterix")
    tap(stage, "lift-curtain")
    assert all(name in board() for name in names[0])
    assert not any(name in board() for name in {*names[1]} - {*names[0], "Asterix"})


@pytest.mark.slow
@pytest.mark.parametrize(("players", "humans"), [(2, 2), (3, 1), (4, 3)])
def test_any_legal_move_can_be_made_by_taps(players, humans):
    seats = ",".join(["human"] * humans + ["random"] * (players - humans))
    stage = Stage(f"?game=company&seats={seats}&seed={players}&pace=0").settle()
    while stage.state != "over":
        if waiting := stage.find("continue") or stage.find("lift-curtain"):
            tap(stage, waiting.attributes["id"])
            continue
        match = Match.from_json(stage.saved())
        (seat,) = match.waiting_for()
        entered = play_turn(match, seat, lambda id: tap(stage, id), stage.find, "random")
        after = Match.from_json(stage.saved()).moves[len(match.moves) :]
        assert after[: len(entered)] == [(seat, move) for move in entered]
