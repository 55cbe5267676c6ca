"""Describes each possible play as the numbers that the expert's network reads.

The weights are trained on exactly these numbers: after a change here, train them again.
"""

from collections.abc import Sequence
from math import fsum

from ..engine.cards import (
    ACE,
    BY_VALUE,
    EIGHTS,
    OF_RANK,
    PLAIN,
    QUEEN,
    TWO,
    CardSet,
    points_in,
)
from ..engine.moves import Lay
from ..engine.view import Board, next_seat
from .inference import Odds, Reading, unseen_cards

_ONE_SUIT = (1 << 13) - 1


def could_follow(held: CardSet) -> tuple[CardSet, CardSet]:
    """The cards that this hand could follow by suit, and those it could follow by rank."""
    plain = held & ~EIGHTS
    ranks = (plain | plain >> 13 | plain >> 26 | plain >> 39) & _ONE_SUIT
    return sum([suit for suit in PLAIN if plain & suit]), ranks * OF_RANK[ACE]


def describe(
    board: Board, held: CardSet, lays: Sequence[Lay], reading: Reading
) -> list[list[float]]:
    """One row of numbers for each lay."""
    neighbour = next_seat(board)
    unseen = unseen_cards(board, held)
    certain = Odds(reading.certain[neighbour], unseen)
    likely = Odds(reading.likely[neighbour], unseen)
    if not likely.possible:
        likely = certain
    stock, special = board.stock, board.rules.special_cards
    situation = [*_situation(board, held, unseen, likely), min(reading.surprises[neighbour], 2) / 2]
    suits = [
        ((held & suit).bit_count(), likely.expected(suit), (unseen & suit).bit_count())
        for suit in PLAIN
    ]
    rows = []
    for lay in lays:
        kept = held ^ lay.bit
        by_suit, by_rank = could_follow(kept)
        covered = by_suit | by_rank
        matches = lay.fits & ~EIGHTS
        switches = matches & ~lay.followers
        their_matches = likely.expected(matches)
        unseen_matches = (unseen & matches).bit_count()
        fits_in_stock = max(0.0, (unseen & lay.fits).bit_count() - likely.expected(lay.fits))
        expected_draws = min(stock, (stock + 1) / (fits_in_stock + 1))
        stuck = likely.of_none(lay.fits)
        row = [
            *situation,
            lay.bit & EIGHTS != 0,
            min(lay.card.rank, 10) / 5,
            lay.suit != board.showing.suit,
            lay.followers == reading.named[neighbour],
            lay.bit & special & OF_RANK[TWO] != 0,
            lay.bit & special & OF_RANK[QUEEN] != 0,
            (kept & lay.followers).bit_count() / 2,
            kept & lay.followers != 0,
            (kept & switches).bit_count(),
            by_suit.bit_count() / 24,
            ((kept & ~EIGHTS).bit_count() - by_rank.bit_count() / 4) / 2,
            (kept & EIGHTS).bit_count(),
            suits[lay.suit][1] / 2,
            suits[lay.suit][2] / 6,
            (unseen & switches).bit_count() / 2,
            certain.of_none(matches),
            certain.of_none(lay.fits),
            likely.of_none(matches),
            likely.of_none(switches),
            stuck,
            expected_draws / 6,
            stuck * expected_draws / 4,
            min(fits_in_stock, 2) / 2,
            likely.expected(matches & ~covered) / (their_matches + 0.01),
            (unseen & matches & ~covered).bit_count() / (unseen_matches + 0.01),
            (unseen & ~covered).bit_count() / (unseen.bit_count() + 0.01),
        ]
        for mine, theirs, hidden in sorted(suits[: lay.suit] + suits[lay.suit + 1 :]):
            row += (mine / 3, theirs / 2, hidden / 6)
        rows.append(row)
    return rows


def _situation(board: Board, held: CardSet, unseen: CardSet, theirs: Odds) -> list[float]:
    rules, counts, scores, seat = board.rules, board.counts, board.scores, board.turn
    my_count, their_count = counts[seat], counts[next_seat(board)]
    racing = rules.target is not None and not rules.lowest_wins
    goal = rules.target if rules.target and racing else max(scores) + 100
    best_rival = max(score for other, score in enumerate(scores) if other != seat)
    return [
        my_count / 6,
        2 / my_count,
        points_in(held & ~EIGHTS) / 40,
        their_count / 6,
        their_count == 1,
        their_count == 2,
        1 / min(count for other, count in enumerate(counts) if other != seat),
        fsum([value * theirs.expected(cards) for value, cards in BY_VALUE[1:]]) / 40,
        theirs.expected(EIGHTS),
        (unseen & EIGHTS).bit_count() / 2,
        board.stock / 20,
        min(board.stock, 8) / 8,
        board.stock == 0,
        min(max(goal - scores[seat], 0), 100) / 50,
        min(max(goal - best_rival, 0), 100) / 50,
        racing,
        rules.players / 2 - 1,
        rules.refills > 0,
        1 / rules.draw_limit,
        rules.lowest_wins,
    ]
