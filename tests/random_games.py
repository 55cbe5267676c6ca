"""Games under random combinations of every option, for property tests."""

from random import Random

from hypothesis import assume
from hypothesis import strategies as st

from eights.engine import JOKER, RULE_SETS, Game, RulesError
from eights.engine.cards import PACKS, RANK_CODES, card_set, cards_in
from eights.engine.house import CANCELS, EFFECTS, PENALTIES, SWITCHES, VALUES
from eights.engine.rules import DRAW_LIMITS

SCORINGS = ("difference", "others", "own")
seeds = st.integers(0, 2**128 - 1)


def random_house(random, pack):
    """Effects on whole ranks, single cards and wild cards, and any of the other entries."""
    ranks = sorted({card.rank for card in PACKS[pack]} - {JOKER.rank})
    wild, whole, *split = random.sample(ranks, 4)
    singles = [str(card) for card in PACKS[52] if card.rank in split]
    random.shuffle(singles)
    groups = [RANK_CODES[whole], *("+".join(singles[n::5]) for n in range(5))]
    effects = dict(zip(random.sample(EFFECTS[1:], random.randrange(7)), groups, strict=False))
    for code in [RANK_CODES[wild], *["JK"] * (JOKER in PACKS[pack])]:
        if random.random() < 0.4:
            name = random.choice([*PENALTIES, *CANCELS])
            effects[name] = f"{effects[name]}+{code}" if name in effects else code
    counted = random.sample([*map(RANK_CODES.get, ranks), *singles], 3)
    values = {
        "stack": random.choice(VALUES["stack"]),
        "last-card": random.choice(VALUES["last-card"]),
        "wild-finish": f"{random.randint(1, 20)}{random.choice(['', f'+{RANK_CODES[wild]}S:25'])}",
        "points": "+".join(f"{code}:{random.choice([0, 2, 11, 40])}" for code in counted),
    }
    values = {name: value for name, value in values.items() if random.random() < 0.35}
    return [
        "none",
        f"wild={RANK_CODES[wild]}" if random.random() < 0.9 else "no-wild",
        *(f"{name}={value}" for name, value in (effects | values).items()),
        *(name for name in SWITCHES if name not in values and random.random() < 0.5),
    ]


@st.composite
def any_rules(draw):
    random, pack = Random(draw(seeds)), draw(st.sampled_from(list(PACKS)))
    changes = {
        "players": draw(st.integers(2, 8)),
        "draw": draw(st.sampled_from(list(DRAW_LIMITS))),
        "deal": draw(st.none() | st.integers(1, 15)),
        **draw(st.sampled_from([{"hands": 1}, {"hands": 2}, {"target": 30}])),
        **draw(st.sampled_from([{}, *({"scoring": way} for way in SCORINGS)])),
        **draw(st.sampled_from([{}, {"refills": 0}, {"refills": 10}])),
        **({"pack": pack, "house": random_house(random, pack)} if random.random() < 0.8 else {}),
    }
    try:
        return draw(st.sampled_from(list(RULE_SETS.values()))).vary(**changes)
    except RulesError:
        assume(False)


games = st.builds(Game, any_rules(), seeds)


def random_move(game, random):
    """A listed move, now and then with more cards of its rank, or without its call."""
    view = game.view(game.turn)
    move, lookups = random.choice(view.legal), game.rules.lookups
    if move.card:
        more = cards_in(lookups.companions(move.card, view.held, view.penalty > 0))
        more = tuple(random.sample(more, random.randint(0, len(more))))
        if lookups.bars_finish(card_set([move.card, *more]), view.held):
            more = more[:-1]
        is_due = lookups.last_card and len(view.hand) - len(more) == 2
        return move._replace(more=more, call=is_due and random.random() < 0.8)
    return move


def wander(game):
    """Yields a source of chance at each position of the game, moving at random."""
    random = Random(game.seed)
    while not game.over:
        yield random
        game.apply(random_move(game, random))
