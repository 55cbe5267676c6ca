"""One hand in progress: the only copy of the rules of play.

`play`, `draw` and `pass_turn` trust their caller and record events only on request, which makes
them fast enough for search and simulation. `Game` asks `fault` first.
"""

from collections.abc import Sequence
from enum import Enum, auto

from .cards import DECK, EIGHTS, OF_RANK, QUEEN, TWO, CardSet, cards_in
from .events import Deal, Draw, Event, Pass, Penalty, Play, Refill, Reverse, Skip, as_seen_by
from .moves import DRAW, LAY_OF, LAYS, PASS, Lay, Move, ways_to_play
from .rules import PLAYERS, Rules
from .shuffle import DECK_BITS, shuffled
from .view import Board, Strategy

_SEAT_AFTER = {
    players: {way: [(seat + way) % players for seat in range(players)] for way in (1, -1)}
    for players in PLAYERS
}


class Fault(Enum):
    """Why a move is illegal."""

    GAME_OVER = auto()
    NOT_HELD = auto()
    NO_FIT = auto()
    SUIT_NEEDED = auto()
    SUIT_NOT_WANTED = auto()
    MUST_PLAY = auto()
    MUST_DRAW = auto()
    NOTHING_TO_DRAW = auto()
    DRAW_LIMIT = auto()


class Position:
    """It is a `Board`. `hands` and `undrawn` are the hidden cards."""

    __slots__ = (
        "after", "direction", "drawn", "fits", "hand_number", "hands", "lacks", "log", "over",
        "passes", "penalty", "pile", "players", "refills", "rules", "scores", "seed", "showing",
        "special_cards", "turn", "undrawn",
    )  # fmt: skip

    def __init__(
        self,
        rules: Rules,
        seed: int,
        hand_number: int,
        scores: Sequence[int],
        deck: Sequence[CardSet] | None = None,
        log: list[Event] | None = None,
    ) -> None:
        """Deal one card at a time from the front of the deck, starting with seat 0."""
        self.rules, self.seed, self.hand_number, self.scores = rules, seed, hand_number, scores
        self.players = players = rules.players
        self.special_cards = rules.special_cards
        deck = deck or shuffled(DECK_BITS, seed, hand_number, 0)
        dealt = rules.dealt * players
        self.hands = [sum(deck[seat:dealt:players]) for seat in range(players)]
        self.undrawn = undrawn = list(deck[: dealt - 1 : -1])  # Its top card is last.
        while undrawn[-1] & EIGHTS:
            undrawn.insert(0, undrawn.pop())
        self.pile = undrawn.pop()
        self.showing = LAYS[self.pile.bit_length() - 1]
        self.fits = self.showing.fits
        self.turn = (hand_number - 1) % players
        self.direction, self.after = 1, _SEAT_AFTER[players][1]
        self.lacks = [0] * players
        self.drawn = self.passes = self.penalty = self.refills = 0
        self.over = False
        self.log = log
        if log is not None:
            hands = tuple(map(cards_in, self.hands))
            log.append(Deal(hand_number, self.turn, self.showing.card, hands))

    @classmethod
    def supposing(
        cls, board: Board, hands: list[CardSet], undrawn: list[CardSet], seed: int = 0
    ) -> "Position":
        """The position behind a board, if the hidden cards were these."""
        self = cls.__new__(cls)
        self.rules, self.seed, self.hand_number, self.scores = board.rules, seed, 0, board.scores
        self.players, self.special_cards = board.rules.players, board.rules.special_cards
        self.hands, self.undrawn, self.lacks = hands, undrawn, list(board.lacks)
        self.pile, self.showing, self.penalty = board.pile, board.showing, board.penalty
        self.fits = OF_RANK[TWO] if board.penalty else board.showing.fits
        self.turn, self.direction = board.turn, board.direction
        self.after = _SEAT_AFTER[self.players][self.direction]
        self.drawn, self.passes, self.refills = board.drawn, board.passes, board.refills
        self.over, self.log = False, None
        return self

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(int.bit_count, self.hands))

    @property
    def stock(self) -> int:
        return len(self.undrawn)

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(as_seen_by(self.turn, event) for event in self.log or ())

    def can_refill(self) -> bool:
        return self.refills < self.rules.refills and self.pile != self.showing.bit

    def fault(self, move: Move) -> Fault | None:
        """Why the player to move may not make this move, or None if they may."""
        held = self.hands[self.turn]
        if move.card is None:
            return self._draw_fault(held) if move == DRAW else self._pass_fault(held)
        bit = move.card.bit
        if not bit & held:
            return Fault.NOT_HELD
        if not bit & self.fits:
            return Fault.NO_FIT
        if move.suit is None:
            return Fault.SUIT_NEEDED if bit & EIGHTS and bit != held else None
        return None if bit & EIGHTS and bit != held else Fault.SUIT_NOT_WANTED

    def _draw_fault(self, held: CardSet) -> Fault | None:
        if self.penalty:
            return None
        if self.drawn >= self.rules.draw_limit:
            return Fault.DRAW_LIMIT
        if held & self.fits and not self.rules.free_draw:
            return Fault.MUST_PLAY
        return None if self.undrawn or self.can_refill() else Fault.NOTHING_TO_DRAW

    def _pass_fault(self, held: CardSet) -> Fault | None:
        may_decline = self.rules.free_draw or self.drawn == self.rules.draw_limit == 1
        if self._draw_fault(held) is None:
            return Fault.MUST_DRAW
        return Fault.MUST_PLAY if held & self.fits and not may_decline else None

    def legal_moves(self) -> list[Move]:
        held = self.hands[self.turn]
        plays = [lay.move for lay in ways_to_play(held & self.fits, held)]
        return plays + [move for move in (DRAW, PASS) if self.fault(move) is None]

    def make(self, move: Move) -> None:
        if move.card:
            self.play(LAY_OF[move])
        elif move == DRAW:
            self.draw()
        else:
            self.pass_turn()

    def play(self, lay: Lay) -> None:
        seat, bit, hands = self.turn, lay.bit, self.hands
        held = hands[seat] = hands[seat] - bit
        self.pile += bit
        self.showing = lay
        self.fits = lay.fits
        self.drawn = self.passes = 0
        self.turn = self.after[seat]
        lacked = self.lacks[seat]
        if lacked and lacked & bit:
            self.lacks[seat] = lacked - lay.followers
        effect = None
        if not held:
            self.over = True
            self.penalty = 0
        elif self.special_cards and bit & self.special_cards:
            effect = self._take_effect(seat, lay.card.rank)
        if self.log is not None:
            play = Play(seat, lay.card, lay.move.suit, held.bit_count(), self.penalty)
            self.log += [play, effect] if effect else [play]

    def _take_effect(self, seat: int, rank: int) -> Event | None:
        if rank == TWO:
            self.penalty += 2
            self.fits = OF_RANK[TWO]
        elif rank == QUEEN:
            skipped, self.turn = self.turn, self.after[self.turn]
            return Skip(skipped)
        elif self.players > 2:
            self.direction = -self.direction
            self.after = _SEAT_AFTER[self.players][self.direction]
            self.turn = self.after[seat]
            return Reverse(self.direction)
        return None

    def draw(self, at_most: int = 1) -> int:
        """Draw until a card fits, or the whole of a penalty. Returns the number of moves."""
        if self.penalty:
            self._pay_penalty()
            return 1
        taken = self._take(at_most, self.fits)
        self.lacks[self.turn] |= self.showing.followers
        self.drawn += taken
        if not self.hands[self.turn] & self.fits and (
            self.drawn == self.rules.draw_limit or not (self.undrawn or self.can_refill())
        ):
            self.pass_turn()
        return taken

    def _take(self, at_most: int, stop_at: CardSet) -> int:
        taken, held = 0, self.hands[self.turn]
        while taken < at_most and (self.undrawn or self._refill()):
            bit = self.undrawn.pop()
            held += bit
            taken += 1
            if self.log is not None:
                self.log.append(Draw(self.turn, DECK[bit.bit_length() - 1]))
            if bit & stop_at:
                break
        self.hands[self.turn] = held
        return taken

    def _refill(self) -> bool:
        if not self.can_refill():
            return False
        self.refills += 1
        spent = [card.bit for card in cards_in(self.pile ^ self.showing.bit)]
        self.undrawn = shuffled(spent, self.seed, self.hand_number, self.refills)
        self.pile = self.showing.bit
        if self.log is not None:
            self.log.append(Refill(len(spent)))
        return True

    def _pay_penalty(self) -> None:
        taken = self._take(self.penalty, stop_at=0)
        if self.log is not None:
            self.log.append(Penalty(self.turn, self.penalty, taken))
        self.penalty = 0
        self.fits = self.showing.fits
        self.turn = self.after[self.turn]

    def pass_turn(self) -> None:
        if self.log is not None:
            self.log.append(Pass(self.turn))
        self.lacks[self.turn] |= self.showing.followers
        if self.rules.blocks_early or not (self.undrawn or self.can_refill()):
            self.passes += 1
            self.over = self.passes == self.players
        self.drawn = 0
        self.turn = self.after[self.turn]

    def play_out(self, strategies: Sequence[Strategy]) -> int:
        """Finish the hand with one strategy for each seat. Returns the number of moves."""
        hands, draw_limit = self.hands, self.rules.draw_limit
        moves = 0
        while not self.over:
            held = hands[self.turn]
            playable = held & self.fits
            if playable:
                lay = LAYS[playable.bit_length() - 1]
                if playable != lay.plain_bit:  # Otherwise there is nothing to decide.
                    lay = strategies[self.turn](self, held, playable)
                self.play(lay)
                moves += 1
            elif self.undrawn or self.penalty or self.can_refill():
                moves += self.draw(draw_limit - self.drawn)
            else:
                self.pass_turn()
                moves += 1
        return moves
