"""The judge under random combinations of every option."""

from itertools import islice

import pytest
from hypothesis import given, settings

from eights.narration import advice as narration
from eights.players.advice import advise
from eights.players.review import Choice, review

from ..random_games import games, random_move, wander
from .support import LISTENER, said


@pytest.mark.usefixtures("hurried")
@settings(max_examples=25)
@given(games)
def test_advice_is_legal_and_can_be_told(game):
    choices = []
    for turn, random in enumerate(islice(wander(game), 60)):
        view = game.view(game.turn)
        if turn % 5:
            continue
        listener = LISTENER._replace(you=view.seat)
        for level in ("standard", "expert"):
            advice = advise(view, level)
            assert game.fault(advice.move) is None
            assert said(narration.hint(listener, view, advice, False))
            assert said(narration.why_hint(listener, view, advice))
        if view.seat == 0:
            choices.append(Choice(turn, view, random_move(game, random)))
    findings = review(choices)
    assert len(said(narration.review(LISTENER, range(1, 2), findings))) == 1 + 2 * len(findings)
    assert said(narration.why_review(LISTENER, range(1, 2), findings))
