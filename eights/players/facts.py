"""The open facts about a play that a reason rests on, for the judge and for narration alike."""

from itertools import pairwise, permutations
from typing import NamedTuple

from ..engine import Card, Move, Suit, View
from ..engine.board import Board
from ..engine.cards import OF_RANK, CardSet, all_copies, card_set, cards_in, without
from ..engine.events import Deal, Draw, Event, ExtraDraw, Pass, Penalty, Play, Refill
from .plays import next_up

RUN = 3
"""The most cards that are told as following on from one another."""


class Facts(NamedTuple):
    suit: Suit
    """The suit to follow after the play."""
    rank: int
    """The rank of the card left on top."""
    is_wild: bool
    points: int
    kept: CardSet
    finishers: CardSet
    """The cards kept that may end the hand."""
    keeps_wild: bool
    """Whether a wild card is kept that could be played, which a barred last card could not."""
    pairs: frozenset[int]
    """The ranks, apart from the wild one, that are kept in more than one suit."""
    kept_in_suit: int
    suits_kept: int
    unseen_in_suit: int
    """Like the other counts of a suit, it leaves out the wild card."""
    unseen_that_fit: CardSet
    special: CardSet
    """The cards played that have an effect, apart from wild cards."""
    next_seat: int
    owed: int


def facts_of(view: View, move: Move) -> Facts:
    lookups = view.rules.lookups
    play, unseen = lookups.placement(move), view.unseen_set
    kept = without(view.held, play.cards)
    seat, owed, fits = next_up(Board.of(view), play)
    return Facts(
        suit=play.suit,
        rank=play.card.rank,
        is_wild=play.is_wild,
        points=lookups.points_in(play.cards),
        kept=kept,
        finishers=kept & ~lookups.cannot_finish,
        keeps_wild=bool(lookups.playable(kept, lookups.wild)),
        pairs=frozenset(
            rank for rank, four in OF_RANK.items() if (kept & four & ~lookups.wild).bit_count() > 1
        ),
        kept_in_suit=(kept & play.followers).bit_count(),
        suits_kept=sum(bool(kept & suit) for suit in lookups.plain),
        unseen_in_suit=(unseen & play.followers).bit_count(),
        unseen_that_fit=unseen & all_copies(fits),
        special=card_set(card for card in move.cards if card in lookups.effects) & ~lookups.wild,
        next_seat=seat,
        owed=owed,
    )


def run_after(view: View, move: Move) -> tuple[Card, ...]:
    """The few cards left after a play, ordered so that each fits on the one before, or ()."""
    lookups = view.rules.lookups
    play = lookups.placement(move)
    kept = cards_in(without(view.held, play.cards))
    for order in permutations(kept) if len(kept) <= RUN else ():
        if order and order[-1].bit & lookups.cannot_finish:
            continue
        steps = pairwise([play, *map(lookups.showing, order)])
        # A wild card of the run can name whatever suit comes next.
        if all(
            over.cards & under.fits or (under.is_wild and under is not play and not over.is_wild)
            for under, over in steps
        ):
            return order
    return ()


class StuckTurn(NamedTuple):
    """A turn that began with a draw or a pass, and not because of a penalty."""

    suit: Suit
    rank: int | None
    """The rank of the top card, unless that was wild."""
    drew: bool


def turns_stuck(view: View, seat: int) -> list[StuckTurn]:
    """What a seat has drawn or passed on in this hand, the latest first."""
    turns: list[StuckTurn] = []
    suit, rank, is_owing, is_made_to_draw = None, None, False, False
    previous: Event | None = None
    for event in view.events:
        if isinstance(event, Deal):
            suit, rank = event.top
        elif isinstance(event, Play):
            suit, rank = event.card if event.suit is None else (event.suit, None)
            is_owing = event.penalty > 0
            is_made_to_draw |= bool(event.card.bit & view.rules.lookups.previous_draws)
        elif isinstance(event, ExtraDraw):
            is_made_to_draw = False
        elif isinstance(event, Penalty):
            is_owing = False
        elif isinstance(event, Draw | Pass) and event.seat == seat and suit is not None:
            # Straight after its own play, a seat can only be drawing for a missed call.
            begins_turn = not (isinstance(previous, Draw | Play) and previous.seat == seat)
            if begins_turn and not (is_owing or is_made_to_draw):
                turns.insert(0, StuckTurn(suit, rank, isinstance(event, Draw)))
        if not isinstance(event, Refill):
            previous = event
    return turns


def later_player_stuck_on(view: View, suit: Suit) -> int | None:
    """An opponent other than the next who was last stuck on this suit, with the fewest cards."""
    later = [seat for seat in range(view.rules.players) if seat not in (view.seat, view.next_seat)]
    stuck = [seat for seat in later if (turns := turns_stuck(view, seat)) and turns[0].suit == suit]
    return min(stuck, key=view.counts.__getitem__, default=None)
