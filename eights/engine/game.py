"""A whole game: hands in a row, with every move checked and recorded."""

from collections.abc import Sequence

from .cards import DECK, Card, cards_in
from .events import Event, GameEnd, HandEnd, as_seen_by
from .moves import NOTATION, Move
from .position import Fault, Position
from .rules import RULE_SETS, Rules
from .scoring import game_winners, score_hand
from .shuffle import SEEDS
from .view import View


class IllegalMoveError(ValueError):
    def __init__(self, move: Move, fault: Fault) -> None:
        super().__init__(f"{move}: {fault.name}")
        self.move, self.fault = move, fault


class Game:
    """The same rules, seed and moves always make the same game.

    `deck`, top card first, replaces the shuffle of the first hand.
    """

    def __init__(
        self, rules: Rules = RULE_SETS["classic"], seed: int = 0, deck: Sequence[Card] | None = None
    ) -> None:
        if not SEEDS.start <= seed < SEEDS.stop:
            raise ValueError("the seed must be from 0 to 2**128 - 1")
        if deck is not None and sorted(deck) != list(DECK):
            raise ValueError("the deck must hold each of the 52 cards once")
        self.rules, self.seed = rules, seed
        self.moves: list[Move] = []
        self.record: list[str] = []
        """The same moves in notation, kept as they are made so that saving stays quick."""
        self.log: list[Event] = []
        """Every event, hidden cards included. `events_for` is the part a seat may know."""
        self.scores = (0,) * rules.players
        self.winners: tuple[int, ...] = ()
        self._deck = deck
        self._deal(1)

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def hand_number(self) -> int:
        return self.position.hand_number

    def legal_moves(self) -> list[Move]:
        return [] if self.over else self.position.legal_moves()

    def fault(self, move: Move) -> Fault | None:
        """Why the move is illegal now, or None if it is legal."""
        return Fault.GAME_OVER if self.over else self.position.fault(move)

    def apply(self, move: Move) -> list[Event]:
        """Make a move for the seat whose turn it is, and return all that follows from it."""
        if fault := self.fault(move):
            raise IllegalMoveError(move, fault)
        logged, logged_in_hand = len(self.log), len(self._hand_log)
        self.position.make(move)
        self.moves.append(move)
        self.record.append(NOTATION[move])
        self.log += self._hand_log[logged_in_hand:]
        if self.position.over:
            self._end_hand()
        return self.log[logged:]

    def rewind(self, move_count: int) -> None:
        """Go back to when only so many moves had been made, no further than this hand's deal."""
        if self.over or not self.moves_before_hand <= move_count <= len(self.moves):
            raise ValueError("only moves of the hand in progress can be taken back")
        kept = self.moves[self.moves_before_hand : move_count]
        del self.moves[self.moves_before_hand :], self.record[self.moves_before_hand :]
        del self.log[self._logged_before_hand :]
        self._deal(self.hand_number)
        for move in kept:
            self.apply(move)

    def as_of(self, move_count: int) -> "Game":
        """A separate game that has got only as far as so many moves."""
        earlier = Game(self.rules, self.seed, self._deck)
        for move in self.moves[:move_count]:
            earlier.apply(move)
        return earlier

    def events_for(self, seat: int, start: int = 0) -> list[Event]:
        return [as_seen_by(seat, event) for event in self.log[start:]]

    def view(self, seat: int) -> View:
        if seat not in range(self.rules.players):
            raise ValueError(f"the seat must be from 0 to {self.rules.players - 1}")
        position = self.position
        held = position.hands[seat]
        to_move = seat == self.turn and not self.over
        return View(
            rules=self.rules,
            seat=seat,
            held=held,
            playable=held & position.fits if to_move else 0,
            legal=tuple(position.legal_moves()) if to_move else (),
            turn=position.turn,
            direction=position.direction,
            showing=position.showing,
            pile=position.pile,
            counts=position.counts,
            stock=position.stock,
            penalty=position.penalty,
            drawn=position.drawn,
            passes=position.passes,
            refills=position.refills,
            lacks=tuple(position.lacks),
            events=tuple(self.events_for(seat, self._logged_before_hand)),
            scores=self.scores,
            hand_number=self.hand_number,
            winners=self.winners,
        )

    def _deal(self, number: int) -> None:
        self.moves_before_hand, self._logged_before_hand = len(self.moves), len(self.log)
        self._hand_log: list[Event] = []
        deck = [card.bit for card in self._deck] if self._deck and number == 1 else None
        self.position = Position(self.rules, self.seed, number, self.scores, deck, self._hand_log)
        self.log += self._hand_log

    def _end_hand(self) -> None:
        hands = self.position.hands
        winner, points = score_hand(self.rules, hands)
        self.scores = tuple(map(sum, zip(self.scores, points, strict=True)))
        shown = tuple(map(cards_in, hands))
        self.log.append(HandEnd(shown, tuple(points), all(hands), self.scores, winner))
        self.winners = game_winners(self.rules, self.scores, self.hand_number)
        if self.winners:
            self.log.append(GameEnd(self.winners, self.scores))
        else:
            self._deal(self.hand_number + 1)
