import json
import os
import subprocess
import sys
import types

import pytest
from typer.testing import CliRunner

from sesterce.cli import app
from sesterce.failure import Failure
from sesterce.site.server import hosting
from tests.boxes import edited_file
from tests.helpers import finished


def run(line):
    return CliRunner().invoke(app, line.split())


def test_arena_gives_json_in_the_order_of_the_levels():
    result = run("arena parlett random normal --matches 6 --seed 3 --option rounds=2 --json")
    series = json.loads(result.stdout)
    assert series["levels"] == ["random", "normal"]
    assert series["options"] == {"rounds": 2}
    assert sum(series["win_rates"]) == pytest.approx(1)
    assert series["win_rates"][1] > 0.5
    low, high = series["intervals"][1]
    assert low < series["win_rates"][1] <= high


def test_arena_reports_intervals_and_shows_progress():
    result = run("arena parlett easy easy easy --matches 3")
    assert "95% interval" in result.stdout
    assert "100%" in result.stderr


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("arena chess easy easy", ["chess", "parlett"]),
        ("arena parlett easy expert", ["expert", "random", "hard"]),
        ("arena parlett easy", ["number of players", "[2, 3, 4, 5]"]),
        ("arena parlett easy easy --option rounds=9", ["rounds", "9", "[1, 2, 3, 4]"]),
        ("arena parlett easy easy --option quick", ["quick", "rounds"]),
        ("arena parlett easy easy --seed -1", ["seed", "-1"]),
        ("arena parlett easy easy --matches 0", ["--matches", "greater than or equal to 1"]),
    ],
)
def test_a_bad_argument_gets_a_message_and_no_traceback(line, words):
    result = run(line)
    assert result.exit_code == 2
    assert all(word in result.stderr for word in words)


@pytest.mark.parametrize("digits", [30, 5000])
@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("arena parlett easy easy --option rounds=", "rounds"),
        ("arena parlett easy easy --seed ", "seed"),
        ("arena parlett easy easy --matches ", "--matches"),
        ("serve --port ", "--port"),
    ],
)
def test_a_huge_number_is_refused_by_name(line, word, digits):
    result = run(line + "9" * digits)
    assert (result.exit_code, word in result.stderr) == (2, True)


@pytest.mark.slow
def test_what_the_output_cannot_encode_is_escaped(tmp_path):
    match = finished("parlett", options={"rounds": 1})
    match.meta["names"] = ["Łukasz", "Zoé"]
    (tmp_path / "replay").write_text(match.to_json(), "utf-8")
    (tmp_path / "check").write_bytes(edited_file("company", ("standard", "Łukasz, Zoé")))
    for command in ("replay", "check"):
        printed = subprocess.check_output(
            [sys.executable, "-m", "sesterce", command, tmp_path / command],
            env=os.environ | {"PYTHONIOENCODING": "cp1252"},
            encoding="cp1252",
        )
        assert ("\\u0141ukasz" in printed, "Zoé" in printed) == (True, True)


def test_replay_prints_the_moves_and_the_result(tmp_path):
    match = finished("parlett", options={"rounds": 1})
    match.meta["names"] = ["Zoé\x1b[2J", ""]
    (file := tmp_path / "match.json").write_bytes(match.to_json().encode("utf-16"))
    lines = run(f"replay {file}").stdout.splitlines()
    assert lines[0] == "parlett, 2 players, rounds=1"
    assert lines[1] == f"   1. seat 0 'Zoé\\x1b[2J': {match.moves[0][1]}"
    assert len(lines) == len(match.moves) + 3
    assert lines[-2].endswith(f", seat 1 {match.scores()[1]}")
    assert lines[-1].startswith(f"Won by seat {match.winners()[0]}")
    file.write_text(match.at(1).to_json())
    assert run(f"replay {file}").stdout.endswith("Unfinished: waiting for seat 1\n")


def test_replay_names_what_is_wrong_with_a_file(tmp_path):
    (file := tmp_path / "match.json").write_text('{"format": 1, "ga')
    assert "not valid json" in run(f"replay {file}").stderr
    assert "No such file" in run(f"replay {file}.gone").stderr


def test_bench_says_how_to_get_its_peer(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    monkeypatch.setitem(sys.modules, "psutil", types.ModuleType("psutil"))
    result = run("bench")
    assert result.exit_code == 1
    assert "pyspiel is missing: `make bench`" in result.stderr


def test_a_port_in_use_is_named(tmp_path):
    with hosting(tmp_path) as address:
        port = int(address.rstrip("/").rpartition(":")[2])
        with pytest.raises(Failure, match=f"port {port} is in use"), hosting(tmp_path, port):
            pass


@pytest.mark.slow
def test_check_summarises_an_edition_and_cannot_be_made_to_drive_the_terminal(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_bytes(
        edited_file("egypt", ("sabres = 5", "sabres = 7"), ("standard", r"A\u001b[2J"))
    )
    result = run(f"check {file}")
    assert result.exit_code == 0
    assert result.stdout.startswith("“A\\x1b[2J” is a playable edition of egypt.")
    assert "7 sabres\n    Changed.\n  5 pilums\n" in result.stdout


def test_check_lists_every_mistake(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_bytes(edited_file("egypt", ("sabres =", "sabers ="), ('"spy"', '"spi"')))
    result = run(f"check {file}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "has 2 mistakes" in result.stderr
    assert "sabers: There is no such key here. The nearest is “sabres”." in result.stderr
    assert "papyri[8].effect (sphinx): “spi”" in result.stderr
    assert "No such file" in run(f"check {tmp_path / 'none.toml'}").stderr
