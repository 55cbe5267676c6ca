"""Computer players against each other, many games at a time."""

import reprlib
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, dataclass
from functools import partial, reduce
from operator import add, or_
from pathlib import Path
from typing import TypeAlias

from ..engine import Card, Game, Move, Rules, Suit, View
from ..engine.cards import EVERY_CARD
from ..engine.dealing import SEEDS
from .levels import PLAYER_NAMES, STRATEGIES, choose

Chooser: TypeAlias = Callable[[View], Move]
_PACKAGE = str(Path(__file__).parent.parent)


@dataclass(frozen=True)
class Match:
    """Games for `simulate` to play. Game N has the seed `seed + N`, and moves players N seats on.

    >>> simulate(Match(RULE_SETS["classic"], ["standard", "random"], games=10)).games
    10
    """

    rules: Rules
    seats: Sequence[str | Chooser]
    """Each is the name of a computer player, or a function from a view to a move."""
    games: int
    seed: int = 0

    def __post_init__(self) -> None:
        if len(self.seats) != self.rules.players:
            raise ValueError(f"these rules need {self.rules.players} seats, not {len(self.seats)}")
        for seat in self.seats:
            if not callable(seat) and seat not in PLAYER_NAMES:
                raise ValueError(f"a seat must be a function or in {PLAYER_NAMES}, not {seat!r}")
        if self.games < 0:
            raise ValueError("games must not be negative")

    def seed_of(self, number: int) -> int:
        return (self.seed + number) % SEEDS.stop

    @property
    def needs_views(self) -> bool:
        return not all(isinstance(seat, str) and seat in STRATEGIES for seat in self.seats)


@dataclass
class Tally:
    """The results of some games. `wins` is in the order of the match's `seats`.

    >>> sum(simulate(Match(RULE_SETS["classic"], ["standard", "random"], games=10)).wins)
    10
    """

    wins: list[int]
    games: int = 0
    hands: int = 0
    blocked: int = 0
    moves: int = 0
    caught_with_eight: int = 0
    """Hands in which someone went out while another player held a wild card."""

    def __add__(self, other: "Tally") -> "Tally":
        (wins, *counts), (more_wins, *more) = astuple(self), astuple(other)
        return Tally(list(map(add, wins, more_wins)), *map(add, counts, more))


class PlayerError(Exception):
    """A seated function raised an exception, or returned something other than a legal move."""

    def __init__(self, game: int, player: int, view: View, detail: str, raised: bool) -> None:
        super().__init__(game, player, view, detail, raised)
        self.game, self.player, self.view = game, player, view
        self.detail, self.raised = detail, raised


def play_games(match: Match, numbers: range) -> Tally:
    rules, players, needs_views = match.rules, match.rules.players, match.needs_views
    tally, wild = Tally([0] * players, games=len(numbers)), rules.lookups.wild
    for number in numbers:
        seated = [(seat + number) % players for seat in range(players)]
        game = Game(rules, match.seed_of(number), silent=not needs_views)
        if needs_views:
            play_hand = partial(_play_hand_by_views, game, match, number, seated)
        else:
            play_hand = partial(game.play_hand, [STRATEGIES[str(match.seats[n])] for n in seated])
        while not game.winners:
            hands = game.position.hands
            tally.moves += play_hand()
            if all(hands):
                tally.blocked += 1
            elif wild & reduce(or_, hands):
                tally.caught_with_eight += 1
        tally.hands += game.hand_number
        for seat in game.winners:
            tally.wins[seated[seat]] += 1
    return tally


def _play_hand_by_views(game: Game, match: Match, number: int, seated: list[int]) -> int:
    position, made = game.position, len(game.moves)
    while not position.over:
        view, player = game.view(game.turn), match.seats[seated[game.turn]]
        if isinstance(player, str):
            game.apply(choose(player, view))
            continue
        failure = partial(PlayerError, number, seated[game.turn], view)
        try:
            move = player(view)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise failure(describe(error), True) from error
        if not _is_well_formed(move):
            raise failure(_as_written(move), False)
        if game.fault(move):
            raise failure(str(move), False)
        game.apply(move)
    return len(game.moves) - made


def _is_well_formed(value: object) -> bool:
    """The engine trusts the types of a move's parts, so a player's own move is checked first."""
    match value:
        case Move(str("draw" | "pass"), None, None, tuple(()), False):
            return True
        case Move(str("play"), card, Suit() | None, tuple(more), bool()):
            return all(map(_is_card, (card, *more)))
    return False


def _is_card(value: object) -> bool:
    match value:
        case Card(Suit() | None, int()):
            return value in EVERY_CARD
    return False


def _as_written(value: object) -> str:
    """A move's own text would hide the mistake: `Move("play", "7H")` reads as `play 7H`."""
    return f"Move{reprlib.repr(tuple(value))}" if isinstance(value, Move) else reprlib.repr(value)


def describe(error: BaseException) -> str:
    """Such as "KeyError: 3 (bot.py:12)", with the last line that is not the library's own."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [each for each in frames if not each.filename.startswith(("<", _PACKAGE))]
    place = f" ({Path(own[-1].filename).name}:{own[-1].lineno})" if own else ""
    try:
        return f"{type(error).__name__}: {error}{place}"
    except Exception:  # The error's own `__str__` is broken too.
        return f"{type(error).__name__}{place}"


def in_batches(match: Match, jobs: int = 1) -> Iterator[Tally]:
    """The results a few games at a time, in order, whatever the number of processes."""
    size = 2 if match.needs_views else 100
    batches = (range(at, min(at + size, match.games)) for at in range(0, match.games, size))
    if jobs == 1:
        return (play_games(match, batch) for batch in batches)
    from .workers import in_processes  # One process need not wait for it to load.

    return in_processes(partial(play_games, match), batches, jobs)


def simulate(match: Match, jobs: int = 1) -> Tally:
    """Play the whole match, using `jobs` processes."""
    return sum(in_batches(match, jobs), Tally([0] * len(match.seats)))
