"""What each tap does at the table of `parlett`. Nothing is ever selected: one tap is one move."""

from engine.games.parlett.moves import BIDS, placing_move
from engine.games.parlett.view import ParlettView
from ui.tables.input import Control, Input


class ParlettInput(Input[ParlettView, None]):
    def hand_card(self, card: int) -> Control:
        """Bid a card, at once."""
        return self.play(BIDS[card])

    def receiver(self, seat: int) -> Control:
        """Send the card that Idéfix found to a seat, as a draft."""
        assert self.scene.actor is not None
        return self.draft(placing_move(self.scene.actor, seat))
