"""People come, go and are kicked at random, while the disk fills and the server crashes.

No table sticks, no seat is lost, nobody hears a card that they did not hold, and no move is
credited to someone who did not make it. What really happened is noted as each move is made.
"""

import re
from collections import defaultdict
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from eights.engine import Game
from eights.engine.cards import cards_in
from eights.engine.events import Deal, Draw, HandEnd, Play
from eights.server import limits
from eights.server.tables import seating
from eights.table import COMPUTER_NAMES

PEOPLE = ["sam", "kim", "lee", "max", "ida"]
STEPS = [
    *[["join 1"]] * 6,
    *[["play best"]] * 6,
    *[["history 99", "lacks"]] * 3,
    *(["watch 1"], ["leave"], ["leave", "delete 1", "yes"], ["away"], ["back"], ["standin"]),
    *(["kick {}", "yes"], ["kick {}", "yes", "allow {}"], ["allow {}"], ["allow {}"]),
    *(["say hi"], ["host {}"], ["draw 1"], ["set auto on"], ["set auto off"]),
]
COMPUTER = "a computer"
CARD = r"\b[cdhs](?:10|[2-9ajqk])\b"
NAMES = "|".join(["You", *map(str.title, PEOPLE), *COMPUTER_NAMES])
MOVE = re.compile(rf"(?:^|[.:] )(The computer \w+|\S+ stand-in|{NAMES}) (play|dr[ae]w)([^.]*)")


def code(card):
    return str(card)[-1].lower() + str(card)[:-1].lower()


class Truth:
    """For one game: who made which moves, who held which cards, and which cards were shown."""

    def __init__(self):
        self.played, self.drew, self.held = defaultdict(set), defaultdict(set), defaultdict(set)
        self.shown, self.seats, self.saw_drawn = set(), {}, defaultdict(set)

    def note_hands(self, table):
        for seat, player in table.seat_owners.items():
            self.held[player.id] |= {*map(code, cards_in(table.table.game.position.hands[seat]))}

    def note_events(self, events, mover, owner):
        for event in events:
            if type(event) is Play:
                self.played[mover].add(code(event.card))
                self.shown.add(code(event.card))
            elif type(event) is Draw:
                self.drew[mover].add(code(event.card))
                self.held[owner].add(code(event.card))
                self.saw_drawn[owner].add(code(event.card))
            elif type(event) is Deal:
                self.shown.add(code(event.top))
            elif type(event) is HandEnd:
                self.shown |= {code(card) for hand in event.hands for card in hand}

    def check(self, id, line):
        assert {*re.findall(CARD, line)} <= self.shown | self.held[id], (id, line)
        for subject, verb, rest in MOVE.findall(line):
            mover = id if subject == "You" else subject.lower()
            mover = mover if mover in PEOPLE else COMPUTER
            drawn, _, played = ("", "", rest) if verb == "play" else rest.partition(" play")
            assert {*re.findall(CARD, played)} <= self.played[mover], (id, line)
            assert verb == "play" or self.drew[mover], (id, line)
            named = {*re.findall(CARD, drawn.partition(" on ")[0])}
            assert named <= self.drew[mover] & self.saw_drawn[id], (id, line)


class Evening:
    def __init__(self, club, monkeypatch):
        self.club, self.truths, real_apply = club, defaultdict(Truth), Game.apply

        def apply(game, move):
            table = club.lobby.rooms.get(1) and self.seating.table
            if not (table and game is table.game):
                return real_apply(game, move)
            owner, is_computers = (
                self.seating.seat_owners.get(game.turn),
                table.seats[game.turn].level,
            )
            self.truth.note_hands(self.seating)
            events = real_apply(game, move)
            self.truth.note_events(
                events, COMPUTER if is_computers else owner.id, owner and owner.id
            )
            return events

        monkeypatch.setattr(Game, "apply", apply)

    @property
    def seating(self):
        return self.club.lobby.rooms[1].seating

    @property
    def truth(self):
        return self.truths[self.seating.table.id]

    def type(self, id, *lines):
        for line in lines:
            self.club.run(self.club.answering(id, line))
            self.check()

    def check(self):
        table, truth = self.seating, self.truth
        truth.note_events(table.table.game.log[:1], None, None)
        truth.note_hands(table)
        assert bool(table.host) == bool(table.present)
        if table.is_playing:
            names = [seat.name for seat in table.table.seats]
            assert len(set(names)) == len(names)
            assert set(table.players) <= set(table.seat_owners.values())
        for id in PEOPLE:
            for reply in self.club.replies.pop(id, []):
                if reply.view and reply.view.held:
                    assert truth.seats.setdefault(id, reply.view.seat) == reply.view.seat
                for line in reply.text:
                    truth.check(id, line)

    def check_it_can_go_on(self):
        """Any owner of the game who is there can get to their own turn, with nobody's help."""
        owners = [each for each in self.seating.present if each in self.seating.game_owners]
        if owners and self.seating.is_playing:
            self.type(owners[-1].id, "back", *["standin"] * len(PEOPLE))
            assert self.club.game.over or self.seating.is_to_move(owners[-1])

    def reopen(self, how, random):
        how()
        for id in random.sample(PEOPLE, 4):
            self.club.connect(id)
            self.check()


@pytest.mark.parametrize("seed", range(10))
def test_a_random_evening(open_club, monkeypatch, disk, seed):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0)
    club, random, deals = open_club(ids=PEOPLE), Random(seed), count(seed * 100)
    monkeypatch.setattr(seating, "secrets", SimpleNamespace(randbits=lambda bits: next(deals)))
    for id in PEOPLE:
        club.type(id, "set cards codes")
    evening = Evening(club, monkeypatch)
    club.deal(f"hints hands {1 + seed % 3} players {3 + seed % 4}")
    disk.is_full = seed % 2  # So that the first latecomers meet it.
    for step in range(250):
        id, other = random.sample(PEOPLE, 2)
        lines, luck = random.choice(STEPS), random.random()
        before = {seat: each.id for seat, each in evening.seating.seat_owners.items()}
        if id not in club.guests:
            club.connect(id)
        elif luck < 0.08:
            club.drop(id)
        elif luck < 0.12:
            disk.is_full = not disk.is_full and luck < 0.1
        elif luck < 0.16:
            was_full, disk.is_full = disk.is_full, False
            evening.reopen(club.crash if was_full or luck < 0.14 else club.restart, random)
            before = {}  # A crash may bring back an earlier state.
        elif "leave" not in lines or (evening.seating.is_playing and {*before.values()} - {id}):
            evening.type(id, *(line.format(other) for line in lines))  # It must not close.
        evening.check()
        may_lose = {id if "delete 1" in lines else None, other if "kick {}" in lines else None}
        for seat, was in before.items():
            assert was in may_lose or was == evening.seating.seat_owners[seat].id
        if step % 5 == 0:
            evening.check_it_can_go_on()
        dealer = next(filter(evening.seating.may_deal, evening.seating.present), None)
        if dealer and (club.game.over or step % 70 == 69):
            game = club.game
            evening.type(dealer.id, "rematch")
            evening.type(dealer.id, *["yes"] * (club.game is game))
            assert club.game is not game
    assert sum(len(truth.seats) for truth in evening.truths.values()) > len(evening.truths)
    disk.is_full = False
