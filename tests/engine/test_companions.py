"""The cards that are offered to go with another can be played with it."""

import pytest

from eights.engine import Card
from eights.engine.cards import cards_in

from ..support import Player, cards, given

HOUSE = "multiple,plain-finish,skip=QS"


@pytest.mark.parametrize(
    ("hand", "offered"),
    [("QH QS", ""), ("QH QC", "QC"), ("QH QS 2C", "QS"), ("QH QS QC", "QC QS")],
)
def test_plain_finish_parts_a_last_pair_that_has_a_special_card(hand, offered):
    view = given(f"{hand} / 3C / top 5H", HOUSE).view(0)
    more = view.rules.lookups.companions(Card.parse("QH"), view.held, answering=False)
    assert list(cards_in(more)) == cards(offered)


@pytest.mark.parametrize(("hand", "is_told"), [("QH QS", False), ("QH QC", True)])
def test_a_player_is_not_told_to_play_a_pair_that_would_be_refused(hand, is_told):
    assert ("together" in Player(given(f"{hand} / 3C / top 5H", HOUSE)).type("moves")) == is_told
