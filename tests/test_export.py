"""`sesterce build` replaces an earlier build and nothing else; `serve` shows today's files."""

import mimetypes
import os
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from sesterce.cli import app
from sesterce.failure import Failure
from sesterce.site.export import export_site
from sesterce.site.offline import hash_of, write_service_worker
from sesterce.site.server import hosting


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def built(folder, release, more=()):
    files = {"index.html": release, "style.css": "same", "games/egypt.zip": release}
    write_service_worker(write(folder, files | dict(more)), release)
    return folder


def as_first_released(folder, files):
    """A site of 0.1.0, which has its service worker's list and no other mark."""
    listed = ",\n".join(f' "{name}": "{hash_of(text.encode())}"' for name, text in files.items())
    worker = f'const RELEASE = "f4244a40e50f";\nconst FILES = {{\n{listed}\n}};\n// Keeps one\n'
    return write(folder, files | {"service-worker.js": worker})


def zipped(folder, target):
    with ZipFile(target, "w") as archive:
        for name, data in contents(folder).items():
            archive.writestr(name, data)
    return target


@pytest.fixture
def site(tmp_path_factory):
    return built(tmp_path_factory.mktemp("site"), "new")


def refusal(site, target):
    before = contents(target.parent)
    with pytest.raises(Failure, match="nothing was written") as refused:
        export_site(site, target)
    assert contents(target.parent) == before
    return str(refused.value)


@pytest.mark.parametrize(
    "names", [["index.html", "style.css"], ["service-worker.js"], ["release.json"], ["games"]]
)
def test_a_users_own_files_are_named_and_kept(site, tmp_path, names):
    words = refusal(site, write(tmp_path / "www", dict.fromkeys([*names, "CNAME"], "mine")))
    assert [name for name in [*names, "CNAME"] if name in words] == names


def test_a_built_file_that_was_edited_since_is_the_users(site, tmp_path):
    words = refusal(site, write(built(tmp_path / "www", "old"), {"style.css": "mine"}))
    assert ("style.css" in words, "index.html" in words) == (True, False)


def test_a_link_is_not_written_through(site, tmp_path):
    (tmp_path / "index.html").symlink_to("elsewhere.html")
    assert "index.html" in refusal(site, tmp_path)


def test_an_earlier_build_gives_way_whole_and_other_files_stay(site, tmp_path):
    old = built(tmp_path / "old", "old", {"add-ons/bot.whl": "bot"})
    export_site(old, www := write(tmp_path / "www", {"CNAME": "mine"}))
    export_site(site, www)
    assert contents(www) == contents(site) | {"CNAME": b"mine"}


def test_a_build_that_was_cut_short_can_be_run_again(site, tmp_path):
    export_site(site, www := write(built(tmp_path, "old"), {"index.html": "new"}))
    assert contents(www) == contents(site)


def test_the_first_releases_folder_and_zip_are_replaced(site, tmp_path):
    www = as_first_released(tmp_path / "www", {"index.html": "old", "runtime/gone.js": "old"})
    export_site(site, archive := zipped(www, tmp_path / "www.zip"))
    export_site(site, www)
    with ZipFile(archive) as opened:
        assert {name: opened.read(name) for name in opened.namelist()} == contents(site)
    assert contents(www) == contents(site)


def test_a_list_of_files_cannot_reach_outside_its_folder(site, tmp_path):
    export_site(site, as_first_released(tmp_path / "www", {"../notes.txt": "mine"}))
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_only_a_builds_zip_is_replaced(site, tmp_path):
    photos = zipped(write(tmp_path / "a", {"cat.png": "mine"}), tmp_path / "photos.zip")
    assert "photos.zip" in refusal(site, photos)
    added_to = write(built(tmp_path / "b", "old"), {"CNAME": "mine"})
    assert "CNAME, in " in refusal(site, zipped(added_to, tmp_path / "site.zip"))
    write(tmp_path, {"text.zip": "mine", "folder.zip/a": "mine", "file": "mine"})
    for name in ("text.zip", "folder.zip", "file"):
        assert name in refusal(site, tmp_path / name)


def test_an_empty_name_is_not_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(app, ["build", ""])
    assert (result.exit_code, "empty" in result.stderr, contents(tmp_path)) == (2, True, {})


def test_a_zip_is_reproducible_and_dates_each_changed_file_anew(site, tmp_path):
    def dates(source, name):
        export_site(source, tmp_path / name)
        with ZipFile(tmp_path / name) as archive:
            return {(member.filename, member.date_time) for member in archive.infolist()}

    os.utime(built(tmp_path / "again", "new") / "index.html", (1e9, 1e9))
    assert dates(site, "a.zip") == dates(tmp_path / "again", "b.zip")
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()
    same = dates(site, "a.zip") & dates(built(tmp_path / "old", "old"), "c.zip")
    assert [name for name, _date in same] == ["style.css"]


@pytest.mark.slow
def test_serve_goes_back_to_an_older_build(site, tmp_path):
    os.utime(built(tmp_path, "old") / "index.html", (1e9, 1e9))
    with hosting(site) as address, urlopen(address) as page:
        cached = {"If-None-Match": page.headers["ETag"]}
        with pytest.raises(HTTPError, match="304"):
            urlopen(Request(address, headers=cached))
        cached["If-Modified-Since"] = page.headers["Date"]
    with hosting(tmp_path) as address, urlopen(Request(address, headers=cached)) as page:
        assert page.read() == b"old"


def test_serve_does_not_ask_the_system_for_media_types(site, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    with hosting(site) as address, urlopen(address + "service-worker.js") as script:
        assert script.headers.get_content_type() == "text/javascript"
