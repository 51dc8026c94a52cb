"""The translations: which texts the sources hold, and their catalogues."""

from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from sesterce.site.sources import UI, files_under
from ui import i18n

TRANSLATED = [language for language in i18n.LANGUAGES if language != "en"]
MessageId = str | tuple[str, ...]  # a pair for a singular and its plural


def domain_of(source: Path) -> str:
    """Each game has a catalogue of its own, as have some features. The rest is `box`."""
    parts = source.relative_to(UI).parts
    if parts[:2] == ("screens", "editions"):
        return parts[1]
    if parts[0] in ("editor", "live", "puzzles", "pad", "daily", "journey", "embed"):
        return parts[0]
    return parts[1] if parts[0] == "tables" and len(parts) > 2 else "box"


def source_messages() -> dict[str, list[MessageId]]:
    """By catalogue, in order of appearance. A text that `box` holds is not repeated."""
    found: dict[str, dict[MessageId, None]] = {"box": {}}
    keywords = {"_": None, "ngettext": (1, 2)}
    for source in files_under(UI, ".py", ".html"):
        method = "python" if source.suffix == ".py" else "jinja2.ext:babel_extract"
        for _line, message, *_rest in extract_from_file(
            method, source, keywords, options={"silent": "false"}
        ):
            found.setdefault(domain_of(source), {})[message] = None
    return {
        domain: [text for text in texts if domain == "box" or text not in found["box"]]
        for domain, texts in found.items()
    }


def catalogue_path(language: str, domain: str) -> Path:
    return UI / "locales" / language / f"{domain}.po"


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.parent.name, abort_invalid=True)


def compile_catalogues(language: str) -> bytes:
    first, *others = map(read_catalogue, files_under(UI / "locales" / language, ".po"))
    for catalogue in others:
        for message in catalogue:
            if message.id:
                first[message.id] = message
    first.creation_date = datetime(2000, 1, 1, tzinfo=UTC)  # or no two builds would be alike
    compiled = BytesIO()
    write_mo(compiled, first)
    return compiled.getvalue()


def load_catalogues() -> None:
    """Let the templates speak every language outside the browser too."""
    for language in TRANSLATED:
        i18n.add_catalogue(language, compile_catalogues(language))
