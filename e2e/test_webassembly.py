"""The engine gives the same results on the browser's Python as here."""

import json
from pathlib import Path

from e2e.engine_report import report
from sesterce.site.build import current_site
from sesterce.site.runtime import run_in_pyodide
from sesterce.site.sources import ROOT, install_npm_packages


def test_stored_matches_and_bots_agree_with_pyodide():
    install_npm_packages()
    printed = run_in_pyodide(Path(__file__).with_name("engine_report.py"), project=ROOT)
    platform, there = json.loads(printed)
    assert platform == "emscripten"
    assert there["saves"]
    assert there == report(ROOT)


_AFTER_THE_SHORT_CUTS = """
import collections, dataclasses, gc, importlib.util, sys, zipimport

archive = "/site/runtime/python_stdlib.zip"
top, inner = zipimport.zipimporter(archive), zipimport.zipimporter(f"{archive}/json")

def files():
    names = ("json", "abc", "csv", "sqlite3")  # packages and modules, compiled and not
    return [*map(top.get_filename, names), inner.get_filename("json.decoder")]

usual = files(), gc.get_threshold()
top.exec_module(importlib.util.module_from_spec(top.find_spec("sitecustomize")))
import ipaddress, lzma
print(hasattr(ipaddress, "__file__"), gc.get_threshold() == usual[1])
gc.collect()
print((files(), gc.get_threshold()) == usual)
print(ipaddress.ip_address(1), lzma.decompress(lzma.compress(b"whole")))
print(collections.namedtuple("New", "a b")(1, 2), dataclasses.make_dataclass("New", "c")(3))

compiled = []
sys.addaudithook(lambda event, details: event == "compile" and compiled.append(details[1]))
sys.path.append("/site/app.zip")
from engine.match_info import Seat
print(Seat("human").played_by, compiled.count("<string>"))
"""


def test_the_short_cuts_of_the_start_leave_python_as_it_was(tmp_path):
    (script := tmp_path / "script.py").write_text(_AFTER_THE_SHORT_CUTS)
    assert run_in_pyodide(script, site=current_site()).splitlines() == [
        "False False",
        "True",
        "0.0.0.1 b'whole'",
        "New(a=1, b=2) New(c=3)",
        "human 0",
    ]
