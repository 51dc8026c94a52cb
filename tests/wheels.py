"""Add-on bots that misbehave, each in its own way."""

from zipfile import ZipFile

UNRULY = """
import html.parser, wave  # the page has no use for these, nor for this codec
"e".encode("cp1252")

from sesterce import make_bot

class Raises:
    games = ("parlett",)
    def __init__(self, game, seed): pass
    def choose(self, view, moves): raise KeyError("oops")

class Hangs(Raises):
    def choose(self, view, moves):
        while True: pass

class Cheats(Raises):
    def choose(self, view, moves): return "bid 11"

class Chess(Raises):
    games = ("chess",)

def easy(game, seed): return make_bot(game, "easy", seed)
easy.games = ("parlett", "egypt")
"""
BOTS = {"raises": "Raises", "hangs": "Hangs", "cheats": "Cheats", "copycat": "easy"}


def unruly_wheel(folder, bots=BOTS, name="unruly-1.0-py3-none-any.whl"):
    entries = "".join(f"{bot} = unruly:{factory}\n" for bot, factory in bots.items())
    info = "unruly-1.0.dist-info"
    with ZipFile(folder / name, "w") as wheel:
        wheel.writestr("unruly.py", UNRULY)
        metadata = "Metadata-Version: 2.1\nName: unruly\nVersion: 1.0\nRequires-Dist: sesterce\n"
        wheel.writestr(f"{info}/METADATA", metadata)
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")
        wheel.writestr(f"{info}/entry_points.txt", f"[sesterce.bots]\n{entries}")
    return folder / name
