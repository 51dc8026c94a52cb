"""Random edits through the editor's own controls, on files laid out in every way."""

import re
import tomllib

import pytest

from engine.formats.edition_files import read_draft
from engine.rng import Rng
from sesterce import GAMES, BadEdition, load_edition
from tests.boxes import edited_file, file_of
from tests.editor.hands import editor, stored_text
from ui.host import Tap

TYPED = ("Zaza", 'a "b" \\ # c', "  ", "l’été <b>{0}", "\x1b\x7f\ud800x", "7", "1001", "é" * 500)
TAPS = 22


def commented(game):
    """With a comment above each block, and beside every key."""
    text, numbers = edited_file(game).decode(), iter(range(10_000))
    text = re.sub(r"(?m)^\[", lambda _: f"# above {next(numbers)} [[x]]\n[", text)
    beside = r'(?m)^\w+ = (?!""").*'
    return re.sub(beside, lambda line: f"{line[0]}  # beside {next(numbers)}", text).encode()


def on_few_lines(game):
    return file_of(tomllib.loads(edited_file(game).decode()))


def typed_loosely(game):
    """With dotted keys, tables under headers of their own, capitals and Windows' line ends."""
    text = edited_file(game).decode()
    text = re.sub(r"(?m)^name = \{ en = (.*), fr = (.*) \}", r"Name.en = \1\nName.fr = \2", text)
    top, *blocks = re.split(r"(?m)^(?=\[\[)", text)
    for block in blocks:
        key = block[2:].partition("]")[0]
        entry, _, origin = block.partition("origin = { ")
        top += f"{entry}[{key}.origin]\n".replace(f"[{key}", f'["{key.title()}"') + origin.replace(
            ", ", "\n"
        ).replace(" }", "")
    top = top.replace("left_out_by_two =", "left-out-by-two =").replace('"gaul"\n', '"Gaul"\n')
    return top.rstrip().replace("\n", "\r\n").encode()


def a_tap(stage, rng):
    """Any control that changes the box, or leads to one that does."""
    scope = "dialog" if stage.select("dialog") else ":is(.bar, #finder, #shelf)"
    controls = stage.select(f"{scope} [data-act]:not([data-act=point], #search)")
    act = rng.choice(sorted({e.tap.act for e in controls} - {"close", "check"}))
    control = rng.choice([e for e in controls if e.tap.act == act])
    if control.tag == "select":
        option = rng.choice(control.node.css("option"))
        return control.tap._replace(value=option.attributes["value"] or "")
    return control.tap._replace(value=rng.choice(TYPED))


def wander(stage, game, rng):
    """Tap on, and after each tap compare the stored file with what the page plays from."""
    for number in range(TAPS):
        if number % 9 == 8 and stage.find("close"):
            stage.tap(rng.choice([i for i in ("check", "copy", "remove") if stage.find(i)]))
        elif not stage.find("close") and number % 2:
            stage.send(rng.choice(stage.select("#shelf [data-act]") or stage.select("#undo")).tap)
        else:
            stage.send(a_tap(stage, rng))
        shown, text = stage.settle().app.screen.values()["box"], stored_text(stage, game)
        assert read_draft(game, text).edition == shown
        yield text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "layout"),
    [*((game, commented) for game in GAMES), ("cleocatra", on_few_lines), ("egypt", typed_loosely)],
)
def test_the_file_reads_back_equal_and_all_can_be_undone(game, layout):
    file = layout(game)
    stage = editor(game, file=file)
    texts = [file.decode(), *wander(stage, game, Rng(game, layout.__name__))]
    assert len(set(texts)) > 3
    assert re.findall(r"# above \d+", texts[-1]) == re.findall(r"# above \d+", texts[0])
    if stage.find("mistakes"):
        with pytest.raises(BadEdition):
            load_edition(texts[-1].encode())
    else:
        assert load_edition(texts[-1].encode()).game == game
    stage.reload()
    while "aria-disabled" not in stage.find("undo").attributes:
        stage.send(Tap("undo"))
    assert stored_text(stage, game) == texts[0]
