"""Daily games, resigning and repeating at a server."""


def test_a_guest_resigns_a_daily_and_plays_again(club):
    assert "Daily game of 2027-03-01" in club.type("sam", "daily 2027-03-01")
    assert "I resigned, and par" in club.type("sam", "resign", "yes")
    assert "You against Anne" in club.type("sam", "again")


def test_nobody_resigns_or_starts_a_daily_at_a_shared_table(club):
    club.type("sam", "host")
    club.type("kim", "join 1")
    club.type("sam", "start")
    assert "resign only your own game" in club.type("sam", "resign")
    assert "Daily game" not in club.type("sam", "daily")
