"""The rules and the opponents that the network is trained on, and what a result is worth."""

from collections.abc import Sequence
from functools import cache
from math import exp, sqrt
from random import Random

from eights.engine import RULE_SETS, Rules

LEARNER = "learner"
OPPONENTS = {
    "standard": 42,
    LEARNER: 34,
    "standard-no-high": 16,
    "standard-no-eights": 2,
    "beginner": 2,
    "random": 2,
    "first": 2,
}
"""How often each is met. The card counter and the sampler are kept out, to measure against."""
_USUAL_GAMES = {
    "two": {"classic": 1},
    "more": {
        "table": 22,
        "rounds": 1,
        "switch": 24,
        "mau-mau": 24,
        "sto-odno": 12,
        "huit-americain": 12,
        "mau-mau-brasil": 14,
        "pesten": 12,
        "tschau-sepp": 20,
        "ocho-loco": 10,
        "dernier": 40,
    },
}
"""How often each is dealt. Games of one hand need dealing more often, as they teach less."""
_VARIED_SHARE = {"two": 0.2, "more": 0.06}
_HOUSE_RULES = ("draw-two", "skip=Q", "reverse=9", "again=10", "multiple")


@cache
def _varied(name: str, players: int, draw: str, house: tuple[str, ...]) -> Rules:
    return RULE_SETS[name].vary(players=players, draw=draw, house=house)


def pick_rules(rng: Random, table: str) -> Rules:
    if rng.random() > _VARIED_SHARE[table]:
        usual = _USUAL_GAMES[table]
        return RULE_SETS[rng.choices(list(usual), list(usual.values()))[0]]
    rules = rng.choice(list(RULE_SETS.values()))
    players = 2 if table == "two" else rng.choice([3, 3, 4, 5, 6, 8])
    draw = rng.choice([rules.draw] * 4 + ["one", "three", "until"])
    is_plain = len(rules.house) == 1 and rng.random() < 0.5
    house = tuple(rule for rule in _HOUSE_RULES if is_plain and rng.random() < 0.4)
    return _varied(rules.name, players, draw, house)


def pick_seats(rng: Random, players: int) -> list[str]:
    """The learner has at least one seat. Half the time its opponents are all alike."""
    seats = rng.choices(list(OPPONENTS), list(OPPONENTS.values()), k=players)
    if rng.random() < 0.5:
        seats = seats[:1] * players
    seats[rng.randrange(players)] = LEARNER
    return seats


def worth(rules: Rules, scores: Sequence[int], winners: Sequence[int], seat: int) -> float:
    """How good the scores are for a seat, on a scale where an ordinary hand moves it about 1."""
    if rules.hands == 1:
        return 1.5 * (seat in winners)
    if rules.target is None or rules.lowest_wins:
        ahead = scores[seat] - (sum(scores) - scores[seat]) / (rules.players - 1)
        return (-ahead if rules.lowest_wins else ahead) / 40
    scale = 5 if rules.players == 2 else 3
    if winners:
        return scale * (seat in winners)
    # A rough chance of winning the race, from the hands that each player still has to win.
    needed = [1 + max(rules.target - score, 0) / (20 * rules.players - 10) for score in scores]
    steepness = 1.1 / sqrt(sum(needed) / rules.players)
    chances = [exp(-steepness * hands) for hands in needed]
    return scale * chances[seat] / sum(chances)
