"""Players weaker than standard: the two published yardsticks, and the beginner."""

from ..engine.cards import EIGHTS, CardSet
from ..engine.moves import LAYS, NAMING, Lay
from ..engine.view import Board
from .standard import chance, first_of


def _naming_longest(eight: Lay, held: CardSet) -> Lay:
    if eight.bit == held:
        return eight
    most = -1
    for lay in NAMING[eight.card]:
        if (length := (held & lay.followers).bit_count()) > most:
            most, longest = length, lay
    return longest


def at_random(board: Board, held: CardSet, playable: CardSet) -> Lay:
    passed_over = chance(held, playable.bit_count())
    lay = LAYS[playable.bit_length() - 1]
    while passed_over:
        playable ^= lay.bit
        lay = LAYS[playable.bit_length() - 1]
        passed_over -= 1
    return lay if lay.plain_bit else _naming_longest(lay, held)


def first(board: Board, held: CardSet, playable: CardSet) -> Lay:
    lay = first_of(playable)
    return lay if lay.plain_bit else _naming_longest(lay, held)


def beginner(board: Board, held: CardSet, playable: CardSet) -> Lay:
    """Plays anything that fits, but half the time remembers to keep an 8."""
    if playable & ~EIGHTS and board.pile.bit_count() % 2:
        playable &= ~EIGHTS
    return at_random(board, held, playable)
