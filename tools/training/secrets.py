"""What the critic alone knows about a play: the hidden cards, and what they do to it."""

from eights.engine.board import Strategy
from eights.engine.cards import without
from eights.engine.lookups import Placement
from eights.engine.position import Position
from eights.players.features import Describer, could_follow
from eights.players.levels import STRATEGIES
from eights.players.plays import copy_of, next_up
from eights.players.standard import standard

from .league import LEARNER

SECRETS = {"two": 17, "more": 33}


class Secrets:
    """For one turn. `seats` names the player at each seat."""

    def __init__(self, position: Position, seats: list[str], describer: Describer) -> None:
        self.position, self.seats, self.rivals = position, seats, describer.rivals
        hands, lookups = position.hands, position.board.lookups
        theirs, name = hands[describer.neighbour], seats[describer.neighbour]
        self._of_turn: list[float] = [
            (theirs & lookups.wild).bit_count(),
            lookups.points_in(theirs & ~lookups.wild) / 40,
            could_follow(lookups, theirs)[0].bit_count() / 48,
            (hands[describer.leader] & lookups.wild).bit_count(),
            sum([(hands[rival] & lookups.wild).bit_count() for rival in self.rivals]) / 2,
            sum([1 / hands[rival].bit_count() for rival in self.rivals]),
            name == "standard",
            name == LEARNER,
            name == "standard-no-high",
        ]

    def row(self, play: Placement) -> list[float]:
        row = self._of_turn + self._next_reply(play)
        return row + self._a_round_later(play) if len(self.rivals) > 1 else row

    def _next_reply(self, play: Placement) -> list[float]:
        board, hands, stock = self.position.board, self.position.hands, self.position.stock
        held, (seat, owed, fits) = hands[board.turn], next_up(board, play)
        by_suit, by_rank = could_follow(board.lookups, without(held, play.cards))
        answers, draws = hands[seat] & fits, 0
        draw_limit = len(stock) if play.needs_cover else board.rules.draw_limit
        while not (answers or owed) and draws < min(len(stock), draw_limit):
            draws += 1
            answers = stock[-draws] & fits
        plain = answers & ~board.lookups.wild
        return [
            (hands[seat] & play.followers).bit_count() / 2,
            draws / 5,
            draws > 0,
            not answers,
            bool(answers) and not plain,
            (plain & (by_suit | by_rank)).bit_count() / max(plain.bit_count(), 1),
            hands[seat] == answers,
            sum([1 / hand.bit_count() for hand in hands if hand != held and hand & play.fits]),
        ]

    def _a_round_later(self, play: Placement) -> list[float]:
        """The position once the seat has drawn whatever its next turn calls for."""
        now = self.position
        board, hands, seat = copy_of(now.board), now.hands[:], now.board.turn
        later, lookups = (
            Position(board, hands, now.stock[:], now.seed, now.hand_number),
            board.lookups,
        )
        later.play(play)
        while board.turn != seat and not later.over:
            move_by(STRATEGIES.get(self.seats[board.turn], standard), later)
        while board.turn == seat and not later.over and not board.playable(hands[seat]):
            move_by(standard, later)
        held, wild = hands[seat], lookups.wild
        points = [lookups.points_in(hands[rival]) for rival in self.rivals]
        if later.over:
            has_won = not held
            return [has_won, not has_won, has_won * sum(points) / 80, sum(points) / 80, *[0] * 12]
        playable = board.playable(held) if board.turn == seat else 0
        plain_counts = [(hands[rival] & ~wild).bit_count() for rival in self.rivals]
        to_go = held.bit_count() - bool(playable)
        return [
            *[0] * 4,
            not to_go,
            (not to_go) * sum(points) / 80,
            1 / (to_go + 1) * 2,
            min(to_go, 15) / 6,
            bool(playable & ~wild),
            (held & wild).bit_count() - (bool(playable) and not playable & ~wild),
            sum([2 / (board.counts[rival] + 1) for rival in self.rivals]),
            sum([1 / (count + 1) for count in plain_counts]),
            not all(plain_counts),
            1 / min([board.counts[rival] for rival in self.rivals]),
            sum(points) / 80,
            sum([(hands[rival] & wild).bit_count() for rival in self.rivals]) / 2,
        ]


def move_by(strategy: Strategy, position: Position) -> bool:
    """Make one move, and say whether it was a play."""
    board = position.board
    held = position.hands[board.turn]
    if playable := board.playable(held):
        position.play(board.lookups.only_plays.get(playable) or strategy(board, held, playable))
    else:
        position.make(position.legal_moves()[0])
    return bool(playable)
