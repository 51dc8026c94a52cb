"""The table of `company`, on the page made of Python."""

import pytest

from engine.formats.edition_files import built_in_edition
from engine.games.company.components import Effect, Selector
from engine.games.company.game import GAME
from sesterce import Match
from tests.company.positions import Table
from tests.company.taps import play_turn
from tests.helpers import wander
from tests.page.stage import Stage, templates
from ui import i18n
from ui.host import Tap
from ui.tables.company.pieces import phrases
from ui.tables.company.pieces.faces import book, face

BOX = built_in_edition(GAME)


@pytest.fixture
def speak():
    templates()
    yield i18n.use_language
    i18n.use_language("en")


def staged(reached, players=2, humans=1):
    """The first position found where seat 0 decides and `reached(view, moves)` holds."""
    for seed in range(60):
        match = Match("company", players, seed)
        match.meta["seats"] = ["human"] * humans + ["easy"] * (players - humans)
        for seat, _move in wander(match, seed, wildness=1):
            if seat == 0 and reached(match.view(0), match.legal_moves(0)):
                return Stage("?pace=0", match=match).settle(), match
    raise AssertionError("no such position")


def tap(stage, *controls):
    for control in controls:
        stage.tap(control).settle()
    return stage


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
    assert face(BOX, "falbala").power == "Mettez K.-\u2060O. le Romain le plus faible ici."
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
        ("brutus", lambda view: True, "Brutus is a Roman: play it where you lead the Romans."),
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
    assert face(BOX, card).power in stage.find("picked-words").text
    assert not stage.find("land-0")
    assert stage.moves == len(match.moves)


def test_a_set_of_discards_is_picked_in_any_order_and_cancelled_as_one():
    stage, match = staged(lambda view, moves: "play cleopatre a" in moves and len({*view.hand}) > 3)
    first, *_others, last = [c for c in dict.fromkeys(match.view(0).hand) if c != "cleopatre"]
    tap(stage, "hand-cleopatre-0", "land-0", f"hand-{last}-0", f"hand-{first}-0")
    assert "Cleopatra, force" in stage.find(f"fighter-{match.view(0).played + 1}").text
    assert tap(stage, "cancel").status == "To play Cleopatra, tap 2 cards to discard."
    assert tap(stage, "cancel").moves == len(match.moves)
    tap(stage, "refresh", f"hand-{last}-0", f"hand-{first}-0", "confirm")
    played = [move for _seat, move in Match.from_json(stage.saved()).moves[len(match.moves) :]]
    assert played[:4] == ["refresh", f"discard {first}", f"discard {last}", "done"]


@pytest.mark.slow
def test_a_winning_move_is_previewed_with_its_cards_still_on_the_album():
    stage, match = staged(lambda view, moves: "play cornedurus a" in moves and view.forces[1] > 8)
    tap(stage, "hand-cornedurus-0", "land-0")
    assert stage.status.endswith("enough for the album!")
    assert stage.find(f"fighter-{match.view(0).played + 1}")
    assert len(Match.from_json(tap(stage, "confirm").saved()).view(0).won[0]) > len(
        match.view(0).won[0]
    )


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
        if stage.find("lift-curtain"):
            tap(stage, "lift-curtain")
            continue
        match = Match.from_json(stage.saved())
        (seat,) = match.waiting_for()
        entered = play_turn(match, seat, lambda id: tap(stage, id), stage.find, "random")
        after = Match.from_json(stage.saved()).moves[len(match.moves) :]
        assert after[: len(entered)] == [(seat, move) for move in entered]


def test_with_no_card_to_play_the_turn_waits_and_each_card_says_why(show):
    stage = show(Table("tullius_octopus cleopatre", "baba"))
    assert (stage.moves, stage.status) == (0, "Lutetia, you can play no card. Take new cards.")
    assert stage.tap("hand-cleopatre-0").status == "Cleopatra cannot be played. Costs 2 cards."


def test_the_preview_of_a_won_albums_rule_stops_before_the_album_is_cleared(show):
    rows = {"a_gaul": "obelix pepe", "b_gaul": "idefix falbala"}
    stage = show(Table("aplusbegalix brutus", "baba", albums=["laurel_wreath"], **rows))
    tap(stage, "hand-aplusbegalix-0", "land-0", "confirm", "fighter-3")
    assert stage.status == "If you confirm: Lutetia knocks out Dogmatix."
    assert stage.find("fighter-1")


@pytest.mark.parametrize(
    ("album", "row", "others", "taps"),
    [
        ("corsica", "idefix", 1, "bonus confirm token-boar"),
        ("corsica", "-pepe idefix", 1, "bonus confirm token-boar fighter-2"),
        ("normans", "idefix", 1, "bonus confirm token-fish"),
        ("olympic_games", "idefix", 0, "bonus"),
    ],
)
def test_a_bonus_that_an_album_stops_quotes_its_rule(show, album, row, others, taps):
    table = Table("brutus", "baba", albums=[album], coming="goths", a_gaul=row)
    *first, last = taps.split()
    stage = tap(show(table.holding(0, fish=others, boar=others)), *first)
    assert stage.tap(last).status == f"{book(BOX, album).name}: {book(BOX, album).rule}"


@pytest.mark.parametrize(
    ("hand", "discards", "label"),
    [
        ("baba brutus cesar idefix pepe", [], "Pass"),
        ("baba brutus cesar", [], "Keep all, draw 2"),
        ("baba brutus cesar", ["hand-baba-0"], "Discard 1, draw 3"),
        ("baba brutus cesar idefix pepe prolix", ["hand-baba-0"], "Discard 1"),
    ],
)
def test_renewing_a_hand_says_how_many_cards_it_draws(show, hand, discards, label):
    assert tap(show(Table(hand)), "refresh", *discards).find("confirm").text.strip() == label


@pytest.mark.parametrize(
    ("card", "album", "ending"),
    [
        ("aplusbegalix", "gaul", "here? Tap Confirm."),
        ("asterix", "gaul", "here? Its power will do nothing now."),
        ("idefix", "corsica", "here? This album’s rule forbids the power."),
    ],
)
def test_a_preview_asks_and_warns_of_a_power_that_will_not_act(show, card, album, ending):
    stage = tap(show(Table(card, "baba", albums=[album])), f"hand-{card}-0", "land-0")
    assert stage.status.endswith(ending)
    assert "acting" in stage.find("seat-0").attributes["class"]


def test_the_bonuses_are_explained_before_one_must_be_used(show):
    stage = tap(show(Table("brutus", "baba", a_roman="-joligibus")), "bonus")
    key = stage.find("bonus-key").text
    assert key.count("Not now.") == 2
    assert f"Only on {face(BOX, 'joligibus').name}" in key
    assert not tap(stage, "confirm").find("bonus-key")


def test_a_prompt_names_the_rival_and_the_price_of_a_helmet(show):
    stage = tap(show(Table("amonbofis cesar", "baba")), "hand-amonbofis-0", "land-1")
    assert "discards a bonus" in stage.status
    assert "rival" not in stage.status
    assert tap(stage, "cancel", "hand-cesar-0", "land-1").status.endswith("lose its sesterces.")


def test_a_strip_carries_its_albums_rule(show):
    stage = show(Table("brutus", players=3, albums=["gaul", "big_fight"]))
    assert book(BOX, "big_fight").rule in stage.find("strip-1").text


def test_the_rules_teach_album_rules_and_give_every_origin():
    text = Stage("#rules=company").settle().text
    for words in ("everyone must follow it", "the winner applies it", "the loser applies it"):
        assert words in text
    assert "each neutral’s back" in text
    assert {fact for fact, _origin in BOX.origins} == {"stock", "backs", "starting"}


def crossed(stage):
    pressed = (e for e in stage.elements if e.attributes.get("aria-pressed") == "true")
    return {element.attributes["id"].split("-")[1] for element in pressed}


def listed(stage, move):
    return stage.send(Tap("choose", move))


def test_listed_discards_are_crossed_out_one_by_one_and_can_still_be_changed(show):
    stage = tap(show(Table("baba brutus brutus cesar pepe", "idefix")), "refresh")
    for _copy in range(2):
        stage.send(listed(stage, "discard brutus").beacon().tap)
    assert listed(stage, "discard pepe").status.endswith("3 cards crossed out, you draw 3 cards.")
    tap(stage, "hand-pepe-0", "hand-baba-0", "hand-brutus-1")
    assert crossed(stage) == {"baba", "brutus", "pepe"}
    assert listed(stage, "done").status == "Discard no more: you draw 3 cards, and your turn ends."
    moves = Match.from_json(stage.send(stage.beacon().tap).saved()).moves
    assert [move.split()[-1] for _seat, move in moves] == [
        "refresh",
        "baba",
        "brutus",
        "pepe",
        "done",
    ]


@pytest.mark.parametrize("card", ["baba", "pepe"])
def test_a_card_crossed_out_for_a_cost_comes_back_on_a_second_tap(show, card):
    stage = tap(show(Table("baba brutus cleopatre pepe")), "hand-cleopatre-0", "land-0")
    assert crossed(tap(stage, f"hand-{card}-0")) == {card}
    assert stage.status == "To play Cleopatra, tap 1 card to discard."
    assert crossed(tap(stage, f"hand-{card}-0")) == set()
    assert stage.status == "To play Cleopatra, tap 2 cards to discard."
