"""A game belongs to those who were dealt into it, and the hosting follows from who is there."""

import pytest

BELONGS = "The game belongs to Sam and Kim."


def host_of(club):
    return club.lobby.rooms[1].seating.host.name


def test_a_newcomer_cannot_join_a_game_whose_owners_have_gone(club):
    game = club.deal("players 3")
    club.drop("sam"), club.drop("kim")
    assert club.type("lee", "join") == (
        f"{BELONGS} You can join only while one of them is there. Type tables, or host."
    )
    assert BELONGS in club.type("lee", "watch 1", "join")
    assert "Onlookers cannot" in club.type("lee", "new")
    club.arrive("kim")
    assert "You take over" in club.type("lee", "join")
    assert club.game is game


@pytest.mark.parametrize("line", ["new", "rematch", "kick sam", "standin sam", "standin"])
def test_a_latecomer_who_is_left_to_host_cannot_end_the_game(club, line):
    game = club.deal("players 3")
    club.type("lee", "join"), club.drop("sam"), club.drop("kim")
    club.restart("lee")
    assert (host_of(club), "standin" in club.type("lee", "status")) == ("Lee", False)
    assert club.type("lee", line).startswith(f"{BELONGS} A latecomer cannot do that.")
    club.type("lee", "yes")
    assert (club.game.seed, club.game.moves) == (game.seed, [])
    assert "You hold" in club.arrive("sam")


def test_an_owner_may_end_the_game_while_a_latecomer_hosts(club):
    game = club.deal("players 3")
    club.type("lee", "join"), club.type("sam", "host lee"), club.type("kim", "new", "yes")
    assert club.game is not game


def test_a_game_passes_to_its_latecomers_once_its_owners_give_it_up(club):
    game = club.deal("players 3")
    club.type("lee", "join")
    for id in ("sam", "kim"):
        club.type(id, "leave", "delete 1", "yes")
    club.type("lee", "new", "yes")
    assert club.game is not game


def test_the_hosting_comes_back_after_a_drop_and_after_a_restart(club):
    club.deal()
    club.drop("sam")
    assert club.hear("kim").endswith("You are now the host.")
    assert club.arrive("sam").startswith("Crazy Eights. Welcome, Sam. You are now the host.")
    assert club.hear("kim") == "Sam is back. Sam is now the host."
    club.restart("kim", "sam")
    assert host_of(club) == "Sam"


def test_the_host_hands_the_hosting_to_a_player_for_good(club):
    club.deal()
    club.converse("""
        kim host sam | Only the host, Sam, can do that.
        sam host lee | Lee is not playing here just now.
        sam host mau-mau | Type leave first. To hand the hosting over, type host and a player's
        sam host kim | Kim is now the host.
        kim | You are now the host.
    """)
    club.crash("sam", "kim")
    assert host_of(club) == "Kim"


@pytest.mark.parametrize("line", ["start", "rematch", "new"])
def test_any_player_deals_the_next_game(club, line):
    game = club.deal("hints hands 1")
    club.play_out()
    assert "Hand 1." in club.type("kim", line)
    assert club.game is not game


def test_the_dealer_hears_who_is_missing_and_may_wait_for_them(club):
    club.type("sam", "host"), club.type("kim", "join"), club.type("lee", "join")
    club.drop("kim")
    club.converse("""
        sam start | Not connected, so left out: Kim. Deal anyway? Type yes or no.
        sam no |
    """)
    club.arrive("kim")
    assert "You against Kim and Lee" in club.type("sam", "start")
    club.drop("lee")
    assert club.type("sam", "rematch").startswith("Not connected, so left out: Lee. End this game")
    assert "You against Kim," in club.type("sam", "yes")


def test_a_yes_that_comes_after_anothers_deal_does_not_end_that_game(club):
    club.deal("hints hands 1")
    club.play_out()
    club.type("lee", "join"), club.drop("lee")
    club.type("sam", "rematch"), club.type("kim", "rematch", "yes")
    game = club.game
    club.type("sam", "yes")
    assert club.game is game


def test_a_promised_place_outlasts_a_reconnection_and_comes_before_a_newcomers(club):
    club.deal("hints hands 1 pack 32 deal 8")  # That pack can seat three.
    assert "You will be dealt into the next game." in club.type("lee", "join")
    club.drop("lee")
    assert "You will be dealt into the next game." in club.arrive("lee")
    club.play_out()
    club.arrive("max")
    assert "That table is full." in club.type("max", "join 1")
    assert "You against Kim and Lee" in club.type("sam", "rematch")


def test_a_private_table_is_not_announced_and_admits_only_those_allowed(club):
    assert "The table is private. To let someone in, type allow" in club.type("sam", "host private")
    assert club.hear("kim") == ""
    club.converse("""
        kim tables | Table 1: Sam. Private.
        kim join | The table is private. To ask for a place, type tell Sam and your words.
        kim watch sam | The table is private.
        sam who | You are the host. The table is private.
    """)
    assert club.guests["sam"].conversation.completions("allow ") == ["Kim", "Lee"]
    club.converse("""
        sam allow kim | Kim may come to this table.
        kim | Sam lets you come to a table. To sit there, type join 1.
        kim join | You are at table 1.
    """)
    club.crash("sam", "kim", "lee")
    club.converse("""
        lee join 1 | The table is private.
        kim unlock | Only the host, Sam, can do that.
        sam unlock | The table is open to all.
        kim | The table is open to all.
        lee join 1 | You are at table 1.
    """)


@pytest.mark.parametrize("line", ["lock", "host private"])
def test_locking_keeps_out_all_but_those_who_are_there_or_have_a_seat(club, line):
    club.deal("players 4")
    club.arrive("max")
    club.type("max", "watch", "leave"), club.type("lee", "watch"), club.type("kim", "leave")
    club.type("sam", line), club.drop("lee"), club.arrive("lee")
    assert ["private" in club.type(id, "join 1") for id in ("kim", "lee", "max")] == [0, 0, 1]


def test_who_tells_the_host_and_away_apart_from_disconnected(open_club):
    club = open_club(ids=["sam", "kim", "lee", "max", "ida"])
    club.deal("players 3")
    club.type("lee", "join"), club.type("max", "join"), club.type("ida", "watch")
    club.type("sam", "away"), club.drop("lee")
    assert club.type("ida", "who") == (
        "At your table: Kim. Kim is the host. Away: Sam. Disconnected: Lee. "
        "Waiting to play: Max. Watching: you. Nobody else is connected."
    )
