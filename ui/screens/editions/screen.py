"""Which components a game is played with: the standard ones, or an owner's from a file."""

from typing import Any

from engine.errors import BadEdition, Problem
from engine.formats.edition_files import built_in_edition, load_edition_of
from engine.games import load_game
from ui.host import Tap
from ui.i18n import _
from ui.screen import Context, Screen
from ui.screens.editions.mistakes import mistakes
from ui.screens.editions.starter import starter_file
from ui.screens.editions.summary import summarise
from ui.store.editions import EditionStore, StoredEdition
from ui.tables import load_cover, load_table


class BoxScreen(Screen):
    template = "screens/editions/screen.html"

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context)
        self._game = load_game(game)
        self._boxes = EditionStore(context.host.device)
        self._problems: tuple[Problem, ...] = ()
        self._news = ""
        self._dropped: StoredEdition | None = None  # forgotten or replaced by the last tap
        self._browsing = False
        self._read_the_box_in_use()

    def _read_the_box_in_use(self) -> None:
        self._edition = built_in_edition(self._game)
        if box := self._boxes.in_use(self._game.id):
            try:
                self._edition = box.read()
            except BadEdition as error:
                self._problems = error.problems

    def title(self) -> str:
        return _("Your own box: {game}", game=load_cover(self._game.id).title)

    def values(self) -> dict[str, Any]:
        return {
            "cover": load_cover(self._game.id),
            "table": load_table(self._game.id),
            "boxes": self._boxes.of(self._game.id),
            "in_use": self._boxes.in_use(self._game.id),
            "edition": self._edition,
            "summary": summarise(self._edition),
            "mistakes": mistakes(self._problems),
            "news": self._news,
            "dropped": self._dropped,
            "browsing": self._browsing,
        }

    def tap(self, tap: Tap) -> None:
        if tap.act == "play":
            self.context.navigate(f"setup={self._game.id}", replace=True)
            return
        self._news, self._problems = "", ()
        super().tap(tap)
        if tap.act not in ("load", "forget"):
            self._dropped = None
        self.context.redraw()

    def _use(self, box: StoredEdition | None) -> None:
        self._boxes.use(self._game.id, box)
        self._read_the_box_in_use()

    def _keep(self, box: StoredEdition) -> None:
        if not self._boxes.keep(box):
            self._news = _("This browser cannot remember it: keep the file for your next visit.")
        self._use(box)
        self.context.host.keep_storage()

    def on_choose(self, tap: Tap) -> None:
        self._use(next((box for box in self._boxes.of(self._game.id) if box.id == tap.value), None))

    def on_download(self, tap: Tap) -> None:
        text = self._edition.source or starter_file(self._game)
        self.context.host.download(f"sesterce-{self._game.id}.toml", text)

    def on_load(self, tap: Tap) -> None:
        """A file is corrected many times, so it takes the place of its namesake."""
        self._dropped = None
        try:
            box = StoredEdition.of(load_edition_of(self._game.id, tap.file))
        except BadEdition as error:
            self._problems = error.problems
            return
        self._news = _("“{name}” is loaded, and remembered on this device.", name=box.name)
        namesakes = [old for old in self._boxes.of(box.game) if old.name == box.name]
        if len(namesakes) == 1 and namesakes != [box]:
            self._dropped = namesakes[0]
            self._boxes.forget(self._dropped)
            self._news = _("“{name}” is loaded, in place of the one before.", name=box.name)
        self._keep(box)

    def on_forget(self, tap: Tap) -> None:
        if box := self._boxes.in_use(self._game.id):
            self._boxes.forget(box)
            self._use(None)
            self._dropped = box
            self._news = _(
                "“{name}” is forgotten. Saved matches keep their own copy.", name=box.name
            )

    def on_restore(self, tap: Tap) -> None:
        if self._dropped:
            self._keep(self._dropped)

    def on_browse(self, tap: Tap) -> None:
        self._browsing = not self._browsing
