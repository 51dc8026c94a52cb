"""The box that is open in the editor. Each change is stored at once, and can be undone."""

from contextlib import suppress
from itertools import count

from engine.errors import BadEdition
from engine.games import load_game
from ui.editor.draft import BoxDraft
from ui.editor.history import History
from ui.i18n import _
from ui.screen import Context
from ui.screens.editions.starter import starter_file
from ui.store.editions import EditionStore, StoredEdition


class Session:
    """Edits the box that a game uses. With the standard one, the first change makes a new box.

    A change that can be played replaces the stored box. Any other is kept beside it, as its draft.
    """

    def __init__(self, context: Context, game: str) -> None:
        self._context, self._game = context, game
        self._boxes = EditionStore(context.host.device)
        self._boxes.drop_stray_drafts()
        self._seen = self._stored()
        self.box, self.draft = self._open()
        self.history = History(context.host.tab, game, self.draft.text)
        self.is_kept = self.box is None or self._boxes.is_kept(self.box)

    def _stored(self) -> tuple[StoredEdition | None, str | None]:
        box = self._boxes.in_use(self._game)
        return box, box and self._boxes.draft(box)

    def _open(self) -> tuple[StoredEdition | None, BoxDraft]:
        box, draft = self._seen
        for text in filter(None, (draft, box and box.toml)):
            with suppress(BadEdition):  # it is damaged, which the box's screen tells
                return box, BoxDraft.of(self._game, text)
        taken = {box.name for box in self._boxes.of(self._game)}
        names = (_("My box") + f" {n}" * (n > 1) for n in count(1))
        text = starter_file(load_game(self._game), next(n for n in names if n not in taken))
        return None, BoxDraft.of(self._game, text)

    @property
    def is_outdated(self) -> bool:
        """Whether another tab has changed the box meanwhile."""
        return self._stored() != self._seen

    def change(self, draft: BoxDraft, piece: str, gesture: str = "") -> None:
        """Store a change. Before a tab's first, the box as it was goes to Recently deleted."""
        if draft.text != self.draft.text:
            if not (self.history.back or self.history.forward):
                self._context.host.keep_storage()
                if self.box:
                    self._context.deleted.add(self.box.key, self.box.text)
            self.history.record(self.draft.text, draft.text, piece, gesture)
            self._store(draft)

    def step(self, back: bool) -> str:
        """Undo or redo a change, and give the id of its piece."""
        text, piece = (self.history.undo if back else self.history.redo)(self.draft.text)
        self._store(BoxDraft.of(self._game, text))
        return piece

    def _store(self, draft: BoxDraft) -> None:
        if draft.reading.problems:
            box = self.box or self._revise(self.draft)
            self.is_kept = self._boxes.keep_draft(box, draft.text) and self._boxes.is_kept(box)
        else:
            self.is_kept = self._boxes.is_kept(self._revise(draft))
        self.draft, self._seen = draft, self._stored()

    def _revise(self, playable: BoxDraft) -> StoredEdition:
        box = StoredEdition.of(playable.reading.edition)
        self._boxes.revise(self.box, box)
        self.box = box
        return box
