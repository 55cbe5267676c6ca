"""What the open events of a hand reveal about the cards that others hold."""

from collections.abc import Iterable
from itertools import groupby
from math import comb

from ..engine.cards import ALL_CARDS, BY_VALUE, DECK, EIGHTS, OF_RANK, TWO, CardSet
from ..engine.events import Deal, Draw, Event, Pass, Penalty, Play, Refill
from ..engine.moves import LAYS, NAMING
from ..engine.rules import Rules
from ..engine.view import Board

_WORTH_MORE = {
    card: sum(cards for value, cards in BY_VALUE if card.value < value < 50) for card in DECK
}


def unseen_cards(board: Board, held: CardSet) -> CardSet:
    return ALL_CARDS & ~(held | board.pile)


class Holding:
    """One hidden hand: for each card in it, oldest first, the cards that it cannot be.

    A clue covers every card held at the time, so each set includes all the later ones.
    """

    def __init__(self, ruled_out: Iterable[CardSet]) -> None:
        self.ruled_out = list(ruled_out)

    def rule_out(self, cards: CardSet) -> None:
        self.ruled_out = [known | cards for known in self.ruled_out]

    def give_up(self, bit: CardSet) -> bool:
        """Forget the oldest card that can be this one. False if none can."""
        for place, known in enumerate(self.ruled_out):
            if not known & bit:
                del self.ruled_out[place]
                return True
        return False


class Odds:
    """Exact chances for a holding, taking all the hands that match the clues as equally likely."""

    def __init__(self, holding: Holding, unseen: CardSet) -> None:
        self._groups = []
        self.possible = True
        placed = 0
        for known, same in groupby(holding.ruled_out):
            pool, count = unseen & ~known, len(list(same))
            size = pool.bit_count() - placed
            self.possible &= size >= count
            self._groups.append((pool, count, size, comb(max(size, 0), count)))
            placed += count

    def of_none(self, cards: CardSet) -> float:
        chance = 1.0
        for pool, count, size, ways in self._groups:
            others = size - (pool & cards).bit_count()
            if others < count:
                return 0.0
            chance *= comb(others, count) / ways
        return chance

    def expected(self, cards: CardSet) -> float:
        found = 0.0
        for pool, count, size, _ in self._groups:
            found += ((pool & cards).bit_count() - found) * count / size
        return found


class Reading:
    """Follows a hand event by event.

    `certain` holds what the rules prove about each seat. `likely` adds what follows if that seat
    keeps its 8s and plays its highest card, and starts again whenever a play shows otherwise.
    """

    def __init__(self, rules: Rules, events: Iterable[Event] = ()) -> None:
        self._rules = rules
        self.certain = [Holding([0] * rules.dealt) for _ in range(rules.players)]
        self.likely = [Holding([0] * rules.dealt) for _ in range(rules.players)]
        self.surprises = [0] * rules.players
        self.named: list[CardSet] = [0] * rules.players
        """The suit that each seat named with an 8 and has not played since."""
        self._showing, self._pile, self._owing = LAYS[0], 0, False
        for event in events:
            self.hear(event)

    def hear(self, event: Event) -> None:
        if type(event) is Play:
            self._hear_play(event)
        elif type(event) is Draw:
            self._hear_no_play(event.seat, forced=not (self._owing or self._rules.free_draw))
            self.certain[event.seat].ruled_out.append(0)
            self.likely[event.seat].ruled_out.append(0)
        elif type(event) is Pass:
            may_decline = self._rules.free_draw or self._rules.draw_limit == 1
            self._hear_no_play(event.seat, forced=not may_decline)
        elif type(event) is Penalty:
            self._owing = False
        elif type(event) is Refill:
            for holding in self.certain + self.likely:
                holding.rule_out(self._pile)
            self._pile = self._showing.bit
        elif type(event) is Deal:
            self._showing, self._pile = LAYS[DECK.index(event.top)], event.top.bit

    def _hear_no_play(self, seat: int, forced: bool) -> None:
        if forced:
            self.certain[seat].rule_out(self._showing.fits)
        if not self._owing:
            self.likely[seat].rule_out(self._showing.fits)

    def _hear_play(self, play: Play) -> None:
        seat, bit = play.seat, play.card.bit
        fits = OF_RANK[TWO] if self._owing else self._showing.fits
        self.certain[seat].give_up(bit)
        if self.likely[seat].give_up(bit):
            self.likely[seat].rule_out(fits & (~EIGHTS if bit & EIGHTS else _WORTH_MORE[play.card]))
        else:
            self.likely[seat] = Holding(self.certain[seat].ruled_out)
            self.surprises[seat] += 1
        if play.suit is not None:
            self._showing = NAMING[play.card][play.suit]
            self.named[seat] = self._showing.followers
        else:
            self._showing = LAYS[bit.bit_length() - 1]
            self.named[seat] &= ~self._showing.followers
        self._pile |= bit
        self._owing = play.penalty > 0
