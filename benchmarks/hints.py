"""How often a hint has no reason to give: python -m benchmarks.hints"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from eights.engine import RULE_SETS, Game, Rules, View
from eights.players.advice import advise
from eights.players.judge import Judge
from eights.players.levels import choose
from eights.players.reasons import Reason


def real_choices(rules: Rules, first_seed: int) -> Iterator[View]:
    """The turns at which the expert, playing against `standard`, has more than one play."""
    for seed in count(first_seed):
        game = Game(rules, seed)
        while not game.over:
            view = game.view(game.turn)
            if game.turn == 0 and view.playable and len(Judge(view).plays) > 1:
                yield view
            game.apply(choose("standard" if game.turn else "expert", view))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=RULE_SETS, nargs="+", default=RULE_SETS)
    parser.add_argument("--choices", type=int, default=200)
    parser.add_argument("--seed", type=int, default=8_000_000)
    given = parser.parse_args()
    for name in given.rules:
        views = list(islice(real_choices(RULE_SETS[name], given.seed), given.choices))
        for level in ("expert", "standard"):
            reasons = Counter(advise(view, level).reason for view in views)
            print(f"{name}, {level}: either will do in {reasons[Reason.CLOSE]} of {len(views)}.")


if __name__ == "__main__":
    main()
