"""The engine gives the same results on the browser's Python as here."""

import json
from pathlib import Path

from e2e.engine_report import report
from sesterce.site.runtime import run_in_pyodide
from sesterce.site.sources import ROOT, install_npm_packages


def test_stored_matches_and_bots_agree_with_pyodide():
    install_npm_packages()
    printed = run_in_pyodide(Path(__file__).with_name("engine_report.py"), project=ROOT)
    platform, there = json.loads(printed)
    assert platform == "emscripten"
    assert there["saves"]
    assert there == report(ROOT)
