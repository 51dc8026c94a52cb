"""Hands a link, a text or a file to the player: by share sheet, clipboard or download."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_once_callable, to_js
from pyscript import document, window

from ui.browser import sheets

_DOWNLOAD_TIME = 60_000  # milliseconds that the browser is given to read a file


def share(link: str, copied: Callable[[], None], words: str) -> None:
    """Offer the link in the device's share sheet, or copy it where that is missing or refused."""
    # As one text, since some apps that are given both a text and a link keep only one.
    text = f"{words}\n{link}" if words else link
    _share_or({"text" if words else "url": text}, lambda: copy(text, copied))


def copy(text: str, copied: Callable[[], None]) -> None:
    """Put the text on the clipboard, and call `copied` if that worked."""

    def by_selection(_refusal: Any = None) -> None:
        if _copy_selection(text):
            copied()

    if hasattr(window.navigator, "clipboard"):
        window.navigator.clipboard.writeText(text).then(lambda _done: copied(), by_selection)
    else:
        by_selection()


def download(name: str, text: str) -> None:
    """Save a file. An app installed on iOS cannot download, so it uses the share sheet."""
    # A phone adds the ending that goes with the type, if the name has another.
    kind = "application/json" if name.endswith(".json") else "application/octet-stream"
    file = window.File.new(to_js([text]), name, to_js({"type": kind}))
    navigator = window.navigator
    # An app installed on a Mac is `standalone` too, but has no touch screen.
    if getattr(navigator, "standalone", False) and navigator.maxTouchPoints:
        _share_or({"files": [file]}, lambda: _save(file))
    else:
        _save(file)


def share_file(name: str, text: str) -> None:
    """Offer a text file in the share sheet, or save it where that is missing or refused."""
    # Chrome shares only a few kinds of file, and knows them by their ending.
    file = window.File.new(to_js([text]), f"{name}.txt", to_js({"type": "text/plain"}))
    _share_or({"files": [file]}, lambda: download(name, text))


def share_canvas(name: str, canvas: Any) -> None:
    """Offer a canvas as a PNG in the share sheet, or save it where that is missing or refused."""

    def offer(blob: Any) -> None:
        file = window.File.new(to_js([blob]), name, to_js({"type": blob.type}))
        _share_or({"files": [file]}, lambda: _save(file))

    canvas.toBlob(create_once_callable(offer))


def _share_or(data: dict[str, Any], otherwise: Callable[[], None]) -> None:
    def refused(error: Any) -> None:
        if error.name != "AbortError":  # which is the player closing the share sheet
            otherwise()

    if hasattr(window.navigator, "share"):
        window.navigator.share(to_js(data)).catch(refused)
    else:
        otherwise()


def _copy_selection(text: str) -> bool:
    """Copy in the older way, which needs neither HTTPS nor the leave of a page that embeds us."""
    focused, field = document.activeElement, document.createElement("textarea")
    field.value, field.readOnly, field.className = text, True, "clipboard-source"
    (sheets.current() or document.body).append(field)
    field.focus()
    field.setSelectionRange(0, field.textLength)
    copied = bool(document.execCommand("copy"))
    field.remove()
    focused.focus(preventScroll=True)
    return copied


def _save(file: Any) -> None:
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(file), file.name
    link.click()
    release = create_once_callable(lambda: window.URL.revokeObjectURL(link.href))
    window.setTimeout(release, _DOWNLOAD_TIME)
