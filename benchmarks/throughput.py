"""Random two-player hands a second: `eights simulate` against OpenSpiel driven from Python."""

import json
import random
import statistics
import subprocess
import time

import pyspiel

from tests.support import EIGHTS

from .measuring import peak_megabytes

ROUNDS, GAMES, PEER_HANDS = 5, 10_000, 20_000
SIMULATE = [*EIGHTS, "simulate", "--seats", "random,random", "--jobs", "1", "--json"]
FIRST_NON_CARD = 52


def ours(seed):
    """The whole command, with its start-up."""
    start = time.perf_counter()
    output = subprocess.check_output([*SIMULATE, "--games", str(GAMES), "--seed", str(seed)])
    return json.loads(output)["hands"] / (time.perf_counter() - start)


def openspiel(draws_freely):
    """Its chance outcomes are uniform, so the quickest driver picks among the legal actions."""
    game, chance = pyspiel.load_game("crazy_eights", {"players": 2}), random.random
    start = time.perf_counter()
    for _ in range(PEER_HANDS):
        state = game.new_initial_state()
        while actions := state.legal_actions():
            count = len(actions)
            if not draws_freely and actions[0] < FIRST_NON_CARD <= actions[-1]:
                count -= 1
            state.apply_action(actions[int(chance() * count)])
    return PEER_HANDS / (time.perf_counter() - start)


def main():
    rounds = [(ours(n * GAMES), max(openspiel(True), openspiel(False))) for n in range(ROUNDS)]
    own, peer = (statistics.median(speeds) for speeds in zip(*rounds, strict=True))
    print(f"eights {own:.0f} hands a second, OpenSpiel {peer:.0f}: {own / peer:.2f} times")
    for games in (1_000, 50_000):
        print(f"{games} games: {peak_megabytes([*SIMULATE, '--games', str(games)]):.0f} MB")


if __name__ == "__main__":
    main()
