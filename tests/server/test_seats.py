"""People come late, go early and fall silent, and the table goes on."""

import json
from random import Random

import pytest

from eights.server import limits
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


@pytest.mark.parametrize("is_older_file", [False, True])
@pytest.mark.parametrize(
    "losing",
    [
        [("kim", "leave", "delete 1", "yes")],
        [("sam", "kick kim", "yes", "allow kim")],
    ],
)
def test_someone_who_lost_a_seat_gets_only_that_one(club, losing, is_older_file):
    club.deal("players 4")
    for lines in losing:
        club.type(*lines)
    if is_older_file:
        path = club.folder / "tables" / "1.json"
        document = json.loads(path.read_text())
        del document["former_seats"], document["waiting"]
        path.write_text(json.dumps(document))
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


def test_the_hosting_passes_and_a_rematch_leaves_out_the_absent(club):
    club.deal("players 3")
    club.type("lee", "join"), club.drop("sam")
    assert club.hear("kim").endswith("You are now the host.")
    assert "You are now the host." in club.restart("lee", "kim")[0]
    club.type("lee", "rematch", "yes")
    assert names_at(club) == ["Lee", "Kim", "Anne"]
    club.arrive("sam")
    assert "You take over from the computer Anne." in club.type("sam", "join")


def test_a_computer_plays_for_someone_away_through_chat_and_a_rematch(club):
    club.deal("hints")
    club.converse("""
        sam away | A computer plays for you until you type back.
        kim | Sam is away, and a computer plays meanwhile. You are now the host.
        sam say ten minutes | Sent.
    """)
    club.type("kim", "rematch", "yes", "play best")
    assert (club.game.turn, seating_of(club).table.people) == (0, [0])
    club.converse("""
        kim away | Nobody else is playing, so the game waits.
        sam back | You have your seat back.
        kim | Sam is back. Sam is now the host.
    """)
    assert (club.game.turn, club.game.over) == (1, False)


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


@pytest.mark.parametrize("line", ["join", "watch"])
def test_the_only_table_is_found_though_nobody_is_there(club, line):
    club.deal()
    club.drop("sam"), club.drop("kim")
    assert "You are watching table 1." in club.type("lee", line)


def test_rules_tells_the_next_game_once_the_last_is_over(club):
    club.deal("hints hands 1")
    club.play_out()
    club.type("sam", "set rules switch")
    assert "These are the switch rules." in club.type("kim", "rules")


def test_only_players_are_offered_a_stand_in(club):
    club.deal()
    club.type("lee", "watch"), club.drop("kim")
    assert ["standin" in club.hear(id) for id in ("sam", "lee")] == [True, False]


@pytest.mark.parametrize("lines", [["leave"], ["leave", "watch"], ["leave", "join"]])
def test_a_game_counts_for_everyone_whose_seat_it_was(club, lines):
    game = club.deal("hints hands 1")
    club.type("kim", *lines)
    club.play_out()
    assert f"won {int(1 in game.winners)} of 1" in club.type("kim", "stats")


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


PEOPLE = ["sam", "kim", "lee", "max", "ida"]
STEPS = [
    *[["join 1"]] * 5,
    *[["play best"]] * 4,
    *(["watch 1"], ["leave"], ["leave", "delete 1", "yes"], ["away"], ["back"], ["standin"]),
    *(["kick {}", "yes"], ["allow {}"], ["allow {}"], ["allow {}"], ["say hi"]),
]


def check_table(club, hands_seen):
    seating = seating_of(club)
    assert not seating.present or seating.host.is_connected
    if seating.is_playing:
        assert set(seating.members) <= set(seating.owners.values())
        assert len(set(names_at(club))) == len(names_at(club))
    for id in club.guests:
        for reply in club.replies.pop(id, []):
            if reply.view and reply.view.held:
                assert hands_seen.setdefault(id, reply.view.seat) == reply.view.seat


def check_it_can_go_on(club):
    """Any one player who is there can get to their own turn, with no help from the others."""
    seating = seating_of(club)
    if seating.present and seating.is_playing:
        player = seating.present[-1]
        club.type(player.id, "back", *["standin"] * len(PEOPLE))
        assert club.game.over or seating.owners[club.game.turn] is player


@pytest.mark.parametrize("seed", range(4))
def test_no_coming_or_going_sticks_a_table_loses_a_seat_or_shows_two_hands(
    open_club, monkeypatch, seed
):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0)
    club, random, hands_seen = open_club(ids=PEOPLE), Random(seed), {}
    club.deal(f"hints players {3 + seed}")
    for step in range(200):
        id, other = random.sample(PEOPLE, 2)
        lines, luck = random.choice(STEPS), random.random()
        before = {seat: each.id for seat, each in seating_of(club).owners.items()}
        if id not in club.guests:
            club.arrive(id)
        elif luck < 0.1:
            club.drop(id)
        elif luck < 0.13:
            club.restart(*random.sample(list(club.guests), len(club.guests)))
        elif not ("delete 1" in lines and set(before.values()) <= {id}):  # That would close it.
            for line in lines:
                club.run(club.answering(id, line.format(other)))
        may_lose = {
            None,
            id if "delete 1" in lines else None,
            other if "kick {}" in lines else None,
        }
        for seat, was in before.items():
            assert was in may_lose or was == seating_of(club).owners[seat].id
        check_table(club, hands_seen)
        if step % 5 == 0:
            check_it_can_go_on(club)
        if seating_of(club).present and (club.game.over or step % 70 == 69):
            game = club.game
            club.type(seating_of(club).host.id, "rematch", "yes")
            assert club.game is not game
            club.replies.clear(), hands_seen.clear()
    assert club.log == []
