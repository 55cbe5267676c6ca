"""What someone at a shared table may not ask or do."""

import pytest


@pytest.mark.parametrize("question", ["qh?", "can I draw?", "can I pass?"])
def test_a_question_out_of_turn_is_not_answered_yes_or_no(club, question):
    club.deal()
    club.type("lee", "watch 1")
    assert club.type("kim", question).startswith("It is Sam's turn.")
    assert club.type("lee", question).startswith("You are only watching")


@pytest.mark.parametrize("friends", [[], ["kim"]])
def test_nobody_resigns_at_a_shared_table(club, friends):
    """Even a host who sits alone with computers, since others may watch or take a seat."""
    club.type("sam", "host players 3")
    for friend in friends:
        club.type(friend, "join 1")
    club.type("sam", "start")
    assert "resign only your own game" in club.type("sam", "resign")
    club.type("sam", "yes")
    assert not club.lobby.rooms[1].seating.table.over
