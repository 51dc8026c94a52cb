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


_AFTER_THE_SHORT_CUTS = """
import gc, runpy, sys, zipimport

archive = next(entry for entry in sys.path if entry.endswith(".zip"))
top, inner = zipimport.zipimporter(archive), zipimport.zipimporter(f"{archive}/json")

def files():
    return [top.get_filename("json"), top.get_filename("abc"), inner.get_filename("json.decoder")]

usual = files(), gc.get_threshold()
runpy.run_path("/site/sitecustomize.py")
import ipaddress, lzma
print(hasattr(ipaddress, "__file__"), gc.get_threshold() == usual[1])
gc.collect()
print((files(), gc.get_threshold()) == usual)
print(ipaddress.ip_address(1), lzma.decompress(lzma.compress(b"whole")))
print(hasattr(sys.modules["ipaddress"], "__file__"))
"""


def test_the_short_cuts_of_the_start_leave_python_as_it_was(tmp_path):
    install_npm_packages()
    (script := tmp_path / "script.py").write_text(_AFTER_THE_SHORT_CUTS)
    printed = run_in_pyodide(script, site=ROOT / "sesterce/site")
    assert printed.splitlines() == ["False False", "True", "0.0.0.1 b'whole'", "True"]
