"""Players who type anything at once, drop and return, never break a table."""

from random import Random

import pytest

from eights.server import limits

PLAYERS = ["sam", "kim", "lee", "max"]
LINES = [
    *"host hints hands 1,join,join 1,join 2,watch,watch 1,start,rematch,leave,standin".split(","),
    *"tables,who,say hi,chat,save,set auto on,set players 3,delete 1,yes,new,8,hand,joim".split(
        ","
    ),
    *(f"{command} {id}" for id in PLAYERS for command in ("join", "standin")),
    *"kick max,allow max,away,back".split(","),
    *["play best"] * 20,
]


def where_everyone_is(club):
    return {
        number: (
            [player.id for player in room.seating.players],
            room.seating.table and room.seating.table.game.record,
        )
        for number, room in club.lobby.rooms.items()
    }


@pytest.mark.parametrize("seed", range(3))
def test_every_line_gets_one_reply_and_the_files_keep_up(open_club, monkeypatch, seed):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0)
    club, random = open_club(ids=PLAYERS), Random(seed)
    for _ in range(100):
        answered = []
        for id, guest in club.guests.items():
            guest.mailbox.send = lambda reply, unasked, id=id, ids=answered: (
                unasked or ids.append(id)
            )
        club.at_once(*((id, random.choice(LINES)) for id in club.guests))
        assert sorted(answered) == sorted(club.guests)
        seats = {p: room for room in club.lobby.rooms.values() for p in room.seating.people}
        assert all(
            club.lobby.rooms.get(player.table_number) is seats.get(player)
            for player in club.lobby.roster.players.values()
        )
        if random.random() < 0.2:
            id = random.choice(PLAYERS)
            club.drop(id) if id in club.guests else club.arrive(id)
    after_a_crash = open_club(ids=[])
    assert where_everyone_is(after_a_crash) == where_everyone_is(club)
    assert club.log + after_a_crash.log == []
