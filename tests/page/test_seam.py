"""A table needs nothing from the referee but the text of its updates."""

import pytest

from engine.referee import Referee
from engine.wire import UpdateCodec, read_command, read_setup, write_command, write_setup
from sesterce import Match, make_bot
from tests.page.stage import Stage
from ui.host import Tap
from ui.tables import TABLES


class TextConnection:
    """Passes text both ways, and only when the host's clock next runs."""

    def __init__(self, connection, setup, later):
        self._connection, self._later, self._closed = connection, later, False
        self._writer = UpdateCodec(setup)
        self._reader = UpdateCodec(read_setup(write_setup(setup)))

    def send(self, command):
        text = write_command(command)
        self._later(lambda: self._connection.send(read_command(text)))

    def on_update(self, listener):
        def forward(updates):
            text = self._writer.write(updates)
            self._later(lambda: self._closed or listener(self._reader.read(text)))

        self._connection.on_update(forward)

    def close(self):
        self._closed = True
        self._connection.close()


@pytest.fixture
def stage(monkeypatch):
    stage, connect = Stage("?pace=0"), Referee.connect

    def connect_by_text(referee, *arguments):
        connection = connect(referee, *arguments)
        return TextConnection(connection, referee.setup, lambda then: stage.after(0, then))

    monkeypatch.setattr(Referee, "connect", connect_by_text)
    return stage


def sit_down(stage, game, options=None):
    match = Match(game, 2, 3, options)
    match.meta["seats"] = ["human", "normal"]
    stage.device["match:kept"] = match.to_json()
    return stage.send(Tap("go", "match=kept")).settle()


@pytest.mark.slow
@pytest.mark.parametrize("game", TABLES)
def test_a_whole_match_is_played_with_only_text_between_table_and_referee(stage, game):
    sit_down(stage, game, {"rounds": 2} if game == "parlett" else None)
    bot = make_bot(game, "easy", 1)
    while stage.settle().state != "over":
        scene = stage.scene
        if stage.find("continue"):
            stage.tap("continue")
        else:
            stage.send(Tap("play", bot.choose(scene.view, scene.moves), scene.token))
    match = Match.from_json(stage.saved())
    assert (match.ended_by, stage.scene.view) == ("rules", match.view(0))
    assert [(e.move, e.code, e.values) for e in stage.scene.log] == match.events(0)


def test_a_second_tap_while_a_move_is_on_its_way_plays_nothing(stage):
    sit_down(stage, "parlett").tap("hand-3").tap("hand-4").settle()
    assert [move for seat, move in Match.from_json(stage.saved()).moves if seat == 0] == ["bid 3"]
