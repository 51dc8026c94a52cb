"""Shows the `<dialog>` that a screen draws as a modal one.

The browser then puts it on top, keeps the rest of the page out of reach, and gives the focus back
when it closes. The markup says `open`, or a redraw would take that attribute away.
"""

from typing import Any

from pyscript import document

from ui.browser import focus


def current() -> Any:
    """The sheet on show, if any."""
    return document.querySelector("dialog")


def close_unless_in(markup: str) -> None:
    """Close the sheet if this markup drops it: one that is just removed gives no focus back."""
    sheet = current()
    if sheet and f' id="{sheet.id}"' not in markup and not focus.is_in_host_page():
        sheet.close()


def show() -> None:
    sheet = current()
    if sheet and not sheet.matches(":modal"):
        sheet.removeAttribute("open")
        sheet.inert = focus.is_in_host_page()  # an inert dialog takes no focus as it opens
        sheet.showModal()
        sheet.inert = False


def is_on_backdrop(event: Any) -> bool:
    """Whether the pointer is beside the sheet. The browser names the sheet as the target then."""
    if event.target.tagName != "DIALOG":
        return False
    box = event.target.getBoundingClientRect()
    return not (box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom)
