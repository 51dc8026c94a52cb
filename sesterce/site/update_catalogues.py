"""`make texts`: add the sources' new texts to the catalogues, and drop those that have gone."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from sesterce.site.catalogues import TRANSLATED, catalogue_path, read_catalogue, source_messages

# Babel would add a French form for millions, which no table counts to.
_PLURAL_FORMS = {"fr": "nplurals=2; plural=(n > 1);"}


def update_catalogues() -> None:
    for domain, messages in source_messages().items():
        template = Catalog()
        for text in messages:
            template.add(text)
        for language in TRANSLATED:
            path = catalogue_path(language, domain)
            missing = update_catalogue(path, template)
            print(f"{path.name} ({language}): {missing} to translate")


def update_catalogue(path: Path, template: Catalog) -> int:
    """Give a catalogue the template's texts, in its order. Return how many lack a translation."""
    language = path.parent.name
    catalogue = read_catalogue(path) if path.exists() else Catalog(language)
    catalogue.mime_headers = [("Plural-Forms", _PLURAL_FORMS[language])]
    catalogue.update(template, no_fuzzy_matching=True)
    for message in catalogue:
        message.flags.clear()  # Babel's guesses at each text's format
    with path.open("wb") as file:
        # Babel's own header is mostly dates, which would change at every run.
        file.write(_header(catalogue))
        write_po(file, catalogue, width=0, omit_header=True, ignore_obsolete=True)
    return sum(not all(_forms(message.string)) for message in catalogue if message.id)


def _forms(translation: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [translation] if isinstance(translation, str) else list(translation or [""])


def _header(catalogue: Catalog) -> bytes:
    return (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {catalogue.locale}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'
    ).encode()


if __name__ == "__main__":
    update_catalogues()
