"""The open facts of a hand in progress. A strategy is given these and its own cards."""

from collections.abc import Callable
from typing import TypeAlias

from .cards import CardSet
from .lookups import Placement
from .rules import DRAW_LIMITS, PLAYERS, Rules
from .view import View

SEAT_AFTER = {
    direction: {
        players: tuple((seat + direction) % players for seat in range(players))
        for players in PLAYERS
    }
    for direction in (1, -1)
}


class Board:
    """What everyone can see, named as in `View`. No hidden card can be reached from it."""

    __slots__ = (
        "after",
        "counts",
        "direction",
        "draw_limit",
        "drawn",
        "fits",
        "lacks",
        "lookups",
        "must_cover",
        "passes",
        "penalty",
        "pile",
        "refills",
        "rules",
        "showing",
        "turn",
    )  # fmt: skip

    def __init__(
        self, rules: Rules, showing: Placement, pile: CardSet, counts: list[int], turn: int
    ) -> None:
        self.rules, self.lookups, self.draw_limit = rules, rules.lookups, rules.draw_limit
        self.showing, self.pile, self.counts, self.turn = showing, pile, counts, turn
        self.fits = showing.fits
        """The cards that may be played now."""
        self.direction = 1
        self.after = SEAT_AFTER[1][len(counts)]
        """The seat after each seat."""
        self.lacks = [0] * len(counts)
        self.drawn = self.passes = self.penalty = self.refills = 0
        self.must_cover = False

    @staticmethod
    def of(view: View) -> "Board":
        showing = view.rules.lookups.showing(view.top, view.named)
        board = Board(view.rules, showing, view.pile, list(view.counts), view.turn)
        board.face(view.direction)
        board.owe(view.penalty)
        board.require_cover(view.must_cover)
        board.lacks, board.drawn = list(view.lacks), view.drawn
        board.passes, board.refills = view.passes, view.refills
        return board

    def playable(self, held: CardSet) -> CardSet:
        """Which of these cards may be played now."""
        return self.lookups.playable(held, self.fits)

    @property
    def allows_free_draw(self) -> bool:
        return self.lookups.free_draw and not self.must_cover

    def require_cover(self, must_cover: bool) -> None:
        """A player who must cover their own card draws until one fits, whatever the draw rule."""
        self.must_cover = must_cover
        self.draw_limit = DRAW_LIMITS["until"] if must_cover else self.rules.draw_limit

    def face(self, direction: int) -> None:
        self.direction, self.after = direction, SEAT_AFTER[direction][len(self.counts)]

    def owe(self, penalty: int) -> None:
        """Set the penalty. While one is owed, only the cards that answer it fit."""
        self.penalty = penalty
        self.fits = self.lookups.answers[self.showing.card.rank] if penalty else self.showing.fits


Strategy: TypeAlias = Callable[[Board, CardSet, CardSet], Placement]
"""Chooses a play, given the board, the cards held and those of them that fit."""
