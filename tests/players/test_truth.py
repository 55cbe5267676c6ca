"""Advice aims at winning this game, and gives a fact wherever one decides."""

from itertools import islice

import pytest

from benchmarks.hints import real_choices
from eights.engine import RULE_SETS, Game, Move
from eights.narration.advice import hint, review, why_hint
from eights.players.advice import advise
from eights.players.comparison import compare
from eights.players.gains import gain_of
from eights.players.judge import Judge
from eights.players.levels import choose
from eights.players.reasons import Reason
from eights.players.review import Finding
from eights.players.stakes import worth_of

from ..support import Player, given
from .support import CLASSIC, LISTENER, first_hand, said

MAU_MAU = RULE_SETS["mau-mau"]


def told(view, level):
    return " ".join(said(hint(LISTENER, view, advise(view, level))))


@pytest.mark.usefixtures("hurried")
@pytest.mark.parametrize("name", RULE_SETS)
def test_no_hint_is_contradicted_by_its_own_why(name):
    rules = RULE_SETS[name]
    for view in [game.view(0) for seed in range(2) for game in first_hand(rules, seed)]:
        for level in ("standard", "expert"):
            advice = advise(view, level)
            why = " ".join(said(why_hint(LISTENER, view, advice)))
            assert advice.move == choose(level, view)
            assert rules.hands != 1 or advice.reason is not Reason.HIGH
            assert not any(word in why for word in ("percent", "guess", "average"))
            if advice.comparison and (leads := advice.comparison.leads):
                assert leads[0] > leads[1]


def test_at_most_one_expert_hint_in_five_says_that_either_will_do():
    reasons = [
        advise(view, "expert").reason for view in islice(real_choices(CLASSIC, 8_000_000), 200)
    ]
    assert reasons.count(Reason.CLOSE) <= 40


@pytest.mark.parametrize("level", ["standard", "expert"])
def test_points_are_no_reason_where_only_going_out_wins(level):
    view = given("KH AH AC AD / 7S 9S / top 9H", rules=MAU_MAU).view(0)
    assert "against you" not in told(view, level)


def test_equal_points_are_no_reason():
    assert told(given("KS QS 3S / KC KH / top 5S").view(0), "standard") == (
        "Play the king of spades. Or play the queen of spades: either will do."
    )


def test_points_past_the_target_are_worth_nothing_more():
    view = Game(CLASSIC, 1).view(0)._replace(scores=(40, 95))
    assert worth_of(view, 1, [0, 5]) == worth_of(view, 1, [0, 60]) == -100
    assert worth_of(view, 1, [0, 4]) == -59


def test_a_finding_in_a_single_hand_speaks_of_winning():
    view = given("8C KS QS / 2D 3D 4D / top 5S", hands=1).view(0)
    trial = Judge(view), Move.parse("play KS"), Move.parse("play 8C diamonds")
    finding = Finding(1, view, compare(*trial), gain_of(*trial))
    verdict = said(review(LISTENER, range(1, 2), [finding]))[-1]
    assert verdict.startswith("A better chance of winning the game: play the king of spades.")


def test_in_brief_a_hint_does_not_sound_like_the_prompt():
    player = Player(given("2C 3C / 4C 6C / top 5H"), verbosity="brief")
    assert player.type("hint").startswith("I'd draw.")
