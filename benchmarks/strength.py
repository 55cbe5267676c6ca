"""How often each player wins: the published figures, the worth of each tip, and the levels."""

import argparse
from math import sqrt

from eights.engine import RULE_SETS
from eights.players.standard import TIPS
from eights.simulate import Match, simulate

CLASSIC, ROUNDS, TABLE = RULE_SETS.values()
HOUSE = CLASSIC.vary(house=["draw-two", "skip", "reverse", "free-draw"])
STANDARD_ROWS = [
    ("standard", rival, CLASSIC, 20_000)
    for rival in ["random", "first", "standard", *(f"standard-no-{tip}" for tip in TIPS)]
] + [("beginner", "standard", CLASSIC, 20_000)]
EXPERT_ROWS = [
    ("expert", "standard", CLASSIC, 10_000),
    ("expert", "random", CLASSIC, 2_000),
    ("expert", "first", CLASSIC, 2_000),
    ("expert", "standard", ROUNDS, 2_000),
    ("expert", "standard", TABLE, 2_000),
    ("expert", "standard", HOUSE, 2_000),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["standard", "expert"])
    parser.add_argument("--seed", type=int, default=7_000_000)
    parser.add_argument("--jobs", type=int, default=2)
    given = parser.parse_args()
    for player, rival, rules, games in STANDARD_ROWS if given.part == "standard" else EXPERT_ROWS:
        seats = [player, *[rival] * (rules.players - 1)]
        tally = simulate(Match(rules, seats, games, given.seed), given.jobs)
        share = tally.wins[0] / games
        margin = 1.96 * sqrt(share * (1 - share) / games)
        name = f"{rules.name}{' with house rules' if rules.house else ''}"
        print(
            f"{name}, {games} games: {player} against {rival} {share:.1%} +- {margin:.1%}",
            flush=True,
        )
        if player == rival:
            print(f"  {tally.hands / games:.1f} hands a game")
            print(f"  1 hand in {tally.hands / tally.blocked:.1f} is blocked")
            print(f"  1 hand in {tally.hands / tally.caught_with_eight:.0f} is lost holding an 8")


if __name__ == "__main__":
    main()
