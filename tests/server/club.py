"""A lobby whose guests need no network, run one step at a time."""

import asyncio
import operator
from collections import defaultdict
from functools import partial

from eights.language.languages import load
from eights.language.speaking.speaker import Speaker
from eights.options.settings import Settings
from eights.server.tables import dispatch
from eights.server.tables.guest import Client, Guest
from eights.server.tables.guest_commands import GUEST_COMMANDS
from eights.server.tables.lobby import Lobby
from eights.server.tables.server_venue import ServerVenue

SEED = 2**127 + 5


def in_english(line):
    return Speaker(load("en"), Settings()).say(line).replace("\xa0", " ")


class Club:
    """Players go by their ids, which are also the names that they ask for."""

    venue_type = ServerVenue

    def __init__(self, folder, runner):
        folder.mkdir(exist_ok=True)
        self.folder, self.run = folder, runner.run
        self.log, self.guests, self.replies, self.prompts = [], {}, defaultdict(list), {}
        self._open()

    def _open(self):
        self.lobby = Lobby(
            self.folder, lambda line: self.log.append(in_english(line)), "en", operator.call
        )

    def arrive(self, id, name=None, scripted=False):
        """Returns the greeting."""
        self.connect(id, name, scripted)
        return self.hear(id)

    def connect(self, id, name=None, scripted=False):
        def send(reply, unasked):
            self.replies[id].append(reply)
            self.prompts[id] = reply.prompt.replace("\xa0", " ")

        player = self.lobby.roster.admit(id, id if name is None else name)
        client = Client(send, scripted, self.venue_type)
        self.run(dispatch.arrive(Guest(self.lobby, self.guests, player, GUEST_COMMANDS, client)))

    def drop(self, id):
        self.run(dispatch.depart(self.guests[id]))

    def stop(self):
        for guest in reversed(list(self.guests.values())):
            self.run(dispatch.depart(guest, keeps_place=True))
        self.lobby.save_all()

    def restart(self, *ids):
        """Returns the greetings of those who come back."""
        self.stop()
        self.replies.clear()
        self._open()
        return [self.arrive(id) for id in ids]

    def crash(self, *ids):
        """As `restart`, but nothing more is saved first."""
        self.guests = {}
        self.replies.clear()
        self._open()
        return [self.arrive(id) for id in ids]

    def answering(self, id, line):
        guest = self.guests[id]
        return dispatch.answer(guest, partial(guest.conversation.read, line))

    def type(self, id, *lines):
        """Returns the reply to the last line."""
        for line in lines:
            self.replies[id].clear()
            self.run(self.answering(id, line))
        return self.hear(id)

    def at_once(self, *typed):
        """Each is a player and a line, and all are entered before any is carried out."""

        async def together():
            await asyncio.gather(*(self.answering(id, line) for id, line in typed))

        self.run(together())

    def hear(self, id):
        """All that they have been told since the last time."""
        return " ".join(line for reply in self.replies.pop(id, []) for line in reply.text)

    def converse(self, dialogue):
        """Each line is `who types | what they then hear`. With nothing typed they only listen."""
        for line in dialogue.strip().splitlines():
            action, _, expected = line.partition("|")
            id, _, typed = action.strip().partition(" ")
            heard = self.type(id, typed) if typed else self.hear(id)
            assert expected.strip() in heard, f"{line.strip()}\nbut heard: {heard}"

    def deal(self, options=""):
        """Sam hosts, Kim joins, and Sam is to move. Returns their game."""
        self.type("sam", f"host {options}")
        self.type("kim", "join sam")
        self.type("sam", "start")
        self.replies.clear()
        return self.game

    @property
    def game(self):
        return self.lobby.rooms[1].seating.table.game

    def play_out(self):
        while not self.game.over:
            mover = self.lobby.rooms[1].seating.seat_owners[self.game.turn]
            self.run(self.answering(mover.id, "play best"))
