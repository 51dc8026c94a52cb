"""Positions of `parlett`, written as they would be said.

A hand is values and D for Idéfix: "3 7 D". A Roman is his value, a Pirate his short name.
"""

from engine.games.parlett.game import GAME
from engine.games.parlett.moves import hand_of
from engine.match import Match, history_of, refusal
from tests.helpers import played

BOX = Match("parlett").view(None).setup.edition
_CARDS = {str(roman.value): roman.id for roman in BOX.romans} | {
    pirate.frees: pirate.id for pirate in BOX.pirates
}
_WORDS = {card: word for word, card in _CARDS.items()}


def cards(text):
    return [_CARDS[word] for word in text.split()]


def words(ids):
    return " ".join(_WORDS[card] for card in ids)


class Position:
    def __init__(self, *hands, up, pile="1 1 1", captured=(), rounds=1, **setup):
        """`pile` is given from its top."""
        self.state = state = history_of(
            Match("parlett", len(hands), 1, {"rounds": rounds}, **setup)
        ).state
        state.hands = [hand_of(0 if w == "D" else int(w) for w in hand.split()) for hand in hands]
        state.waiting = tuple(seat for seat, hand in enumerate(hands) if hand)
        (state.prize,), state.pile = cards(up), cards(pile)[::-1]
        state.captured = [tuple(cards(held)) for held in captured] or state.captured
        self.events = []

    def play(self, seat, move):
        self.events += played(GAME, self.state, seat, move)
        return self

    def bids(self, text):
        """One a seat, with - for none."""
        for seat, word in enumerate(text.split()):
            if word != "-":
                self.play(seat, "bid idefix" if word == "D" else f"bid {word}")
        return self

    def view(self, seat=None):
        return GAME.view(self.state, seat)

    def moves(self, seat):
        return list(GAME.legal_moves(self.state, seat))

    def refuses(self, seat, move):
        assert seat not in self.state.waiting or move not in self.moves(seat)
        return refusal(GAME, self.state, seat, move).code

    def event(self, code):
        return next(event.values for event in reversed(self.events) if event.code == code)

    @property
    def hands(self):
        return [
            " ".join(str(card or "D") for card in sorted(hand, key=lambda card: card or 99))
            for hand in self.view().hands
        ]

    @property
    def captured(self):
        return [words(held) for held in self.state.captured]

    @property
    def up(self):
        return self.state.prize and _WORDS[self.state.prize]

    @property
    def waiting(self):
        return list(self.state.waiting)
