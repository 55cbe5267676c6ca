"""Players weaker than standard: the two published yardsticks, and the beginner."""

from ..engine.cards import ALL_CARDS, EIGHTS, CardSet
from ..engine.moves import LAYS, NAMING, Lay
from ..engine.view import Board
from .standard import chance, first_of, longest_suits


def _naming_longest(eight: Lay, held: CardSet) -> Lay:
    if eight.bit == held:
        return eight
    return NAMING[eight.card][first_of(longest_suits(held, ALL_CARDS)).suit]


def at_random(board: Board, held: CardSet, playable: CardSet) -> Lay:
    if playable & playable - 1:
        passed_over = chance(board, held, playable.bit_count())
        while passed_over:
            playable &= playable - 1
            passed_over -= 1
        playable &= -playable
    lay = LAYS[playable.bit_length() - 1]
    return _naming_longest(lay, held) if playable & EIGHTS else lay


def first(board: Board, held: CardSet, playable: CardSet) -> Lay:
    lay = first_of(playable)
    return _naming_longest(lay, held) if lay.bit & EIGHTS else lay


def beginner(board: Board, held: CardSet, playable: CardSet) -> Lay:
    """Plays anything that fits, but now and then remembers to keep an 8."""
    if playable & ~EIGHTS and board.pile.bit_count() % 3 == 0:
        playable &= ~EIGHTS
    return at_random(board, held, playable)
