"""The editor's screen: the box laid out, and over it a sheet for the piece that is corrected."""

from typing import Any

from markupsafe import Markup

from engine.edition import MAX_TEXT, PLAIN
from engine.errors import BadEdition
from ui.editor import edits, shelf
from ui.editor.controls import Form
from ui.editor.draft import BoxDraft
from ui.editor.forms import Entry, Group, Piece, load_forms
from ui.editor.mistakes import Mistake, locate, mistakes
from ui.editor.session import Session
from ui.host import Tap
from ui.i18n import _, isolated, language
from ui.notes import abridged
from ui.screen import Context, Screen
from ui.screens.editions.mistakes import mistakes as of_a_file
from ui.screens.trial.panel import TrialPanel
from ui.tables import load_cover

_ROOM_BESIDE_A_PIECE = 220  # characters: enough for any power, though not for any note
_STROKE = "stroke"
_CONTINUING = ("write", "rename", "drag")  # the acts that may carry a gesture on


class EditorScreen(Screen):
    template = "editor/screen.html"

    def __init__(self, context: Context, game: str, fragment: dict[str, str]) -> None:
        super().__init__(context)
        self._game, self._forms = game, load_forms(game)
        self._session = Session(context, game)
        self._painter = self._forms.painter()
        self._trial, self._shows_trial = TrialPanel(context), False
        self._filter = shelf.Filter(self._forms.groups()[0].id)
        self._open = fragment.get("piece", "")  # the id of the piece on the sheet
        self._has_pushed = False  # the sheet's address, so that going back closes it
        self._shelf: tuple[object, Markup] = (None, Markup())  # as last drawn, and what from
        self._form: tuple[object, Form] | None = None
        self._news = ""
        self._refusal = ("", "")  # a control's id, and why it changed nothing
        self._asks_for_note = self._has_left = False

    @property
    def _draft(self) -> BoxDraft:
        return self._session.draft

    def _group(self, id: str) -> Group | None:
        return next((group for group in self._forms.groups() if group.id == id), None)

    def _find(self, id: str) -> Piece | None:
        group = self._group(id.rpartition("-")[0])
        return next((p for p in self._draft.pieces(group) if p.id == id), None) if group else None

    def _name(self, piece: Piece) -> str:
        return isolated(self._forms.look(self._draft.reading.edition, piece).name)

    def _form_of(self, piece: Piece) -> Form:
        source = piece.id, self._draft.text, language()
        if not self._form or self._form[0] != source:
            self._form = source, Form(self._forms, self._draft, piece)
        return self._form[1]

    # What is drawn.

    def title(self) -> str:
        return _("Correct the box: {game}", game=load_cover(self._game).title)

    def values(self) -> dict[str, Any]:
        draft, groups, piece = self._draft, self._forms.groups(), self._find(self._open)
        found, progress = mistakes(draft, groups), shelf.count(draft, *groups)
        # A box that shrinks keeps its tabs for as long as they hide something.
        is_large = progress.total > shelf.MANY or self._filter != shelf.Filter(groups[0].id)
        return {
            "cover": load_cover(self._game),
            "session": self._session,
            "box": draft.reading.edition,
            "progress": progress,
            "tabs": [(group, shelf.count(draft, group)) for group in groups if is_large],
            "filter": self._filter,
            "mistakes": found,
            "shelf": self._drawn_shelf(found, is_large, is_covered=piece is not None),
            "sheet": piece and self._sheet(piece, found),
            "news": self._news,
            "most_letters": MAX_TEXT,
            "refusal": self._refusal,
            "for_pad": self.chooses_box_for_pad(self._game),
            "shows_trial": self._shows_trial,
            "trial": self._trial.shown_for(draft.reading.edition),
        }

    def _drawn_shelf(self, found: list[Mistake], is_large: bool, is_covered: bool) -> Markup:
        """The pieces' markup. It is slow to make, so under a sheet it stays as it was."""
        source = self._draft.table | {"name": ""}, self._filter, language()
        if not self._shelf[1] or (not is_covered and source != self._shelf[0]):
            groups = [g for g in self._forms.groups() if not is_large or g.id == self._filter.group]
            rows = [shelf.row(self._forms, self._draft, g, found, self._filter) for g in groups]
            values = {"game": self._game, "rows": rows, "has_tabs": is_large}
            self._shelf = source, Markup(self.context.render("editor/shelf.html", values))
        return self._shelf[1]

    def _sheet(self, piece: Piece, found: list[Mistake]) -> dict[str, Any]:
        draft, controls = self._draft, self._form_of(piece).controls
        painting = None
        if self._painter and controls[0].kind == "drawing":
            edition, problems, _fields = draft.reading
            painting = self._painter.shown(edition, problems)
        tile = shelf.tile(self._forms, draft, piece, found)
        return {
            "tile": tile,
            "words": abridged(tile.look.words, _ROOM_BESIDE_A_PIECE),
            "controls": controls,
            "painting": painting,
            "can_copy": draft.can_add(piece.group),
            "can_remove": draft.can_remove(piece.group),
            "asks_for_note": self._asks_for_note,
        }

    # The address, and what every tap has in common.

    def follow(self, fragment: dict[str, str]) -> bool:
        if fragment.get("edit") != self._game:
            return False
        self._open = fragment.get("piece", "")
        self._has_pushed &= bool(self._open)
        self._session.history.end_gesture()
        self.context.redraw()
        return True

    def leave(self) -> None:
        self._has_left = True
        self._trial.stop()

    def _show(self, piece: Piece | None) -> None:
        """Put a piece on the sheet, or close it."""
        host, address, was_open = self.context.host, f"edit={self._game}", bool(self._open)
        self._open = piece.id if piece else ""
        if piece:
            self._has_pushed |= not was_open
            host.go(f"{address}&piece={piece.id}", replace=was_open)
        elif self._has_pushed:
            self._has_pushed = False
            host.back()
        else:
            host.go(address, replace=True)

    def tap(self, tap: Tap) -> None:
        before = self._draft
        self._news, self._refusal, self._asks_for_note = "", ("", ""), False
        if tap.act not in _CONTINUING:
            self._session.history.end_gesture()
        if self._session.is_outdated:
            self._session = Session(self.context, self._game)
            self._show(None)
            self._news = _("This box was changed in another tab. Here it is as it is now.")
        else:
            try:
                super().tap(tap)
            except BadEdition as error:  # the file has grown too large
                self._news = of_a_file(error.problems)[0].words
        if not self._has_left and (tap.act != "drag" or self._draft is not before):
            self.context.redraw()
        if words := self._news or self._refusal[1]:
            self.context.host.announce(words)

    def _change(self, piece: Piece, entry: Entry, gesture: str = "") -> None:
        draft = self._draft
        self._forms.adjust(draft.reading.edition, piece, draft.entry(piece), entry)
        self._session.change(draft.changed(piece, entry), piece.id, gesture)

    # The whole box.

    def on_rename(self, tap: Tap) -> None:
        if name := edits.tidy(tap.value):
            self._session.change(self._draft.with_keys({"name": name}), "", gesture="rename")

    def on_tab(self, tap: Tap) -> None:
        if self._group(tap.arg):
            self._filter = self._filter._replace(group=tap.arg, name="")

    def on_search(self, tap: Tap) -> None:
        self._filter = self._filter._replace(name=tap.value)

    def on_only_unchecked(self, tap: Tap) -> None:
        self._filter = self._filter._replace(only_unchecked=not self._filter.only_unchecked)

    def on_undo(self, tap: Tap) -> None:
        if self._session.history.back:
            self._news = _("Undone: {name}.", name=self._step(back=True))

    def on_redo(self, tap: Tap) -> None:
        if self._session.history.forward:
            self._news = _("Done again: {name}.", name=self._step(back=False))

    def _step(self, back: bool) -> str:
        """Undo or redo, and name what changed. An open sheet turns to it."""
        before = self._draft
        piece_id = self._session.step(back)
        if not (group := self._group(piece_id.rpartition("-")[0])):
            return isolated(self._draft.reading.edition.name)
        has_gone = len(self._draft.pieces(group)) < len(before.pieces(group))
        piece = Piece(group, int(piece_id.rpartition("-")[2]))
        if self._open:
            self._show(None if has_gone else piece)
        holder = before if has_gone else self._draft
        return isolated(self._forms.look(holder.reading.edition, piece).name)

    def on_send(self, tap: Tap) -> None:
        if self._is_playable(tap):
            self.context.host.share_file(f"sesterce-{self._game}.toml", self._draft.text)

    def on_show_trial(self, tap: Tap) -> None:
        """Unfold the trial's panel and start it; or stop it and fold it away."""
        self._shows_trial = not self._shows_trial
        self._trial.stop()
        if self._shows_trial:
            self.on_try(tap)

    def on_try(self, tap: Tap) -> None:
        if self._is_playable(tap):
            self._trial.toggle(self._draft.reading.edition)

    def on_play(self, tap: Tap) -> None:
        if self._is_playable(tap):
            for_pad = self.chooses_box_for_pad(self._game)
            self.context.navigate("pad" if for_pad else f"setup={self._game}")

    def _is_playable(self, tap: Tap) -> bool:
        if found := mistakes(self._draft, self._forms.groups()):
            self._news = _("This box cannot be played yet. {mistake}", mistake=found[0].words)
        return not found

    # One piece.

    def on_open(self, tap: Tap) -> None:
        if piece := self._find(tap.arg):
            self._show(piece)

    def on_close(self, tap: Tap) -> None:
        if self._open:
            self._show(None)

    def on_check(self, tap: Tap) -> None:
        if piece := self._find(self._open):
            self._session.change(self._draft.checked(piece), piece.id)
            checked, total = shelf.count(self._draft, piece.group)
            self._news = _(
                "{name}: checked. That makes {checked} of {total}.",
                name=self._name(piece),
                checked=checked,
                total=total,
            )
            self._filter = self._filter._replace(name="")  # for the next card in the hand
            self._show(None)

    def on_add(self, tap: Tap) -> None:
        if (group := self._group(tap.arg)) and not self._open:
            piece = Piece(group, len(self._draft.pieces(group)))
            self._insert(piece, {"id": self._draft.unused_id("new")} | group.new)

    def on_copy(self, tap: Tap) -> None:
        if (piece := self._find(self._open)) and piece.id == tap.arg:
            fields, entry = self._draft.fields(piece), self._draft.entry(piece)
            entry["id"] = self._draft.unused_id(fields["id"].value)
            self._news = _("This is a copy of {name}.", name=self._name(piece))
            self._insert(piece._replace(number=piece.number + 1), entry)

    def _insert(self, piece: Piece, entry: Entry) -> None:
        if self._draft.can_add(piece.group):
            self._forms.adjust(self._draft.reading.edition, piece, None, entry)
            self._session.change(self._draft.added(piece, entry), piece.id)
            self._show(piece)

    def on_remove(self, tap: Tap) -> None:
        if not (piece := self._find(self._open)) or not self._draft.can_remove(piece.group):
            return
        try:
            without = self._draft.removed(piece)
        except BadEdition as error:
            [other] = locate(error.problems[0], self._draft, self._forms.groups())[1]
            why = _(
                "Change this card first, since it names this one: {name}.", name=self._name(other)
            )
            self._refusal = "remove", why
            return
        self._news = _("{name} is no longer in your box.", name=self._name(piece))
        self._session.change(without, piece.id)
        self._show(None)

    def _use_control(self, tap: Tap) -> None:
        """Change the open piece. A button's argument is its control's id, and then its value."""
        id, is_button, value = tap.arg.partition("=")
        value = value if is_button else tap.value
        if not (piece := self._find(self._open)) or not (control := self._form_of(piece).find(id)):
            return
        entry = self._draft.entry(piece)
        if refusal := edits.use(control, tap.act, value, entry, self._draft.fields(piece)):
            self._refusal = id, refusal
        elif tap.act == "write":
            self._change(piece, entry, gesture=id)
        else:
            self._change(piece, entry)
            self._asks_for_note = value == PLAIN
            self._announce(piece, id)

    on_choose = on_step = on_write = _use_control

    def _announce(self, piece: Piece, changed: str) -> None:
        """Tell a screen reader a stepper's new value, what the piece now does, and its mistakes."""
        control = self._form_of(piece).find(changed)
        value = [control.chosen.words] if control and control.kind == "stepper" else []
        found = mistakes(self._draft, self._forms.groups())
        tile = shelf.tile(self._forms, self._draft, piece, found)
        self.context.host.announce(" ".join([*value, tile.look.words, *tile.mistakes]))

    def on_paint(self, tap: Tap) -> None:
        """Give the painter a tap on one of its tools. A whole stroke is undone at once."""
        if not self._painter or not (piece := self._find(self._open)):
            return
        control = self._form_of(piece).controls[0]
        if control.kind == "drawing":
            rows = self._painter.tap(tap, control.field.value)
            if rows != control.field.value:
                drawing = "".join(f"{row}\n" for row in rows)
                self._change(piece, self._draft.entry(piece) | {control.id: drawing}, _STROKE)
                self._announce(piece, control.id)

    on_point = on_drag = on_nudge = on_paint
