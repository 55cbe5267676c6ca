"""Shuffles that depend on the seed alone, on every Python and for ever."""

from collections.abc import Sequence
from functools import partial
from hashlib import shake_128
from struct import unpack

from .cards import DECK, CardSet

SEEDS = range(2**128)
DECK_BITS = tuple(card.bit for card in DECK)


def shuffled(cards: Sequence[CardSet], seed: int, hand_number: int, refill: int) -> list[CardSet]:
    """The cards in order of keys cut from one digest, since `random.shuffle` may change."""
    count = len(cards)
    digest = shake_128(b"eights %d %d %d" % (seed, hand_number, refill)).digest(4 * count)
    keys = iter(unpack(f"<{count}I", digest))
    return sorted(cards, key=partial(next, keys))  # Each card takes the next key.
