"""TOML as people type it: in any letter case, and with a word processor's spaces."""

import re
import tomllib
from itertools import accumulate
from typing import Any

from engine.errors import BadEdition, problem

MAX_DEPTH = 20
# Strings and comments. One that is never closed runs on, and tomllib then says so.
VERBATIM = re.compile(
    r'("""(?:[^"\\]++|\\.?|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.?)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+)",
    re.DOTALL,
)
_ODD_SPACE = re.compile(r"[^\S\n \t]|[\u200b\ufeff]")
_DEEP_KEY = re.compile(rf"(?:\.[^.=,\]\n]*+){{{MAX_DEPTH}}}")
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


def strict_toml(text: str) -> str:
    """The text as a strict parser takes it. Strings and comments stay as they are."""
    return "".join(_strict_parts(_with_plain_line_ends(text)))


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _strict_parts(text: str) -> list[str]:
    """What is bare, then a string or a comment, and so on in turn."""
    parts = VERBATIM.split(text)
    parts[::2] = [_ODD_SPACE.sub(" ", bare).lower() for bare in parts[::2]]
    return parts


def read_toml(text: str) -> dict[str, Any]:
    text = _with_plain_line_ends(text)
    parts = _strict_parts(text)
    _refuse_deep_nesting("".join(parts[::2]))
    try:
        return tomllib.loads("".join(parts))
    except ValueError as error:
        raise _syntax_error(text, str(error)) from None


def _refuse_deep_nesting(bare: str) -> None:
    """The parser would recurse on brackets, and take quadratic time on a dotted key."""
    depths = accumulate(map(_STEPS.__getitem__, re.findall(r"[][{}]", bare)))
    if max(depths, default=0) > MAX_DEPTH or _DEEP_KEY.search(bare):
        raise BadEdition(problem("nested_too_deeply", most=MAX_DEPTH))


def _syntax_error(text: str, detail: str) -> BadEdition:
    lines = text.split("\n")
    if found := re.search(r"\(at line (\d+), column \d+\)$", detail):
        line = int(found[1])
    else:  # the parser met the end of the file, or a number too long to convert
        line = text.count("\n", 0, _start_of_the_trouble(text)) + 1
    return BadEdition(
        problem("not_valid_toml", line=line, text=lines[line - 1].strip(), detail=detail)
    )


def _start_of_the_trouble(text: str) -> int:
    for found in VERBATIM.finditer(text):
        if found[0][0] != "#" and found.end() == len(text):
            return found.start()
    long_number = re.search(r"[\d_]{100}", text)
    return long_number.start() if long_number else len(text.rstrip())
