"""Searches a two-player ending, in which an empty stock leaves nothing hidden."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ..engine.board import Board
from ..engine.cards import CardSet
from ..engine.lookups import Placement
from ..engine.position import Position
from ..engine.scoring import lead, score_hand
from .inference import unseen_cards
from .plays import copy_of, next_up, plays_worth_trying
from .standard import standard

EFFORT = 12_000
"""Simulated moves for one decision."""
_SOLVED = 1_000
"""The depth given to a result that no deeper search could change."""


class Ending(NamedTuple):
    play: Placement
    lead: float
    """The points by which the hand is won after it, or below 0, lost."""
    is_solved: bool


def knows_every_card(board: Board) -> bool:
    counts = board.counts
    return (
        len(counts) == 2
        and board.refills == board.rules.refills
        and counts[0] + counts[1] + board.pile.bit_count() == board.rules.pack_size
    )


def best_ending(
    board: Board,
    held: CardSet,
    plays: Sequence[Placement],
    against_tips: bool,
    effort: int = EFFORT,
) -> Ending:
    """The best of these plays, against the tips or else against the same search.

    It looks one choice further ahead each time, until all is solved or the effort is spent.
    """
    hands = [unseen_cards(board, held)] * 2
    hands[board.turn] = held
    start, search = Position(board, hands, []), _Search(board.turn, against_tips, effort)
    plays = _most_promising_first(board, held, hands[1 - board.turn], plays)
    best, depth = Ending(plays[0], -inf, False), 0
    while not best.is_solved:
        guesses, most = search.guesses, -inf
        # The best so far goes first, so that an unfinished round can only improve on it.
        for play in sorted(plays, key=lambda play: play is not best.play):
            try:
                result = search.after(start, play, depth, most, inf)
            except _OutOfEffortError:
                return best
            if result > most:
                best, most = Ending(play, result, False), result
        best, depth = best._replace(is_solved=search.guesses == guesses), depth + 1
    return best


def _most_promising_first(
    board: Board, held: CardSet, theirs: CardSet, plays: Sequence[Placement]
) -> list[Placement]:
    """Keep wild cards, leave the other player few replies, and keep a way to follow."""

    def promise(play: Placement) -> int:
        seat, _, fits = next_up(board, play)
        replies = 0 if seat == board.turn else (theirs & fits).bit_count()
        kept = (held & play.fits).bit_count()
        return (
            (60 if not replies else -6 * replies)
            + 4 * kept
            + play.card.rank // 3
            - 90 * play.is_wild
        )

    return sorted(plays, key=promise, reverse=True)


class _OutOfEffortError(Exception):
    pass


class _Known(NamedTuple):
    depth: int
    at_least: float
    at_most: float
    play: Placement


class _Search:
    """Alpha-beta. Beyond its depth, the result is guessed by playing the hand out."""

    def __init__(self, seat: int, against_tips: bool, effort: int) -> None:
        self.seat, self.against_tips, self.effort = seat, against_tips, effort
        self.guesses = 0
        self._known: dict[tuple[int, ...], _Known] = {}

    def after(
        self, before: Position, play: Placement, depth: int, floor: float, ceiling: float
    ) -> float:
        board, hands = copy_of(before.board), before.hands[:]
        position = Position(board, hands, [])
        position.play(play)
        self.effort -= 2
        while not position.over:
            held = hands[board.turn]
            playable = board.playable(held)
            self.effort -= 1
            if not playable:
                (position.draw if board.penalty else position.pass_turn)()
            elif forced := board.lookups.only_plays.get(playable):
                position.play(forced)
            elif self.against_tips and board.turn != self.seat:
                position.play(standard(board, held, playable))
            elif depth:
                return self._choose(position, depth, floor, ceiling)
            else:
                self.guesses += 1
                self.effort -= position.play_out((standard, standard))
        return lead(
            board.rules, score_hand(board.rules, hands, board.showing.finish_bonus)[1], self.seat
        )

    def _choose(self, position: Position, depth: int, floor: float, ceiling: float) -> float:
        if self.effort < 0:
            raise _OutOfEffortError
        board, hands = position.board, position.hands
        key = (*hands, board.fits, board.showing.fits, board.turn, board.penalty, board.passes)
        known = self._known.get(key)
        if known and known.depth >= depth:
            is_exact = known.at_least == known.at_most
            if is_exact or known.at_least >= ceiling or known.at_most <= floor:
                self.guesses += known.depth != _SOLVED
                return known.at_least if known.at_least >= ceiling else known.at_most
        held, is_mine = hands[board.turn], board.turn == self.seat
        plays = plays_worth_trying(board, held, board.playable(held))
        plays = _most_promising_first(board, held, hands[1 - board.turn], plays)
        if known:
            plays.sort(key=lambda play: play.move != known.play.move)
        self.effort -= len(plays)
        guesses, low, high = self.guesses, floor, ceiling
        best, best_play = -inf if is_mine else inf, plays[0]
        for play in plays:
            result = self.after(position, play, depth - 1, low, high)
            if result > best if is_mine else result < best:
                best, best_play = result, play
                low, high = (max(low, best), high) if is_mine else (low, min(high, best))
                if low >= high:
                    break
        self._known[key] = _Known(
            _SOLVED if self.guesses == guesses else depth,
            best if best > floor else -inf,
            best if best < ceiling else inf,
            best_play,
        )
        return best
