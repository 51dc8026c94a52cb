"""Every text has its French, with the same blanks and French spacing. `make texts` lists them."""

import re

import pytest
from babel.messages import Catalog

from sesterce.site.catalogues import catalogue_path, read_catalogue, source_messages
from sesterce.site.update_catalogues import update_catalogue
from tests.page.host import templates
from ui import i18n

SOURCES = source_messages()
FRENCH = {
    domain: {m.id: m.string for m in read_catalogue(catalogue_path("fr", domain)) if m.id}
    for domain in SOURCES
}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def blanks(text):
    return set(re.findall(r"{(\w+)}", text))


@pytest.mark.parametrize("domain", SOURCES)
def test_the_catalogue_holds_the_sources_texts_and_no_others(domain):
    assert set(FRENCH[domain]) == set(SOURCES[domain])


@pytest.mark.parametrize("domain", SOURCES)
def test_each_translation_is_complete(domain):
    for english, french in FRENCH[domain].items():
        for one, other in zip(forms(english), forms(french), strict=True):
            assert other, one
            assert blanks(one) - {"n"} == blanks(other) - {"n"}, one
            assert not re.search(r"[^\u00a0][:;?!»]|«[^\u00a0]|'", other), other


def test_no_text_is_translated_in_two_ways():
    merged = {}
    for catalogue in FRENCH.values():
        for english, french in catalogue.items():
            assert merged.setdefault(forms(english)[0], french) == french


def test_updating_keeps_translations_guesses_none_and_follows_the_sources_order(tmp_path):
    (path := tmp_path / "fr/box.po").parent.mkdir()
    path.write_text('msgid "Play"\nmsgstr "Jouer"\n\nmsgid "Rule"\nmsgstr "Regle"\n')
    template = Catalog()
    for text in ("Rules", "{n}% sure", "Play"):
        template.add(text)
    assert update_catalogue(path, template) == 2
    assert path.read_text().partition("\n\n")[2].strip().split("\n\n") == [
        'msgid "Rules"\nmsgstr ""',
        'msgid "{n}% sure"\nmsgstr ""',
        'msgid "Play"\nmsgstr "Jouer"',
    ]


@pytest.mark.parametrize(
    ("name", "ending"), [("Astérix", "qu’Astérix"), ("élise", "qu’élise"), ("Zoé", "que Zoé")]
)
def test_french_drops_an_e_before_a_name_that_begins_with_a_vowel(name, ending):
    templates()  # which loads the catalogues
    i18n.use_language("fr")
    assert i18n._("Play as {name}", name=name) == f"Jouer en tant {ending}"
    told = i18n._("la carte de {card}, grande {name}", card="Obélix", name=name)
    i18n.use_language("en")
    assert told == f"la carte d’Obélix, grande {name}"
