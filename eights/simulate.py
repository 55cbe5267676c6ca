"""Computer players against each other, many games at a time."""

import signal
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from multiprocessing import Pool
from multiprocessing.pool import AsyncResult
from operator import add
from typing import NamedTuple

from .engine import Rules
from .engine.cards import EIGHTS
from .engine.position import Position
from .engine.scoring import game_winners, score_hand
from .engine.shuffle import SEEDS
from .players.levels import STRATEGIES


class Match(NamedTuple):
    """Game N of a match is dealt from `seed + N`, with the players moved N seats round."""

    rules: Rules
    seats: Sequence[str]
    games: int
    seed: int


@dataclass
class Tally:
    wins: list[int]
    games: int = 0
    hands: int = 0
    blocked: int = 0
    moves: int = 0
    caught_with_eight: int = 0
    """Hands in which someone went out while another player held an 8."""

    def __add__(self, other: "Tally") -> "Tally":
        (wins, *counts), (more_wins, *more) = astuple(self), astuple(other)
        return Tally(list(map(add, wins, more_wins)), *map(add, counts, more))


def play_games(match: Match, numbers: range) -> Tally:
    rules, players = match.rules, match.rules.players
    tally = Tally([0] * players, games=len(numbers))
    # Recording events takes time, and only the expert reads them.
    recorded = "expert" in match.seats
    for number in numbers:
        seed = (match.seed + number) % SEEDS.stop
        seated = [(seat + number) % players for seat in range(players)]
        strategies = [STRATEGIES[match.seats[player]] for player in seated]
        scores, hand_number = [0] * players, 0
        winners: tuple[int, ...] = ()
        while not winners:
            hand_number += 1
            position = Position(rules, seed, hand_number, scores, log=[] if recorded else None)
            tally.moves += position.play_out(strategies)
            if all(position.hands):
                tally.blocked += 1
            elif sum(position.hands) & EIGHTS:
                tally.caught_with_eight += 1
            scores = list(map(add, scores, score_hand(rules, position.hands)[1]))
            winners = game_winners(rules, scores, hand_number)
        tally.hands += hand_number
        for seat in winners:
            tally.wins[seated[seat]] += 1
    return tally


def in_batches(match: Match, jobs: int = 1) -> Iterator[Tally]:
    """The results a few games at a time, in order, whatever the number of processes."""
    size = 2 if "expert" in match.seats else 50
    batches = (range(at, min(at + size, match.games)) for at in range(0, match.games, size))
    if jobs == 1:
        yield from (play_games(match, batch) for batch in batches)
        return
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        # Pool.imap would queue every batch at once.
        running: deque[AsyncResult[Tally]] = deque()
        for batch in batches:
            running.append(pool.apply_async(play_games, (match, batch)))
            if len(running) > 4 * jobs:
                yield running.popleft().get()
        yield from (result.get() for result in running)


def simulate(match: Match, jobs: int = 1) -> Tally:
    return sum(in_batches(match, jobs), Tally([0] * len(match.seats)))
