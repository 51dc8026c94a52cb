"""Changes an edition's text, and leaves its comments and layout as they are.

The text is cut at its headers, and tomlkit is given only the block that changes: a whole file would
take it too long for a tap. It is `strict_toml`, and its keys may be in any spelling.
"""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import tomlkit
from tomlkit.items import InlineTable, Item, Table

from engine.edition import folded
from engine.formats.loose_toml import VERBATIM

Values = Mapping[str, Any]  # by key; None removes the key
_PLAIN_ROWS = re.compile(r'([^\\"\x00-\x1f\x7f]+\n)+')  # such as a map's, with nothing to escape


class _Block(NamedTuple):
    """A table with those inside it, or else the keys before the first header."""

    key: str
    body: str
    above: str = ""  # the comments and blank lines before its header
    spelling: str = ""  # of its key, in the file


def set_keys(text: str, values: Values) -> str:
    """Set keys at the top of the file."""
    blocks = _blocks(text)
    for key, value in values.items():
        [at, *_others] = _places(blocks, key) or [0]
        blocks[at] = _updated(blocks[at], lambda document: document, {key: value})
    return _joined(blocks)


def set_entry_keys(text: str, key: str, index: int, values: Values) -> str:
    """Set keys of one entry in a list."""
    blocks = _blocks(text)
    at, index = (places[index], 0) if (places := _places(blocks, key)) else (0, index)
    blocks[at] = _updated(blocks[at], lambda top: top[_as_written(top, key)][index], values)
    return _joined(blocks)


def insert_entry(text: str, key: str, index: int, entry: Values) -> str:
    """Add an entry to a list: after the one before `index`, or as its only one."""
    blocks = _blocks(text)
    places = _places(blocks, key)
    top: Any = tomlkit.parse(blocks[0].body)
    if (written := _as_written(top, key)) in top:
        top[written].insert(index, _item(entry))
        blocks[0] = _rewritten(blocks[0], top.as_string())
    else:
        spelling = blocks[places[0]].spelling if places else key
        header = key if spelling == key else _inline(spelling)
        body = f"[[{header}]]\n" + "".join(f"{name} = {_inline(entry[name])}\n" for name in entry)
        blocks.insert(places[index - 1] + 1 if places else len(blocks), _Block(key, body, "\n"))
    return _joined(blocks)


def remove_entry(text: str, key: str, index: int) -> str:
    """Remove an entry. The comments above it stay, since they may be about the whole list."""
    blocks = _blocks(text)
    if places := _places(blocks, key):
        above = blocks[places[index]].above.rstrip()
        blocks[places[index]] = _Block("", above and above + "\n")
    else:
        top: Any = tomlkit.parse(blocks[0].body)
        del top[_as_written(top, key)][index]
        blocks[0] = _rewritten(blocks[0], top.as_string())
    return _joined(blocks)


def _places(blocks: list[_Block], key: str) -> list[int]:
    return [at for at, block in enumerate(blocks) if block.key == key]


def _joined(blocks: list[_Block]) -> str:
    return "".join(block.above + block.body for block in blocks)


def _blocks(text: str) -> list[_Block]:
    blocks: list[_Block] = []
    for above, header, body in _tables(text if text.endswith("\n") else text + "\n"):
        key, content = next(iter(tomllib.loads(header).items()), ("", None))
        earlier = _places(blocks, folded(key))
        if earlier and not isinstance(content, list):  # as `[characters.power]` is
            parent = blocks[earlier[-1]]
            blocks[earlier[-1]] = parent._replace(body=parent.body + above + body)
        else:
            blocks.append(_Block(folded(key), body, above, key))
    return blocks


def _tables(text: str) -> Iterator[tuple[str, str, str]]:
    """For the top of the file, then for each table: what is above it, its header and its text."""
    bare = VERBATIM.sub(lambda found: (" " if found[0][0] == "#" else "x") * len(found[0]), text)
    above = header = ""
    start = end_of_keys = position = depth = 0
    for line in bare.split("\n"):
        end = position + len(line) + 1
        if depth == 0 and line.lstrip().startswith("["):
            # Comments that touch a table's last key are its own.
            gap = text.find("\n\n", max(end_of_keys - 1, 0), position)
            cut = gap + 1 if gap >= 0 else end_of_keys
            yield above, header, text[start:cut]
            above, header, start = text[cut:position], text[position:end], position
        if line.strip():
            depth += line.count("[") - line.count("]")
            end_of_keys = end
        position = end
    yield above, header, text[start:]


def _updated(block: _Block, find: Callable[[Any], Any], values: Values) -> _Block:
    document = tomlkit.parse(block.body)
    _update(find(document), values)
    return _rewritten(block, document.as_string())


def _rewritten(block: _Block, body: str) -> _Block:
    """The block with a new body. A comment that went with a key gets a line of its own."""
    lost = Counter(_comments(block.body)) - Counter(_comments(body))
    return block._replace(body=body + "".join(f"{comment}\n" for comment in lost.elements()))


def _comments(text: str) -> list[str]:
    return [found for found in VERBATIM.findall(text) if found.startswith("#")]


def _update(table: Any, values: Values) -> None:
    for key, value in values.items():
        old = table.get(written := _as_written(table, key))
        if isinstance(old, Table) and not old.is_super_table() and isinstance(value, dict):
            gone = dict.fromkeys(name for name in map(folded, old) if name not in value)
            _update(old, gone | value)
            continue
        has_dotted_keys = isinstance(old, Mapping) and not isinstance(old, InlineTable)
        if old is not None and (value is None or has_dotted_keys):
            del table[written]
        if value is not None:
            table[written] = _item(value)


def _as_written(table: Any, key: str) -> str:
    return next((written for written in table if folded(written) == key), key)


def _item(value: object) -> Item:
    return tomlkit.value(_inline(value))


def _inline(value: Any) -> str:
    """A value on one line, spaced as in the standard files."""
    if isinstance(value, dict):
        pairs = ", ".join(f"{key} = {_inline(inner)}" for key, inner in value.items())
        return f"{{ {pairs} }}" if value else "{}"
    if isinstance(value, str) and _PLAIN_ROWS.fullmatch(value):
        return f'"""\n{value}"""'
    item: Item = tomlkit.item(value)
    return item.as_string()
