"""What the guide says of a move is what the engine then does."""

import re
from dataclasses import replace

import pytest

from engine.drafts import preview
from engine.games.cleocatra.game import GAME
from engine.games.cleocatra.mechanics.lattice import neighbours
from engine.games.cleocatra.moves import read, write
from engine.games.cleocatra.state import SECOND, moved
from engine.match import Match
from engine.rng import Rng
from tests.cleocatra.positions import Position
from tests.helpers import played, wander
from ui import i18n
from ui.tables.cleocatra.guide import GUIDE
from ui.tables.cleocatra.pieces.places import place_name
from ui.tables.cleocatra.table import TABLE
from ui.tables.guide import Staging
from ui.tables.scene import Player, Scene

NAMES = ("Ann", "Bob", "Cy")
PLAYERS = [Player(seat, name, "", True, "", seat, False) for seat, name in enumerate(NAMES)]


@pytest.fixture(autouse=True)
def in_english():
    i18n.use_language("en")


def scene_of(state):
    seat = state.waiting[0]
    view, moves = GAME.view(state, seat), GAME.legal_moves(state, seat)
    return Scene(view, PLAYERS[: state.setup.players], state.points, [], actor=seat, moves=moves)


def states(advanced, seed):
    match = Match("cleocatra", 3, seed, {"advanced": advanced})
    for seat, _move in wander(match, seed, wildness=0.5):
        yield GAME.imagine(match.view(seat), Rng(seed))


def after(state, seat, move):
    state = GAME.copy(state)
    played(GAME, state, seat, move)
    return state


def scored(state, seat, cell):
    """The most that the engine awards, were this seat to stand there and rescue now."""
    if cell in state.inspectors:
        return 0
    state = GAME.copy(state)
    state.waiting, state.stage, state.drawn, state.inspection = (seat,), SECOND, None, None
    if cell not in state.rescuers[seat]:
        state.rescuers[seat] = moved((*state.rescuers[seat], None), None, cell)
    ends = [after(state, seat, write("rescue", cell))]
    if ends[0].counting:
        ends = [after(ends[0], seat, move) for move in GAME.legal_moves(ends[0], seat)]
    return max(end.points[seat] for end in ends) - state.points[seat]


def best(state, seat):
    return max((scored(state, seat, cell) for cell in state.rescuers[seat] if cell), default=0)


def truths(state, seat, move):
    """Each effect's pattern, and the figures that it must hold."""
    then, (_verb, source, cell, _rival) = after(state, seat, move), read(move)
    named = {place_name(at): at for at in then.tiles}
    return {
        r"you lay one of the pile’s (\d+) tiles.*": lambda n: int(n) == len(then.pile) + 1,
        r"you lay the pile’s last tile": lambda: not then.pile,
        r".* = (\d+)\spoints?": lambda n: int(n) == then.points[seat] - state.points[seat],
        r"up to (\d+)\spoints?, .*": lambda n: (
            then.counting and int(n) == scored(state, seat, cell)
        ),
        r"(\w+)’s best Rescue falls from (\d) to (\d)": lambda name, *figures: (
            [*map(int, figures)] == [best(at, NAMES.index(name)) for at in (state, then)]
        ),
        r"your best Rescue rises from (\d) to (\d)\spoints, on (\S+)": lambda had, has, place: (
            int(had) == best(state, seat)
            and int(has) == best(then, seat) == scored(then, seat, named[place])
        ),
        r"your Rescue from (\S+) is then worth (\d)\spoints?": lambda place, n: (
            named[place] in then.rescuers[seat] and int(n) == scored(then, seat, named[place])
        ),
        r"a Rescue from there would be worth (\d)\spoints?": lambda n: (
            int(n) == scored(then, seat, cell)
        ),
        r"a Rescue from (\S+) is allowed again": lambda place: (
            named[place] == source and source not in then.inspectors
        ),
        r"its two rescuers ride along": lambda: len(then.occupants(cell)) == 2,
        r"your rescuer cannot score under the inspector.*": lambda: (
            cell in then.inspectors and cell in then.rescuers[seat]
        ),
        r"nobody can score from there .*": lambda: cell in then.inspectors,
    }


@pytest.mark.slow
def test_every_stated_figure_is_the_engines():
    rng, heard = Rng("figures"), set()
    for state in (*states(False, 1), *states(True, 2), *states(True, 3)):
        scene = scene_of(state)
        searches = [move for move in scene.moves if move.startswith("search")]
        rng.shuffle(searches)
        for move in set(scene.moves) - set(searches[4:]):
            effect, known = GUIDE.meaning(scene, move).effect, truths(state, scene.actor, move)
            (pattern,) = (pattern for pattern in known if re.fullmatch(pattern, effect))
            assert known[pattern](*re.fullmatch(pattern, effect).groups()), (move, effect)
            heard.add(pattern)
    assert len(heard) >= 10


def drafted_by(scene, staging):
    taps = TABLE.input(replace(scene, selection=staging.selection))
    controls = {f"rival-{seat}": control for seat, control in taps.rivals().items()}
    controls["action-draw"] = taps.button("draw")
    spots = taps.empty_places() | {cell: taps.on_tile(cell) for cell in taps.tiles}
    controls |= {taps.control_id(at): control for at, control in spots.items()}
    return controls[staging.control].arg


@pytest.mark.parametrize(
    ("drawing", "moves", "verb"),
    [
        ("^B0 vG12 ^O", [], "swap"),
        ("^P0 vG1 ^O! vB! ^C!", ["rescue 0,0"], "inspect"),
        ("^B0 vG1 ^O! vB! ^C!", ["rescue 0,0"], "inspect"),
        ("^G0 vB0 ^G", ["rescue 1,0"], "count"),
        ("^B0! vG12 ^C0! vP12 ^G0! vB1 ^C2", [], "herd"),
        ("^G0! vG0! ^C0! vP12 ^B1", [], "enter"),
    ],
)
def test_the_rarer_moves_are_staged_one_tap_away(drawing, moves, verb):
    position = Position(drawing, players=3, advanced=True).play(*moves)
    assert verb in position.verbs()
    scene = scene_of(position.state)
    for move in scene.moves:
        assert drafted_by(scene, GUIDE.staging(scene, move)) == move
    assert len({GUIDE.meaning(scene, move).action for move in scene.moves}) == len(scene.moves)


def test_a_bonus_action_joins_the_draft_that_earned_it():
    scene = scene_of(Position("^C0 vG1 ^O", points=[0, 5], advanced=True).state)
    view, events, moves = preview(GAME, scene.view, ["rescue 0,0"])
    scene = replace(scene, view=view, drafted=events, moves=moves, draft=["rescue 0,0"])
    assert GUIDE.staging(scene, moves[0]) == Staging("confirm", None, True)


def test_the_position_the_move_and_the_log_name_the_same_places():
    position = Position("^B0 vG1! ^O", pile="PP")
    scene = scene_of(position.state)
    told = dict(GUIDE.position(scene))
    assert told["The pyramids"][1] == (
        "N5, green tile, holding Bob and an inspector,"
        " beside the blue tile at M5 and the orange tile at O5"
    )
    assert "M6, empty place, beside the blue tile at M5" in told["Empty places"]
    assert told["Players"][0] == "Ann: 0\u00a0points, and 2 spare rescuers. Rescuer on M5."
    assert GUIDE.meaning(scene, "search 2,0 to 0,1").action == "Move the tile from O5 to M6"
    event = position.play("search 2,0 to 0,1").events[-1]
    assert TABLE.tell(event, scene.view, PLAYERS) == "Ann moves the orange tile from O5 to M6."


def test_places_keep_distinct_names_however_far_the_layout_drifts():
    cells = [(x, y) for x in range(-120, 120) for y in range(-12, 12)]
    assert len(set(map(place_name, cells))) == len(cells)
    assert [place_name(cell) for cell in neighbours((-12, -5))] == ["ZZ0", "B0", "A−1"]
