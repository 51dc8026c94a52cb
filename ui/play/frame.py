"""What the screens that show a table share: its sheets, and the status line's remarks."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from ui.host import Tap
from ui.play import log
from ui.screen import Context, Screen
from ui.tables import load_cover, load_guide, load_table
from ui.tables.guide import Passage
from ui.tables.scene import AnyScene
from ui.tables.table import AnyTable, Cover

REMARK = 5000  # milliseconds before a remark gives way to the prompt again
LOG_PAGE = 25  # entries that the sheet shows at first, and then adds: each has a face to draw
LOG_IN_MARGIN = 5  # entries beside a wide table; the whole log is a sheet

Actions = Mapping[str, Callable[[Tap], None]]  # by `data-act`


class Offer(NamedTuple):
    """A button in the status line. Its id is its act."""

    act: str
    glyph: str
    label: str
    urgent: bool = True


class Beacons(NamedTuple):
    """The ids of what is ringed: a control to tap, and something to look at."""

    tap: str = ""
    look: str = ""


class StatusLine(NamedTuple):
    """The line at the top of the table, and what it points to."""

    words: str
    speaker: str = ""  # the glyph of the coach or the lesson, when the words are theirs
    offer: Offer | None = None
    beacons: Beacons = Beacons()
    shakes: int = 0  # it shakes whenever this changes to another number than 0


@dataclass(frozen=True)
class FrameContext:
    """What `frame.html` is given. Each screen extends it with what its own template needs."""

    cover: Cover
    table: AnyTable
    scene: AnyScene
    layout: object
    status: StatusLine
    sheet: str
    can_look_back: bool
    log: Sequence[log.Entry]
    log_goes_on: bool  # there are earlier entries
    open_entry: str  # the id of the entry whose lines are shown
    passages: Sequence[Passage]
    other_version: str  # of the match's box, if this device now has another; for the rules sheet


class FramedScreen(Screen):
    """A screen with a game's table in it."""

    can_look_back = True

    def __init__(
        self, context: Context, game: str, place: tuple[str, str], fragment: dict[str, str]
    ) -> None:
        """`place` is the key and the value that name this screen in a fragment."""
        super().__init__(context)
        self.game, self.table = game, load_table(game)
        self.sheet = fragment.get("show", "")
        self.remark = ""  # why the last tap did nothing
        self._place = place
        self._sheet_pushed = False
        self._remarks = 0
        self._open_entry = ""
        self._log = log.Log(self.table)
        self._log_length = LOG_PAGE

    @abstractmethod
    def actions(self) -> Actions:
        """What each kind of tap does."""

    @abstractmethod
    def template_context(self) -> FrameContext: ...

    @abstractmethod
    def refresh(self) -> None:
        """Redraw, and tell the screen reader."""

    def title(self) -> str:
        return load_cover(self.game).title

    def values(self) -> dict[str, Any]:
        return vars(self.template_context())

    def tap(self, tap: Tap) -> None:
        if action := self.actions().get(tap.act):
            action(tap)

    def leave(self) -> None:
        self.remark = ""

    def follow(self, fragment: dict[str, str]) -> bool:
        key, value = self._place
        if fragment.get(key) != value or not self.is_ready:
            return False
        self._sheet_pushed = False
        self.set_sheet(fragment.get("show", ""))
        self.context.redraw()
        return True

    def frame_context(self, scene: AnyScene, status: StatusLine, sheet: str) -> FrameContext:
        table = self.table
        if self.remark:
            status = status._replace(words=self.remark, speaker="", shakes=self._remarks)
        most = self._log_length if sheet == "log" else LOG_IN_MARGIN
        entries = self._log.entries(scene, most + 1)
        return FrameContext(
            cover=load_cover(self.game),
            table=table,
            scene=scene,
            layout=table.layout(scene),
            status=status,
            sheet=sheet,
            can_look_back=self.can_look_back,
            log=entries[:most],
            log_goes_on=len(entries) > most,
            open_entry=self._open_entry,
            passages=load_guide(self.game).position(scene) if sheet == "position" else [],
            other_version=self._other_version(scene) if sheet == "rules" else "",
        )

    def _other_version(self, scene: AnyScene) -> str:
        from ui.store.editions import EditionStore  # a match needs it for nothing else

        edition = scene.view.setup.edition
        latest = EditionStore(self.context.host.device).latest(edition)
        return "" if latest is edition else latest.version

    def say(self, remark: str) -> None:
        """Put a remark in the status line for a few seconds."""
        self.remark = remark
        self._remarks += 1
        self.context.host.after(REMARK, partial(self._end_remark, self._remarks))
        self.refresh()

    def _end_remark(self, number: int) -> None:
        if self.remark and number == self._remarks:
            self.remark = ""
            self.refresh()

    def set_sheet(self, sheet: str) -> None:
        """Take note of the sheet that the address now names."""
        self.sheet = sheet

    def open_sheet(self, sheet: str) -> None:
        """Show a sheet. It has an address of its own, so that the back button closes it."""
        self.context.host.go(f"{'='.join(self._place)}&show={sheet}", replace=bool(self.sheet))
        self._sheet_pushed = self._sheet_pushed or not self.sheet
        self.set_sheet(sheet)
        self.context.redraw()

    def close_sheet(self) -> None:
        """Close any sheet. The caller redraws."""
        if self._sheet_pushed:
            self.context.host.back()
        elif self.sheet:
            self.context.host.go("=".join(self._place), replace=True)
        self._sheet_pushed = False
        self.set_sheet("")

    def sheet_actions(self) -> Actions:
        def close(_tap: Tap) -> None:
            self.close_sheet()
            self.context.redraw()

        def open_entry(tap: Tap) -> None:
            self._open_entry = "" if tap.arg == self._open_entry else tap.arg
            self.context.redraw()

        def lengthen_log(_tap: Tap) -> None:
            self._log_length += LOG_PAGE
            self.context.redraw()

        return {
            "show": lambda tap: self.open_sheet(tap.arg),
            "close": close,
            "entry": open_entry,
            "earlier": lengthen_log,
        }
