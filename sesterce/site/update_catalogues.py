"""`make texts`: add the sources' new texts to the catalogues, and drop those that have gone."""

from babel.messages import Catalog
from babel.messages.pofile import write_po

from sesterce.site.catalogues import TRANSLATED, catalogue_path, read_catalogue, source_messages

# Babel would add a French form for millions, which no table counts to.
_PLURAL_FORMS = {"fr": "nplurals=2; plural=(n > 1);"}


def update_catalogues() -> None:
    for domain, messages in source_messages().items():
        for language in TRANSLATED:
            path = catalogue_path(language, domain)
            old = read_catalogue(path) if path.exists() else Catalog()
            new = Catalog(language, fuzzy=False)
            new.mime_headers = [("Plural-Forms", _PLURAL_FORMS[language])]
            for text in messages:
                known = old.get(text if isinstance(text, str) else text[0])
                new.add(text, known.string if known else None).flags.clear()
            with path.open("wb") as file:
                # Babel's own header is mostly dates, which would change at every run.
                file.write(_header(new))
                write_po(file, new, width=0, omit_header=True)
            missing = sum(not all(_forms(message.string)) for message in new if message.id)
            print(f"{path.name} ({language}): {missing} to translate")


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
