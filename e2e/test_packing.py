"""What the site's archives hold, tried on the browser's Python with nothing else to import from."""

import zlib
from io import BytesIO
from zipfile import ZipFile

import pytest

from sesterce.bench.start import bytes_until_a_bot_moves, largest_game
from sesterce.site.build import current_site
from sesterce.site.parts import PARTS
from sesterce.site.runtime import LIBRARIES, run_in_pyodide
from sesterce.site.sources import NPM, ROOT
from ui.tables import TABLES

AS_THE_PAGE_STARTS = """
import sys, zlib
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

Path("/app.zip").write_bytes(zlib.decompress(Path("/site/app.bin").read_bytes()))
sys.path.append("/app.zip")
from ui.browser.archives import add_archive

def fetch(address):
    return add_archive(address, Path("/site", address).read_bytes())

def module_name(path):
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")
"""


@pytest.fixture
def in_the_page(tmp_path):
    """Runs a script that starts with the first download alone, and gives the lines it prints."""

    def run(script):
        site = current_site()
        library = tmp_path / "library.zip"
        library.write_bytes(zlib.decompress((site / "runtime/library.bin").read_bytes()))
        (file := tmp_path / "script.py").write_text(AS_THE_PAGE_STARTS + script, "utf-8")
        return run_in_pyodide(file, library, site=site).splitlines()

    return run


def names_in(archive):
    return set(ZipFile(BytesIO(zlib.decompress(archive.read_bytes()))).namelist())


def test_at_most_six_megabytes_arrive_before_a_bots_first_move(browser):
    site = current_site()
    with browser.new_context() as profile:
        size = bytes_until_a_bot_moves(profile, site, largest_game(site))
    assert 5e6 < size <= 6e6  # any less, and the runtime was not counted


# The parts that the page fetches along with another. The rest must do with the first download.
FETCHED_WITH = {
    "editor": TABLES,
    "embed": ("daily",),
    "pad": ("parlett",),
    "puzzles": TABLES,
    **{f"puzzles-{game}": ("puzzles", game) for game in TABLES},
}


def test_every_import_in_our_code_works_with_only_the_archives_that_come_with_it(in_the_page):
    """One start of Python serves for all: after each part, what came from parts is forgotten."""
    # It reads the bytecode, so it does not share a mistake with the build, which reads sources.
    script = f"""
import dis, marshal

def imports(code):
    if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:  # or there is no need to disassemble it
        yield from (op.argval for op in dis.get_instructions(code) if op.opname == "IMPORT_NAME")
    for inner in code.co_consts:
        if hasattr(inner, "co_code"):
            yield from imports(inner)

def try_imports(label, archive):
    ours, wanted = [], set()
    for path in archive.namelist():
        if path.startswith(("engine/", "ui/", "sesterce/")) and path.endswith(".pyc"):
            wanted.update(imports(marshal.loads(archive.read(path)[16:])))
            if not path.startswith(("ui/browser/", "ui/compiled/")):
                ours.append(module_name(path))
    libraries = {{*sys.stdlib_module_names, *{LIBRARIES}}}
    for name in ours + sorted(name for name in wanted if name.partition(".")[0] in libraries):
        try:
            import_module(name)
        except ImportError as error:
            print(label, name, error.name)

def forget_parts(finders):
    sys.meta_path[:] = finders
    for name, module in [*sys.modules.items()]:
        if str(getattr(module, "__file__", "")).startswith("/parts/"):
            package, _, last = name.rpartition(".")
            del sys.modules[name]
            if package in sys.modules:
                delattr(sys.modules[package], last)

try_imports("app", ZipFile("/app.zip"))
finders, others = [*sys.meta_path], {FETCHED_WITH}
for part in {[*PARTS]}:
    own, *_others = [fetch(f"parts/{{p}}.bin") for p in (part, *others.get(part, ()))]
    try_imports(part, ZipFile(own))
    forget_parts(finders)
print(find_spec("ui.live"), find_spec("segno"))
"""
    with_add_ons = "app importlib.metadata importlib.metadata"
    assert in_the_page(script) == [with_add_ons, "None None"]


def test_an_owners_edition_and_its_mistakes_need_only_the_first_download(in_the_page):
    script = """
import codecs, sesterce, traceback
text = ZipFile(fetch("parts/parlett.bin")).read("engine/games/parlett/edition.toml")
mine = text.replace(b'name = "standard"', b'name = "mine"')
for box in (mine, mine.replace(b"name =", b"nmae =", 1)):
    try:
        print(sesterce.load_edition(codecs.BOM_UTF8 + box).game)
    except sesterce.BadEdition as error:
        print("nmae" in str(error), "Traceback" in traceback.format_exc())
print("difflib" in sys.modules)
"""
    assert in_the_page(script) == ["parlett", "True True", "True"]


def test_the_rest_of_the_standard_library_comes_only_for_add_ons(in_the_page):
    script = """
print([bool(find_spec(name)) for name in ("wave", "html.parser", "encodings.cp1252")])
fetch("add-ons/standard-library.bin")
import html.parser, unittest.mock, wave
print(unittest.mock.Mock(return_value=7)(), "€".encode("cp1252"))
"""
    assert in_the_page(script) == ["[False, False, False]", r"7 b'\x80'"]
    site = current_site()
    shipped = names_in(site / "runtime/library.bin") | names_in(
        site / "add-ons/standard-library.bin"
    )
    stock = ZipFile(NPM / "pyodide/python_stdlib.zip").namelist()
    absent = [p for p in stock if p.endswith(".py") and not {p, f"{p}c"} & shipped]
    assert in_the_page(f"print({{find_spec(module_name(p)).origin for p in {absent}}})") == [
        "{'frozen'}"
    ]
    assert "standard-library" not in (site / "service-worker.js").read_text("utf-8")


def test_a_part_brings_its_folders_its_files_and_what_only_it_imports(in_the_page):
    script = """
print(find_spec("ui.live"), find_spec("segno"))
fetch("parts/live.bin")
print(import_module("ui.live.code_screen").segno.make_qr("Ave").designator)
"""
    assert in_the_page(script) == ["None None", "1-H"]
    for file in map(ROOT.joinpath, PARTS["live"].files):
        assert (current_site() / "parts/live" / file.name).read_bytes() == file.read_bytes()


def test_our_importer_reads_a_module_once_where_pythons_reads_it_twice(in_the_page):
    script = """
import importlib.util, zipimport
from pkgutil import get_importer

reads = []
sys.addaudithook(lambda event, _details: event == "marshal.loads" and reads.append(event))
for importer in (get_importer("/app.zip/engine"), zipimport.zipimporter("/app.zip/engine")):
    reads.clear()
    spec = importer.find_spec("engine.rng")
    importer.get_code("engine.rng")
    print(len(reads), spec.origin, importer.find_spec("engine.games").origin)
"""
    files = "/app.zip/engine/rng.pyc /app.zip/engine/games/__init__.pyc"
    assert in_the_page(script) == [f"1 {files}", f"2 {files}"]


def test_the_page_fetches_each_large_file_once_and_puts_back_what_it_borrowed(visit):
    """The loader's early downloads rest on how Pyodide asks for its files."""
    tab = visit()
    large = [url for url in tab.requests if url.endswith((".wasm", ".bin", ".zip", "lock.json"))]
    assert len(large) == len(set(large)) == 5
    borrowed = "[fetch, WebAssembly.instantiateStreaming].map(f => String(f).includes('[native'))"
    assert tab.page.evaluate(borrowed) == [True, True]
