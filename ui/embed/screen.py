"""The page that writes a webmaster's snippet: "For your site"."""

from typing import Any

from engine.errors import problem
from engine.rng import derive_seed
from ui.embed.forms import Form, fill
from ui.embed.snippets import ALLOW, snippets_for
from ui.host import Tap
from ui.i18n import LANGUAGES, _
from ui.problems import explain
from ui.screen import Context, Screen

# The fields that a fragment's `of` and `which` fill in, for each kind. A screen's own keys, such as
# `match` or `daily`, would lead to that screen instead.
_NAMED = {
    "daily": {"game": "of", "day": "which", "date": "which"},
    "puzzle": {"game": "of", "number": "which"},
    "lesson": {"game": "of"},
    "position": {"saved": "of", "move": "which", "seat": "as"},
}


class EmbedScreen(Screen):
    """Opens on what its fragment names, such as `embed=daily&of=egypt&which=2027-01-05`."""

    template = "embed/screen.html"

    def __init__(self, context: Context, fragment: dict[str, str]) -> None:
        super().__init__(context)
        named = _NAMED.get(fragment["embed"], {})
        self._wishes = {"kind": fragment["embed"]}
        self._wishes |= {field: fragment[key] for field, key in named.items() if key in fragment}
        self._copied = ""
        self._download_failed = False

    def title(self) -> str:
        return _("Put a table on your site")

    def enter(self) -> None:
        """Draw the form, and fetch whatever it lacks, such as a game's puzzles."""

        def arrived(all_of_them: bool) -> None:
            self._download_failed = not all_of_them
            self.context.redraw()

        self._download_failed = False
        self.context.redraw()
        fill(form := Form(self.context, self._wishes))
        if form.missing_parts:
            self.context.host.load_parts(form.missing_parts, arrived)

    def values(self) -> dict[str, Any]:
        form = Form(self.context, self._wishes)
        if not (attributes := fill(form)):
            note = explain(problem("no_download")) if self._download_failed else form.note
            return {"fields": form.fields, "note": note, "snippets": None}
        if language := form.ask("lang", _("Language"), {"": _("The visitor’s")} | LANGUAGES):
            attributes["lang"] = language
        snippets = snippets_for(self.context.host.site(), attributes)
        return {
            "fields": form.fields,
            "note": form.note,
            "snippets": snippets,
            "preview": derive_seed(snippets.address) if form.has_preview else None,
            "copied": self._copied,
            "allow": ALLOW,
        }

    def on_choose(self, tap: Tap) -> None:
        self._wishes[tap.arg], self._copied = tap.value, ""
        if tap.arg == "kind":
            self._wishes.pop("saved", None)
        if tap.arg in ("kind", "saved"):  # they were places in another match
            self._wishes = {k: v for k, v in self._wishes.items() if k not in ("move", "seat")}
        self.enter()

    def on_copy(self, tap: Tap) -> None:
        def copied() -> None:
            self._copied = tap.arg
            self.context.redraw()

        if snippets := self.values()["snippets"]:
            self.context.host.copy(getattr(snippets, tap.arg), copied)
