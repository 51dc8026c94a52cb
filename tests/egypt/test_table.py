"""The table, without a browser."""

from contextlib import suppress

import pytest

from engine.games.egypt.events import CardDrawn, CardsDealt, CardTraded, PawnMoved, PileTurned
from engine.games.egypt.mechanics.board import Line
from engine.games.egypt.moves import read_move
from engine.games.egypt.scoring import delays
from engine.match_info import read_info
from engine.rng import Rng
from sesterce import Match
from tests.egypt.positions import edition_with, match_after
from tests.egypt.test_edition import ISLANDS
from tests.egypt.test_pointing import CROWDED, spot_on
from tests.helpers import until
from tests.page.stage import Stage
from ui.host import Tap
from ui.tables import load_cover, load_table
from ui.tables.egypt.layout import Layout
from ui.tables.egypt.pieces.drawing import drawing_of, middle
from ui.tables.egypt.prompts import refusal
from ui.tables.scene import Scene
from ui.tables.table import players_at


def table(*moves, **how):
    return opened(match_after(*moves, **how), ["human"] * 2)


def opened(match, seats):
    match.meta["seats"] = list(seats)
    stage = Stage("?pace=0", match=match).settle()
    return stage.tap("lift-curtain").settle() if stage.find("lift-curtain") else stage


def saved(stage):
    return Match.from_json(stage.saved())


def pick(stage, what):
    return stage.send(stage.select(f'[data-card="{what}"], #papyrus-{what}')[0].tap).settle()


def point(stage, spot, act="point"):
    frame = drawing_of(saved(stage).view(0).setup.edition.board).frame
    x, y = (spot[0] - frame.x) / frame.width, (spot[1] - frame.y) / frame.height
    assert stage.find("map").tap.act == "point"
    return stage.send(Tap(act, f"{x} {y}", stage.find("map").token))


def at_wall(name):
    return middle(Line(ord(name[0]) - 97, int(name[1:-1]) - 1, name[-1] == "v"))


def aimed(stage):
    return stage.find("confirm").tap.arg


def of_class(stage, name):
    return [e for e in stage.elements if name in e.attributes.get("class", "").split()]


def about_to(start, players=2, after_the_card=False):
    """A match in which seat 0 may play a move that starts so."""

    def is_ready(match):
        offered = any(move.startswith(start) for move in match.legal_moves(0))
        return offered and match.view(0).card_played == after_the_card

    for seed in range(500):
        with suppress(AssertionError):
            return until(Match("egypt", players, seed), is_ready, seed)
    raise AssertionError


def placing(stage, card, wall):
    pick(stage, card).tap("use-wall").settle()
    if aimed(stage)[-1] != wall[-1]:
        stage.tap("turn").settle()
    point(stage, at_wall(aimed(stage).split()[-1]))
    return point(stage, at_wall(wall), "drag")


def test_a_tap_on_the_map_snaps_to_a_lit_cell_and_nothing_is_played_before_confirm():
    stage = pick(table(), "ship")
    point(stage, (6 * 40 + 30, 40 + 35))
    assert (aimed(stage), stage.status, stage.moves) == (
        "ship go g2",
        "Move here: 22 steps from the Palace.",
        0,
    )
    point(stage, (19 * 40, 40 + 20))
    assert (aimed(stage), stage.status) == (
        "ship go g2",
        "A move is exactly 4 steps. Here is the nearest place.",
    )
    stage.tap("confirm").settle()
    assert saved(stage).moves == [(0, "ship go g2")]


def test_the_ghost_is_nudged_and_rotates_back_to_where_it_was():
    stage = placing(table(), "ship", "g3h")
    for control, wall in [("nudge-east", "h3h"), ("nudge-north", "h2h"), ("nudge-south", "h3h")]:
        assert aimed(stage.tap(control).settle()) == f"ship wall {wall}"
    assert aimed(stage.tap("turn").settle()) == "ship wall i1v"
    assert aimed(stage.tap("turn").settle()) == "ship wall h3h"


@pytest.mark.parametrize(
    ("wall", "reason"),
    [
        ("p3h", "A sabre goes at sea, or along the coast."),
        ("d2v", "Walls cannot overlap."),
        ("g3h", "Walls can meet, but not cross."),
        ("a4h", "That would leave no way between the Village and the Palace."),
        ("h7h", "The whole wall must fit between squares."),
    ],
)
def test_the_ghost_snaps_away_from_a_refused_place_and_says_why(wall, reason):
    stage = placing(table("ship wall d1v", "ship wall h1v"), "ship", f"b9{wall[-1]}")
    point(stage, at_wall(wall))
    assert stage.status == f"{reason} Here is the nearest place."
    assert aimed(stage) in saved(stage).legal_moves(0)


def test_a_drag_moves_the_ghost_without_a_remark():
    stage = point(placing(table(), "ship", "g3h"), at_wall("p3h"), "drag")
    assert aimed(stage) == "ship wall j3h"
    assert stage.status == "Tap where the wall goes. This slows nobody."
    assert stage.find("whereabouts").text == "A sabre between 2 and 3, from j to l"


def test_with_an_empty_reserve_the_use_says_why():
    stage = table("ship wall f2h", "ship wall f3h", "ship wall f4h", "patrol go b6", quick=True)
    assert pick(stage, "ship").tap("use-wall").status.startswith("There are no sabres left")


def test_a_wall_shows_the_steps_that_it_adds_and_a_lift_those_that_it_saves():
    stage = placing(table("ship go g2"), "ship", "h2v")
    assert stage.status == "Tap where the wall goes. Obelix must walk 2 more steps."
    assert [e.attributes["class"] for e in of_class(stage, "way")] == ["way seat-1"]
    assert stage.find("whereabouts").text == "A sabre between g and h, from 2 to 4"
    assert stage.find("seat-1").text.endswith("+2")
    stage = table("ship go g2", "ship wall h2v", holding=["potion5"])
    assert pick(stage, "potion5").tap("use-lift").status == "Asterix saves 2 steps."


def test_a_lift_starts_on_the_wall_that_saves_most():
    stage = table(
        "ship go g2", "ship wall h2v", "ship wall f2h", "patrol go b6", holding=["potion5"]
    )
    assert aimed(pick(stage, "potion5").tap("use-lift")) == "potion5 lift h2v"


def test_a_final_score_is_the_steps_still_to_go():
    Stage(language="en")
    assert [*map(load_table("egypt").score_words, (0, -1, -7))] == ["Home!", "1 step", "7 steps"]


def test_the_page_behind_a_curtain_holds_no_hand():
    pages = set()
    for seed in range(3):
        stage = Stage("?pace=0", match=Match("egypt", 2, seed, first=0)).settle()
        pages.add(stage.markup.replace(f'data-token="{stage.find("frame").token}"', ""))
    assert len(pages) == 1


@pytest.mark.slow
@pytest.mark.parametrize("papyrus", Match("egypt").view(0).setup.edition.papyri)
def test_every_use_of_a_papyrus_can_be_reached_and_played(papyrus):
    def uses(match):
        return {move for move in match.legal_moves(0) if move.startswith(papyrus)}

    for seed in range(500):
        try:
            match = until(Match("egypt", 3, seed), uses, seed)
        except AssertionError:
            continue
        break
    stage, reached = opened(match, ["human"] * 3), set()
    if stage.find("my-papyri"):
        stage.tap("my-papyri").settle()
    pick(stage, papyrus)
    for use in [e.attributes["id"] for e in stage.lit() if e.attributes["id"].startswith("use-")]:
        stage.tap(use).settle()
        while aimed(stage) not in reached:
            reached.add(aimed(stage))
            assert stage.status
            if stage.find("turn"):
                stage.tap("turn").settle()
        stage.tap("cancel").settle()
    assert reached == uses(match)
    stage.tap(use).settle().tap("confirm").settle()
    assert saved(stage).moves[len(match.moves)][1] in reached


@pytest.mark.slow
@pytest.mark.parametrize("rows", [None, ISLANDS])
def test_pointing_anywhere_only_ever_offers_legal_moves(rows):
    match = Match("egypt", 2, 4, edition=rows and edition_with(rows))
    stage, rng = opened(match, ["human", "normal"]), Rng(1)
    for _tap in range(250):
        if stage.state == "over":
            break
        map_ = stage.find("map")
        if map_.tap.act == "point":
            stage.send(Tap("point", f"{rng.fraction() * 1.4 - 0.2} {rng.fraction()}", map_.token))
            stage.send(Tap("nudge", rng.choice(["1 0", "0 1", "-1 0", "0 -1"]), map_.token))
            assert stage.status != "That cannot be played now."
            assert aimed(stage) in saved(stage).legal_moves(0)
            if rng.below(2):
                stage.tap("cancel").settle()
        stage.send(rng.choice(stage.lit()).tap).settle()
    assert stage.moves > 10


@pytest.mark.slow
def test_between_humans_a_sphinx_after_the_card_shows_the_hand_until_it_is_hidden():
    match = about_to("sphinx", after_the_card=True)
    stage = opened(match, ["human"] * 2).tap("papyrus-sphinx").settle().tap("confirm").settle()
    assert len([e for e in of_class(stage, "held") if e.tag == "span"]) == 4
    assert stage.status == "Obelix holds these cards."
    assert not stage.find("lift-curtain")
    stage.tap("continue").settle()
    assert stage.find("lift-curtain")
    assert not of_class(stage, "held")
    assert "Obelix holds:" not in stage.text + " ".join(stage.spoken)


@pytest.mark.slow
def test_a_tap_on_a_rivals_pawn_chooses_whom_to_push():
    match = about_to("sandstorm", players=3, after_the_card=True)
    view = match.view(0)
    stage = pick(opened(match, ["human"] * 3), "sandstorm")
    point(stage, drawing_of(view.setup.edition.board).areas[view.pawns[2]].centre)
    assert view.pawns[int(aimed(stage).split()[2])] == view.pawns[2]


def test_a_trade_does_not_count_as_a_turn_for_the_last_moves_mark():
    log = [CardsDealt(1), PawnMoved(1, "ship", ("village", "d2"), False), CardDrawn(1, None)]
    log += [CardTraded(0, "ship"), PileTurned(), CardDrawn(0, "ship")]
    players = players_at(load_cover("egypt"), read_info({}, 2).seats)
    scene = Scene(Match("egypt", 2).view(0), players, [0, 0], log)
    assert [trail.seat for trail in Layout(scene).marks.last_routes()] == [1]


def test_a_slid_sabre_is_refused_as_a_sabre():
    view = saved(table("ship wall j3h")).view(0)
    assert refusal("wrong_ground", view, "haulers slide j3h k3h").startswith("A sabre")


@pytest.mark.parametrize(
    ("spot", "reason"),
    [
        ((740, 500), "A move is exactly 3 steps."),
        ((60, 60), "A move is exactly 3 steps."),
        ((300, 260), "Nobody crosses the island in the middle."),
    ],
)
def test_a_tap_on_a_goal_or_the_piles_says_why_the_ghost_is_elsewhere(spot, reason):
    assert point(pick(table(), "patrol"), spot).status == f"{reason} Here is the nearest place."


def test_a_tap_on_the_end_of_a_wall_lifts_that_wall():
    stage = opened(CROWDED.at(len(CROWDED.moves)), ["human"] * 5)
    potion = next(card for card in CROWDED.view(0).hand if card.startswith("potion"))
    point(pick(stage, potion).tap("use-lift").settle(), spot_on("g1v", 105))
    assert aimed(stage) == f"{potion} lift g1v"


def test_a_tap_on_a_wall_that_cannot_swing_says_so_and_offers_no_other():
    stage = opened(CROWDED.at(len(CROWDED.moves)), ["human"] * 5).tap("my-papyri").settle()
    pick(stage, "architect").tap("use-swing").settle()
    swinging = {move.split()[2] for move in CROWDED.legal_moves(0) if " swing " in move}
    stuck = next(name for name, _kind in CROWDED.view(0).walls if name not in swinging)
    point(stage, at_wall(stuck))
    assert stage.status == "That wall cannot be shifted now. Tap a yellow one."
    assert not stage.find("confirm")


def test_a_tap_on_a_gate_blocks_that_gate():
    stage = placing(table(), "ship", "g3h")
    for wall in ("d1v", "a4h", "d1v"):
        assert aimed(point(stage, at_wall(wall))) == f"ship wall {wall}"


def test_a_rotation_that_must_move_the_wall_is_not_refused_and_can_be_undone():
    stage = placing(table(), "ship", "g2h").tap("turn").settle()
    assert stage.status.startswith("Tap where the wall goes.")
    assert aimed(stage.tap("turn").settle()) == "ship wall g2h"


def test_what_is_drawn_once_during_a_drag_is_what_would_be_drawn_afresh():
    stage = placing(table("ship go g2"), "ship", "h2v")
    for wall in ("b9v", "h2v", "d1v"):
        dragged = point(stage, at_wall(wall), "drag").markup
        table()  # another match is drawn, and takes the place of what was kept
        stage.app.redraw()
        assert stage.markup == dragged


@pytest.mark.slow
def test_a_move_shown_in_the_review_leaves_the_arrow_keys_to_the_review():
    match = Match("egypt", 2, 1, edition=edition_with(("Vv~~~~~pP",) * 3), first=0)
    while waiting := match.waiting_for():  # seat 0 dawdles, and seat 1 runs
        seat, view = waiting[0], match.view(waiting[0])
        steps = [read_move(move) for move in match.legal_moves(seat) if " go " in move]
        match.play(seat, (min if seat else max)(steps, key=lambda m: sum(delays(view, m))).text)
    stage = opened(match, ["human", "easy"]).send(Tap("look_back", "line=0")).settle()
    stage.send(Tap("show", "coach")).settle()
    stage.send(stage.select(".mistake")[0].tap).settle()
    assert stage.find("ghost")
    assert stage.find("map").tap.act != "point"


@pytest.mark.slow
def test_no_key_of_the_hand_is_taken_by_the_frame():
    stage = opened(about_to("wind"), ["human"] * 2)
    keys = [e.attributes["data-key"] for e in stage.elements if "data-key" in e.attributes]
    assert stage.find("my-papyri").attributes["data-key"] in keys
    assert len(keys) == len(set(keys))


def test_a_seat_tells_the_steps_to_its_next_goal_and_its_place_in_words():
    seat = table().find("seat-0")
    assert seat.text.startswith("Asterix, in the Village, 26 steps from the Palace")
    assert seat.text.endswith("26 to Palace")


def test_a_tap_on_the_supplies_tells_the_counts_that_a_small_map_leaves_out():
    stage = table()
    stage.send(stage.select('[data-arg="reserve"]')[0].tap)
    assert stage.status == "In the reserve: 5 sabres, 5 pilums. 12 Papyri are left to draw."
