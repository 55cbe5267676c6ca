"""Plays the league's games with the network, and records its choices and what came of them."""

from math import log
from random import Random
from typing import NamedTuple

import numpy as np

from eights.engine import Game
from eights.engine.board import Board
from eights.engine.cards import CardSet
from eights.engine.lookups import Placement
from eights.engine.scoring import game_winners, score_hand, scores_after
from eights.players.ending import best_ending, knows_every_card
from eights.players.features import Describer
from eights.players.inference import Clues, unseen_cards
from eights.players.levels import STRATEGIES
from eights.players.plays import plays_worth_trying

from .league import pick_rules, pick_seats, worth
from .network import Array, Network, forward
from .secrets import Secrets

FEATURES = {"two": 93, "more": 132}
FIRST_SEED = 2**64
"""Measurements use lower seeds."""
ENDING_EFFORT = 250


class Decision(NamedTuple):
    rows: Array
    """For each play: its features, and then the secrets that only the critic reads."""
    chosen: int


class Episode(NamedTuple):
    """One seat's hand."""

    decisions: list[Decision]
    reward: float
    opponent: str


class _Learner:
    """A strategy for one hand, at any number of seats. It picks plays at the network's odds."""

    def __init__(
        self, network: Network, rng: Random, game: Game, seats: list[str], scores: tuple[int, ...]
    ) -> None:
        self.network, self.rng, self.seats = network, rng, seats
        self.position, self.scores, self.log = game.position, scores, game.log
        self.clues, self.heard = Clues(game.rules), 0
        self.decisions: list[list[Decision]] = [[] for _ in seats]
        self.settled: list[int] | None = None
        """The points of a hand whose ending was searched, as the expert would search it."""

    def __call__(self, board: Board, held: CardSet, playable: CardSet) -> Placement:
        plays = plays_worth_trying(board, held, playable)
        if len(plays) == 1 or self.settled:
            return plays[0]
        if plays[-1].cards == held:
            return plays[-1]
        for event in self.log[self.heard :]:
            self.clues.hear(event)
        self.heard = len(self.log)
        if knows_every_card(board) and not board.rules.lowest_wins:
            tips = self.clues.follows_tips(1 - board.turn, unseen_cards(board, held))
            ahead = round(best_ending(board, held, plays, tips, ENDING_EFFORT).lead)
            self.settled = [max(ahead if seat == board.turn else -ahead, 0) for seat in range(2)]
            return plays[0]
        describer = Describer(board, held, self.clues, self.scores)
        secrets = Secrets(self.position, self.seats, describer)
        rows = np.array(
            [describer.row(play) + secrets.row(play) for play in plays],
            np.float32,
        )
        appeals = forward(self.network, rows[:, : len(self.network[0])])[-1].tolist()
        noisy = [appeal - log(self.rng.expovariate(1)) for appeal in appeals]
        chosen = noisy.index(max(noisy))
        self.decisions[board.turn].append(Decision(rows, chosen))
        return plays[chosen]


def practise(network: Network, rng: Random, table: str, decisions: int) -> list[Episode]:
    """Whole games, until the network has made so many decisions."""
    episodes: list[Episode] = []
    while decisions > 0:
        rules = pick_rules(rng, table)
        seats = pick_seats(rng, rules.players)
        before, winners, hands_played = (0,) * rules.players, tuple[int, ...](), 0
        while not winners:
            # Each hand is dealt as a new game, because a settled hand is not scored as it fell.
            game = Game(rules, FIRST_SEED + rng.getrandbits(64))
            game.position.board.turn = hands_played % rules.players
            learner = _Learner(network, rng, game, seats, before)
            game.position.play_out([STRATEGIES.get(name, learner) for name in seats])
            bonus = game.position.board.showing.finish_bonus
            winner, points = score_hand(rules, game.position.hands, bonus)
            if learner.settled:
                winner, points = None, learner.settled
            scores, hands_played = scores_after(rules, before, points), hands_played + 1
            winners = game_winners(rules, scores, hands_played, winner)
            for seat, made in enumerate(learner.decisions):
                if made:
                    gain = worth(rules, scores, winners, seat) - worth(rules, before, (), seat)
                    episodes.append(Episode(made, gain, seats[(seat + 1) % rules.players]))
                    decisions -= len(made)
            before = scores
    return episodes
