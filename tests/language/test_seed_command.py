"""The command that `seed` tells deals the same game when it is typed back.

EIGHTS_FUZZ_EXAMPLES sets how many games are tried, each in every language.
"""

import os
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eights.engine import JOKER, RULE_SETS, Game, RulesError, Setup
from eights.engine.cards import PACKS, RANK_CODES
from eights.engine.house import EFFECTS
from eights.language.languages import codes, load
from eights.options.rule_options import resolved_options
from eights.players.levels import LEVELS

from ..random_games import any_rules, seeds
from ..support import CLASSIC, Player

EXAMPLES = int(os.environ.get("EIGHTS_FUZZ_EXAMPLES", "40"))


def with_a_few_entries(rules, random):
    """A short list puts entries side by side that a long one keeps apart."""
    kept = [str(entry) for entry in rules.house if random.random() < 0.3]
    pack = PACKS[rules.pack_size]
    names = [*map(str, pack), *(RANK_CODES[card.rank] for card in pack)]
    cards = dict.fromkeys(random.sample(names, random.randint(1, 3)))
    cards |= {"JK": None} if JOKER in pack and random.random() < 0.7 else {}
    effect = f"{random.choice(EFFECTS[1:])}={'+'.join(cards)}"
    points = "points=" + "+".join(f"{code}:{random.randint(0, 12)}" for code in cards)
    with suppress(RulesError):
        return rules.vary(house=kept + random.sample([effect, points], random.randint(0, 2)))
    return rules


def random_setup(rules, random):
    pack = random.sample(PACKS[rules.pack_size], rules.pack_size)
    top = next(card for card in pack if not card.bit & rules.lookups.wild)
    pack.remove(top)
    hands = [tuple(pack.pop() for _ in range(random.randint(1, 3))) for _ in range(rules.players)]
    # Two whole packs and a long list of house rules together are more than a line can hold.
    stock = pack[: random.choice([0, 1, 3, 15, 52])]
    return Setup(tuple(hands), top, tuple(stock), stock_only=random.random() < 0.5)


def dealt(player):
    table = player.session.viewpoint.table
    game = table.game
    levels = [seat.level for seat in table.seats]
    return resolved_options(game.rules), game.seed, game.setup, game.log[0], levels


def assert_dealt_again(game, language, **chosen):
    player, words = Player(game, language=language, **chosen), load(language)
    table, before = player.session.viewpoint.table, dealt(player)
    told = player.type(words.term("seed"))
    command = told[told.index(f"{words.term('new')} {game.seed} ") :].removesuffix(".")
    reply = player.type(command)
    assert player.session.viewpoint.table is not table, (command, reply)
    assert dealt(player) == before, command


@settings(max_examples=EXAMPLES)
@given(any_rules(), seeds | st.sampled_from([0, 2, 7, 8, 32, 101]), seeds)
def test_any_game_is_dealt_again(rules, seed, chance):
    random = Random(chance)
    rules = with_a_few_entries(rules, random) if random.random() < 0.6 else rules
    setup = random_setup(rules, random) if random.random() < 0.3 else None
    humans = random.randint(1, rules.players)
    levels = ",".join(random.choices(list(LEVELS), k=random.randint(1, 3)))
    for language in codes():
        for cards in ("words", "codes"):
            assert_dealt_again(
                Game(rules, seed, setup=setup),
                language,
                humans=humans,
                level=levels,
                cards=cards,
                verbosity=random.choice(["brief", "normal"]),
            )


@pytest.mark.parametrize("language", codes())
@pytest.mark.parametrize(
    ("seed", "changes"),
    [
        (1, {"house": "skip=7,points=A:11"}),
        (1, {"house": "last-card=3,points=A:11"}),
        (1, {"pack": 54, "house": "draw-two=2+JK"}),
        (1, {"pack": 54, "house": "draw-two=2+JK+5C"}),
        (101, {}),
    ],
)
def test_games_whose_words_have_two_meanings(language, seed, changes):
    assert_dealt_again(Game(CLASSIC.vary(**changes), seed), language)


@pytest.mark.parametrize("language", codes())
def test_a_setup_of_two_whole_packs_fits_on_a_line(language):
    top, first, second, *stock = PACKS[108]
    setup = Setup(((first,), (second,)), top, tuple(stock))
    assert_dealt_again(Game(RULE_SETS["dernier"].vary(players=2), setup=setup), language)


@pytest.mark.parametrize("language", codes())
def test_a_long_setup_may_start_with_an_ace(language):
    setup = Setup.parse("AD 10H / AS / top 2D")._replace(stock=tuple(PACKS[52][26:35] * 2))
    assert_dealt_again(Game(CLASSIC.vary(pack=108), setup=setup), language)


@pytest.mark.parametrize(
    ("said", "house"),
    [
        ("pioche-deux 2 et joker", "draw-two=2+JK"),
        ("pioche-deux 2 et joker valet", "draw-two=2,wild=J"),
        ("pioche-deux 2 et valet joker", "draw-two=2,wild=J"),
        ("pioche-deux 2, joker", "draw-two=2"),
    ],
)
def test_a_word_for_both_the_joker_and_any_wild_card(said, house):
    player = Player(Game(), language="fr")
    player.type(f"nouvelle paquet 54 variantes {said}")
    assert player.session.viewpoint.table.game.rules == CLASSIC.vary(pack=54, house=house)
