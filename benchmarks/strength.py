"""How often each player wins: the standard player, the worth of each tip, and the other levels."""

import argparse
from math import sqrt
from typing import NamedTuple

from eights.engine import RULE_SETS, Rules
from eights.players.simulation import Chooser, Match, simulate
from eights.players.standard import TIPS

from .sparring import counter, sampler

CLASSIC, TABLE = RULE_SETS["classic"], RULE_SETS["table"]
NATIONAL = (
    "sto-odno",
    "huit-americain",
    "mau-mau-brasil",
    "pesten",
    "tschau-sepp",
    "ocho-loco",
    "dernier",
)
GAMES = {
    **RULE_SETS,
    "table-two": TABLE.vary(players=2, draw="one"),
    "table-eight": TABLE.vary(players=8),
    "switch-two": RULE_SETS["switch"].vary(players=2),
}


class Row(NamedTuple):
    """One player against as many copies of its rival as the rules seat."""

    player: str
    rival: str
    rules: str
    games: int


PARTS = {
    "standard": [
        Row("standard", rival, "classic", 20_000)
        for rival in ["random", "first", "standard", *(f"standard-no-{tip}" for tip in TIPS)]
    ],
    "beginner": [Row("beginner", "standard", rules, 10_000) for rules in GAMES],
    "expert": [
        Row("expert", "standard", "classic", 6_000),
        Row("expert", "counter", "classic", 1_000),
        Row("expert", "sampler", "classic", 300),
        Row("expert", "standard", "table", 6_000),
        *(
            Row("expert", "standard", rules, 6_000)
            for rules in ("switch", "mau-mau", "table-eight")
        ),
        *(
            Row("expert", "standard", rules, 2_000)
            for rules in ("rounds", "table-two", "switch-two")
        ),
        *(
            Row("expert", "standard", rules, 1_500 if rules == "sto-odno" else 6_000)
            for rules in NATIONAL
        ),
        Row("counter", "standard", "classic", 2_000),
    ],
}


def measure(row: Row, rules: Rules, seats: list[str | Chooser], seed: int, jobs: int) -> None:
    tally = simulate(Match(rules, seats, row.games, seed), jobs)
    # A tie has several winners, so between equals each would win a little over its share.
    share, even = tally.wins[0] / row.games, sum(tally.wins) / row.games / rules.players
    margin = 1.96 * sqrt(share * (1 - share) / row.games)
    print(
        f"{row.rules}, {row.games} games: {row.player} against {row.rival} "
        f"{share:.1%} +- {margin:.1%}, where {even:.1%} is even",
        flush=True,
    )
    if row.player == row.rival:
        print(f"  {tally.hands / row.games:.1f} hands a game")
        print(f"  1 hand in {tally.hands / tally.blocked:.1f} is blocked")
        print(f"  1 hand in {tally.hands / tally.caught_with_eight:.0f} is lost holding an 8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--rival", help="only the rows against this player")
    parser.add_argument("--rules", choices=GAMES, nargs="+", default=GAMES, help="only these rows")
    parser.add_argument("--games", type=int, help="in place of each row's own number")
    parser.add_argument("--seed", type=int, default=7_000_000)
    parser.add_argument("--jobs", type=int, default=2)
    given = parser.parse_args()
    sparring: dict[str, Chooser] = {"counter": counter, "sampler": sampler}
    for row in PARTS[given.part]:
        if given.rival not in (None, row.rival) or row.rules not in given.rules:
            continue
        rules = GAMES[row.rules]
        seats = [
            sparring.get(name, name) for name in [row.player, *[row.rival] * (rules.players - 1)]
        ]
        measure(row._replace(games=given.games or row.games), rules, seats, given.seed, given.jobs)


if __name__ == "__main__":
    main()
