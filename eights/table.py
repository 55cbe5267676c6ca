"""One game and the people and computers around it: turns, computer moves and undo."""

import operator
import os
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from itertools import cycle, takewhile
from typing import Any, TypeAlias

from .engine import DRAW, Card, Game, Move, Rules, View
from .engine.events import Deal, Draw, HandEnd, Pass, Penalty, Play
from .options.definitions import Values
from .options.settings import Auto
from .players.levels import STRATEGIES, choose, play_by

COMPUTER_NAMES = ("Anne", "Marco", "Priya", "Leo", "Sofia", "Omar", "Nina", "Hugo")
MIXED = "mixed"
Think: TypeAlias = Callable[..., Any]
"""Calls a slow function with its arguments. A server sends these to another process."""


class Seat:
    def __init__(self, name: str | int, level: str | None = None) -> None:
        """A person who gave no name has a number as `name`. `level` is None for any person."""
        self.name, self.level = name, level
        self.auto: Auto = False
        """Whether this person's forced moves are made for them."""

    @property
    def stored_name(self) -> str:
        """The name as a save holds it, which is the same in every language."""
        return f"Player {self.name}" if isinstance(self.name, int) else self.name


def seats_for(people: Sequence[str | int], players: int, *levels: str) -> list[Seat]:
    """Seat the people first. The other seats go to computers, which take the levels in turn."""
    taken = {str(name).casefold() for name in people}
    names = [name for name in COMPUTER_NAMES if name.casefold() not in taken]
    computers = map(Seat, names[: players - len(people)], cycle(levels))
    return [*map(Seat, people), *computers]


class Table:
    def __init__(self, game: Game, seats: list[Seat]) -> None:
        self.game, self.seats = game, seats
        self.id = os.urandom(8).hex()
        """Shared by every save of this game, so that it counts once in the stats."""
        self.undo_points: list[int] = []
        """How many moves had been made before each command of this hand."""
        self.undos = 0
        self.helped: bool | None = False
        """Whether a hint or `play best` was used, or a move taken back. None if it is not known."""
        self.resigned = False
        self.untouched = False
        """Whether it is a fresh deal in which no person has done anything yet."""
        self.daily: date | None = None
        """The day whose game this is."""
        self.practice = False
        """Whether it is a daily game other than the one try that counts."""
        self.usual_game: Values = {}
        """In a daily game: the options of the game before it, which a bare `new` goes back to."""
        self.par: tuple[int, ...] | None = None
        """Once a daily game has ended: each seat's score with the expert in the person's place."""
        self.set_since: set[str] = set()
        """The settings changed since the deal. They win over this game's when it is repeated."""
        self.shared = False
        """True if people sit at different keyboards. It bars undo and hides the seed."""
        self.hints = True
        self.changed = False
        """Set by every move and undo, and cleared by whoever saves the table."""

    @property
    def over(self) -> bool:
        return self.game.over or self.resigned

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.level is None]

    @property
    def levels(self) -> list[str]:
        return [seat.level for seat in self.seats if seat.level]

    @property
    def level(self) -> str | None:
        """The computers' one level, `MIXED`, or None if there are no computers."""
        return MIXED if len(set(self.levels)) > 1 else next(iter(self.levels), None)

    @property
    def adviser(self) -> str:
        """The level whose move a plain hint gives."""
        return "expert" if self.level == "expert" else "standard"

    def command(self, move: Move, until_fit: bool = False) -> None:
        """Make a person's move, as one step for undo."""
        game, before = self.game, len(self.game.moves)
        game.apply(move)
        while until_fit and game.position.board.drawn and not game.position.playable:
            game.apply(DRAW)
        self.undo_points.append(before)
        self.changed, self.untouched = True, False

    def advance(self, think: Think = operator.call) -> None:
        """Play on until a person has something to decide."""
        game = self.game
        while not self.over and (move := self._unasked_move(think)):
            game.apply(move)
            self.changed = True
        if self.daily and self.over and self.par is None:
            self.par = think(par_for, game.rules, game.seed, [seat.level for seat in self.seats])
        first_move = len(game.moves) if self.over else game.moves_before(game.hand_number)
        self.undo_points = [point for point in self.undo_points if point >= first_move]

    def _unasked_move(self, think: Think) -> Move | None:
        seat = self.seats[self.game.turn]
        if not (seat.level or seat.auto):
            return None
        position = self.game.position
        # A view is slow to build, and these two cases need none.
        if seat.level and not position.playable:
            return position.legal_moves()[0]
        if seat.level in STRATEGIES:
            return play_by(seat.level, position.board, position.hands[self.game.turn])
        view = self.game.view(self.game.turn)
        if seat.level:
            move: Move = think(choose, seat.level, view) if has_choice(view) else view.legal[0]
            return move
        return self._forced_move(view)

    def _forced_move(self, view: View) -> Move | None:
        """The move that `auto` makes for the person whose turn it is, if there is one."""
        auto = self.seats[view.seat].auto
        if not auto or has_choice(view) or (auto == "all" and self._is_new_deal_for(view.seat)):
            return None
        is_plain = not view.playable & view.rules.lookups.wild
        is_made = view.drawn or not view.playable or (auto == "all" and is_plain)
        return view.legal[0] if is_made else None

    def _is_new_deal_for(self, seat: int) -> bool:
        """`auto all` waits at a new deal, so that its moves do not bury the last hand's result."""
        this_hand = takewhile(lambda event: type(event) is not Deal, reversed(self.game.log))
        moves = (event for event in this_hand if isinstance(event, Play | Draw | Pass | Penalty))
        return self.game.hand_number > 1 and all(event.seat != seat for event in moves)

    def forced_wild(self, view: View) -> Card | None:
        """The drawn wild card that must be played, if `auto` is to ask only for its suit."""
        if not (view.drawn and view.legal and self.seats[view.seat].auto):
            return None
        card = view.legal[0].card
        is_forced = all(move.card == card and move.suit is not None for move in view.legal)
        return card if is_forced else None

    def undo(self) -> None:
        """Go back to the last command that `auto` would not at once repeat."""
        game = self.game
        game.rewind(self.undo_points.pop())
        while self.undo_points and self._forced_move(game.view(game.turn)):
            game.rewind(self.undo_points.pop())
        self.undos += 1
        self.helped = True
        self.changed = True

    def note_help(self) -> None:
        if not self.helped:
            self.helped = self.changed = True

    def resign(self) -> None:
        self.resigned = self.changed = True
        self.untouched = False

    def known_to(self, seat: int | None) -> Game:
        """Return as much of the game as a seat, or an onlooker, may know.

        Another person's turn stays hidden until it ends, because a turn that goes on after a draw
        would show that the drawn card fits.
        """
        game, drawn = self.game, self.game.position.board.drawn
        if self.shared and drawn and game.turn != seat:
            return game.as_of(len(game.moves) - drawn)
        return game

    def view(self, seat: int | None) -> View:
        view = self.known_to(seat).view(seat)
        if not self.resigned:
            return view
        rivals = {at: view.scores[at] for at, each in enumerate(self.seats) if each.level}
        best = (min if view.rules.lowest_wins else max)(rivals.values())
        winners = tuple(at for at, score in rivals.items() if score == best)
        return view._replace(playable=0, legal=(), winners=winners)

    @property
    def finished_hands(self) -> int:
        return self.game.hand_number if self.game.over else self.game.hand_number - 1

    def hands_won(self, seat: int) -> list[bool]:
        return [event.winner == seat for event in self.game.log if type(event) is HandEnd]

    def choices(
        self, seat: int, hands: range, is_wanted: Callable[[int], bool] = lambda place: True
    ) -> list[tuple[int, View, Move]]:
        """List the turn, view and move of each choice that a seat had in some finished hands.

        `is_wanted` is given the place of each of the seat's moves in the game's log.
        """
        start = self.game.moves_before(hands.start)
        replay, choices, turns = self.game.as_of(start), [], Counter[int]()
        for move in self.game.moves[start:]:
            if replay.hand_number not in hands:
                break
            if replay.turn == seat:
                view = replay.view(seat)
                turns[view.hand_number] += not view.drawn
                if has_choice(view) and is_wanted(len(replay.log)):
                    choices.append((turns[view.hand_number], view, move))
            replay.apply(move)
        return choices


def par_for(rules: Rules, seed: int, levels: Sequence[str | None]) -> tuple[int, ...]:
    """The final scores of a game in which the expert takes each person's seat."""
    seats = [Seat(number, level or "expert") for number, level in enumerate(levels)]
    table = Table(Game(rules, seed), seats)
    table.advance()
    return table.game.scores


def has_choice(view: View) -> bool:
    first, *others = view.legal
    companions = view.rules.lookups.companions
    return bool(others or (first.card and companions(first.card, view.held, view.penalty > 0)))
