"""Crowded positions by name, for the sweep of layouts in `e2e/test_layout.py`."""

from sesterce import Match
from tests.helpers import fullest, until

LONG_ROW = """
2:play mordicus b, 0:play alambix a, 0:power, 1:refresh, 1:discard jolitorax, 1:done,
2:play asterix c, 0:play obelix a, 0:pay boar, 1:play cetautomatix b, 1:decline, 2:bonus,
2:potion a-gaul-2, 1:choose fish, 1:side roman, 1:choose potion, 1:play idefix b, 1:decline,
2:play joligibus b, 2:power, 0:play malosinus c, 0:decline, 1:play epidemais a,
1:discard aplusbegalix, 1:discard caius_bonus, 1:power, 2:play cesar b, 2:pay legionary,
0:play baba a, 0:power, 1:refresh, 1:done, 2:play numerobis c, 0:play tragicomix a,
1:play ocatarinetabellatchitchix b, 1:discard septantesix, 2:choose fish, 2:side gaul,
2:play assurancetourix c, 0:play idefix a, 0:decline, 1:play garovirus b, 2:bonus, 2:repeat b,
0:bonus, 0:repeat c, 1:play prolix a, 2:play cetautomatix b, 2:power, 0:play assurancetourix a,
0:power, 1:choose fish, 1:side roman, 1:play epidemais b, 1:discard abraracourcix,
1:discard prolix, 1:power, 2:bonus, 2:fish c-roman-1, 0:play joligibus c, 0:power, 1:bonus,
1:potion b-roman-1, 2:bonus, 2:fish c-gaul-1, 0:bonus, 0:fish b-gaul-1, 1:bonus,
1:boar c-gaul-3, 2:play asterix c, 2:decline, 0:play agecanonix a, 0:target b-gaul-1,
1:play brutus b, 1:decline, 2:choose potion, 2:side gaul, 2:play numerobis b,
0:play ielosubmarine a, 1:bonus, 1:repeat b, 1:target b-gaul-1, 2:play pepe c,
2:target c-roman-2, 0:refresh, 0:done, 1:bonus, 1:fish c-gaul-5, 2:play falbala c
"""


def long_row():
    match = Match("company", 3, 342, first=2)
    for step in LONG_ROW.split(","):
        seat, move = step.strip().split(":")
        match.play(int(seat), move)
    return match


def most_buttons():
    """A power that offers the three bonuses, and may be skipped."""
    offered = {"choose potion", "decline"}
    return until(Match("company", 3, 0), lambda match: offered <= {*match.legal_moves(0)})


def positions():
    return {
        "a long row": long_row(),
        "most buttons": most_buttons(),
        "the largest hand": fullest(Match("company", 4, 1), lambda view: len(view.hand)),
        "most characters": fullest(Match("company", 4, 2), lambda view: sum(map(len, view.rows))),
    }
