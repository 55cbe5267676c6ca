"""Who is at a shared table, what it plays, and its game once dealt."""

import secrets
from collections.abc import Iterable
from enum import Enum
from time import monotonic
from typing import NamedTuple

from ...engine import Game, Rules
from ...engine.events import Draw, Pass, Penalty, Play
from ...options.definitions import USUAL_LEVELS, Values
from ...table import Table, Think, seats_for
from .. import limits
from ..accounts.account import Account
from .computer_names import make_way
from .table_options import most_people, rules_for


class Role(Enum):
    PLAYS = "plays"
    """Whether or not they are connected."""
    WAITS = "waits"
    """They watch, and have asked to play in the next game."""
    WATCHES = "watches"
    ELSEWHERE = "elsewhere"
    """They are not at the table. They may still own a seat."""
    BARRED = "barred"


class StandIn(Enum):
    """Why a computer plays for someone who is at the table."""

    AWAY = "away"
    """They typed `away`."""
    AWAITED = "awaited"
    """Another player was tired of waiting for them."""


class Attendee(NamedTuple):
    """All that a table knows of one person."""

    player: Account
    role: Role = Role.ELSEWHERE
    seat: int | None = None
    """The seat that they have had in this game. They know its cards, so they get no other."""
    owns_seat: bool = False
    """Whether that seat is still theirs."""
    stand_in: StandIn | None = None
    missed_moves: bool = False
    """Whether they have yet to hear that a computer played for them."""


class Seating:
    def __init__(self, options: Values, records: Iterable[Attendee] = ()) -> None:
        self._options = options
        # It is replaced and never changed in place, so that another thread can always read it.
        self._records = {record.player: record for record in records}
        self.table: Table | None = None
        self.computer_moves: set[int] = set()
        """Where the game's log has a computer's moves, so that none is told as a person's."""
        self.due_since = monotonic()

    @property
    def records(self) -> list[Attendee]:
        """In order of arrival."""
        return list(self._records.values())

    def record_of(self, player: Account) -> Attendee:
        return self._records.get(player) or Attendee(player)

    def _put(self, record: Attendee) -> None:
        records = self._records | {record.player: record}
        if record == Attendee(record.player):  # There is nothing to remember.
            del records[record.player]
        self._records = records

    def _with_role(self, *roles: Role) -> list[Account]:
        return [record.player for record in self._records.values() if record.role in roles]

    @property
    def state(self) -> object:
        """A value that differs after any change but a move."""
        return self.records, self._options, self.table

    @property
    def options(self) -> Values:
        return self._options

    def choose_options(self, options: Values) -> None:
        self._options = options

    @property
    def members(self) -> list[Account]:
        return self._with_role(Role.PLAYS)

    @property
    def onlookers(self) -> list[Account]:
        return self._with_role(Role.WAITS, Role.WATCHES)

    @property
    def waiting(self) -> list[Account]:
        return self._with_role(Role.WAITS)

    @property
    def barred(self) -> list[Account]:
        return self._with_role(Role.BARRED)

    @property
    def people(self) -> list[Account]:
        return [*self.members, *self.onlookers]

    @property
    def owners(self) -> dict[int, Account]:
        """Who owns each seat that is not a computer's own, even if they have left."""
        owning = [each for each in self._records.values() if each.owns_seat]
        return dict(sorted((each.seat, each.player) for each in owning if each.seat is not None))

    @property
    def host(self) -> Account | None:
        return next(iter(self.members), None)

    @property
    def present(self) -> list[Account]:
        return [member for member in self.members if member.is_connected]

    @property
    def rules(self) -> Rules:
        """The rules of the next game."""
        return rules_for(self.options, len(self.members))

    @property
    def levels(self) -> tuple[str, ...]:
        return tuple(self.options.get("level", USUAL_LEVELS))

    @property
    def free_seats(self) -> int:
        return most_people(self.options) - len(self.members)

    @property
    def is_playing(self) -> bool:
        return self.table is not None and not self.table.game.over

    @property
    def is_attended(self) -> bool:
        return bool(self.present)

    @property
    def is_wanted(self) -> bool:
        """Whether anyone can come back to it."""
        return bool(self.members or (self.is_playing and self.owners))

    def keeps_seat_for(self, player: Account) -> bool:
        return self.is_playing and self.record_of(player).owns_seat

    def seats_of(self, player: Account) -> list[int] | None:
        """Empty for an onlooker, and None for someone with no part in the game."""
        record = self.record_of(player)
        if self.table and record.role in (Role.WAITS, Role.WATCHES):
            return []
        return [record.seat] if record.owns_seat and record.seat is not None else None

    def seat_to_take(self, player: Account) -> int | None:
        """The computer's seat that a latecomer may have in the game under way, if there is one."""
        record = self.record_of(player)
        if not (self.table and self.is_playing) or record.owns_seat:
            return None
        seats = range(len(self.table.seats)) if record.seat is None else [record.seat]
        free = [seat for seat in seats if seat not in self.owners]
        # A seat that someone has lost is the only one that they can have, so it is given last.
        lost = {each.seat for each in self.records}
        return min(free, key=lost.__contains__, default=None)

    def take_seat(self, player: Account, seat: int) -> None:
        self._put(self.record_of(player)._replace(seat=seat, owns_seat=True))

    def pass_hosting(self) -> Account | None:
        """Returns the new host, if someone is better placed to host than the present one."""
        host = self.host
        best = min(
            self.present,
            key=lambda each: self.record_of(each).stand_in is StandIn.AWAY,
            default=host,
        )
        if best is None or best is host:
            return None
        self._records = {best: self._records[best]} | self._records
        return best

    def set_role(self, player: Account, role: Role) -> None:
        """They go to the end of the order. Any seat stays theirs."""
        record = self.record_of(player)._replace(role=role, stand_in=None)
        self._put(Attendee(player))
        self._put(record)
        self.restart_clock_for(player)

    def give_up_seat(self, player: Account) -> None:
        self._put(self.record_of(player)._replace(owns_seat=False))

    def set_stand_in(self, player: Account, stand_in: StandIn | None) -> None:
        self._put(self.record_of(player)._replace(stand_in=stand_in))

    def note_caught_up(self, player: Account) -> None:
        self._put(self.record_of(player)._replace(missed_moves=False))

    def _is_to_move(self, player: Account) -> bool:
        return self.table is not None and self.seats_of(player) == [self.table.game.turn]

    def restart_clock_for(self, player: Account) -> None:
        if self._is_to_move(player):
            self.due_since = monotonic()

    def is_awaited(self, player: Account) -> bool:
        """Whether this member is disconnected or idle, so that a stand-in may be asked for."""
        record = self.record_of(player)
        if not self.keeps_seat_for(player) or record.role is not Role.PLAYS or record.stand_in:
            return False
        is_idle = self._is_to_move(player) and monotonic() - self.due_since >= limits.IDLE_SECONDS
        return is_idle or not player.is_connected

    def deal(self) -> None:
        """Deal to the members, and to as many of those who wait as there is room for."""
        for player in [each for each in self.waiting if each.is_connected][: self.free_seats]:
            self.set_role(player, Role.PLAYS)
        rules, members = self.rules, self.members
        for record in self.records:
            seat = members.index(record.player) if record.player in members else None
            away = record.stand_in if record.stand_in is StandIn.AWAY else None
            self._put(Attendee(record.player, record.role, seat, seat is not None, away))
        seats = seats_for([each.name for each in members], rules.players, *self.levels)
        self.use(Table(Game(rules, secrets.randbits(128)), seats), self.options.get("hints", False))
        self.rename_computers()
        self.due_since = monotonic()

    def rename_computers(self) -> list[tuple[str, str]]:
        """Returns each old and new name. If names run short, only the players' own are avoided."""
        seats, owners = self.table.seats if self.table and self.is_playing else [], self.owners
        computers = [seat for number, seat in enumerate(seats) if number not in owners]
        players = [each.name for each in owners.values()]
        everyone = players + [each.name for each in self.onlookers]
        return make_way(computers, everyone) + make_way(computers, players)

    def use(self, table: Table, hints: bool) -> None:
        self.table, table.shared, table.hints = table, True, hints
        self.computer_moves = set()
        self.assign_seats()

    def advance(self, table: Table, think: Think) -> None:
        """Let the computers move, and note which moves were theirs."""
        logged, owners = len(table.game.log), self.owners
        table.advance(think)
        for place, event in enumerate(table.game.log[logged:], logged):
            if isinstance(event, Play | Draw | Pass | Penalty) and table.seats[event.seat].level:
                self.computer_moves.add(place)
                owner = owners.get(event.seat)
                if owner and not (owner.is_connected and owner in self.people):
                    self._put(self.record_of(owner)._replace(missed_moves=True))

    def assign_seats(self) -> None:
        """Let computers play the seats of those who have left or are stood in for.

        If that would be every seat, they play none: they would finish the game unheard.
        """
        owners = self.owners
        in_person = [
            each.seat
            for each in self.records
            if each.owns_seat and each.role is Role.PLAYS and not each.stand_in
        ]
        ever_owned = {each.seat for each in self.records}
        for number, seat in enumerate(self.table.seats if self.table else []):
            if number in ever_owned:
                player = owners.get(number)
                seat.name = player.name if player else seat.name
                seat.level = None if number in in_person or not in_person else self.levels[0]
                if not (number in in_person and player and player.is_connected):
                    seat.auto = False
