"""The file that an owner starts from: the standard edition, with its comments in one language."""

import re

from engine.formats.edition_files import built_in_text
from engine.game import AnyGame
from ui.i18n import language


def starter_file(game: AnyGame, name: str) -> str:
    """The standard file under a name of ours, with the comments of the page's language.

    In a built-in file `#` begins an English comment, and `#fr` a French one.
    """
    own = "#" if language() == "en" else f"#{language()}"
    lines = []
    for line in built_in_text(game).splitlines():
        if not (comment := re.fullmatch(r"(#[a-z]*)( .*)?", line)):
            lines.append(f'name = "{name}"' if line == 'name = "standard"' else line)
        elif comment[1] == own:
            lines.append("#" + (comment[2] or ""))
    return "\n".join(lines) + "\n"
