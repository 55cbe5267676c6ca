"""The options and house rules that each country's game needs, as people say them."""

import pytest

from eights.engine import RULE_SETS, Game, Suit
from eights.engine.cards import JOKER, PACKS
from eights.language.languages import codes, load
from eights.language.reading.card_reader import card_reader
from eights.language.reading.option_reader import OptionReader
from eights.language.reading.unreadable import UnreadableError
from eights.language.speaking.speaker import Speaker
from eights.messages import Listed, Message, RefusalError
from eights.narration.options import spoken_all
from eights.narration.rules import TOPICS
from eights.options.counts import settle_counts, without_counts
from eights.options.definitions import NEW_GAME, RULE_OPTIONS, as_text, tidy
from eights.options.rule_options import fewest_options, resolved_options, rules_from
from eights.options.settings import Settings

from ..support import Player

CLASSIC = RULE_SETS["classic"]
EVERYTHING = CLASSIC.vary(
    pack=54,
    scoring="own",
    refills=10,
    house="draw-one=6,draw-five=JK,cancel-any=8,previous-draws=9,stack=any,reverse-skips,"
    "single-wild,plain-finish,exact-reset,last-card=5,wild-finish=20,points=A:11+9:0+QS:40",
)


def rules_of(line, code="en"):
    given = OptionReader(load(code), NEW_GAME, line).read_all()
    values = tidy(without_counts(given), NEW_GAME)
    return rules_from(values | settle_counts(given, values, 1))


@pytest.mark.parametrize(
    ("code", "line", "changes"),
    [
        ("en", "with jokers", {"pack": 54}),
        ("en", "two packs with jokers", {"pack": 108}),
        ("en", "with jokers, jokers draw five", {"pack": 54, "house": "draw-five=JK"}),
        ("en", "no jack on jack", {"house": "single-wild"}),
        ("en", "no wild on wild", {"house": "single-wild"}),
        ("en", "2s don't stack", {"house": "stack=none"}),
        ("en", "draw one, jacks are wild", {"draw": "one", "house": "wild=J"}),
        ("en", "scoring own, with refills", {"scoring": "own", "refills": 10}),
        ("en", "house points=A:11+QS:40,last-card=5", {"house": "points=A:11+QS:40,last-card=5"}),
        ("ru", "36 карт", {"pack": 36}),
        ("ru", "с джокерами", {"pack": 54}),
        ("fr", "avec jokers", {"pack": 54}),
        ("de", "kein Bube auf Bube", {"house": "single-wild"}),
    ],
)
def test_ordinary_words_give_the_rules(code, line, changes):
    assert rules_of(line, code) == CLASSIC.vary(**changes)


@pytest.mark.parametrize("code", codes())
def test_the_rules_that_are_said_can_be_typed_back(code):
    stacking = RULE_SETS["sto-odno"].vary(house="stack=same", refills=0)
    for rules in (EVERYTHING, stacking, *RULE_SETS.values()):
        said = Listed(spoken_all(fewest_options(rules)), ",")
        line = Speaker(load(code), Settings()).say(Message("did_you_mean", lines=said))
        before, after = load(code).sentence("did_you_mean").split("{lines}")
        line = line[len(before) : len(line) - len(after)]
        assert resolved_options(rules_of(line, code)) == resolved_options(rules), line


@pytest.mark.parametrize("code", codes())
def test_a_rule_set_answers_to_its_own_name_in_every_language(code):
    assert rules_of("сто одно", code).name == "sto-odno"
    assert rules_of("huit américain", code).name == "huit-americain"


def test_101_is_a_game_number_and_russian_asks():
    assert rules_of("101") == CLASSIC
    assert rules_of("rules 101").name == "sto-odno"
    assert rules_of("номер 101", "ru") == CLASSIC
    with pytest.raises(UnreadableError):
        rules_of("101", "ru")


@pytest.mark.parametrize("words", [["joker", "hearts"], ["jk", "h"]])
def test_a_joker_is_played_with_a_suit(words):
    joker, suit = card_reader(load("en")).read_play(words).cards
    assert (joker.card, suit.suit) == (JOKER, Suit.HEARTS)


def test_stored_options_keep_the_scoring_and_the_refills():
    rules = EVERYTHING.vary(refills=3, deal=7)
    assert rules_from(tidy(as_text(resolved_options(rules)), RULE_OPTIONS)) == rules


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("house stack=lots", "same, any or none"),
        ("house last-card=9", "1 to 5"),
        ("house points=A:5000", "ace 11"),
        ("scoring own, wild-finish 200", "less than the target"),
        ("pack 32, points A 0 7 0 8 0 9 0 10 0 J 0 Q 0 K 0", "number of hands"),
    ],
)
def test_rules_that_cannot_be_played_say_what_to_type(line, advice):
    with pytest.raises(RefusalError) as refusal:
        rules_of(line)
    said = refusal.value.args[-1]
    assert advice in Speaker(load("en"), Settings()).say(said)


def played_alike(rules):
    """What a set of rules comes to in play, however its entries are written."""
    lookups, pack = rules.lookups, sorted(set(PACKS[rules.pack_size]))
    cards = [(lookups.value(c), lookups.effects.get(c), lookups.finish_bonus(c)) for c in pack]
    switches = {str(entry) for entry in rules.house if not (entry.cards or entry.points)}
    return cards, switches, lookups.wild, rules.pack_size, rules.draw, rules.target, rules.hands


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("name", RULE_SETS)
def test_whatever_rules_says_is_accepted_back(name, code):
    rules, language = RULE_SETS[name], load(code)
    player, new = Player(Game(rules), language=code), language.term("new")
    player.type(language.term("rules"))
    overview = player.reply.text[:-1]
    in_full = [player.conversation.say(line) for line in TOPICS["house"](rules)[:-2]]
    for line in [*overview, *in_full]:
        friend = Player(Game(rules), language=code)
        said = friend.type(f"{new} {language.term(name)}, {line}")
        assert friend.reply.refusal is None, (line, said)
        assert played_alike(friend.reply.view.rules) == played_alike(rules), line


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ("aces skip the next player", {"house": "skip=A"}),
        ("8 cards each", {"deal": 8}),
        ("play to 500", {"target": 500}),
        ("highest score after 3 hands", {"hands": 3}),
        ("A wild card cannot go on a wild card.", {"house": "single-wild"}),
        ("When nothing fits, draw one card. If it fits, play it or pass.", {"draw": "one"}),
        ("aces count 11; kings count 4; the rest their number", {"house": "points=A:11+K:4"}),
    ],
)
def test_the_games_own_words_for_a_rule_choose_it(line, changes):
    player = Player(Game())
    player.type(f"new {line}")
    assert player.reply.view.rules == CLASSIC.vary(**changes)
