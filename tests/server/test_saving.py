"""What is stored, and what happens when it cannot be."""

import json
import shutil
from pathlib import Path

import asyncssh
import pytest

from eights.server import limits
from eights.server.accounts import authorized_keys, invitations

SAMPLES = Path(__file__).parent / "samples"
SAM = {"player": "sam", "role": "plays", "seat": 0, "owns_seat": True, "earlier_wins": 0}
SAM |= dict.fromkeys(["is_invited", "was_dealt_in", "missed_moves"], False)


def saved_moves(club):
    return json.loads((club.folder / "tables" / "1.json").read_text())["game"]["moves"]


def test_a_move_is_saved_before_anyone_is_told(club):
    game, seen = club.deal("hints players 3"), []
    for guest in club.guests.values():
        guest.mailbox.send = lambda reply, unasked: seen.append(saved_moves(club) == game.record)
    for _ in range(4):
        club.type(["sam", "kim"][game.turn], "play best")
    assert all(seen) and len(seen) > 4


def test_a_table_that_is_played_on_after_a_restart_opens_again(club):
    club.deal("hints"), club.restart("sam", "kim")
    club.type("sam", "play best", "leave")
    moves = club.game.record
    club.restart("kim")
    assert club.log == []
    assert club.game.record == moves


def test_a_table_that_cannot_be_saved_plays_on_and_never_claims_otherwise(club, disk):
    game = club.deal("hints")
    disk.is_full = True
    club.converse("""
        sam play best | The server cannot save this table. Play goes on
        kim | The server cannot save this table.
        kim save | The server cannot save this table. Tell the server's host, and type save to try
        kim quit | The server cannot save this table. Goodbye.
    """)
    assert club.log == [f"Cannot save {club.folder / 'tables' / '1.json'}: the disk is full."]
    disk.is_full = False
    assert "Saved. This table saves itself" in club.type("sam", "save")
    assert saved_moves(club) == game.record != []
    assert club.log[-1].startswith("Saving works again")


def test_a_clean_stop_tries_again_to_save_everything(club, disk):
    game = club.deal("hints")
    club.type("lee", "new 3")
    disk.is_full = True
    club.type("sam", "play best"), club.type("lee", "10s"), club.arrive("max")
    assert "may forget it" in club.type("kim", "mute sam")
    for id in ("sam", "kim", "max"):
        club.drop(id)
    disk.is_full = False
    assert "queen of spades" in club.restart("lee")[0]
    assert saved_moves(club) == game.record != []
    assert club.lobby.roster.named("kim").muted == {"sam"}
    assert club.lobby.roster.named("max")


def test_the_host_hears_what_a_stop_could_not_save(club, disk):
    club.deal("hints"), club.type("lee", "new 3")
    disk.is_full = True
    club.type("sam", "play best"), club.type("lee", "10s")
    club.log.clear()
    club.stop()
    unsaved = {Path(line.rpartition(":")[0]).name for line in club.log}
    assert unsaved >= {"game-3.json", "1.json"}


@pytest.mark.parametrize("line", ["host", "join 1", "watch 1", "leave"])
def test_unsaved_moves_are_not_dropped_on_the_way_to_a_table(club, disk, line):
    club.type("kim", "host"), club.type("sam", "new 3")
    disk.is_full = True
    assert club.type("sam", "10s").startswith("Cannot save game-3.json: the disk is full.")
    assert str(club.folder) in club.log[0]
    assert "Your last moves would be lost." in club.type("sam", line)
    assert "Your turn" in club.prompts["sam"]
    assert "The last moves of that game were not saved." in club.type("sam", "yes")


@pytest.mark.parametrize(
    "damage",
    [
        {"people": [SAM, SAM]},
        {"people": [SAM | {"player": "../sam"}]},
        {"people": [SAM | {"player": id, "owns_seat": False} for id in "abcdefghi"]},
        {"people": [SAM]},
        {"people": [SAM, SAM | {"player": "kim"}]},
        {"people": [SAM, SAM | {"player": "kim", "seat": 2}]},
        {"people": [SAM, SAM | {"player": "kim", "seat": 1, "role": "host"}]},
        {"people": [4]},
        {"lineups": []},
        {"lineups": [{"since": 0, "seats": [{"computer": "Anne"}]}]},
        {"options": {"pack": "32", "deal": "13", "players": "8"}},
        {"game": {}},
    ],
)
def test_a_damaged_table_is_set_aside_and_the_host_is_told(club, damage):
    club.deal(), club.stop()
    path = club.folder / "tables" / "1.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    assert "Type new to play alone" in club.restart("sam")[0]
    assert club.log[0].endswith("It is set aside as 1.json.damaged-1.")


def test_a_table_from_a_newer_release_is_left_alone(club):
    path = club.folder / "tables" / "1.json"
    path.write_text(newer := '{"eights": "table", "format": 99}')
    club.restart("sam")
    assert "You host table 2." in club.type("sam", "host")
    assert (path.read_text(), "newer eights" in club.log[0]) == (newer, True)


def test_hosting_and_quitting_uses_up_nothing(club, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 1)
    club.type("sam", "host")
    assert "no room for more tables" in club.type("kim", "host")
    club.drop("sam")
    assert (club.lobby.rooms, list(club.folder.glob("tables/*"))) == ({}, [])
    club.type("kim", "host", "start")
    hand = club.type("kim", "hand")
    club.drop("kim")
    assert "You host table 2." in club.type("lee", "host")
    assert hand in club.restart("lee", "kim")[1]


def test_kept_seats_are_limited_by_each_route_and_can_be_given_up(club, monkeypatch):
    monkeypatch.setattr(limits, "KEPT_SEATS", 2)
    club.type("sam", *["host", "start", "leave"] * 2), club.type("kim", "host")
    club.converse("""
        sam host | You have seats in 2 unfinished games, which is the limit.
        sam join 3 | You have seats in 2 unfinished games
        sam join | Which table?
        lee delete 1 | No game is saved as "1".
        sam delete 1 | Give up your seat at table 1 for good?
        sam yes | You no longer have a seat at table 1.
        sam join 3 | Kim will start the game.
    """)
    assert sorted(path.name for path in club.folder.glob("tables/*")) == ["2.json", "3.json"]


def test_stored_games_are_limited_by_each_route_and_delete_makes_room(open_club, monkeypatch):
    monkeypatch.setattr(limits, "STORED_GAMES", 2)
    club = open_club()
    club.type("sam", "new 1", "save a", "save b", "draw", "play best", "new 2")
    for line in ("new 3", "load a", "save c", "save"):
        assert "You have 2 games stored, which is the limit." in club.type("sam", line), line
    assert "is deleted" in club.type("sam", "delete 1", "yes")
    club.restart("sam")
    assert "game 3" in club.type("sam", "new 3")


@pytest.mark.parametrize(
    ("sample", "leo", "hand", "top"),
    [
        ("format-1", "Leo", "Clubs: 9, jack. Hearts: 2.", "5 of clubs"),
        ("format-2", "Leo B", "Clubs: ace, jack. Hearts: ace.", "4 of spades"),
    ],
)
def test_a_stored_server_opens_whole(open_club, tmp_path, sample, leo, hand, top):
    shutil.copytree(SAMPLES / sample, tmp_path / "club")
    club = open_club(ids=[])
    keys = asyncssh.read_public_key_list(club.folder / "authorized_keys")
    ids = sam, kim, leo_id, zoe = [authorized_keys.PublicKey(key).id for key in keys]
    for _ in ("as it was", "as it is stored again"):
        greetings = club.restart(*ids)
        for greeting, name in zip(greetings, ["Sam", "Kim", leo, "Zo\u00eb"], strict=True):
            assert f"Welcome, {name}." in greeting
        assert hand in greetings[0] and top in greetings[0]
        assert "Resuming the game" in greetings[2]
        assert "You host table 1." in greetings[3]
        assert "Options: level beginner, hints." in club.type(kim, "tables")
        assert "Your seat is kept: type join 2." in club.type(kim, "tables")
    assert "Verbosity: brief" in club.type(zoe, "set")
    assert "you lost 1 game" in club.type(zoe, "stats")
    assert "3 saved games" in club.type(zoe, "load")
    assert "Resuming game 5" in club.type(zoe, "leave", "load mine")
    assert "You hold" in club.type(kim, "join 2")
    club.type(sam, "play best"), club.type(leo_id, "play best")
    assert club.log == []


def test_what_format_2_adds_opens_whole(open_club, tmp_path):
    shutil.copytree(SAMPLES / "format-2", tmp_path / "club")
    club = open_club(ids=[])
    sam, kim, zoe = map(club.lobby.roster.named, ["sam", "kim", "zoe"])
    assert (sam.muted, sam.chat[0].words) == ({zoe.id}, "Hello")
    assert club.lobby.rooms[2].seating.onlookers == [kim]
    [invitation] = invitations.read(club.folder).values()
    assert invitation.has_code("9638 7630 6104 0021")


def test_no_computer_shares_the_name_of_a_player_who_had_it_first(open_club, tmp_path):
    shutil.copytree(SAMPLES / "format-1", tmp_path / "club")
    club = open_club(ids=[])
    leo = club.lobby.roster.named("leo").id
    club.arrive(leo)
    for lines in (["leave", "new players 8"], ["host players 8", "start"]):
        opening = club.type(leo, *lines)
        assert ("Hugo" in opening, "Leo" in opening) == (True, False)


def stored_server(open_club, tmp_path, sample, table=1, **changes):
    """A club on a copy of the sample, with changes to one table's file. None removes an entry."""
    shutil.copytree(SAMPLES / sample, tmp_path / "club")
    path = tmp_path / "club" / "tables" / f"{table}.json"
    document = json.loads(path.read_text()) | changes
    path.write_text(json.dumps({key: v for key, v in document.items() if v is not None}))
    return open_club(ids=[])


def test_what_format_3_adds_opens_whole(open_club, tmp_path):
    """Max was kicked, Leo took a computer's seat, Kim is away, and Leo has just drawn."""
    club = stored_server(open_club, tmp_path, "format-3")
    names = ["sam", "kim", "leo", "zoe", "max"]
    sam, kim, leo, zoe, max_ = (club.lobby.roster.named(name).id for name in names)
    for _ in ("as it was", "as it is stored again"):
        greetings = club.restart(sam, leo, zoe, max_)
        assert "Clubs: 6. Diamonds: ace, 2, jack. Hearts: 7." in greetings[0]
        assert (
            "Diamonds: 3, 4, 6, 7, queen, king. Hearts: ace, 3. Spades: 10, jack." in greetings[1]
        )
        assert "You are watching table 1." in greetings[2]
        assert "You missed some chat." in greetings[3]
        assert "removed you" in club.type(max_, "join 1")
        assert "Sam is the host. Disconnected: Kim. Watching: Zo" in club.type(leo, "who")
        history = club.type(leo, "history 99")
        assert "Kim plays the 5 of clubs. Max plays the 3 of clubs. Your seat plays" in history
        assert "Kim's stand-in plays the 8 of hearts" in history
        assert "Anne's seat plays the ace of clubs." in history
        assert "You draw 8 cards. Diamonds: 3, 6" in history
        club.type(sam, "save")
    assert club.type(max_, "chat") == 'Sam said, "no hard feelings"'
    assert club.lobby.roster.players[sam].muted == {zoe}
    assert "Resuming game 5" in club.type(zoe, "leave", "load mine")
    assert invitations.read(club.folder).popitem()[1].has_code("6008 7489 2164 4225")
    club.type(sam, "allow max"), club.type(max_, "join 1"), club.arrive(kim)
    assert club.guests[max_].viewpoint.seats == [2]
    club.play_out()
    assert club.log == []


def test_an_older_file_knows_a_lost_seat_by_its_name(open_club, tmp_path):
    club = stored_server(open_club, tmp_path, "format-3", former_seats=None, kicked=[])
    assert club.lobby.rooms[1].seating.record_of(club.lobby.roster.named("max")).seat == 2


@pytest.mark.parametrize(
    "damage",
    [
        {"members": ["a", "a"]},
        {"seated": list("abcde")},
        {"onlookers": 4},
        {"former_seats": {"a": 9}},
    ],
)
def test_a_damaged_older_table_is_set_aside(open_club, tmp_path, damage):
    club = stored_server(open_club, tmp_path, "format-3", **damage)
    assert club.log[0].endswith("It is set aside as 1.json.damaged-1.")


def test_no_late_seat_is_given_until_it_can_be_saved(club, disk):
    club.deal("players 4")
    disk.is_full = True
    assert "Until it can, nobody can take a seat." in club.type("lee", "join")
    assert not club.guests["lee"].has_game
    disk.is_full = False
    assert "You take over from the computer Anne." in club.type("lee", "join")


def test_a_tell_that_cannot_be_saved_is_not_promised_to_last(club, disk):
    club.drop("kim")
    disk.is_full = True
    assert "may forget it" in club.type("sam", "tell kim hello")
