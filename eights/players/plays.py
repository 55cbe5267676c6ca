"""The plays that the judge chooses between, and where each leads."""

from ..engine.board import Board
from ..engine.cards import ALL_CARDS, Card, CardSet, cards_in
from ..engine.effects import take_effect
from ..engine.lookups import Lookups, Placement
from .standard import most_companions


def wild_kind(lookups: Lookups, card: Card) -> tuple[int, str | None, int]:
    """Wild cards are alike if they have the same rank, effect and points."""
    return card.rank, lookups.effects.get(card), lookups.value(card)


def plays_worth_trying(board: Board, held: CardSet, playable: CardSet) -> list[Placement]:
    """The plays for the judge to weigh. Of wild cards that are alike, only one is tried.

    Under `multiple`, a card is also tried with all its companions, with each of them on top.
    """
    lookups = board.lookups
    wild = playable & lookups.wild
    of_kind = {wild_kind(lookups, card): card.bit for card in reversed(cards_in(wild))}
    plays = lookups.ways_to_play(playable ^ wild | sum(of_kind.values()), held)
    if not lookups.multiple:
        return plays
    by_top: dict[tuple[CardSet, CardSet], Placement] = {}
    for first in plays:
        more = most_companions(board, held, first.card)
        for top in cards_in(more & ALL_CARDS):
            between = list(cards_in(more))
            between.remove(top)
            play = lookups.placement(first.move._replace(more=(*between, top)))
            by_top.setdefault((play.cards, top.bit), play)
    return plays + list(by_top.values())


def copy_of(board: Board) -> Board:
    copy = Board(board.rules, board.showing, board.pile, board.counts[:], board.turn)
    copy.direction, copy.after, copy.lacks = board.direction, board.after, board.lacks[:]
    copy.fits, copy.penalty = board.fits, board.penalty
    copy.drawn, copy.passes, copy.refills = board.drawn, board.passes, board.refills
    copy.must_cover, copy.draw_limit = board.must_cover, board.draw_limit
    return copy


def next_up(board: Board, play: Placement) -> tuple[int, int, CardSet]:
    """After a play: the seat to move, the cards that it owes, and the cards that it may play."""
    if not play.effects:
        return board.after[board.turn], 0, play.fits
    after = copy_of(board)
    after.showing = play
    take_effect(after, board.turn, play.effects)
    return after.turn, after.penalty, after.fits
