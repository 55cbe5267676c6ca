"""A seat's past belongs to whoever had the seat at the time."""

import re

import pytest

from eights.engine.events import Draw, Play

from ..support import given


def play_until(club, condition):
    while not condition():
        club.type(club.lobby.rooms[1].seating.seat_owners[club.game.turn].id, "play best")


@pytest.fixture
def taken_over(club):
    """Kim drew in secret and was kicked. A computer played the seat, and now Lee has it."""
    game = club.deal("hints hands 1 deal 12")
    play_until(club, lambda: any(type(e) is Draw and e.seat == 1 for e in game.log))
    play_until(club, lambda: game.turn == 0)
    club.kick = club.type("sam", "kick kim", "yes")
    club.next_news = club.type("sam", "play best")
    club.arrival = club.type("lee", "join 1")
    return club


def test_a_lost_seat_is_played_under_a_computers_name(taken_over):
    assert "The computer Anne takes over from Kim." in taken_over.kick
    assert ("Anne " in taken_over.next_news, "Kim" in taken_over.next_news) == (True, False)
    assert "You take over from the computer Anne." in taken_over.arrival
    assert "The last move was: The computer Anne " in taken_over.arrival


@pytest.mark.parametrize("restarts", [False, True])
def test_a_latecomer_hears_the_seats_past_as_the_others_did(taken_over, restarts):
    if restarts:
        taken_over.crash("sam", "lee")
    told = taken_over.type("lee", "history 99")
    assert re.search(r"Kim draws \d+ cards? and plays", told)
    assert "The computer Anne " in told
    assert not re.search("You (play|draw)|Your stand-in|Lee", told)
    assert "Lee" not in taken_over.type("sam", "history 99")


def test_what_a_seat_lacks_is_not_put_down_to_its_new_owner(taken_over):
    assert taken_over.type("sam", "lacks").startswith("Lee's seat drew on ")
    assert taken_over.type("lee", "lacks lee").startswith("Your seat drew on ")


def test_the_last_move_of_a_seat_is_told_under_the_name_of_its_maker(taken_over):
    taken_over.type("sam", "play best")
    assert taken_over.type("sam", "what did lee play?").startswith("The computer Anne ")


def test_review_has_only_the_persons_own_choices(club, monkeypatch):
    game, reviewed = club.deal("hints hands 1 deal 12"), []
    play_until(club, lambda: len(game.moves) > 8 and game.turn == 0)
    club.type("sam", "kick kim", "yes", "play best"), club.type("lee", "join 1")
    log_when_joined = len(game.log)
    club.play_out()
    monkeypatch.setattr(club.lobby, "think", lambda review, choices: reviewed.extend(choices) or [])
    club.type("lee", "review")
    own = [event.card for event in game.log[log_when_joined:] if type(event) is Play]
    assert reviewed
    assert {choice.move.card for choice in reviewed} <= set(own)


def test_the_table_hears_a_stand_in_as_one(club):
    club.deal()
    assert "Your stand-in plays" in club.type("sam", "away")
    assert "Sam's stand-in plays" in club.hear("kim")


def test_a_turn_is_not_told_in_two_because_someone_came_during_it(club, monkeypatch):
    game = given("2C 3C / 4C 6C / 9D KD / top 5H / stock 7H", draw="one")
    monkeypatch.setattr("eights.server.tables.seating.Game", lambda rules, seed: game)
    club.deal("players 3")
    club.type("sam", "draw"), club.type("lee", "join"), club.hear("kim"), club.type("sam", "pass")
    assert club.hear("kim").startswith("Sam draws 1 card and passes.")


def test_no_two_seats_have_one_name(club):
    club.deal("players 4")
    club.type("kim", "leave", "set name Anne")
    assert "The computer Anne is now called Priya." in club.type("sam", "status")
    club.type("kim", "delete 1", "yes", "set name Jo")
    club.type("lee", "set name Kim", "join 1")
    names = [seat.name for seat in club.lobby.rooms[1].seating.table.seats]
    assert (len(set(names)), names.count("Kim")) == (4, 1)
