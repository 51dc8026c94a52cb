"""Positions of `company`, written out."""

from engine.formats.setup import make_setup
from engine.games.company.game import GAME
from engine.games.company.mechanics import pieces
from engine.games.company.moves import SPOTS
from engine.rng import Rng
from sesterce import load_edition
from tests.boxes import edited_file
from tests.helpers import played

# Albums whose rules act only when they are revealed, so not in a position that starts with them.
QUIET = ("soothsayer", "caesars_gift", "banquet", "great_crossing")


def edited(*changes):
    return load_edition(edited_file("company", *changes))


class Table:
    """Seat 0 is to play: with the Gauls on album `a`, and the Romans on the last one.

    Rows are given by side, as `a_roman="brutus -cesar +joligibus"`: minus for knocked out, plus
    for a potion. The last character written on an album is the last played there.
    """

    def __init__(self, *hands, players=2, albums=(), coming="normans", edition=None, **rows):
        setup = make_setup(GAME, players, 1, None, 0, edition)
        self.state = state = GAME.start(setup, Rng(1))
        self.events = []
        box = setup.edition
        laid = [*albums, *(album for album in QUIET if album not in (*albums, coming))][:players]
        state.albums = [box.albums[album] for album in laid]
        state.shelf = [*(album for album in box.albums if album not in (*laid, coming)), coming]
        for seat, hand in enumerate(hands):
            state.hands[seat] = sorted(map(self._take, hand.split()))
        for name, row in rows.items():
            for word in row.split():
                self._place(SPOTS[f"{name.replace('_', '-')}-1"][0], word)
        state.waiting, state.acting, state.next_seat = (0,), True, 1

    def _take(self, card):
        self.state.pile.remove(card)
        return card

    def _place(self, side, word):
        state = self.state
        state.last_played[side // 2] = state.played = state.played + 1
        heroes, spot = set(state.heroes), (side, len(state.rows[side]))
        pieces.enter(state, side, self._take(word.lstrip("+-")), state.played)
        if word[0] == "-":
            pieces.knock_out(state, 0, spot, None)
            state.heroes = heroes
        if word[0] == "+":
            pieces.gain(state, 0, "potion", None)
            pieces.give_potion(state, 0, spot, None)

    def holding(self, seat, albums=0, **tokens):
        state = self.state
        for token, count in tokens.items():
            state.stock[token] -= count - state.tokens[seat][token]
            state.tokens[seat][token] = count
        state.won[seat] += tuple(state.shelf.pop(0) for _ in range(albums))
        return self

    def play(self, *moves):
        for move in moves:
            self.events += played(GAME, self.state, self.seat, move)
        return self

    @property
    def seat(self):
        return self.state.waiting[0]

    @property
    def moves(self):
        return list(GAME.legal_moves(self.state, self.seat))

    def offers(self, word):
        return [move.partition(" ")[2] for move in self.moves if move.split()[0] == word]

    def refusal(self, move):
        assert move not in self.moves
        return GAME.why_not(self.state, self.seat, move).code

    def row(self, name):
        row = self.state.rows[SPOTS[f"{name}-1"][0]]
        return " ".join("-" * f.down + "+" * f.potion + f.card for f in row)

    def force(self, name):
        return self.state.forces[SPOTS[f"{name}-1"][0]]

    def tokens(self, token):
        return [held[token] for held in self.state.tokens]

    def told(self, code):
        return [event.values for event in self.events if event.code == code]

    @property
    def hand_sizes(self):
        return list(map(len, self.state.hands))

    @property
    def scores(self):
        return GAME.scores(self.state)
