"""Screens drawn without Pyodide, and shown in Chromium with the site's own style and drawings.

A still cannot be tapped, but it costs milliseconds, so layout can be tried at many sizes.
"""

import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

from sesterce.site.look import drawings_of, sprite, write_style
from sesterce.site.parts import PARTS

_PAGE = """<!doctype html><html data-input="pointer" style="--pace: 0"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="style.css"><body><div id="app"></div>
<div inert lang="en"><svg class="sprite" aria-hidden="true">{sprite}<defs>{emblems}</defs></svg>
</div>"""
_SHOW = """async ([markup, language, theme]) => {
    Object.assign(document.documentElement, {lang: language}).dataset.theme = theme;
    document.getElementById("app").innerHTML = markup;
    const sheet = document.querySelector("dialog");
    if (sheet) { sheet.removeAttribute("open"); sheet.showModal(); }
    document.body.offsetHeight;
    await document.fonts.ready;
}"""


class Stills:
    def __init__(self, page):
        self.page = page
        self._devtools = page.context.new_cdp_session(page)
        page.evaluate("Promise.all([...document.fonts].map((font) => font.load())).then(() => {})")

    def show(self, markup, size, language="en", theme="light", font=100):
        """Show markup, such as a `Stage`'s, in a window of this size. Gives Playwright's page.

        `font` is the browser's default font size, in per cent.
        """
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * font // 100}})
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(_SHOW, [markup, language, theme])
        return self.page


@contextmanager
def stills(browser, **context_options):
    folder = Path(mkdtemp())
    write_style(folder)
    emblems = {name: drawn for part in PARTS.values() for name, drawn in drawings_of(part).items()}
    markup = _PAGE.format(sprite=sprite(""), emblems="".join(emblems.values()))
    (folder / "index.html").write_text(markup, "utf-8")
    with browser.new_context(**context_options) as context:
        page = context.new_page()
        page.goto((folder / "index.html").as_uri())
        yield Stills(page)
    shutil.rmtree(folder)
