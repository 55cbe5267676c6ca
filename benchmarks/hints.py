"""How often a hint has no reason to give: python -m benchmarks.hints"""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from eights.engine import RULE_SETS, Game, Rules, View
from eights.players.advice import advise
from eights.players.judge import Judge
from eights.players.levels import choose
from eights.players.reasons import Reason

CHOICES = 200
FIRST_SEED = 8_000_000


def real_choices(rules: Rules) -> Iterator[View]:
    """The turns at which the expert, playing against `standard`, has more than one play."""
    for seed in count(FIRST_SEED):
        game = Game(rules, seed)
        while not game.over:
            view = game.view(game.turn)
            if game.turn == 0 and view.playable and len(Judge(view).plays) > 1:
                yield view
            game.apply(choose("standard" if game.turn else "expert", view))


def main() -> None:
    for name, rules in RULE_SETS.items():
        views = list(islice(real_choices(rules), CHOICES))
        for level in ("expert", "standard"):
            reasons = Counter(advise(view, level).reason for view in views)
            print(f"{name}, {level}: either will do in {reasons[Reason.CLOSE]} of {CHOICES}.")


if __name__ == "__main__":
    main()
