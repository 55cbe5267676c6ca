"""Train the expert's network by playing, and write its weights into the package.

    python -m benchmarks.train_expert --steps 12000
    python -m benchmarks.train_expert --steps 8000 --resume

The method is policy gradient with a critic. The critic sees the hidden cards, which takes most of
the luck out of each lesson; it is thrown away afterwards. Training uses seeds from 2**64 up.
"""

import argparse
import json
import math
import os
import random
from itertools import pairwise
from multiprocessing import Pool
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from eights.engine import RULE_SETS
from eights.engine.cards import EIGHTS, points_in
from eights.engine.moves import ways_to_play
from eights.engine.position import Position
from eights.engine.scoring import game_winners, score_hand
from eights.engine.view import next_seat
from eights.players.baselines import at_random, first
from eights.players.ending import ending_leads, knows_every_card
from eights.players.features import could_follow, describe
from eights.players.inference import Reading
from eights.players.standard import standard

WEIGHTS = Path(__file__).parent.parent / "eights" / "players" / "weights.json"
FEATURES, SECRETS = 56, 9
HANDS_A_BATCH = 200
TRACE_DECAY = 0.75
SAMPLED_SHARE = 0.5
ENDING_EFFORT = 1200
CRITIC_HEAD_START = 200


def new_network(rng, sizes):
    arrays = []
    for inputs, outputs in pairwise(sizes):
        scale = math.sqrt(2 / inputs) * (0.1 if outputs == 1 else 1)
        arrays += [rng.normal(0, scale, (inputs, outputs)), np.zeros(outputs)]
    return [array.astype(np.float32) for array in arrays]


def forward(network, rows):
    """The input of every layer, and last the output."""
    layers = [rows]
    for place in range(0, len(network), 2):
        summed = layers[-1] @ network[place] + network[place + 1]
        layers.append(np.maximum(summed, 0) if place + 2 < len(network) else summed[:, 0])
    return layers


def backward(network, layers, slope):
    slope, gradients = slope[:, None].astype(np.float32), []
    for depth in reversed(range(len(network) // 2)):
        gradients = [layers[depth].T @ slope, slope.sum(0), *gradients]
        if depth:
            slope = slope @ network[2 * depth].T * (layers[depth] > 0)
    return gradients


def secrets(position, held, lay):
    """What the critic alone knows about a play."""
    theirs = position.hands[next_seat(position)]
    by_suit, by_rank = could_follow(held ^ lay.bit)
    answers, draws = theirs & lay.fits, 0
    while not answers and draws < min(position.stock, position.rules.draw_limit):
        draws += 1
        answers = position.undrawn[-draws] & lay.fits
    plain = answers & ~EIGHTS
    return [
        (theirs & EIGHTS).bit_count(),
        points_in(theirs & ~EIGHTS) / 40,
        could_follow(theirs)[0].bit_count() / 24,
        (theirs & lay.followers).bit_count() / 2,
        draws / 5,
        draws > 0,
        not answers,
        bool(answers) and not plain,
        (plain & (by_suit | by_rank)).bit_count() / max(plain.bit_count(), 1),
    ]


def worth(rules, scores, seat, winners):
    """How good the scores are for a seat, on a scale where an ordinary hand moves it about 1."""
    rivals = [score for other, score in enumerate(scores) if other != seat]
    if rules.players > 2 or rules.target is None:
        lead = scores[seat] - sum(rivals) / len(rivals)
        return (-lead if rules.lowest_wins else lead) / 60
    if winners:
        return 6.0 * (seat in winners)
    # The chance of winning a race in which a won hand brings 30 points, 6 times in 10.
    mine, theirs = (1 + (rules.target - score) / 30 for score in (scores[seat], rivals[0]))
    spread = math.sqrt(0.24 * (mine + theirs) + 0.36 * (theirs - 1) + 0.16 * (mine - 1))
    return 3 * (1 + math.erf((0.6 * theirs - 0.4 * mine) / spread / math.sqrt(2)))


class Learner:
    """A strategy that samples from the network and remembers its choices."""

    def __init__(self, network, rng):
        self.network, self.rng = network, rng
        self.rows, self.starts, self.chosen, self.rewards = [], [], [], {}

    def begin_hand(self, rules):
        self.reading, self.heard, self.earlier = Reading(rules), 0, len(self.chosen)
        self.points = None

    def end_hand(self, reward):
        if len(self.chosen) > self.earlier:
            self.rewards[len(self.chosen) - 1] = reward

    def settle_ending(self, position, held, lays):
        """The expert searches endings, so credit the network with what a search would win."""
        if self.points is None:
            ahead = max(ending_leads(position, held, lays, ENDING_EFFORT).values())
            self.points = [max(ahead if s == position.turn else -ahead, 0) for s in range(2)]
        return lays[0]

    def __call__(self, position, held, playable):
        lays = ways_to_play(playable, held)
        if len(lays) == 1:
            return lays[0]
        if knows_every_card(position) and not position.rules.lowest_wins:
            return self.settle_ending(position, held, lays)
        for event in position.log[self.heard :]:
            self.reading.hear(event)
        self.heard = len(position.log)
        described = zip(describe(position, held, lays, self.reading), lays, strict=True)
        rows = np.array([row + secrets(position, held, lay) for row, lay in described], np.float32)
        scores = forward(self.network, rows[:, :FEATURES])[-1].tolist()
        noisy = [score - math.log(self.rng.expovariate(1)) for score in scores]
        choice = noisy.index(max(noisy))
        self.starts.append(self.starts[-1] + len(self.rows[-1]) if self.rows else 0)
        self.chosen.append(self.starts[-1] + choice)
        self.rows.append(rows)
        return lays[choice]


def pick_rules(rng):
    if rng.random() < 0.8:
        return RULE_SETS["classic"]
    rules = rng.choice(list(RULE_SETS.values()))
    return rules.vary(
        players=rng.choice([rules.players, 2, 3, 4]),
        draw=rng.choice([rules.draw] * 4 + ["one", "three", "until"]),
        house=[rule for rule in ("draw-two", "skip", "reverse") if rng.random() < 0.3],
    )


def play_batch(network, rng):
    learner, hands = Learner(network, rng), 0
    while hands < HANDS_A_BATCH:
        rules, seed = pick_rules(rng), 2**64 + rng.getrandbits(64)
        seat = rng.randrange(rules.players)
        strategies = rng.choices([standard, at_random, first], [18, 1, 1]) * rules.players
        strategies[seat] = learner
        scores, winners, number = [0] * rules.players, (), 0
        while not winners:
            number += 1
            position = Position(rules, seed, number, scores, log=[])
            learner.begin_hand(rules)
            position.play_out(strategies)
            before = worth(rules, scores, seat, winners)
            points = learner.points or score_hand(rules, position.hands)[1]
            scores = [score + gain for score, gain in zip(scores, points, strict=True)]
            winners = game_winners(rules, scores, number)
            learner.end_hand(worth(rules, scores, seat, winners) - before)
        hands += number
    return learner


def lesson(network, critic, seed, curiosity):
    """The gradients of both networks over one batch of games, and the mean reward."""
    played = play_batch(network, random.Random(seed))
    rows, chosen = np.concatenate(played.rows), np.array(played.chosen)
    owner = np.repeat(np.arange(len(chosen)), [len(options) for options in played.rows])

    def total(values):
        return np.add.reduceat(values, played.starts)[owner]

    policy, judged = forward(network, rows[:, :FEATURES]), forward(critic, rows)
    shifted = policy[-1] - np.maximum.reduceat(policy[-1], played.starts)[owner]
    log_odds = shifted - np.log(total(np.exp(shifted)))
    odds, values = np.exp(log_odds), judged[-1]
    expected = total(odds * values)

    errors = np.zeros(len(rows), np.float32)
    outcome = 0.0
    for step in reversed(range(len(chosen))):
        row = chosen[step]
        errors[row] = played.rewards.get(step, outcome) - values[row]
        outcome = expected[row] + TRACE_DECAY * errors[row]

    appeal = values - curiosity * log_odds
    slope = odds * (appeal - total(odds * appeal))
    slope += SAMPLED_SHARE * (errors - odds * total(errors))
    gradients = backward(network, policy, slope / len(chosen))
    gradients += backward(critic, [layer[chosen] for layer in judged], errors[chosen] / len(chosen))
    return gradients, np.mean(list(played.rewards.values()))


def read_weights():
    layers = [np.array(layer, np.float32).T for layer in json.loads(WEIGHTS.read_text())]
    return [part.copy() for layer in layers for part in (layer[:-1], layer[-1])]


def write_weights(network, path):
    layers = [
        np.vstack([network[place], network[place + 1]]).T.astype(float).round(3).tolist()
        for place in range(0, len(network), 2)
    ]
    path.write_text(json.dumps(layers, separators=(",", ":")) + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=12000)
    parser.add_argument("--resume", action="store_true", help="start from the present weights")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    steps = given.steps
    rng = np.random.default_rng(0)
    network = read_weights() if given.resume else new_network(rng, [FEATURES, 48, 24, 1])
    critic = new_network(rng, [FEATURES + SECRETS, 128, 64, 1])
    arrays = network + critic
    means, squares = ([np.zeros_like(array) for array in arrays] for _ in range(2))
    rewards = []
    with Pool(2) as pool:
        for step in range(1, steps + 1):
            left = 1 - step / steps
            seeds = [f"{given.resume} {step} {job}" for job in range(2)]
            jobs = [(network, critic, seed, 0.001 + 0.015 * left**3) for seed in seeds]
            (one, reward), (other, _) = pool.starmap(lesson, jobs)
            rate = 0.002 * (left + 0.01) * math.sqrt(1 - 0.995**step) / (1 - 0.9**step)
            for array, mean, square, a, b in zip(arrays, means, squares, one, other, strict=True):
                mean += 0.1 * (a + b - mean)
                square += 0.005 * ((a + b) ** 2 - square)
                if step > CRITIC_HEAD_START or not any(array is part for part in network):
                    array += rate * mean / (np.sqrt(square) + 1e-8)
            rewards.append(reward)
            if step % 250 == 0 or step == steps:
                print(f"Step {step}: mean reward {np.mean(rewards[-250:]):.3f}.", flush=True)
                write_weights(network, given.out)


if __name__ == "__main__":
    main()
