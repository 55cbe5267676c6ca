"""The tutorial's hand, and which lesson each position calls for."""

from .engine import DECK, DRAW, RULE_SETS, Card, Game, View
from .engine.cards import EIGHTS, cards_in
from .narration.tutorial import LESSONS
from .table import Table, seats_for

# Dealt in turn to the player and Anne; then the top card and the stock. Each lesson comes up.
_ORDER = "JS JD 6D 6S 6H 2H KC AD QC 7C 5S 9C 8D 10S 3C 4C"


class Tutorial:
    def __init__(self, name: str) -> None:
        deck = [Card.parse(code) for code in _ORDER.split()]
        deck += [card for card in DECK if card not in deck]
        game = Game(RULE_SETS["classic"].vary(hands=1, dealt_to_two=5), deck=deck)
        self.table = Table(game, seats_for([name], 2, "standard"))
        self._taught: set[str] = set()

    def lesson(self, view: View) -> list[str]:
        """The first lesson that applies and has not been given."""
        applies = {
            "draw": DRAW in view.legal,
            "eight": view.playable & EIGHTS,
            "match": view.playable,
            "rank": view.playable and not view.playable & view.showing.followers,
            "counts": view.counts[1] == 1,
            "hint": view.playable.bit_count() > 1 or "counts" in self._taught,
            "hand": True,
        }
        for topic, is_due in applies.items():
            if is_due and topic not in self._taught:
                self._taught.add(topic)
                example = next(iter(cards_in(view.playable)), None)
                return [LESSONS[topic].format(code=" ".join(str(example).lower()))]
        return []
