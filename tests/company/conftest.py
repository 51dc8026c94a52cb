"""Fixtures for the table of `company`."""

from dataclasses import fields

import pytest

from engine.games.company import rules
from engine.games.company.game import GAME
from sesterce import Match
from tests.page.stage import Stage


@pytest.fixture
def show(monkeypatch):
    """Puts a written position on the page."""

    def shown(table, humans=1, pace=0):
        def deal(state, _emit):
            position = GAME.copy(table.state)
            for field in fields(position):
                if field.name != "setup":
                    setattr(state, field.name, getattr(position, field.name))

        monkeypatch.setattr(rules, "deal", deal)
        players = table.state.setup.players
        match = Match("company", players, 1)
        match.meta["seats"] = ["human"] * humans + ["easy"] * (players - humans)
        return Stage(f"?pace={pace}", match=match).settle()

    return shown
