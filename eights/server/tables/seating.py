"""The people at a shared table: who hosts, who plays each seat, and who may join.

A table keeps one `Attendee` for each person, in order of arrival. All else is worked out from
those records. Only the methods of `Seating` change them.
"""

import secrets
from collections.abc import Iterable
from enum import Enum
from time import monotonic
from typing import NamedTuple

from ...engine import Game, Rules
from ...options.definitions import USUAL_LEVELS, Values
from ...table import Table, Think, seats_for
from .. import limits
from ..accounts.account import Account
from .computer_names import name_computers
from .seat_history import Occupant, SeatHistory
from .table_options import most_people, rules_for


class Role(Enum):
    PLAYS = "plays"
    """They are a player here, whether or not they are connected."""
    WAITS = "waits"
    """They watch, and have been promised a seat in the next game that has room."""
    WATCHES = "watches"
    ELSEWHERE = "elsewhere"
    """They are not at the table, though they may still own a seat."""
    BARRED = "barred"


class StandIn(Enum):
    """Why a computer plays for one of the table's players."""

    AWAY = "away"
    """They typed `away`."""
    AWAITED = "awaited"
    """Another player was kept waiting, and typed `standin`."""


class Attendee(NamedTuple):
    """All that a table knows of one person."""

    player: Account
    role: Role = Role.ELSEWHERE
    stand_in: StandIn | None = None
    is_invited: bool = False
    """Whether they may come even while the table is private."""
    earlier_wins: int = 0
    """The games that they have won at this table, before the present one."""
    # The rest is about the present game, and each deal clears it.
    seat: int | None = None
    """The seat that they have had. They know its cards, so they can never have another."""
    owns_seat: bool = False
    """Whether that seat is still theirs. Leaving keeps it. A kick or `delete` does not."""
    was_dealt_in: bool = False
    """False for a latecomer."""
    was_helped: bool | None = False
    """Whether they used a hint or `play best`. None if an older file does not say."""
    missed_moves: bool = False
    """Whether they have yet to hear that a computer played for them."""

    @property
    def plays_in_person(self) -> bool:
        return self.role is Role.PLAYS and self.stand_in is None


class Seating:
    def __init__(
        self,
        options: Values,
        records: Iterable[Attendee] = (),
        is_private: bool = False,
        earlier_games: int = 0,
    ) -> None:
        """`earlier_games` counts the games finished here before the present one."""
        self._options, self._is_private, self.earlier_games = options, is_private, earlier_games
        # It is replaced and never changed in place, so that another thread can always read it.
        self._records = {record.player: record for record in records}
        self.table: Table | None = None
        self.history = SeatHistory()
        self.due_since = monotonic()

    # Who is here.

    @property
    def records(self) -> list[Attendee]:
        return list(self._records.values())

    def record_of(self, player: Account) -> Attendee:
        return self._records.get(player) or Attendee(player)

    def with_role(self, *roles: Role) -> list[Account]:
        return [record.player for record in self._records.values() if record.role in roles]

    @property
    def players(self) -> list[Account]:
        return self.with_role(Role.PLAYS)

    @property
    def onlookers(self) -> list[Account]:
        return self.with_role(Role.WAITS, Role.WATCHES)

    @property
    def people(self) -> list[Account]:
        return [*self.players, *self.onlookers]

    @property
    def present(self) -> list[Account]:
        """The players who are connected."""
        return [player for player in self.players if player.is_connected]

    @property
    def away(self) -> list[Account]:
        """Those who are connected, but have asked a computer to play for them."""
        return [each for each in self.present if self.record_of(each).stand_in is StandIn.AWAY]

    @property
    def goes_on(self) -> bool:
        """Whether anyone still plays in person. Otherwise the computers wait too."""
        return any(record.plays_in_person for record in self.records)

    @property
    def missing(self) -> list[Account]:
        """Those who expect to be in the next game, but are not connected."""
        return [each for each in self.with_role(Role.PLAYS, Role.WAITS) if not each.is_connected]

    @property
    def is_wanted(self) -> bool:
        """Whether anyone can come back to the table."""
        return bool(self.players or (self.is_playing and self.seat_owners))

    # Who hosts, and who decides about a game.

    @property
    def host(self) -> Account | None:
        """The first player, in order of arrival, who is connected and playing for themselves.

        If every connected player has a stand-in, it is the first of them.
        """
        in_person = [player for player in self.present if self.record_of(player).plays_in_person]
        return next(iter(in_person or self.present), None)

    @property
    def game_owners(self) -> list[Account]:
        """A game belongs to those who were dealt into it and still own their seats.

        If none of them does, it belongs to the latecomers.
        """
        seated = list(self.seat_owners.values())
        return [player for player in seated if self.record_of(player).was_dealt_in] or seated

    @property
    def is_an_owner_present(self) -> bool:
        return any(player in self.game_owners for player in self.present)

    def may_deal(self, player: Account) -> bool:
        """The host deals the first game, and any player the next once a game is over.

        Only its owners may end a game early. If the host is one of them, only the host may.
        """
        if self.is_playing:
            owners = self.game_owners
            return player in owners and (player is self.host or self.host not in owners)
        return player in self.players if self.table else player is self.host

    def may_kick(self, player: Account, other: Account) -> bool:
        """A latecomer who hosts cannot take the game from one of its owners."""
        owners = self.game_owners if self.is_playing else []
        return player is self.host and (player in owners or other not in owners)

    def may_ask_for_stand_in(self, player: Account) -> bool:
        """With no owner there, latecomers could have computers play the owners' game to its end."""
        return player in self.players and self.is_an_owner_present

    # Who may join.

    @property
    def is_private(self) -> bool:
        return self._is_private

    def may_come(self, player: Account) -> bool:
        """Whether they may join or watch at all. During a game, `may_join_game` applies too."""
        record = self.record_of(player)
        return record.role is not Role.BARRED and (record.is_invited or not self._is_private)

    def may_join_game(self, player: Account) -> bool:
        """During a game, a latecomer can join only while one of its owners is there."""
        return self.keeps_seat_for(player) or self.is_an_owner_present

    def seat_to_take(self, player: Account) -> int | None:
        """The computer's seat that a latecomer gets in the game under way. With none, they wait."""
        record = self.record_of(player)
        if not (self.table and self.is_playing) or record.owns_seat:
            return None
        seats = range(len(self.table.seats)) if record.seat is None else [record.seat]
        free = [seat for seat in seats if seat not in self.seat_owners]
        # A seat that someone has lost is the only one that they can have, so it is given last.
        lost = {each.seat for each in self.records if not each.owns_seat}
        return min(free, key=lambda seat: seat in lost, default=None)

    def places_for(self, player: Account) -> int:
        """The places in the next game that are left after the players and those who wait ahead."""
        waiting = self.with_role(Role.WAITS)
        ahead = waiting.index(player) if player in waiting else len(waiting)
        return max(most_people(self._options) - len(self.players) - ahead, 0)

    # Who plays each seat.

    @property
    def is_playing(self) -> bool:
        return self.table is not None and not self.table.game.over

    @property
    def seat_owners(self) -> dict[int, Account]:
        """The person whose seat it is, even if they have left. The other seats are computers'."""
        owning = [each for each in self._records.values() if each.owns_seat]
        owners = {each.seat: each.player for each in owning if each.seat is not None}
        return dict(sorted(owners.items()))

    def keeps_seat_for(self, player: Account) -> bool:
        return self.is_playing and self.record_of(player).owns_seat

    def seats_of(self, player: Account) -> list[int] | None:
        """Empty for an onlooker, and None for someone with no part in the game."""
        record = self.record_of(player)
        if self.table and record.role in (Role.WAITS, Role.WATCHES):
            return []
        return [record.seat] if record.owns_seat and record.seat is not None else None

    def is_awaited(self, player: Account) -> bool:
        """Whether the game waits for someone who is disconnected, or who is idle on their turn."""
        if not (self.keeps_seat_for(player) and self.record_of(player).plays_in_person):
            return False
        is_idle = self.is_to_move(player) and monotonic() - self.due_since >= limits.IDLE_SECONDS
        return is_idle or not player.is_connected

    def is_to_move(self, player: Account) -> bool:
        return self.table is not None and self.seats_of(player) == [self.table.game.turn]

    def assign_seats(self) -> None:
        """Bring the game's seats into line with the records.

        An owner plays their own seat, and it waits for them if they are disconnected. A computer
        stands in for one who has left or has a stand-in, unless that is true of every owner.
        A seat with no level is played by a person.
        """
        if not (self.table and self.is_playing):
            return
        owners = {seat: self.record_of(player) for seat, player in self.seat_owners.items()}
        is_anyone_playing = any(owner.plays_in_person for owner in owners.values())
        name_computers(self.table.seats, self.seat_owners, self._records)
        lineup = []
        for number, seat in enumerate(self.table.seats):
            if owner := owners.get(number):
                has_stand_in = is_anyone_playing and not owner.plays_in_person
                seat.name = owner.player.name
                seat.level = self.levels[0] if has_stand_in else None
                seat.auto = (
                    owner.plays_in_person and owner.player.is_connected and owner.player.auto
                )
                lineup.append(Occupant(owner.player, has_stand_in))
            else:
                seat.level = seat.level or self.levels[0]
                lineup.append(Occupant(seat.stored_name))
        self.history.note(tuple(lineup), self.table)

    # The games.

    @property
    def options(self) -> Values:
        return self._options

    @property
    def rules(self) -> Rules:
        """The rules of the next game."""
        return rules_for(self._options, len(self.players))

    @property
    def levels(self) -> tuple[str, ...]:
        return tuple(self._options.get("level", USUAL_LEVELS))

    @property
    def finished_games(self) -> int:
        return self.earlier_games + bool(self.table and self.table.game.over)

    def wins_of(self, player: Account) -> int:
        record, winners = self.record_of(player), self.table.game.winners if self.table else ()
        return record.earlier_wins + (record.owns_seat and record.seat in winners)

    @property
    def state(self) -> object:
        """A value that differs after any change but a move, and so tells when to save."""
        return self.records, self._options, self._is_private, self.table

    # Changes.

    def _put(self, record: Attendee, as_last: bool = False) -> None:
        records = dict(self._records)
        if as_last:
            records.pop(record.player, None)
        records[record.player] = record
        if record == Attendee(record.player):  # There is nothing to remember.
            del records[record.player]
        self._records = records

    def set_role(self, player: Account, role: Role) -> None:
        """They go to the end of the order of arrival. Any seat stays theirs."""
        self._put(self.record_of(player)._replace(role=role, stand_in=None), as_last=True)
        self._restart_clock_for(player)

    def set_stand_in(self, player: Account, stand_in: StandIn | None) -> None:
        self._put(self.record_of(player)._replace(stand_in=stand_in))
        self._restart_clock_for(player)

    def _restart_clock_for(self, player: Account) -> None:
        if self.is_to_move(player):
            self.due_since = monotonic()

    def hand_hosting_to(self, player: Account) -> None:
        """From now on they count as the first to have arrived."""
        self._records = {player: self._records[player]} | self._records

    def set_private(self, is_private: bool) -> None:
        """Locking a table invites those who are at it or own a seat there, and nobody else."""
        if is_private and not self._is_private:
            here = {*self.people, *self.seat_owners.values()}
            for record in self.records:
                self._put(record._replace(is_invited=record.player in here))
        self._is_private = is_private

    def allow(self, player: Account) -> None:
        record = self.record_of(player)
        role = Role.ELSEWHERE if record.role is Role.BARRED else record.role
        self._put(record._replace(role=role, is_invited=self._is_private))

    def reserve_seat(self, player: Account, seat: int | None) -> None:
        """Note the one seat that a latecomer can have, before they hear its cards."""
        self._put(self.record_of(player)._replace(seat=seat))

    def set_owns_seat(self, player: Account, owns_seat: bool) -> None:
        """Take the seat that was reserved, or give it up. A finished game stays as it ended."""
        if self.is_playing:
            self._put(self.record_of(player)._replace(owns_seat=owns_seat))

    def note_help(self, player: Account) -> None:
        self._put(self.record_of(player)._replace(was_helped=True))

    def note_caught_up(self, player: Account) -> None:
        self._put(self.record_of(player)._replace(missed_moves=False))

    def choose_options(self, options: Values) -> None:
        self._options = options

    def deal(self) -> None:
        """Deal to the players, and to as many of those who wait as there is room for."""
        for player in self.with_role(Role.WAITS):
            if self.places_for(player):
                self.set_role(player, Role.PLAYS)
        rules, players, self.earlier_games = self.rules, self.players, self.finished_games
        for old in self.records:
            away = old.stand_in if old.stand_in is StandIn.AWAY else None
            wins = self.wins_of(old.player)
            new = Attendee(old.player, old.role, away, old.is_invited, earlier_wins=wins)
            if old.player in players:
                new = new._replace(
                    seat=players.index(old.player), owns_seat=True, was_dealt_in=True
                )
            self._put(new)
        seats = seats_for([player.name for player in players], rules.players, *self.levels)
        table = Table(Game(rules, secrets.randbits(128)), seats)
        self.use(table, self._options.get("hints", False), SeatHistory())

    def use(self, table: Table, hints: bool, history: SeatHistory) -> None:
        table.shared, table.hints = True, hints
        self.table, self.history, self.due_since = table, history, monotonic()
        self.assign_seats()

    def advance(self, table: Table, think: Think) -> None:
        """Let the computers move, and note who was not there to hear their stand-in play."""
        logged = len(table.game.log)
        table.advance(think)
        for occupant in self.history.movers(table.game.log, logged):
            player = occupant.who
            if occupant.has_stand_in and isinstance(player, Account):
                has_heard = player.is_connected and player in self.people
                record = self.record_of(player)
                self._put(record._replace(missed_moves=record.missed_moves or not has_heard))
        if table.changed:
            self.due_since = monotonic()
