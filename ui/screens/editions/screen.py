"""Which components a game is played with: the standard ones, or an owner's from a file."""

from typing import Any

from engine.errors import BadEdition, Problem, Refused
from engine.formats.edition_files import built_in_edition, load_edition_of
from engine.games import load_game
from ui.host import Tap
from ui.i18n import _, isolated
from ui.problems import explain
from ui.screen import Context, Screen
from ui.screens.editions.mistakes import mistakes
from ui.screens.editions.starter import starter_file
from ui.screens.editions.summary import summarise
from ui.screens.trial.panel import TrialPanel
from ui.store.deleted import Deleted
from ui.store.editions import EditionStore, StoredEdition, read_stored_edition
from ui.store.restoring import restore
from ui.tables import load_cover, load_table


def _labelled(boxes: list[StoredEdition]) -> list[tuple[StoredEdition, str]]:
    """Each box with its name, numbered if it has a namesake."""
    labelled = []
    for box in boxes:
        namesakes = [other for other in boxes if other.name == box.name]
        number = f" ({namesakes.index(box) + 1})" if len(namesakes) > 1 else ""
        labelled.append((box, isolated(box.name) + number))
    return labelled


class BoxScreen(Screen):
    template = "screens/editions/screen.html"

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context)
        self._game = load_game(game)
        self._boxes = EditionStore(context.host.device)
        self._problems: tuple[Problem, ...] = ()
        self._news = ""
        self._dropped: Deleted | None = None  # forgotten or replaced by the last tap
        self._no_room = False  # to keep the box in use in Recently deleted
        self._browsing = False
        self._trial = TrialPanel(context)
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
        in_use = self._boxes.in_use(self._game.id)
        return {
            "cover": load_cover(self._game.id),
            "table": load_table(self._game.id),
            "boxes": _labelled(self._boxes.of(self._game.id)),
            "is_kept": self._boxes.is_kept,
            "no_room": self._no_room,
            "in_use": in_use,
            "has_draft": bool(in_use and self._boxes.draft(in_use)),
            "edition": self._edition,
            "summary": summarise(self._edition),
            "mistakes": mistakes(self._problems),
            "news": self._news,
            "dropped": self._dropped,
            "browsing": self._browsing,
            "for_pad": self.chooses_box_for_pad(self._game.id),
            "trial": self._trial.shown_for(self._edition),
        }

    def leave(self) -> None:
        self._trial.stop()

    def on_try(self, tap: Tap) -> None:
        self._trial.toggle(self._edition)

    def tap(self, tap: Tap) -> None:
        if tap.act == "play":
            for_pad = self.chooses_box_for_pad(self._game.id)
            self.context.navigate("pad" if for_pad else f"setup={self._game.id}", replace=True)
            return
        if tap.act == "forget" and not self._boxes.in_use(self._game.id):
            return  # the second half of a double tap
        self._news, self._problems = "", ()
        self._no_room &= tap.act == "forget_for_good"
        try:
            super().tap(tap)
        except Refused as error:
            self._news = explain(error.problems[0])
        if tap.act not in ("load", "forget"):
            self._dropped = None
        self.context.redraw()

    def _use(self, box: StoredEdition | None) -> None:
        self._boxes.use(self._game.id, box)
        self._read_the_box_in_use()

    def on_choose(self, tap: Tap) -> None:
        self._use(next((box for box in self._boxes.of(self._game.id) if box.id == tap.value), None))

    def on_download(self, tap: Tap) -> None:
        text = self._edition.source or starter_file(self._game, _("My box"))
        self.context.host.download(f"sesterce-{self._game.id}.toml", text)

    def on_load(self, tap: Tap) -> None:
        """Load a file in place of any box of its name, since a file is corrected many times."""
        self._dropped = None
        try:
            box = StoredEdition.of(load_edition_of(self._game.id, tap.file))
        except BadEdition as error:
            self._problems = error.problems
            return
        replaced, name = self._boxes.replace(box, self.context.deleted), isolated(box.name)
        if not self._boxes.is_kept(box):
            self._news = _("This browser cannot remember it: keep the file for your next visit.")
        elif replaced:
            self._dropped = replaced[0]
            self._news = _("“{name}” is loaded, in place of the one before.", name=name)
        else:
            self._news = _("“{name}” is loaded, and remembered on this device.", name=name)
        self._use(box)
        self.context.host.keep_storage()

    def on_forget(self, tap: Tap) -> None:
        if box := self._boxes.in_use(self._game.id):
            self._dropped = self.context.deleted.delete(box.key)
            self._no_room = self._dropped is None
            if self._dropped:
                self._forgotten(box)

    def on_forget_for_good(self, tap: Tap) -> None:
        if self._no_room and (box := self._boxes.in_use(self._game.id)):
            self.context.deleted.erase(box.key)
            self._no_room = False
            self._forgotten(box)

    def _forgotten(self, box: StoredEdition) -> None:
        self._read_the_box_in_use()
        name = isolated(box.name)
        self._news = _("“{name}” is forgotten. Saved matches keep their own copy.", name=name)

    def on_restore(self, tap: Tap) -> None:
        if self._dropped:
            restore(self._dropped, self.context.host, self.context.matches)
            self._use(read_stored_edition(self._dropped.text))

    def on_browse(self, tap: Tap) -> None:
        self._browsing = not self._browsing
