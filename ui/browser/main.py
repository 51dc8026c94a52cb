"""Where the page's Python begins."""

import pkgutil

from pyscript import document, window

from ui import i18n
from ui.app import App
from ui.browser.controls import listen
from ui.browser.embedded import EmbeddedPage
from ui.browser.offline import Installer
from ui.browser.page import Page
from ui.browser.parts import TEMPLATES
from ui.markup import make_environment


def start() -> None:
    for language in i18n.LANGUAGES.keys() - {"en"}:
        i18n.add_catalogue(language, pkgutil.get_data("ui", f"locales/{language}.mo") or b"")
    templates = make_environment(TEMPLATES)
    page = EmbeddedPage() if document.documentElement.hasAttribute("data-embedded") else Page()
    app = App(page, templates, document.documentElement.lang)
    page.guard = app.guard
    page.installer = Installer(lambda: app.guard(app.installation_changed))
    listen(app, page)
    window.pythonStarted = True  # the first screen may still be waiting for its game's code
    app.guard(app.route)
