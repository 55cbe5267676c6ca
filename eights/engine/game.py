"""A whole game: hands in a row, with every move checked and recorded."""

from collections.abc import Sequence
from operator import add

from .board import Board, Strategy
from .cards import PACKS, Card, PrintedCards, cards_in
from .dealing import SEEDS, dealt_from, laid_out, shuffled
from .errors import Fault, IllegalMoveError
from .events import Deal, Event, GameEnd, HandEnd, as_seen_by
from .moves import Move
from .position import Position
from .rules import RULE_SETS, Rules
from .scoring import game_winners, score_hand, scores_after
from .setup import Setup
from .view import View


class Game:
    """A game from the deal to the winner. The same rules, seed and moves make the same game.

    >>> game = Game(RULE_SETS["classic"], seed=3)
    >>> game.legal_moves()
    [Move.parse('play 4S'), Move.parse('play 10S')]
    >>> events = game.apply(Move.parse("play 10S"))
    >>> game.turn
    1

    `log` and `position` hold hidden cards, so give a player only a `view`.

    `deck`, top card first, replaces the shuffle of the first hand. `setup` replaces its deal, and
    sets the number of players. A `silent` game records no events and is only for `play_hand`.
    """

    def __init__(
        self,
        rules: Rules = RULE_SETS["classic"],
        seed: int = 0,
        deck: Sequence[Card] | None = None,
        *,
        setup: Setup | None = None,
        silent: bool = False,
    ) -> None:
        if not SEEDS.start <= seed < SEEDS.stop:
            raise ValueError("the seed must be from 0 to 2**128 - 1")
        if setup:
            rules = rules.vary(players=len(setup.hands))
            setup.check(rules)
        if deck is not None and sorted(deck) != sorted(PACKS[rules.pack_size]):
            raise ValueError(f"the deck must hold the {rules.pack_size} cards of the pack")
        self.rules, self.seed, self.setup = rules, seed, setup
        self.moves: list[Move] = []
        self.record: list[str] = []
        """The same moves in notation, kept as they are made so that saving stays quick."""
        self.log: list[Event] = []
        """Every event, hidden cards included. `events_for` is the part a seat may know."""
        self.scores = (0,) * rules.players
        self.winners: tuple[int, ...] = ()
        self._deck, self._silent = deck, silent
        self._hand_starts: list[tuple[int, int, tuple[int, ...]]] = []
        """For each hand: the numbers of moves and events before it, and the scores."""
        self._deal()

    @property
    def over(self) -> bool:
        """Whether someone has won."""
        return bool(self.winners)

    @property
    def turn(self) -> int:
        """The seat to move."""
        return self.position.board.turn

    @property
    def hand_number(self) -> int:
        """The hand in progress, counting from 1."""
        return self.position.hand_number

    def moves_before(self, hand_number: int) -> int:
        """How many moves had been made when a hand was dealt."""
        return self._hand_starts[hand_number - 1][0]

    def legal_moves(self) -> list[Move]:
        """Each card that can be played by itself, and `DRAW` and `PASS` where they are allowed."""
        return [] if self.over else self.position.legal_moves()

    def fault(self, move: Move) -> Fault | None:
        """Why the move is illegal now, or None if it is legal."""
        return Fault.GAME_OVER if self.winners else self.position.fault(move)

    def apply(self, move: Move) -> list[Event]:
        """Make a move for the seat whose turn it is, and return all that follows from it."""
        if fault := self.fault(move):
            raise IllegalMoveError(move, fault)
        logged = len(self.log)
        self.position.make(move)
        self.moves.append(move)
        self.record.append(str(move))
        if self.position.over:
            self._end_hand()
        return self.log[logged:]

    def play_hand(self, strategies: Sequence[Strategy]) -> int:
        """Let each seat's strategy finish the hand, and count the moves. None is checked."""
        moves = self.position.play_out(strategies)
        self._end_hand()
        return moves

    def rewind(self, move_count: int) -> None:
        """Take back all but the first `move_count` moves. Only this hand's can be taken back."""
        if self.over or not self.moves_before(self.hand_number) <= move_count <= len(self.moves):
            raise ValueError("only moves of the hand in progress can be taken back")
        self._go_back(move_count)

    def as_of(self, move_count: int) -> "Game":
        """A separate copy of the game as it was after `move_count` moves."""
        earlier = Game.__new__(Game)
        vars(earlier).update(vars(self))
        earlier._go_back(len(self.moves[:move_count]))
        return earlier

    def _go_back(self, move_count: int) -> None:
        """Deal again and replay the moves. It makes new lists, so `as_of` shares none."""
        *self._hand_starts, (moved, logged, self.scores) = (
            start for start in self._hand_starts if start[0] <= move_count
        )
        replayed = self.moves[moved:move_count]
        self.moves, self.record = self.moves[:moved], self.record[:moved]
        self.log, self.winners = self.log[:logged], ()
        self._deal()
        for move in replayed:
            self.apply(move)

    def events_for(self, seat: int | None, start: int = 0) -> list[Event]:
        """The log from `start` on, as a seat may know it. An onlooker's seat is None."""
        return [as_seen_by(seat, event) for event in self.log[start:]]

    def view(self, seat: int | None) -> View:
        """All that a seat may know now. An onlooker's seat is None."""
        if seat is not None and seat not in range(self.rules.players):
            raise ValueError(f"the seat must be from 0 to {self.rules.players - 1}")
        position, board = self.position, self.position.board
        held = 0 if seat is None else position.hands[seat]
        to_move = seat == board.turn and not self.over
        return View(
            rules=self.rules,
            seat=board.turn if seat is None else seat,
            held=PrintedCards(held),
            playable=PrintedCards(board.playable(held) if to_move else 0),
            legal=tuple(position.legal_moves()) if to_move else (),
            turn=board.turn,
            direction=board.direction,
            top=board.showing.card,
            named=board.showing.move.suit,
            pile=PrintedCards(board.pile),
            counts=tuple(board.counts),
            stock=len(position.stock),
            penalty=board.penalty,
            drawn=board.drawn,
            passes=board.passes,
            refills=board.refills,
            lacks=tuple(map(PrintedCards, board.lacks)),
            events=self._hand_so_far(seat),
            scores=self.scores,
            hand_number=self.hand_number,
            winners=self.winners,
            must_cover=board.must_cover,
        )

    def _hand_so_far(self, seat: int | None) -> tuple[Event, ...]:
        """This hand's events as a seat may know them. Each is filtered only once."""
        seen = self._seen.get(seat, ())
        self._seen[seat] = (*seen, *self.events_for(seat, self._hand_starts[-1][1] + len(seen)))
        return self._seen[seat]

    def _deal(self) -> None:
        self._seen: dict[int | None, tuple[Event, ...]] = {}
        self._hand_starts.append((len(self.moves), len(self.log), self.scores))
        rules, number = self.rules, len(self._hand_starts)
        if number == 1 and self._deck:
            deck = [card.bit for card in self._deck]
        else:
            deck = shuffled(rules.lookups.pack_bits, self.seed, number, 0)
        is_set_up = number == 1 and self.setup
        hands, stock, top, pile = (
            laid_out(is_set_up, deck) if is_set_up else dealt_from(deck, rules)
        )
        showing, counts = rules.lookups.singles[top.bit_length() - 1], [*map(int.bit_count, hands)]
        board = Board(rules, showing, pile, counts, (number - 1) % rules.players)
        log = None if self._silent else self.log
        self.position = Position(board, hands, stock, self.seed, number, log)
        if log is not None:
            shown, is_bare = tuple(map(cards_in, hands)), self.position.is_drawn_out()
            log.append(Deal(number, board.turn, showing.card, shown, tuple(counts), is_bare))

    def _end_hand(self) -> None:
        hands = self.position.hands
        rules, before, bonus = self.rules, self.scores, self.position.board.showing.finish_bonus
        winner, points = score_hand(rules, hands, bonus)
        self.scores = scores_after(rules, before, points)
        self.winners = game_winners(rules, self.scores, self.position.hand_number, winner)
        if not self._silent:
            shown, is_blocked = tuple(map(cards_in, hands)), all(hands)
            totals = enumerate(map(add, before, points))
            resets = tuple(seat for seat, total in totals if total == rules.resets_at)
            bonus = 0 if is_blocked else bonus
            self.log.append(
                HandEnd(shown, tuple(points), is_blocked, self.scores, winner, resets, bonus)
            )
            self.log += [GameEnd(self.winners, self.scores)] if self.winners else []
        if not self.winners:
            self._deal()
