"""What the sweep of layouts looks at: each game's tables and sheets, and every other screen."""

from importlib import import_module
from itertools import cycle
from typing import NamedTuple

from engine.match import history_of
from engine.match_info import Assist
from engine.puzzles.catalogue import puzzles_of
from sesterce import GAMES
from tests.helpers import finished
from tests.page.stage import Memory, Stage
from tests.page.test_lesson_chapters import after_first_chapter
from tests.page.test_puzzles import failed, solve
from tests.page.travellers import end_against, traveller
from tests.parlett.test_pad import new_pad, take
from ui.host import Tap
from ui.i18n import language as current_language
from ui.puzzles.words.goals import goal_line
from ui.tables import load_table

LONG_NAMES = (
    "Marie-Antoinette de Habsbourg-Lorraine",
    "Wolfgangamadeusmozart",
    "Grand-maman Joséphine",
    "Maximilian Alexander",
    "Bartholomew",
)
STEPS_OF_A_DRAFT = 3


class Case(NamedTuple):
    title: str
    markup: str
    language: str
    is_a_decision: bool  # so it must fit without scrolling


def seated(match, humans=1):
    """A copy with long names, whose first human is one that the match waits for."""
    copy, players = match.at(len(match.moves)), len(match.scores())
    first = next(iter(match.waiting_for()), 0)
    seats = ["human" if (seat - first) % players < humans else "easy" for seat in range(players)]
    copy.meta.update(seats=seats, names=[*LONG_NAMES[:players]])
    return copy


def half_way(whole):
    plies = range(len(whole.moves) // 2, len(whole.moves))
    return whole.at(next(ply for ply in plies if len(history_of(whole).choices_after(ply)) > 1))


def opened(match, language, humans=1):
    return Stage("?pace=0", language, seated(match, humans)).settle()


def _case(title, stage, is_a_decision=True):
    return Case(title, stage.markup, current_language(), is_a_decision)


def _drafts(title, stage):
    """The table, and then each step of a move that is built but never confirmed."""
    yield _case(title, stage)
    for step in range(1, STEPS_OF_A_DRAFT + 1):
        steps = [e for e in stage.lit() if e.tap.act in ("pick", "draft")]
        if not steps:
            return
        yield _case(
            f"{title}, tap {step} on #{steps[-1].attributes.get('id')}", stage.send(steps[-1].tap)
        )


def _own_sheets(stage):
    """One of each kind that the board opens."""
    names = [control.tap.arg for control in stage.select(".board [data-act=show]")]
    return {name.partition("-")[0]: name for name in names}.values()


def _sheets(stage, names):
    for name in names:
        yield _case(f"sheet {name}", stage.send(Tap("show", name)), False)


def _interludes(game, whole):
    """Each kind of event that waits for a tap before the end, as its mover sees it."""
    events = [event for event in whole.events(None) if event.move < len(whole.moves)]
    for code in sorted(load_table(game).modal_events):
        for event in [event for event in events if event.code == code][:1]:
            seat, move = whole.moves[event.move - 1]
            before = seated(whole.at(event.move - 1), humans=0)
            before.meta["seats"][seat] = "human"
            stage = Stage("?pace=0", "fr", before).settle()
            if not stage.find("continue"):  # the move was not forced
                stage.send(Tap("play", move, stage.find("frame").token)).settle()
            yield _case(f"interlude {code}", stage, False)


def table_cases(game):
    fewest, most = GAMES[game].players[0], GAMES[game].players[-1]
    short, whole = finished(game, fewest), finished(game, most)
    middle = half_way(whole)
    yield _case("fewest players, first move", opened(short.at(0), "fr"))
    yield from _drafts("fewest players", opened(half_way(short), "en"))
    yield from _drafts("most players", stage := opened(middle, "fr"))
    yield from _sheets(stage, ("rules", *_own_sheets(stage)))
    yield _case("all humans", stage := opened(middle, "fr", humans=most))
    if stage.find("lift-curtain"):
        yield _case("curtain lifted", stage.tap("lift-curtain").settle())
    yield _case("spectator", Stage("?pace=0", "en", seated(middle, humans=0)))
    crowded = import_module(f"tests.{game}.crowded").positions()
    for (title, match), language in zip(crowded.items(), cycle(("fr", "en"))):
        yield _case(title, opened(match, language))
    yield from _interludes(game, whole)
    yield _case("results", stage := opened(whole, "fr"))
    yield from _sheets(stage, _results_sheets(stage))


def _results_sheets(stage):
    return [control.tap.arg for control in stage.select("#results [data-act=show]")]


def frame_cases(game):
    """The frame's own sheets, looking back and the review, which differ little between games."""
    whole = finished(game, GAMES[game].players[-1], options={"rounds": 1}, level="random")
    stage = opened(half_way(whole), "fr")
    yield from _sheets(stage, ("menu", "position", "hint", "moves", "take-back", "log"))
    yield _case("an open entry", stage.send(stage.select("dialog .log-entry")[1].tap), False)
    yield _case("looking back", stage.send(stage.select(".log-lines button")[0].tap), False)
    yield _case("review, under way", stage := opened(whole, "fr").tap("review"), False)
    mistake = stage.settle().select(".mistake")[0]
    yield _case("review, a mistake", stage.send(mistake.tap), False)
    yield _case("review, a line", stage.tap("other-move").tap("follow"), False)
    yield _case("review, a second try", stage.tap("tool-close").tap("try-again"), False)
    yield from _sheets(stage.tap("tool-close"), ["coach"])
    yield _case("review, past its tips", stage.tap("close").tap("tool-next"), False)
    yield _case("a chapter's end", stage := after_first_chapter(), False)
    yield from _sheets(stage.tap("continue"), ["chapters"])


def _pad_cases(language):
    stage = take(new_pad(LONG_NAMES, language=language), "caesar", "pirate_lowest", "cook", "cook")
    yield _case("a pad's round", take(stage, "caesar"), False)
    yield _case("the pads", Stage("#pad", language, device=stage.device), False)
    take(stage.tap("round-4"), "centurion")
    yield _case("a pad's totals", stage.tap("totals").tap("rename"), False)


def editor_cases():
    """A box laid out, and each kind of sheet, in French since its words are longer."""
    stage = Stage("#edit=company", "fr").choose("search", "Obélix")
    yield _case("a card", stage.tap("piece-characters-1"), False)
    stage.tap("close").tap("tab-albums").choose("search", "Gaulois").tap("piece-albums-0")
    yield _case("an album with a mistake", stage.choose("set-rule-moment", "revealed"), False)
    yield _case("a draft", stage.tap("close"), False)
    for game, piece in (("egypt", "board-0"), ("egypt", "papyri-0"), ("parlett", "gauls-2")):
        yield _case(f"{game}, {piece}", Stage(f"#edit={game}&piece={piece}", "fr"), False)
    yield _case("tiles", stage := Stage("#edit=cleocatra", "fr"), False)
    yield _case("a tile", stage.tap("piece-colours-3"), False)
    yield _case("a trial", stage.tap("close").tap("show-trial"), False)


def journey_cases(language="fr"):
    """The four roads and what goes with them, in French since its words are longer."""
    device = traveller(LONG_NAMES[0], beaten=4, duels=8)
    for game in GAMES:
        yield _case(
            f"{game}'s journey", stage := Stage(f"#journey={game}", language, device=device)
        )
    yield _case("how the journey works", stage.tap("journey-help"), False)
    yield _case("a journey's results", end_against(5, device, language=language, won=False))
    yield _case("a journey's stars", end_against(5, device, Assist.HINTED, language=language))
    for page in ("", "who", "players"):
        yield _case(f"a traveller's #{page}", Stage(f"#{page}", language, device=device), False)


def puzzle_cases(game):
    """The puzzle with the longest goal and, in one game, the screens that all share."""
    Stage("", "fr")
    puzzle = max(puzzles_of(game), key=lambda each: len(goal_line(each)))
    stage = Stage(f"?pace=0#puzzle={game}-{puzzle.number}", "fr").settle()
    yield _case("a puzzle's goal", stage, False)
    yield _case("a puzzle", stage.tap("to-table"))
    if game == "company":
        yield _case("a puzzle's solution", stage.send(Tap("solution")).settle(), False)
        yield _case("a failed puzzle", failed(game, language="fr"), False)
        yield _case("a solved puzzle", solve(stage.send(Tap("retry")), puzzle), False)
        yield from _sheets(stage, ["menu"])
        yield _case("the puzzles", Stage(f"#puzzles={game}", "fr", device=stage.device), False)


def page_cases(language):
    """Every screen without a table, on a device that has matches and players."""
    device, game = Memory(), next(iter(GAMES))
    for number, each in enumerate(GAMES):
        match = seated(finished(each, GAMES[each].players[-1]).at(8), humans=2)
        match.meta["id"] = f"match{number}"
        device[f"match:match{number}"] = match.to_json()
    players = Stage("#players", language, device=device)
    for name in LONG_NAMES[:2]:
        players.choose("new-name", name).tap("add")
    pages = ["", "saves", "deleted", "players", "seats=match0", "settings", "credits", "embed"]
    pages += [f"box={game}", f"rules={game}", "match=none", *(f"setup={each}" for each in GAMES)]
    yield from _pad_cases(language)
    pages += ["embed=position", "daily=company", "daily=company&day=2099-12-31"]
    daily = Stage("?game=parlett&daily=today&pace=0", language, device=device).play_on()
    yield _case("a daily deal's results", daily)
    yield _case("a daily deal that is played", daily.send(Tap("go", "daily=parlett")), False)
    yield _case("a first visit", Stage("", language), False)
    yield _case("who plays a seat", Stage("#setup=parlett", language).tap("played-by-1"), False)
    for page in pages:
        yield _case(f"#{page}", stage := Stage(f"#{page}", language, device=device), False)
        for control in stage.select("[data-act=unfold]")[:1]:
            yield _case(f"#{page}, unfolded", stage.send(control.tap), False)
