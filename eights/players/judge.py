"""The one judge of what to play. The expert makes its move, and hints and reviews give it."""

from functools import cached_property
from math import inf

from ..engine import Move, View
from ..engine.board import Board
from ..engine.lookups import Placement
from .ending import EFFORT, Ending, best_ending, knows_every_card
from .features import Describer
from .inference import Clues
from .network import appeal
from .plays import plays_worth_trying, wild_kind

_GLANCE = 1_000
"""The effort for a rough look at an ending."""


class Judge:
    """Weighs the plays of one turn. The view's seat must hold a card that fits."""

    def __init__(self, view: View) -> None:
        self.view, self.board = view, Board.of(view)
        self.plays = plays_worth_trying(self.board, view.held, view.playable)
        self.knows_every_card = knows_every_card(self.board)
        self._endings: dict[Move, Ending] = {}

    @cached_property
    def clues(self) -> Clues:
        return Clues(self.view.rules, self.view.events)

    @cached_property
    def expects_tips(self) -> bool:
        """Whether the next player has followed the tips so far, and so is expected to go on."""
        return self.clues.follows_tips(self.view.next_seat, self.view.unseen_set)

    def best(self) -> Move:
        return self._best_of(self.plays, EFFORT)

    def runner_up(self, best: Move) -> Move:
        others = [play for play in self.plays if not self.are_alike(self._move(play), best)]
        return self._best_of(others, _GLANCE)

    def doubt(self, move: Move) -> float:
        """A quick measure of how far a legal move falls short. At 0 or less, it does not."""
        if move.card is None or self.misses_call(move):
            return inf
        play = self.board.lookups.placement(move)
        if len(self.plays) == 1:
            return 0
        if self.knows_every_card:
            return self.ending(self.plays, _GLANCE).lead - self.ending([play], _GLANCE).lead
        return max(map(self._appeal, self.plays)) - self._appeal(play)

    def misses_call(self, move: Move) -> bool:
        return self._move(self.board.lookups.placement(move)).call and not move.call

    def are_alike(self, one: Move, other: Move) -> bool:
        """Whether two moves differ only in a needless call, or in wild cards of one kind."""
        return self._essence(one) == self._essence(other)

    def solved_leads(self, one: Move, other: Move) -> tuple[float, float] | None:
        """The points by which each of two plays wins the hand, if both can be searched through."""
        if not self.knows_every_card:
            return None
        for move in {one, other} - self._endings.keys():
            self._endings[move] = self.ending([self.board.lookups.placement(move)])
        ours, theirs = self._endings[one], self._endings[other]
        return (ours.lead, theirs.lead) if ours.is_solved and theirs.is_solved else None

    def ending(self, plays: list[Placement], effort: int = EFFORT) -> Ending:
        return best_ending(self.board, self.view.held, plays, self.expects_tips, effort)

    def _best_of(self, plays: list[Placement], effort: int) -> Move:
        last_cards = [play for play in plays if play.cards == self.view.held]
        if last_cards or len(plays) == 1:
            return self._move((last_cards or plays)[0])
        if self.knows_every_card:
            return self._move(self.ending(plays, effort).play)
        return self._move(max(plays, key=self._appeal))

    @cached_property
    def _describer(self) -> Describer:
        return Describer(self.board, self.view.held, self.clues, self.view.scores)

    def _appeal(self, play: Placement) -> int:
        return appeal(self.view.rules.players, self._describer.row(play))

    def _move(self, play: Placement) -> Move:
        return self.board.lookups.move_for(play, self.view.held)

    def _essence(self, move: Move) -> object:
        if move.card is None:
            return move
        lookups = self.board.lookups
        play = lookups.placement(move)
        cards = wild_kind(lookups, play.card) if play.is_wild else (play.cards, play.card)
        return cards, move.suit, self.misses_call(move)
