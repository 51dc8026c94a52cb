"""The templates' environment. Everything shown is escaped, and a missing value is an error."""

from jinja2 import BaseLoader, Environment, StrictUndefined
from markupsafe import Markup, escape

from ui import i18n, moments
from ui.cast import extras, faces, portrait, rivals
from ui.seating import player_name


def marked(markup: Markup, id: str, attributes: str) -> Markup:
    """Give the element with this id more attributes. Quotes in users' text are escaped by now."""
    named = f' id="{escape(id)}"'
    return Markup(str(markup).replace(named, f"{named} {attributes}", 1)) if id else markup


def make_environment(loader: BaseLoader) -> Environment:
    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        enumerate=enumerate,
        zip=zip,
        FLIGHT=moments.FLIGHT,
        STAGGER=moments.STAGGER,
        draw_portrait=portrait.draw,
        face_of=faces.face_of,
        player_name=player_name,
        character_of=rivals.character_of,
        roman=extras.roman,
        pirate=extras.pirate,
        extra=extras.extra,
        _=i18n._,
        ngettext=i18n.ngettext,
        language=i18n.language,
        LANGUAGES=i18n.LANGUAGES,
    )
    environment.filters.update(
        marked=marked,
        isolated=i18n.isolated,
        local=i18n.local,
        listing=i18n.listing,
        sentence=i18n.sentence,
        signed=i18n.signed,
    )
    return environment
