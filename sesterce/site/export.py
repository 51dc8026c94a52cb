"""`sesterce build`: copies a built site to a folder or a zip, replacing only an earlier build."""

import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo
from zipfile import Path as ZipPath

from sesterce.failure import Failure
from sesterce.site.offline import RELEASE_FILE, SERVICE_WORKER, hash_of, hashes_of_build

_NAMES_SHOWN = 20


def export_site(site: Path, target: Path) -> None:
    """Write the site, or raise `Failure` with nothing written if another's file is in the way."""
    found = (path for path in site.rglob("*") if path.is_file())
    files = dict(sorted((p.relative_to(site).as_posix(), p.read_bytes()) for p in found))
    if target.suffix.lower() == ".zip":
        _export_zip(files, target)
    else:
        _export_folder(files, target)


def _export_folder(files: Mapping[str, bytes], folder: Path) -> None:
    earlier = hashes_of_build(lambda name: _read(folder / name))
    in_the_way = {
        path
        for name in files
        for path in (folder / name).parents
        if _is_taken(path) and not path.is_dir()
    }
    for name, data in files.items():
        # A file may already be the new one, after a build that was cut short.
        if _is_taken(folder / name) and not _holds(folder / name, earlier.get(name), hash_of(data)):
            in_the_way.add(folder / name)
    if in_the_way:
        raise _refusal(map(str, in_the_way))

    for name in earlier.keys() - files.keys():
        path = folder / name
        if path.resolve().is_relative_to(folder.resolve()) and _holds(path, earlier[name]):
            path.unlink()
            with suppress(OSError):  # the folder holds other files
                path.parent.rmdir()
    # The lists come last: they announce the release, and vouch for the other files.
    for name in sorted(files, key=lambda name: (name == SERVICE_WORKER, name == RELEASE_FILE)):
        _write_whole(folder / name, files[name])


def _export_zip(files: Mapping[str, bytes], target: Path) -> None:
    if _is_taken(target) and (in_the_way := _foreign_members(target)):
        raise _refusal(in_the_way)
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files.items():
            member = ZipInfo(name, _date_for(data))
            member.create_system, member.external_attr = 3, 0o644 << 16  # as on Unix, anywhere
            archive.writestr(member, data, ZIP_DEFLATED)
    _write_whole(target.resolve(), packed.getvalue())


def _foreign_members(target: Path) -> list[str]:
    """Name what no build wrote in a zip: some of its members, or the file itself."""
    try:
        with ZipFile(target) as archive:
            if not (earlier := hashes_of_build(lambda name: _read(ZipPath(archive, name)))):
                return [str(target)]
            return [
                f"{member.filename}, in {target}"
                for member in archive.infolist()
                if not member.is_dir()
                and hash_of(archive.read(member)) != earlier.get(member.filename)
            ]
    except (BadZipFile, EOFError, OSError, RuntimeError, zlib.error):
        return [str(target)]


def _read(path: Path | ZipPath) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _date_for(data: bytes) -> tuple[int, int, int, int, int, int]:
    """A date that follows from the content alone, so that builds are reproducible.

    Servers tell versions of a file apart by date and size, so one fixed date would hide updates.
    """
    steps = zlib.crc32(data) % 2**26  # of two seconds, a zip's precision: about four years
    return (datetime(2020, 1, 1) + timedelta(seconds=2 * steps)).timetuple()[:6]


def _is_taken(path: Path) -> bool:
    return path.exists() or path.is_symlink()


def _holds(path: Path, *hashes: str | None) -> bool:
    return path.is_file() and not path.is_symlink() and hash_of(path.read_bytes()) in hashes


def _write_whole(path: Path, data: bytes) -> None:
    """Write beside the file and then rename, so that it is never left half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.sesterce-draft")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _refusal(in_the_way: Iterable[str]) -> Failure:
    names = sorted(in_the_way)
    if len(names) > _NAMES_SHOWN:
        names[_NAMES_SHOWN:] = [f"and {len(names) - _NAMES_SHOWN} more"]
    return Failure(
        "nothing was written. The build would replace these, which no earlier build wrote, or"
        " which were changed since:\n"
        + "".join(f"  {name}\n" for name in names)
        + "Move them, or build somewhere else."
    )
