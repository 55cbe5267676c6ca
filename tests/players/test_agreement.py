"""The expert, the hints and the review are one judge, who sees only what the seat sees."""

import pickle
from random import Random

import pytest

from eights.engine import Move
from eights.players import playouts
from eights.players.advice import advise
from eights.players.levels import LEVELS, choose
from eights.players.review import Choice, review

from ..support import given, rearranged
from .support import CLASSIC, VARIED, first_hand

pytestmark = pytest.mark.usefixtures("hurried")


def choices_of(player, rules, seed):
    views = [game.view(0) for game in first_hand(rules, seed, player)]
    return [Choice(turn, view, choose(player, view)) for turn, view in enumerate(views, 1)]


@pytest.mark.parametrize("rules", VARIED)
def test_hint_expert_is_the_move_that_an_expert_seat_makes_and_review_never_faults_it(rules):
    for seed in range(5):
        choices = choices_of("expert", rules, seed)
        assert [advise(view, "expert").move for _, view, _ in choices] == [c.move for c in choices]
        assert review(choices) == []


def test_a_finding_against_the_tips_is_what_both_hints_said_at_the_time(monkeypatch):
    monkeypatch.setattr(playouts, "EFFORT", 15_000)
    findings = [
        finding
        for seed, rules in enumerate([*[CLASSIC] * 30, *VARIED])
        for finding in review(choices_of("standard", rules, seed))
    ]
    assert len(findings) >= 5
    for finding in findings:
        advice = advise(finding.view, "standard")
        assert (advice.move, advice.instead.better) == (finding.made, finding.better)
        expert = advise(finding.view, "expert")
        assert (expert.move, expert.reason) == (finding.better, finding.reason)


def verdicts(view):
    findings = review([Choice(1, view, view.legal[-1])])
    return (
        [choose(level, view) for level in LEVELS],
        [advise(view, level) for level in ("standard", "expert")],
        [finding.comparison for finding in findings],
    )


@pytest.mark.parametrize("rules", VARIED)
def test_nothing_hidden_changes_a_move_a_hint_or_a_review(rules):
    differed = 0
    for seed in range(2):
        for game in first_hand(rules, seed):
            twin = rearranged(game, 0, Random(seed))
            differed += twin.position.hands != game.position.hands
            assert verdicts(twin.view(0)) == verdicts(game.view(0))
    assert differed


def test_questions_and_answers_can_go_to_another_process():
    choices = [
        Choice(1, given("KS 3S 3D / KH / top 5S / stock only").view(0), Move.parse("play KS"))
    ]
    findings, advice = review(choices), advise(choices[0].view, "expert")
    assert findings
    assert review(pickle.loads(pickle.dumps(choices))) == findings
    assert pickle.loads(pickle.dumps((findings, advice))) == (findings, advice)
