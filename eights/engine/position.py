"""One hand in progress: the only code that moves cards.

It trusts its caller and records events only on request, which makes it fast enough for search and
simulation. `Game` asks `fault` first.
"""

from collections.abc import Sequence

from . import legality
from .board import Board, Strategy
from .cards import EVERY_CARD, CardSet, cards_in, joined, without
from .dealing import shuffled
from .effects import take_effect
from .errors import Fault
from .events import Call, Draw, Effect, Event, ExtraDraw, MissedCall, Pass, Penalty, Play, Refill
from .lookups import Placement
from .moves import DRAW, Move
from .view import View


class Position:
    """The open `board` with the hidden `hands` and `stock`. Cards leave the stock's end."""

    __slots__ = ("board", "hand_number", "hands", "log", "one_pack", "over", "seed", "stock")

    def __init__(
        self,
        board: Board,
        hands: list[CardSet],
        stock: list[CardSet],
        seed: int = 0,
        hand_number: int = 0,
        log: list[Event] | None = None,
    ) -> None:
        """The seed and the hand number decide how refills are shuffled."""
        self.board, self.hands, self.stock = board, hands, stock
        self.seed, self.hand_number, self.log = seed, hand_number, log
        self.one_pack, self.over = board.lookups.one_pack, False

    @staticmethod
    def supposing(
        view: View, hands: list[CardSet], stock: list[CardSet], seed: int = 0
    ) -> "Position":
        """The position behind a view, if the hidden cards were these."""
        return Position(Board.of(view), hands, stock, seed)

    @property
    def playable(self) -> CardSet:
        """The cards that fit, of the player to move."""
        return self.board.playable(self.hands[self.board.turn])

    def can_draw(self) -> bool:
        return bool(self.stock) or self._can_refill()

    def is_drawn_out(self) -> bool:
        """Whether there will be nothing to draw for the rest of the hand."""
        return not self.stock and self.board.refills == self.board.rules.refills

    def legal_moves(self) -> list[Move]:
        return legality.legal_moves(self.board, self.hands[self.board.turn], self.can_draw())

    def fault(self, move: Move) -> Fault | None:
        return legality.fault(self.board, self.hands[self.board.turn], self.can_draw(), move)

    def make(self, move: Move) -> None:
        if move.card:
            self.play(self.board.lookups.placement(move), move.call)
        elif move == DRAW:
            self.draw()
        else:
            self.pass_turn()

    def play(self, placement: Placement, calls: bool = True) -> None:
        self.play_out((), placement, calls)

    def play_out(
        self, strategies: Sequence[Strategy], given: Placement | None = None, calls: bool = True
    ) -> int:
        """Finish the hand with a strategy for each seat, or make only the `given` play.

        Returns the number of moves. Plays are made inside the loop, since a function call for each
        would cost simulation and search a tenth of their speed.
        """
        board, hands, one_pack = self.board, self.hands, self.one_pack
        counts, lacks, only_play = board.counts, board.lacks, board.lookups.only_plays.get
        cannot_finish, has_cover = board.lookups.cannot_finish, board.lookups.cover
        needs_finishing = self.log is not None or not calls or bool(board.lookups.previous_draws)
        has_more_to_do = needs_finishing or bool(has_cover or given)
        moves = 0
        while not self.over:
            seat = board.turn
            held = hands[seat]
            playable = held & board.fits
            if not playable or (cannot_finish and not board.playable(held)):
                if board.penalty:
                    moves += 1
                    self.draw()
                elif self.stock or self._can_refill():
                    moves += self._take(seat, board.draw_limit - board.drawn, board.fits)
                else:
                    moves += 1
                    self.pass_turn()
                continue
            play = given or only_play(playable) or strategies[seat](board, held, playable)
            moves += 1
            if one_pack:  # The same as below, but quicker.
                held = hands[seat] = held - play.cards
                board.pile += play.cards
            else:
                held = hands[seat] = without(held, play.cards)
                board.pile = joined(board.pile, play.cards)
            counts[seat] -= play.count
            if lacks[seat]:
                lacks[seat] &= play.still_lacks
            board.showing = play
            board.drawn = board.passes = 0
            effects: Sequence[Effect] = ()
            if play.effects and held:
                effects = take_effect(board, seat, play.effects)
            elif held or not play.needs_cover:
                board.fits, board.turn = play.fits, board.after[seat]
                if not held:
                    self.over, board.penalty = True, 0
            else:  # A last card has no other effect, but it must still be covered.
                effects = take_effect(board, seat, ("cover",))
            if has_more_to_do:
                if has_cover:
                    board.require_cover(play.needs_cover and not board.penalty)
                if needs_finishing:
                    self._finish_play(seat, play, calls, effects)
                if given:
                    break
        return moves

    def _finish_play(
        self, seat: int, placement: Placement, calls: bool, effects: Sequence[Effect]
    ) -> None:
        board, cards = self.board, placement.move.cards
        left = board.counts[seat]
        for still_to_play, card in zip(reversed(range(len(cards))), cards, strict=True):
            self._record(Play(seat, card, placement.move.suit, left + still_to_play, board.penalty))
        if left == 1 and board.lookups.last_card:
            self._record(
                Call(seat)
                if calls
                else MissedCall(seat, self._take(seat, board.lookups.call_cost, 0))
            )
        for effect in effects:
            self._record(effect)
        if left and (count := placement.effects.count("previous-draws")):
            before = (seat - board.direction) % len(self.hands)
            self._record(ExtraDraw(before, self._take(before, count, 0)))

    def draw(self) -> None:
        """Draw one card, or the whole of a penalty."""
        board = self.board
        seat, owed = board.turn, board.penalty
        if not owed:
            self._take(seat, 1, board.fits)
            return
        taken = self._take(seat, owed, 0)
        if self.log is not None:
            self.log.append(Penalty(seat, owed, taken))
        board.penalty, board.fits = 0, board.showing.fits
        board.turn = seat if board.lookups.penalty_keeps_turn else board.after[seat]

    def _take(self, seat: int, at_most: int, wanted: CardSet) -> int:
        """Draw up to `at_most` cards, stopping at a `wanted` one, and return how many were drawn.

        A player who wanted a card, found none and can draw no more then passes.
        """
        board, stock, held, taken = self.board, self.stock, self.hands[seat], 0
        while stock or self._refill():
            bit = stock.pop()
            if self.log is not None:
                card = EVERY_CARD[bit.bit_length() - 1]
                lacking = 0 if board.allows_free_draw else self._lacking(wanted, held)
                self.log.append(Draw(seat, card, lacking, self.is_drawn_out()))
            held = held + bit if self.one_pack else joined(held, bit)
            taken += 1
            if held & wanted or taken == at_most:
                break
        self.hands[seat] = held
        board.counts[seat] += taken
        if wanted:
            board.lacks[seat] |= board.showing.followers
            board.drawn += taken
            if not held & wanted and (board.drawn == board.draw_limit or not self.can_draw()):
                self.pass_turn()
        return taken

    def _lacking(self, fits: CardSet, held: CardSet) -> CardSet:
        """What a player who cannot play does not hold. A last card may fit and yet be barred."""
        return fits & ~self.board.lookups.cannot_finish if held.bit_count() == 1 else fits

    def _can_refill(self) -> bool:
        return self.board.refills < self.board.rules.refills and self.board.pile.bit_count() > 1

    def _refill(self) -> bool:
        if not self._can_refill():
            return False
        board, top = self.board, self.board.showing.card.bit
        spent = [card.bit for card in cards_in(without(board.pile, top))]
        board.pile, board.refills = top, board.refills + 1
        self.stock += shuffled(spent, self.seed, self.hand_number, board.refills)
        self._record(Refill(len(spent)))
        return True

    def pass_turn(self) -> None:
        board = self.board
        seat = board.turn
        if self.log is not None:
            self.log.append(
                Pass(
                    seat,
                    0
                    if legality.may_decline(board)
                    else self._lacking(board.fits, self.hands[seat]),
                )
            )
        board.lacks[seat] |= board.showing.followers
        if board.rules.blocks_early or not self.can_draw():
            board.passes += 1
            self.over = board.passes == len(self.hands)
        if board.must_cover:
            board.require_cover(False)
            self.over |= not self.hands[seat]  # With no card and none to draw, they have gone out.
        board.drawn = 0
        board.turn = board.after[seat]

    def _record(self, event: Event) -> None:
        if self.log is not None:
            self.log.append(event)
