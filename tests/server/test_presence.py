"""Everyone knows who is here, who is awaited, and what they missed."""

from functools import partial

import pytest

from eights.server import limits
from eights.server.tables import dispatch
from eights.server.tables.stalls import Stalls


@pytest.fixture
def private(monkeypatch):
    """Only invited people can come."""
    monkeypatch.setattr(dispatch, "arrive", partial(dispatch.arrive, is_open=False))


def test_a_newcomer_hears_who_is_where_and_is_announced(club, private):
    club.deal()
    greeting = club.arrive("jo")
    assert "At table 1: Sam and Kim. To play there, type join 1. In the lobby: Lee." in greeting
    assert [club.hear(id) for id in ("sam", "kim", "lee")] == ["Jo has connected."] * 3
    club.type("lee", "host")
    assert "At table 2: Lee. To play there, type join and the number." in club.arrive("pat")


def test_a_dropping_line_or_a_muted_person_is_not_announced(club, private):
    club.arrive("jo")
    club.type("sam", "mute lee")
    for id in ("jo", "lee"):
        club.drop(id)
        club.arrive(id)
    assert club.hear("sam") == ""
    assert club.hear("jo") == "Lee has connected."


@pytest.mark.parametrize("is_busy", [False, True])
def test_among_strangers_only_those_who_shared_a_table_are_named(
    club, request, monkeypatch, is_busy
):
    if is_busy:
        request.getfixturevalue("private")
        monkeypatch.setattr(limits, "PEOPLE_NAMED", 1)
    club.deal()
    club.type("kim", "leave")
    club.drop("kim")
    club.replies.clear()
    greeting = club.arrive("kim")
    assert "At table 1: Sam." in greeting
    assert "1 other person is connected." in greeting
    assert "Lee" not in greeting
    assert (club.hear("sam"), club.hear("lee")) == ("Kim has connected.", "")


def let_a_minute_pass(club, stalls):
    room = club.lobby.rooms[1]
    room.seating.due_since -= limits.IDLE_SECONDS
    for _ in range(2):
        stalls.check(room)


def test_a_stall_is_told_once_to_each_with_what_they_can_do(club):
    club.deal()
    club.type("lee", "watch 1")
    club.replies.clear()
    stalls = Stalls(club.guests)
    stalls.check(club.lobby.rooms[1])
    assert not club.replies
    let_a_minute_pass(club, stalls)
    assert club.hear("sam") == "It is still your turn. Type status, or away to let a computer play."
    assert club.hear("kim") == (
        "Still waiting for Sam. To let a computer play meanwhile, type standin Sam."
    )
    assert club.hear("lee") == "Still waiting for Sam."


def test_someone_who_keeps_nobody_waiting_is_left_in_peace(club):
    club.type("sam", "host", "start")
    let_a_minute_pass(club, Stalls(club.guests))
    assert club.hear("sam") == ""


@pytest.mark.parametrize("verbosity", ["brief", "normal"])
def test_the_turn_of_someone_who_is_disconnected_says_so(club, verbosity):
    club.deal()
    club.type("kim", f"set verbosity {verbosity}")
    [greeting] = club.restart("kim")
    assert greeting.endswith(
        "Sam is not connected. To let a computer play meanwhile, type standin Sam."
    )
    club.arrive("lee")
    assert club.type("lee", "watch 1").endswith("It is Sam's turn. Sam is not connected.")
    club.arrive("sam")
    assert "connected" not in club.type("kim", "status")


def test_someone_who_returns_hears_what_they_missed(club):
    club.deal()
    club.drop("sam")
    club.type("kim", "standin sam", *(f"say line {letter}" for letter in "abcdefg"))
    greeting = club.arrive("sam")
    assert "You missed some chat." in greeting
    assert "A computer played for you" in greeting
    for told in (greeting, club.type("sam", "history")):
        assert "Your stand-in " in told
        assert "You play" not in told
    assert club.type("sam", "chat").count("said") == 7
    club.drop("sam")
    greeting = club.arrive("sam")
    assert "You missed" not in greeting
    assert "A computer played" not in greeting


def test_own_moves_stay_apart_from_a_stand_ins(club):
    club.deal("hints")
    club.type("sam", "play best", "away")
    club.type("kim", *["play best"] * 4)
    told = club.type("sam", "history 99")
    assert told.count("You play") == 1
    assert told.index("You play") < told.index("Your stand-in")
    club.restart("sam", "kim")
    assert club.type("sam", "history 99") == told


def test_only_a_move_ends_being_away(club):
    club.deal()
    seating, sam = club.lobby.rooms[1].seating, club.guests["sam"].player
    club.type("sam", "away", "say tea", "tell kim tea", "hand", "", "xyzzy")
    assert seating.record_of(sam).stand_in
    assert seating.table.seats[0].level
    assert "You have your seat back." in club.type("sam", "draw")
    assert not seating.record_of(sam).stand_in
    assert not seating.table.seats[0].level


def test_chat_does_not_end_a_stand_in(club):
    club.deal()
    let_a_minute_pass(club, Stalls(club.guests))
    club.type("kim", "standin sam")
    assert club.type("sam", "say one moment") == "Sent."
    assert "You have your seat back." in club.type("sam", "")


def test_a_long_history_is_cut_short_and_paid_for(club, monkeypatch):
    club.deal("hints")
    for _ in range(30):
        club.type(("sam", "kim")[club.game.turn], "play best")
    monkeypatch.setattr(limits, "HISTORY_TURNS", 10)
    last_ten, charges = club.type("sam", "history 10"), []
    monkeypatch.setattr(club.guests["sam"].player.throttle, "charge", charges.append)
    told = club.type("sam", "history 9999")
    assert told == f"A server tells at most the last 10 turns. {last_ten}"
    assert sum(charges) >= 3


def test_the_table_hears_that_the_game_waits_once_everyone_is_away(club):
    club.deal()
    club.type("kim", "away"), club.hear("kim"), club.type("sam", "away")
    assert club.hear("kim").startswith("Sam is away too, so the game waits.")


def test_a_new_game_says_who_is_still_away(club):
    club.deal()
    club.type("kim", "away")
    assert "Away: Kim." in club.type("sam", "rematch", "yes")
    assert "A computer plays for you until you type back." in club.hear("kim").split("against")[-1]
