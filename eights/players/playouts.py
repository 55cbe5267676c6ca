"""Plays moves out against guesses at the hidden cards, with everyone then following the tips."""

from collections.abc import Iterator, Sequence
from math import fsum, sqrt
from random import Random
from typing import NamedTuple

from ..engine import Move, View
from ..engine.cards import CardSet, cards_in, set_of_bits
from ..engine.position import Position
from ..engine.scoring import lead, score_hand
from .inference import Clues
from .stakes import worth_of
from .standard import standard

EFFORT = 45_000
"""Simulated moves for one pair of moves. Counting these, not time, suits every machine alike."""
_LARGEST_SINGLE_PACK = 54
"""With more cards each move takes longer, so fewer are simulated."""
_SETTING_UP = 30
"""What guessing the cards costs, in moves."""


class Trial(NamedTuple):
    """One play-out, from the side of the seat that moved."""

    worth: float
    """What the result is worth towards winning the game, in points."""
    lead: float


def play_out_pairs(
    view: View, clues: Clues, one: Move, other: Move, care: float = 1
) -> list[tuple[Trial, ...]]:
    """For each guess, the outcomes of the two moves. `care` is the share of `EFFORT` to spend."""
    pairs: list[tuple[Trial, ...]] = []
    effort = EFFORT * care * min(1, _LARGEST_SINGLE_PACK / view.rules.pack_size)
    for seed, (hands, stock) in enumerate(guesses(view, clues)):
        pair = []
        for move in (one, other):
            position = Position.supposing(view, hands[:], stock[:], seed)
            position.make(move)
            effort -= _SETTING_UP + position.play_out([standard] * len(hands))
            pair.append(_trial(view, position))
        pairs.append(tuple(pair))
        if effort <= 0 and seed:
            break
    return pairs


def guesses(view: View, clues: Clues) -> Iterator[tuple[list[CardSet], list[CardSet]]]:
    """Endless arrangements of the hidden cards, as hands and a stock, that fit the clues."""
    random = Random(view.held << 104 | view.pile).random  # It is the same on every Python.
    unseen = [card.bit for card in cards_in(view.unseen_set)]
    places = [
        (ruled_out, seat)
        for seat, holding in enumerate(clues.certain)
        if seat != view.seat
        for ruled_out in holding.ruled_out
    ]
    places.sort(key=lambda place: -place[0].bit_count())
    while True:
        left = sorted(unseen, key=lambda _: random())
        dealt: list[list[CardSet]] = [[] for _ in view.counts]
        for ruled_out, seat in places:
            # With several opponents, one may have taken the last card that another could hold.
            bit = next((bit for bit in left if not bit & ruled_out), left[0])
            left.remove(bit)
            dealt[seat].append(bit)
        hands = [set_of_bits(bits) for bits in dealt]
        hands[view.seat] = view.held
        yield hands, sorted(left, key=lambda _: random())


def mean(samples: Sequence[float]) -> float:
    return fsum(samples) / len(samples)


def mean_and_error(samples: Sequence[float]) -> tuple[float, float]:
    centre = mean(samples)
    spread = mean([(sample - centre) * (sample - centre) for sample in samples])
    return centre, sqrt(spread / (len(samples) - 1))


def _trial(view: View, ended: Position) -> Trial:
    winner, points = score_hand(view.rules, ended.hands, ended.board.showing.finish_bonus)
    return Trial(worth_of(view, winner, points), lead(view.rules, points, view.seat))
