"""Opening the editor, and reading what it has stored."""

from sesterce import load_edition
from tests.page.stage import Stage
from ui.store.editions import EditionStore


def editor(game, piece="", language="en", device=None, file=None):
    """The editor, on a device's box or a loaded file, with a piece's sheet open if one is named."""
    if file:
        device = Stage(f"#box={game}", language, device=device).tap("load", file=file).device
    stage = Stage(f"#edit={game}", language, device=device).settle()
    return stage.tap(f"piece-{piece}") if piece else stage


def stored_text(stage, game):
    """The draft if there is one, or else the box in use."""
    boxes = EditionStore(stage.device)
    box = boxes.in_use(game)
    return boxes.draft(box) or box.toml


def playable(stage, game):
    """What a new match would be played with."""
    return load_edition(EditionStore(stage.device).in_use(game).toml.encode())


def words(stage):
    return stage.find("piece-words").text
