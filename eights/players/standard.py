"""The standard player: five tips, each of which narrows the choice left by the one before.

People's scripts depend on these moves, so they must never change.
"""

from collections.abc import Callable
from typing import TypeAlias

from ..engine.cards import BY_VALUE, EIGHTS, OF_SUIT, PLAIN, CardSet
from ..engine.moves import LAYS, NAMING, Lay
from ..engine.view import Board, next_seat

TIPS = ("suit", "eights", "high", "long", "watch")
Tip: TypeAlias = Callable[[Board, CardSet, CardSet], CardSet]
"""Given the board, the cards held and some choices: the choices it prefers, if any."""


def chance(held: CardSet, options: int) -> int:
    """An arbitrary number below `options`, fixed by the hand so that undo gets the same reply."""
    return held % 20_011 % options


def first_of(cards: CardSet) -> Lay:
    """The highest card of the first suit."""
    for suit in OF_SUIT:
        if cards & suit:
            return LAYS[(cards & suit).bit_length() - 1]
    raise ValueError("no card to choose from")


def longest_suits(held: CardSet, choices: CardSet) -> CardSet:
    best, most = 0, -1
    for suit in PLAIN:
        if choices & suit:
            length = (held & suit).bit_count()
            if length > most:
                best, most = suit, length
            elif length == most:
                best |= suit
    return choices & best


def _defend(board: Board, held: CardSet, choices: CardSet) -> CardSet:
    neighbour = next_seat(board)
    if not board.rules.defensive or board.counts[neighbour] > 2:
        return 0
    lacked = board.lacks[neighbour]
    may_spend_eight = lacked and board.counts[neighbour] == 1
    return choices & lacked or (choices & EIGHTS if may_spend_eight else 0)


def _keep_eights(board: Board, held: CardSet, choices: CardSet) -> CardSet:
    return choices & ~EIGHTS


def _high(board: Board, held: CardSet, choices: CardSet) -> CardSet:
    for _, worth_that in BY_VALUE:
        if choices & worth_that:
            break
    return choices & worth_that


def _long(board: Board, held: CardSet, choices: CardSet) -> CardSet:
    return longest_suits(held, choices)


def _watch(board: Board, held: CardSet, choices: CardSet) -> CardSet:
    return choices & board.lacks[next_seat(board)]


_FOR_CARD: dict[str, Tip] = {
    "defend": _defend,
    "eights": _keep_eights,
    "high": _high,
    "long": _long,
    "watch": _watch,
}
_FOR_SUIT: dict[str, Tip] = {"defend": _defend, "suit": _long, "watch": _watch}
# While a suit is being chosen, each suit is stood for by its ace.
_ACES = sum(suit & -suit for suit in PLAIN)


def _narrow(
    tips: dict[str, Tip], board: Board, held: CardSet, choices: CardSet
) -> tuple[Lay, str | None]:
    """The choice that the tips leave, and the tip that decided it."""
    decisive = None
    for name, tip in tips.items():
        if not choices & choices - 1:
            break
        preferred = tip(board, held, choices)
        if preferred and preferred != choices:
            # Later tips only choose among defences, so their own claims would not hold.
            choices, decisive = preferred, "defend" if decisive == "defend" else name
    return first_of(choices), decisive


class Standard:
    """A strategy that follows every tip but the one named in `without`."""

    def __init__(self, without: str | None = None) -> None:
        self._for_card = {name: tip for name, tip in _FOR_CARD.items() if name != without}
        self._for_suit = {name: tip for name, tip in _FOR_SUIT.items() if name != without}

    def __call__(self, board: Board, held: CardSet, playable: CardSet) -> Lay:
        lay, _ = self.choose_card(board, held, playable)
        if lay.bit & EIGHTS and lay.bit != held:
            return NAMING[lay.card][self.choose_suit(board, held)[0]]
        return lay

    def choose_card(self, board: Board, held: CardSet, playable: CardSet) -> tuple[Lay, str | None]:
        return _narrow(self._for_card, board, held, playable)

    def choose_suit(self, board: Board, held: CardSet) -> tuple[int, str | None]:
        if "suit" not in self._for_suit:
            return chance(held, 4), None
        ace, decisive = _narrow(self._for_suit, board, held, _ACES)
        return ace.suit, decisive


standard = Standard()
