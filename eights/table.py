"""One game and the people and computers around it: turns, computer moves and undo."""

import operator
import os
from collections.abc import Callable, Sequence
from typing import Any

from .engine import DRAW, Game, Move, View
from .engine.events import HandEnd
from .players.levels import choose
from .players.review import Choice

COMPUTER_NAMES = ("Anne", "Marco", "Priya")


class Seat:
    def __init__(self, name: str, level: str | None = None) -> None:
        """`level` is None for a person."""
        self.name, self.level = name, level
        self.auto = False
        """Whether this person's forced moves are made for them."""


def seats_for(people: Sequence[str], players: int, level: str) -> list[Seat]:
    """The people first, then as many computers as it takes."""
    computers = [Seat(name, level) for name in COMPUTER_NAMES[: players - len(people)]]
    return [*map(Seat, people), *computers]


class Table:
    def __init__(self, game: Game, seats: list[Seat]) -> None:
        self.game, self.seats = game, seats
        self.id = os.urandom(8).hex()
        """Shared by every save of this game, so that it counts once in the stats."""
        self.undo_points: list[int] = []
        """How many moves had been made before each command of this hand."""
        self.undos = 0
        self.shared = False
        """People at different keyboards: no undo, and the seed is a secret."""
        self.hints = True
        self.think: Callable[..., Any] = operator.call
        """Calls a slow function with its arguments. A server sends these to another process."""
        self._before_draws: Game | None = None

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.level is None]

    @property
    def level(self) -> str | None:
        return next((seat.level for seat in self.seats if seat.level), None)

    def command(self, move: Move, until_fit: bool = False) -> None:
        """Make a person's move as one step for undo, and then the replies to it."""
        game, before = self.game, len(self.game.moves)
        game.apply(move)
        while until_fit and game.position.drawn and not game.view(game.turn).playable:
            game.apply(DRAW)
        self.undo_points.append(before)
        self.advance()

    def advance(self) -> None:
        """Play on until a person has something to decide."""
        game = self.game
        while not game.over and (move := self._unasked_move()):
            game.apply(move)
        first_move = len(game.moves) if game.over else game.moves_before_hand
        self.undo_points = [point for point in self.undo_points if point >= first_move]

    def _unasked_move(self) -> Move | None:
        game, seat = self.game, self.seats[self.game.turn]
        if seat.level:
            view = game.view(game.turn)
            is_slow = seat.level == "expert" and len(view.legal) > 1
            return (self.think if is_slow else operator.call)(choose, seat.level, view)
        if seat.auto:
            only, *others = game.legal_moves()
            if not others and (only.card is None or game.position.drawn):
                return only
        return None

    def undo(self) -> None:
        self.game.rewind(self.undo_points.pop())
        self.undos += 1

    def known_to(self, seat: int) -> Game:
        """The game as far as a seat may follow it.

        Another person's turn is news only once it ends. That it goes on after a draw would tell
        that the drawn card fits.
        """
        game = self.game
        if not (self.shared and game.position.drawn and game.turn != seat):
            return game
        # A shared game has no undo, so the number of moves says whether a replay is still good.
        settled, replay = len(game.moves) - game.position.drawn, self._before_draws
        if replay is None or len(replay.moves) != settled:
            replay = self._before_draws = game.as_of(settled)
        return replay

    def view(self, seat: int) -> View:
        return self.known_to(seat).view(seat)

    def hands_won(self, seat: int) -> list[bool]:
        return [event.winner == seat for event in self.game.log if type(event) is HandEnd]

    def last_hand(self, seat: int) -> list[Choice]:
        """The choices that a seat made in the last finished hand."""
        finished = len(self.hands_won(seat))
        replay, choices, turn = self.game.as_of(0), [], 0
        for move in self.game.moves:
            if replay.hand_number == finished and replay.turn == seat:
                view = replay.view(seat)
                turn += not view.drawn
                if len(view.legal) > 1:
                    choices.append(Choice(turn, view, move))
            replay.apply(move)
        return choices
