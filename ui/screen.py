"""What every screen is, and what it is given."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

from engine.match_info import Seat
from ui.host import Host, Tap
from ui.sounds import Sound
from ui.store.deleted import RecentlyDeleted
from ui.store.matches import Arrival, MatchStore
from ui.store.profiles import ProfileStore
from ui.store.settings import Settings


class Navigate(Protocol):
    def __call__(self, fragment: str, replace: bool = False) -> None: ...


class LiveSession(Protocol):
    """This device's part in live play, as its host or as a guest. It outlives screens."""

    def party(self) -> Sequence[Seat]:
        """The seats to suggest for a new match, if guests are waiting for one."""

    def address(self) -> str:
        """The fragment that leads back to it, unless it has ended."""

    def close(self) -> None: ...


@dataclass
class Context:
    """What every screen is given: the browser, the stores, and the ways to redraw or leave."""

    host: Host
    matches: MatchStore
    profiles: ProfileStore
    settings: Settings
    redraw: Callable[[], None]
    draw: Callable[[dict[str, Any]], None]  # redraw with values that the screen has made already
    render: Callable[[str, dict[str, Any]], str]  # a template, by name
    navigate: Navigate
    reopen: Callable[[], None]  # start the screen afresh, from what is stored
    arrival: Arrival | None = None  # what a link has just done, for its table to tell
    live: LiveSession | None = None
    last_review: tuple[object, object] | None = None  # what the coach analysed, and what it found

    @property
    def deleted(self) -> RecentlyDeleted:
        return RecentlyDeleted(self.host.device, self.host.now())

    def play(self, sound: Sound) -> None:
        """Give a sound and its vibration, as far as the settings allow."""
        if self.settings.get("sound") == "on":
            self.host.sound(sound)
        if sound.buzz and self.settings.vibrates:
            self.host.vibrate(sound)


class Screen(ABC):
    template: ClassVar[str]
    tells_of_updates: ClassVar[bool] = False
    match_id: str | None = None  # the match to offer for download after a fault
    opened_from: "Screen | None" = None  # a form that this screen is a detour from

    def __init__(self, context: Context) -> None:
        self.context = context

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def values(self) -> dict[str, Any]:
        """What the template is given."""

    @property
    def is_ready(self) -> bool:
        """Whether it can be drawn and tapped. Until then the page is left as it is."""
        return True

    @property
    def state(self) -> str:
        """For `<html data-state>`."""
        return "menu"

    @property
    def moves(self) -> int | None:
        """For `<html data-moves>`."""
        return None

    def enter(self) -> None:
        self.context.redraw()

    def leave(self) -> None:  # noqa: B027
        """Drop whatever is still to come."""

    def plays(self, match_id: str) -> bool:
        return False

    def chooses_box_for_pad(self, game: str) -> bool:
        """Whether this game's box, if it is chosen from here, is for the score pad."""
        return self.opened_from is not None and self.opened_from.chooses_box_for_pad(game)

    def follow(self, fragment: dict[str, str]) -> bool:
        """Adapt to a new address, if it still names this screen."""
        return False

    def tap(self, tap: Tap) -> None:
        """`data-act="x"` calls `on_x`. A tap meant for the screen before is dropped."""
        if handler := getattr(self, f"on_{tap.act}", None):
            handler(tap)


class NoScreen(Screen):
    """Until the next screen is ready, the page is left as it is."""

    is_ready = False

    def title(self) -> str:
        return ""

    def values(self) -> dict[str, Any]:
        return {}


class Redirect(NoScreen):
    """Replaces its address with another at once."""

    def __init__(self, context: Context, fragment: str) -> None:
        super().__init__(context)
        self._fragment = fragment

    def enter(self) -> None:
        self.context.navigate(self._fragment, replace=True)
