"""A question about a move gets a yes or a no only when a move is there to be chosen."""

import pytest

from ..support import Player, given

questions = pytest.mark.parametrize("question", ["qh?", "can I draw?", "can I pass?"])


@questions
def test_after_the_game(question):
    player = Player(given("4H / KC / top 5H", hands=1))
    assert player.type("4h", question).startswith("The game is over.")


@questions
def test_while_a_suit_is_due(question):
    player = Player(given("8C QH 2D / KC / top 5H"))
    assert player.type("8c", question).startswith("Name clubs, diamonds, hearts or spades")
    player.type("spades")
    assert player.moves[0] == "8C spades"
