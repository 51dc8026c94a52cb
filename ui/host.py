"""What the screens need from the page. `ui.browser` provides it, and tests provide their own."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from ui.network import Network
from ui.sounds import Sound

# "Tuesday 5 January 2027", "5 Jan 2027", "January 2027" and "Tue".
DayStyle = Literal["full", "short", "month", "weekday"]


class Tap(NamedTuple):
    """A control was used. The fields are its `data-act`, `data-arg` and `data-token`."""

    act: str
    arg: str = ""
    token: int | None = None
    id: str = ""  # the control's own
    value: str = ""  # of a field
    file: bytes = b""  # of a file field, cut just past the largest that we read


class Question(NamedTuple):
    game: str  # whose code the worker needs
    pickled: bytes
    wheels: Sequence[str] = ()  # the add-ons that it must install first
    outlives_screen: bool = False  # `drop_questions` spares it


class AddOn(NamedTuple):
    """A bot that the webmaster has put on the site."""

    name: str
    games: Sequence[str]
    wheels: Sequence[str]


class Installation(NamedTuple):
    """How this copy of the site stands on the device."""

    offline: bool = False  # it now works with no network
    update: bool = False  # a newer release is downloaded
    other_tabs: bool = False  # and cannot start while they are open
    button: bool = False  # the browser can install it at a tap
    by_hand: Literal["", "iphone", "mac"] = ""  # in Safari, which installs through its own menus


class Installer(Protocol):
    def status(self) -> Installation: ...

    def check(self) -> None:
        """Have the offline copy checked and repaired. The status follows."""

    def install(self) -> None: ...

    def update(self) -> None:
        """Reload into the newer release."""


class Storage(Protocol):
    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> bool:
        """False if the text will not outlive the page: storage is full or forbidden."""

    def is_kept(self, key: str) -> bool:
        """False if the key's last text is only held in memory, because its write failed."""

    def remove(self, key: str) -> None: ...

    def names(self) -> list[str]: ...


class Host(Protocol):
    device: Storage  # outlives the tab
    tab: Storage  # outlives a reload
    installer: Installer
    embed: str | None  # inside another page, what tells this table from any other
    add_ons: Sequence[AddOn]
    can_vibrate: bool

    def draw(self, markup: str, motion: float, /) -> None:
        """Morph the page to this markup. `motion` scales how long pieces take to move."""

    def describe(self, title: str, language: str, state: str, moves: int | None) -> None: ...

    def set_theme(self, theme: str) -> None: ...

    def sound(self, sound: Sound) -> None:
        """Play a sound in place of the last. Nothing is heard before the first tap."""

    def vibrate(self, sound: Sound) -> None:
        """Give the sound's buzz, except before the first tap and under reduced motion."""

    def announce(self, text: str) -> None:
        """Give a screen reader this text in place of the last."""

    def publish(self, kind: str, detail: dict[str, Any]) -> None:
        """Tell the page that embeds this one, if any: "ready", "move" or "end"."""

    def address(self) -> tuple[str, str]:
        """The query and the fragment, without their `?` and `#`."""

    def go(self, fragment: str, *, replace: bool = False) -> None:
        """Change the address, dropping any query. The app is not told."""

    def back(self) -> None: ...

    def reload(self) -> None: ...

    def after(self, milliseconds: float, then: Callable[[], None]) -> None: ...

    def now(self) -> int:
        """Milliseconds since 1970."""

    def date(self, milliseconds: int) -> str:
        """In the page's language."""

    def today(self) -> str:
        """The date where the device is, by its own clock, such as "2027-01-05"."""

    def day_words(self, day: str, style: DayStyle) -> str:
        """A date such as "2027-01-05", or a part of it, in the page's language."""

    def site(self) -> str:
        """The page's whole address, without query or fragment."""

    def share(self, link: str, copied: Callable[[], None], words: str = "") -> None:
        """Offer a link, after any words, in the device's share sheet or else the clipboard."""

    def copy(self, text: str, copied: Callable[[], None]) -> None: ...

    def keep_storage(self) -> None:
        """Ask the browser not to clear what is stored."""

    def has_part(self, part: str) -> bool:
        """Whether a part of the page, such as a game, has arrived and can be imported."""

    def load_parts(self, parts: list[str], then: Callable[[bool], None]) -> None:
        """Fetch parts by name. `then` is told whether all of them arrived."""

    def wake_bots(self) -> None:
        """Start the worker ahead of its first question."""

    def ask_worker(self, question: Question, then: Callable[[str | None], None]) -> None:
        """`then` is given None if a second worker has hung or died on it, as the first did."""

    def drop_questions(self) -> None:
        """None of those asked so far will be answered, unless it outlives its screen."""

    def network(self) -> Network:
        """The way to other devices in the room. The part "live" must have arrived."""

    def download(self, name: str, text: str) -> None: ...

    def share_file(self, name: str, text: str) -> None:
        """Offer a text file in the device's share sheet, or else as a download."""

    def share_picture(self, name: str, markup: str) -> None:
        """Paint SVG markup as a PNG, and offer it in the device's share sheet or as a download."""

    def report(self, details: str) -> None:
        """Tell the console of a fault."""
