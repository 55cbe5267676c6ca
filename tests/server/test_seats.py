"""People come late, go early and fall silent, and the table goes on."""

import pytest

from eights.server.accounts.account import Account
from eights.server.tables.seating import Attendee, Role, Seating


def seating_of(club):
    return club.lobby.rooms[1].seating


def names_at(club):
    return [seat.name for seat in seating_of(club).table.seats]


def test_a_latecomer_takes_a_computers_seat_and_cards(club):
    game = club.deal("players 3 hints")
    assert "You take over from the computer Anne." in club.type("lee", "join")
    assert club.hear("kim") == "Lee takes over from the computer Anne."
    assert club.guests["lee"].viewpoint.view.hand == game.view(2).hand
    club.restart("sam", "kim", "lee")
    club.type("sam", "play best"), club.type("kim", "play best")
    assert (club.game.turn, names_at(club)) == (2, ["Sam", "Kim", "Lee"])


@pytest.mark.parametrize(
    "losing",
    [
        [("kim", "leave", "delete 1", "yes")],
        [("sam", "kick kim", "yes", "allow kim")],
    ],
)
def test_someone_who_lost_a_seat_gets_only_that_one(club, losing):
    club.deal("players 4")
    for lines in losing:
        club.type(*lines)
    club.restart("sam", "kim")
    club.type("kim", "join")
    assert club.guests["kim"].viewpoint.seats == [1]


def test_someone_whose_seat_has_gone_to_another_waits_though_one_is_free(club):
    club.deal("players 3")
    club.arrive("max")
    club.type("lee", "join"), club.type("kim", "leave", "delete 1", "yes")
    club.type("max", "join"), club.type("lee", "leave", "delete 1", "yes")
    assert "No seat is free for you now." in club.type("kim", "join")
    assert club.guests["kim"].viewpoint.seats == []


def test_with_no_seat_free_a_latecomer_watches_and_is_dealt_in_next(club):
    club.deal()
    club.converse("""
        lee join | You will be dealt into the next game. You are watching table 1.
        kim | Lee is waiting to play.
        lee hand | You are only watching
    """)
    club.restart("sam", "kim", "lee")
    assert "You against Kim and Lee" in club.type("sam", "rematch", "yes")


@pytest.mark.parametrize("line", ["rematch", "new", "new hands 2"])
def test_the_host_may_end_a_game_early_and_it_is_not_counted(club, line):
    game, stats = club.deal(), club.type("kim", "stats")
    club.converse(f"""
        kim {line} | Only the host, Sam, can do that.
        sam {line} | End this game for everyone, uncounted, and deal another? Type yes or no.
    """)
    club.type("sam", "no")
    assert club.game is game
    assert ("after 2 hands" in club.type("sam", line, "yes")) == ("hands" in line)
    assert club.hear("kim").startswith("Sam has ended the game. It does not count.")
    assert (club.game is game, club.type("kim", "stats")) == (False, stats)


def test_a_computer_plays_for_someone_away_through_chat_and_a_rematch(club):
    club.deal("hints")
    club.converse("""
        sam away | A computer plays for you until you type back.
        kim | Sam is away, and a computer plays meanwhile. You are now the host.
        sam say ten minutes | Sent.
    """)
    club.type("kim", "rematch", "yes", "play best")
    assert (club.game.turn, seating_of(club).table.people) == (1, [1])
    club.converse("""
        kim away | Nobody else is playing, so the game waits.
        sam back | You have your seat back.
        kim | Sam is back.
    """)
    assert (club.game.turn, club.game.over) == (0, False)


def test_kick_bars_someone_who_is_not_there_until_allow(club):
    club.deal()
    club.converse("""
        sam kick lee | Bar Lee from this table?
        sam yes | To undo this, type allow Lee.
        lee watch | The host has removed you from that table.
        kim allow lee | Only the host, Sam, can do that.
    """)
    assert club.guests["sam"].conversation.completions("allow l") == ["Lee"]
    club.converse("""
        sam allow lee | Lee may come to this table.
        lee watch | You are watching table 1.
    """)


def test_a_muted_person_comes_and_goes_unannounced(club):
    club.deal()
    club.type("kim", "mute lee")
    club.type("lee", "watch", "say boo", "leave", "join"), club.drop("lee")
    assert (club.hear("kim"), club.hear("sam").count("Lee")) == ("", 5)


def test_the_only_table_is_found_though_nobody_is_there(club):
    club.deal()
    club.drop("sam"), club.drop("kim")
    assert "You are watching table 1." in club.type("lee", "watch")


def test_rules_tells_the_next_game_once_the_last_is_over(club):
    club.deal("hints hands 1")
    club.play_out()
    club.type("sam", "set rules switch")
    assert "These are the Switch rules." in club.type("kim", "rules")


def test_only_players_are_offered_a_stand_in(club):
    club.deal()
    club.type("lee", "watch"), club.drop("kim")
    assert ["standin" in club.hear(id) for id in ("sam", "lee")] == [True, False]


@pytest.mark.parametrize("lines", [["leave"], ["leave", "watch"], ["leave", "join"]])
def test_a_game_counts_for_everyone_whose_seat_it_was(club, lines):
    game = club.deal("hints hands 1")
    club.type("kim", *lines)
    club.play_out()
    assert f"you {'won' if 1 in game.winners else 'lost'} 1 game" in club.type("kim", "stats")


@pytest.mark.parametrize("name", ["Anne", "Анна", "ánne"])
def test_a_computer_gives_up_its_name_to_a_person(name):
    seating = Seating({"players": 3}, [Attendee(Account("1", name), Role.PLAYS)])
    seating.deal()
    assert {seat.name for seat in seating.table.seats} == {name, "Marco", "Priya"}


def test_a_computer_gives_up_its_name_to_a_latecomer(club):
    club.deal("players 4")
    club.guests["lee"].player.name = "Марко"
    club.type("lee", "join")
    assert "The computer Marco is now called Anne." in club.hear("kim")
