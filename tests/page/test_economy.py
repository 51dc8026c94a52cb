"""Work that the page spares itself: imports at the start, regrouping the log, and redraws."""

import subprocess
import sys
from dataclasses import replace

import pytest

from tests.helpers import finished
from tests.page.stage import Stage
from ui.play.log import Log
from ui.tables import TABLES, load_table

NOT_AT_THE_START = {
    *("ui.play.link_screen", "ui.play.next_match", "ui.play.results", "ui.store.lessons"),
    *("ui.tables.finale", "ui.tables.move_list"),
}


@pytest.mark.slow
def test_a_match_starts_without_what_only_its_end_a_link_or_a_lesson_needs():
    tables = ", ".join(f"ui.tables.{game}.table" for game in TABLES)
    script = f"import sys, ui.app, ui.play.opening, {tables}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert NOT_AT_THE_START & {*loaded} == set()


@pytest.mark.parametrize("game", TABLES)
def test_the_log_asks_only_about_new_events_and_follows_any_change(game, monkeypatch):
    table, asked = load_table(game), []
    one, other = (Stage(match=finished(game, seed=seed)).scene for seed in (1, 2))
    scenes = [replace(one, log=one.log[:length]) for length in (40, 43, 17, 0, 43)] + [other]
    afresh = [Log(table).entries(scene, None) for scene in scenes]
    ask = table.starts_entry
    monkeypatch.setattr(table, "starts_entry", lambda *given: asked.append(1) or ask(*given))
    log = Log(table)
    assert [log.entries(scene, None) for scene in scenes] == afresh
    assert len(asked) == (43 - 1) + (len(other.log) - 1)


@pytest.mark.parametrize("game", ["cleocatra", "company", "egypt"])
def test_a_bot_that_waited_for_the_beats_costs_one_redraw(game):
    stage, drawn = Stage(f"?game={game}&seats=easy,easy&seed=1"), []
    stage.draw = lambda markup, _motion: drawn.append(markup)
    while stage.moves < 12:
        drawn.clear()
        assert stage.step()
        assert len(drawn) <= 1
