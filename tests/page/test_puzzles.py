"""The puzzles, as a player meets them: the list, a try, the hint and the solution."""

from dataclasses import replace
from functools import cache

import pytest

from engine.puzzles.catalogue import GRADES, puzzles_of
from engine.puzzles.goal import Goal, goal_kinds
from engine.puzzles.judge import Judge
from engine.rng import Rng
from sesterce.site.parts import PARTS
from tests.page.stage import Memory, Stage
from ui import i18n
from ui.host import Tap
from ui.puzzles.seating import seats_at
from ui.puzzles.words.goals import goal_wording, poster_goals
from ui.store.profiles import ProfileStore
from ui.store.progress import PuzzleResult
from ui.tables import TABLES, load_cover
from ui.tables.parlett.pieces.faces import face
from ui.tables.table import players_at


def first(game, code=None):
    return next(each for each in puzzles_of(game) if code in (None, each.goal.code))


ONE_OF_EACH_KIND = [
    pytest.param(first(game, code), id=f"{game}-{code}")
    for game in TABLES
    for code in sorted({puzzle.goal.code for puzzle in puzzles_of(game)})
]


def opened(puzzle, **how):
    stage = Stage(f"?game={puzzle.game}&puzzle={puzzle.number}&pace=0", **how).settle()
    return stage.tap("to-table") if stage.find("to-table") else stage


def play(stage, move):
    return stage.send(Tap("play", move, stage.find("frame").token)).settle()


def play_line(stage, puzzle, line):
    """Make the solver's moves of a line, apart from those that the referee makes for them."""
    for index, (seat, move) in enumerate(line):
        if seat == puzzle.seat and stage.moves == puzzle.ply + index:
            play(stage, move)
    return stage


def solve(stage, puzzle):
    return play_line(stage, puzzle, Judge(puzzle).solution())


def random_lines(puzzle, count):
    """Whole tries at a puzzle, each with its verdict."""
    judge, rng = Judge(puzzle), Rng("tries", puzzle.number)
    for _try in range(count):
        match, line = puzzle.match(), []
        while judge.verdict(line).status == "open":
            line.append(
                judge.answer(line) or (puzzle.seat, rng.choice(match.legal_moves(puzzle.seat)))
            )
            match.play(*line[-1])
        yield line, judge.verdict(line)


@cache
def wrong_try(game):
    """A puzzle, and a line that misses its goal."""
    return next(
        (puzzle, line)
        for puzzle in puzzles_of(game)
        for line, verdict in random_lines(puzzle, 4)
        if verdict.status == "failed" and not verdict.luck
    )


def failed(game, **how):
    puzzle, line = wrong_try(game)
    return play_line(opened(puzzle, **how), puzzle, line)


def last_certain_line(puzzle):
    """A line that meets the goal, found from the other end of each list of moves."""
    judge, match, line = Judge(puzzle), puzzle.match(), []
    while judge.verdict(line).status == "open":
        steps = [(puzzle.seat, move) for move in reversed(match.legal_moves(puzzle.seat))]
        certain = (step for step in steps if judge.slip([*line, step]) is None)
        line.append(judge.answer(line) or next(certain))
        match.play(*line[-1])
    return line


def heading(stage):
    return stage.find("sheet-heading").text


def mark(device, puzzle):
    tile = Stage(f"#puzzles={puzzle.game}", device=device).find(f"puzzle-{puzzle.number}")
    return tile.attributes["aria-label"].removeprefix(f"Puzzle {puzzle.number}")


def having_solved(game, puzzles):
    device = Memory()
    for at, puzzle in enumerate(puzzles):
        ProfileStore(device).record_puzzle(game, puzzle.number, PuzzleResult(at, True, False))
    return device


# The list


@pytest.mark.parametrize("game", TABLES)
def test_the_list_has_every_puzzle_under_its_grade_and_leads_to_the_first(game):
    stage = Stage(f"#puzzles={game}")
    for place, grade in enumerate(GRADES, 1):
        tiles = stage.select(f'[aria-labelledby="grade-{place}"] a')
        assert [int(t.text) for t in tiles] == [
            p.number for p in puzzles_of(game) if p.grade == grade
        ]
    assert stage.find("next-puzzle").text == f"Puzzle 1 {poster_goals(game)[0]}"
    assert poster_goals(game)[0] in stage.tap("puzzle-1").find("goal").text


def test_the_next_puzzle_follows_the_one_solved_last_and_goes_round():
    one, *_others, last_but_one, last = puzzles_of("company")
    for solved, upcoming in (([last_but_one], last.number), ([one, last], 2)):
        stage = Stage("#puzzles=company", device=having_solved("company", solved))
        assert stage.find("next-puzzle").attributes["href"] == f"#puzzle=company-{upcoming}"


def test_the_last_puzzle_left_is_cheered_and_leads_to_the_list():
    puzzle, *others = puzzles_of("company")
    stage = solve(opened(puzzle, device=having_solved("company", others)), puzzle)
    assert "solved them all" in stage.find("sheet-ending").text
    assert stage.tap("next-puzzle").find("all-solved")


# Addresses and downloads


@pytest.mark.parametrize("number", ["0", "-3", "9999", "two", "", "1.5", "<b>", "9" * 5000])
def test_a_bad_number_is_told_the_range(number):
    stage = Stage(f"?game=egypt&puzzle={number}")
    assert (stage.state, stage.faults) == ("error", [])
    assert f"no puzzle number “{number[:60]}" in stage.text
    assert f"It goes from 1 to {len(puzzles_of('egypt'))}." in stage.text


@pytest.mark.parametrize("address", ["?game=chess&puzzle=1", "#puzzles=chess", "#puzzle=chess"])
def test_an_unknown_game_is_named(address):
    assert "There is no game called “chess”." in Stage(address).text


class Downloading(Stage):
    """A page that has none of its parts at first."""

    parts = frozenset()

    def has_part(self, part):
        return part in self.parts

    def load_parts(self, parts, then):
        self.parts |= set(parts)
        super().load_parts(parts, then)


@pytest.mark.parametrize("address", ["#puzzles=egypt", "?game=egypt&puzzle=1"])
def test_only_the_puzzles_asked_for_are_fetched(address):
    assert Downloading(address).settle().parts == {"egypt", "puzzles", "puzzles-egypt"}
    assert Downloading("").settle().parts == set()
    holder = next(n for n, part in PARTS.items() if part.holds("engine/puzzles/egypt/puzzles.toml"))
    assert holder == "puzzles-egypt"


# Goals in words


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("game", TABLES)
def test_every_kind_of_goal_has_its_own_words_that_fit_the_bar(game, language):
    Stage("", language)
    players, goals = players_at(load_cover(game), seats_at(first(game))), set()
    for code, kind in goal_kinds(game).items():
        values = {kind.amount_name: 12} | ({"rival": 1} if kind.names_rival else {})
        wording = goal_wording(replace(first(game), goal=Goal(code, values)), players, reached=3)
        assert ("12" in wording.goal) == bool(kind.amount_name)
        assert (players[1].name in wording.goal) == kind.names_rival
        assert len(wording.goal) <= 65
        goals.add(wording.goal)
    assert len(goals) == len(goal_kinds(game))


def test_the_goal_is_explained_to_a_newcomer_and_afterwards_on_a_tap():
    one, other, *_rest = puzzles_of("cleocatra")
    stage = Stage(f"#puzzle=cleocatra-{one.number}")
    assert "for certain" in stage.find("sheet-goal").text
    assert any(
        said.startswith(f"Your goal: {poster_goals('cleocatra')[0]}.") for said in stage.spoken
    )
    stage = Stage(f"#puzzle=cleocatra-{other.number}", device=having_solved("cleocatra", [one]))
    assert not stage.select("dialog")
    assert stage.tap("goal").find("sheet-goal")


def test_the_pile_of_a_card_puzzle_is_shown_without_its_order():
    puzzle = max(puzzles_of("parlett"), key=lambda each: len(each.state().pile))
    shown = Stage(f"#puzzle=parlett-{puzzle.number}").select("#facts li .unseen")
    state = puzzle.state()
    box = state.setup.edition
    in_the_boxs_order = sorted(state.pile, key=list(box.deck).index)
    assert in_the_boxs_order != state.pile
    assert [card.text for card in shown] == [
        i18n.sentence(face(box, card).called) for card in in_the_boxs_order
    ]


# Tries


@pytest.mark.slow
@pytest.mark.parametrize("puzzle", ONE_OF_EACH_KIND)
def test_hints_alone_lead_to_the_goal_by_taps_on_the_table(puzzle):
    stage = opened(puzzle)
    for _tap in range(40):
        if stage.find("sheet-ending"):
            break
        stage.tap("tool-hint")
        stage.send((stage.beacon() or stage.find("confirm")).tap).settle()
    assert heading(stage) == "Solved!"
    assert mark(stage.device, puzzle) == ", solved with help"


@pytest.mark.parametrize("game", TABLES)
def test_a_solution_is_cheered_and_remembered_and_is_no_match(game):
    puzzle = first(game)
    stage = solve(opened(puzzle), puzzle)
    assert (heading(stage), stage.sounds[-1]) == ("Solved!", "win")
    assert "Solved!" in stage.spoken[-1]
    assert mark(stage.device, puzzle) == ", solved"
    assert not [key for key in stage.device if key.startswith("match:")]
    assert not ProfileStore(stage.device).current().results
    assert not stage.tap("close").lit()
    assert stage.tap("onward").address() == ("", f"puzzle={game}-2")


def test_a_line_other_than_the_solution_is_accepted():
    puzzle, line = next(
        (puzzle, line)
        for puzzle in puzzles_of("cleocatra")
        if (line := last_certain_line(puzzle)) != Judge(puzzle).solution()
    )
    assert heading(play_line(opened(puzzle), puzzle, line)) == "Solved!"


@pytest.mark.parametrize("game", TABLES)
def test_a_failure_says_why_and_one_tap_tries_again(game):
    (puzzle, line), stage = wrong_try(game), failed(game)
    reached = Judge(puzzle).verdict(line).reached or 0
    shortfall = goal_wording(puzzle, stage.scene.players, reached).shortfall
    assert heading(stage) == "Not quite!"
    assert shortfall in stage.find("sheet-ending").text
    assert shortfall in stage.spoken[-1]
    assert "went wrong" in stage.find("slip").text
    assert mark(stage.device, puzzle) == ""
    assert stage.tap("try-again").scene.view == puzzle.match().view(puzzle.seat)
    assert "by yourself" in solve(stage, puzzle).find("sheet-ending").text


@pytest.mark.slow
def test_a_goal_reached_by_luck_does_not_count_and_is_told_what_could_have_happened():
    puzzle, line = next(
        (puzzle, line)
        for puzzle in puzzles_of("parlett")
        for line, verdict in random_lines(puzzle, 10)
        if verdict.luck and verdict.luck.hidden
    )
    stage = play_line(opened(puzzle), puzzle, line)
    assert heading(stage) == "That was only luck!"
    assert "if the draw had given" in stage.find("sheet-ending").text
    assert mark(stage.device, puzzle) == ""


def test_a_hint_after_a_failure_goes_back_to_the_first_step():
    fresh, stage = (
        opened(wrong_try("company")[0]).tap("tool-hint"),
        failed("company").tap("ending-hint"),
    )
    assert (stage.status, stage.moves) == (fresh.status, fresh.moves)
    assert stage.beacon()


@pytest.mark.parametrize("game", TABLES)
def test_the_solution_plays_out_on_the_table_and_solves_nothing(game):
    (puzzle, line), stage = wrong_try(game), failed(game, language="fr").tap("solution")
    assert "solution" in play(stage, line[0][1]).spoken[-2]
    assert stage.moves == puzzle.ply
    while stage.find("next"):
        stage.tap("next").settle()
    assert heading(stage) == "Et voilà !"
    assert stage.moves >= puzzle.ply + len(Judge(puzzle).solution())
    assert mark(stage.device, puzzle) == ""
    solve(stage.tap("try-again"), puzzle)
    assert mark(stage.device, puzzle) == ", solved with help"


def test_each_player_has_their_own_solved_puzzles():
    puzzle = first("company")
    device = solve(opened(puzzle), puzzle).device
    Stage("#players", device=device).choose("new-name", "Zoé").tap("add")
    Stage("#players", device=device).choose("new-name", "Ben").tap("add")
    ProfileStore(device).set_current("Ben")
    assert mark(device, puzzle) == ""


@pytest.mark.parametrize("game", TABLES)
def test_the_table_is_given_the_solvers_view_and_log_alone(game):
    puzzle = first(game)
    stage, match = opened(puzzle), puzzle.match()
    assert stage.scene.view == match.view(puzzle.seat)
    told = [
        (event.move, event.code, event.values) for event in stage.scene.log if event.for_programs
    ]
    assert told == [*map(tuple, match.events(puzzle.seat))]


def test_an_embedded_puzzle_tells_its_page_of_each_move():
    puzzle = first("company")
    stage = solve(opened(puzzle, embed="blog"), puzzle)
    assert [(kind, told["moves"]) for kind, told in stage.published if kind != "end"] == [
        ("ready", puzzle.ply),
        *(("move", ply) for ply in range(puzzle.ply + 1, stage.moves + 1)),
    ]


def test_the_browser_is_asked_to_keep_the_first_solution():
    stage = opened(puzzle := first("cleocatra"))
    assert not stage.asked_to_keep
    assert solve(stage, puzzle).asked_to_keep
