"""What a table keeps from game to game, and what each person keeps through a break."""

import pytest

from eights.engine import RULE_SETS
from eights.players.levels import choose


def play_out_unhelped(club):
    while not club.game.over:
        move = choose("standard", club.game.view(club.game.turn))
        club.run(
            club.answering(club.lobby.rooms[1].seating.seat_owners[club.game.turn].id, str(move))
        )


def test_the_games_won_are_told_from_the_second_game_on_and_by_score(club):
    club.deal("hints hands 1")
    assert "Wins" not in club.type("kim", "score")
    club.play_out()
    assert club.game.winners == (1,)
    assert "Wins" not in club.hear("kim")
    assert club.type("kim", "score").endswith("Wins in 1 game: you 1, Sam 0.")
    club.type("kim", "rematch"), club.type("sam", "rematch", "yes")  # That one does not count.
    club.crash("sam", "kim", "lee")
    club.play_out()
    assert "Kim wins the game. Wins in 2 games: Kim 2, you 0. Type rematch" in club.hear("sam")
    club.type("kim", "leave"), club.type("lee", "join")
    assert club.type("lee", "score") == "Wins in 2 games: Kim 2, Sam 0, you 0."


def test_rematch_takes_options_at_a_table_and_away_from_one(club):
    club.deal("hints hands 1")
    club.play_out()
    club.type("kim", "rematch dernier")
    assert club.game.rules == RULE_SETS["dernier"]
    club.type("lee", "new", "rematch dernier")
    assert club.guests["lee"].viewpoint.table.game.rules == RULE_SETS["dernier"]


def test_the_rules_are_recited_only_to_those_who_have_not_heard_them(club):
    club.type("sam", "host mau-mau"), club.type("kim", "join")
    assert "Special cards" in club.type("sam", "start")
    club.hear("kim"), club.drop("kim")
    assert "Special cards" not in club.arrive("kim") + "".join(club.restart("sam", "kim", "lee"))
    assert "Special cards" in club.type("lee", "join")
    assert "Special cards" not in club.type("sam", "rematch", "yes")
    assert "Special cards" in club.type("sam", "rematch pesten", "yes")


def test_a_short_break_from_ones_own_game_does_not_bring_the_rules_again(club):
    club.type("sam", "new mau-mau")
    club.drop("sam")
    assert "Special cards" not in club.arrive("sam")
    assert "Special cards" in club.restart("sam")[0]


@pytest.mark.parametrize("lines", [["away", "back"], ["leave", "join"]])
def test_auto_goes_on_working_after_a_break(club, lines):
    game = club.deal("hints")
    club.type("kim", "set auto on", *lines)
    for _ in range(40):
        assert game.turn == 0 or game.view(1).playable
        club.type(["sam", "kim"][game.turn], "play best")


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ([], "You won without help."),
        (["play best"], "You won with help once."),
        (["hint"], "You won with help once."),
        (["away", "back"], "You won with help once."),
    ],
)
def test_help_is_each_persons_own(club, lines, told):
    club.deal("hints hands 1")
    club.type("sam", "play best"), club.type("kim", *lines)
    club.crash("sam", "kim")
    play_out_unhelped(club)
    assert told in club.type("kim", "stats")
