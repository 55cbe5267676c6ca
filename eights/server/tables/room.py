"""A shared table. Each change returns who is to hear what, and the caller tells them."""

import asyncio
from collections.abc import Callable
from copy import copy
from pathlib import Path
from typing import TypeAlias

from ...messages import Line, Message, Person, RefusalError
from ...storage import files
from ...storage.errors import FileError
from ...table import Table, Think, has_choice
from ..accounts.account import Account
from ..accounts.roster import Roster
from ..log import Report
from . import table_file
from .seat_history import Occupant
from .seating import Role, Seating, StandIn

Notices: TypeAlias = list[tuple[Account, Line]]


class Room:
    """Anyone may read `seating`. Hold `lock` to change it, or to read the game in it."""

    def __init__(self, number: int, path: Path, seating: Seating, report: Report) -> None:
        self.number, self.seating, self.lock = number, seating, asyncio.Lock()
        self._path, self._report = path, report
        self.trouble: Message | None = None
        """Why the last try to save failed, if it did."""
        self._saved_state = seating.state
        # The people at the table are told when either of these changes.
        self._known_host = next(iter(seating.players), None)
        self._known_lineup = seating.history.latest
        for player in seating.people:
            player.table_number = number

    @property
    def has_work(self) -> bool:
        """Whether there is anything to save, or a move that needs no person's decision."""
        seating, table = self.seating, self.seating.table
        if seating.state != self._saved_state or (table and table.changed):
            return True
        if not (table and seating.is_playing and seating.present):
            return False
        seat = table.seats[table.game.turn]
        return bool(seat.level) or (seat.auto and not has_choice(table.view(table.game.turn)))

    def advance_and_save(self, think: Think, roster: Roster) -> Notices:
        """Let the computers move, and then save. It waits for the disk, so it needs a thread."""
        seating, table = self.seating, self.seating.table
        if table and seating.present:
            seating.advance(table, think)
        if not (table and table.changed):
            return self.save() if seating.state != self._saved_state else []
        table.changed = False
        if table.game.over:  # Count it before saving, or a crash in between would lose the result.
            for seat, player in seating.seat_owners.items():
                roster.count_game(player, self._as_played_by(player, table, seat), seat)
        return self.save()

    def _as_played_by(self, player: Account, table: Table, seat: int) -> Table:
        """A copy for their stats, marked as helped if they had help or others moved for them."""
        others = self.seating.history.movers(table.game.log, seat=seat) - {Occupant(player)}
        own = copy(table)
        own.helped = bool(others) or self.seating.record_of(player).was_helped
        return own

    def save(self) -> Notices:
        """Everyone at the table is to hear when saving starts to fail, and when it recovers."""
        was_failing, self._saved_state = self.trouble is not None, self.seating.state
        try:
            if self.seating.is_wanted:
                table_file.write(self._path, self.seating)
            else:
                files.delete(self._path)
        except FileError as error:
            self.trouble = error.message
            if not was_failing:
                self._report(error.message)
                return self.to_all((Message("table_not_saved"), Message("play_goes_on")))
        else:
            self.trouble = None
            if was_failing:
                self._report(Message("log_saved_again", path=str(self._path)))
                return self.to_all(Message("table_saved_again"))
        return []

    def to_all(self, line: Line, but: Account | None = None) -> Notices:
        return [(player, line) for player in self.seating.people if player is not but]

    def _news_of(self, player: Account, line: Line) -> Notices:
        """Someone's coming or going, for all the others who have not muted them."""
        return [each for each in self.to_all(line, but=player) if player.id not in each[0].muted]

    def news_of_hosting(self) -> Notices:
        """Tell of the host, if that is no longer the one whom the table knows of."""
        host, known = self.seating.host, self._known_host
        self._known_host = host or known
        if host is None or known in (None, host):
            return []
        news = self.to_all(Message("new_host", who=host.person), but=host)
        return [*news, (host, Message("you_now_host"))]

    def settle_seats(self, but: Account | None = None) -> Notices:
        """Assign the seats, and tell of each computer that now plays one under a new name."""
        self.seating.assign_seats()
        known, self._known_lineup = self._known_lineup, self.seating.history.latest
        notices: Notices = []
        for (old, _), (new, _) in zip(known, self._known_lineup, strict=True):
            if isinstance(new, str) and isinstance(old, Account):
                news = Message("computer_has_seat", who=old.person, computer=Person(new))
                notices += self.to_all(news, but)
            elif isinstance(new, str) and isinstance(old, str) and new != old:
                news = Message("computer_renamed", computer=Person(old), name=Person(new))
                notices += self.to_all(news, but)
        return notices

    def reserve_seat(self, player: Account, pass_on: Callable[[Notices], None]) -> None:
        """Save which seat a latecomer gets, before they hear its cards. It needs a thread.

        If that were lost in a crash, they could take another seat and know two hands.
        """
        earlier, seat = self.seating.record_of(player).seat, self.seating.seat_to_take(player)
        if seat is not None:
            self.seating.reserve_seat(player, seat)
            pass_on(self.save())
            if self.trouble:
                self.seating.reserve_seat(player, earlier)
                raise RefusalError("file", (Message("table_not_saved"), Message("no_late_seat")))

    def add_player(self, player: Account) -> Notices:
        """During a game, a latecomer takes the seat that was reserved for them, or else waits."""
        seating, who = self.seating, player.person
        if seating.table and (seat := seating.seat_to_take(player)) is not None:
            computer = Person(seating.table.seats[seat].name)
            seating.set_owns_seat(player, True)
            # Even those who muted them must know whose moves these now are.
            news = self.to_all(Message("player_takes_over", who=who, computer=computer), but=player)
            own = Message("you_take_over", computer=computer)
            return [*news, (player, own), *self._admit(player, Role.PLAYS)]
        if seating.keeps_seat_for(player) or not seating.is_playing:
            news = self._news_of(player, Message("player_joined", who=who))
            return news + self._admit(player, Role.PLAYS)
        notices: Notices = []
        if seating.record_of(player).role is not Role.WAITS:
            notices += self._news_of(player, Message("player_waits", who=who))
            notices += self._admit(player, Role.WAITS)
        return [*notices, (player, self.promise_to(player))]

    def promise_to(self, player: Account) -> Message:
        """What someone who waits to play can expect."""
        return Message("you_play_next" if self.seating.places_for(player) else "you_wait_for_room")

    def add_onlooker(self, player: Account) -> Notices:
        news = self._news_of(player, Message("player_watches", who=player.person))
        return news + self._admit(player, Role.WATCHES)

    def _admit(self, player: Account, role: Role) -> Notices:
        self.seating.set_role(player, role)
        player.table_number = self.number
        return self.news_of_hosting() + self.settle_seats(but=player)

    def _remove(self, player: Account) -> None:
        self.seating.set_role(player, Role.ELSEWHERE)
        player.table_number = None

    def note_leaving(self, player: Account) -> Notices:
        """Let someone leave, and give the others the news and what follows from it."""
        seating, news = self.seating, Message("player_left", who=player.person)
        was_playing = player in seating.players and seating.keeps_seat_for(player)
        self._remove(player)
        line = (news, Message("computer_takes_seat")) if was_playing and seating.players else news
        return self._news_of(player, line) + self.news_of_hosting() + self._close_if_never_started()

    def bar(self, player: Account, host: Account) -> Notices:
        """The table is told only of someone who was there, or who had a seat."""
        seating, news = self.seating, Message("player_kicked", who=player.person)
        was_here = player in seating.people
        if was_here:
            self._remove(player)
        notices = (
            self.to_all(news) if was_here or seating.keeps_seat_for(player) else [(host, news)]
        )
        seating.set_owns_seat(player, False)
        seating.set_role(player, Role.BARRED)
        own = [Message("you_are_kicked"), Message("lobby_choices")] if was_here else []
        return [*notices, *self.settle_seats(), *((player, line) for line in own)]

    def deal(self) -> Notices:
        """Only those who are connected are dealt in. The others lose their places."""
        for player in self.seating.missing:
            self._remove(player)
        self.seating.deal()
        self._known_lineup = self.seating.history.latest
        return self.news_of_hosting()

    def note_away(self, player: Account) -> Notices:
        was_away = self.seating.record_of(player).stand_in is StandIn.AWAY
        self.seating.set_stand_in(player, StandIn.AWAY)
        key = "player_away" if self.seating.goes_on else "player_away_game_waits"
        news = [] if was_away else self._news_of(player, Message(key, who=player.person))
        return news + self.news_of_hosting()

    def stand_in_for(self, player: Account) -> Notices:
        self.seating.set_stand_in(player, StandIn.AWAITED)
        news = self.to_all(Message("standing_in", who=player.person), but=player)
        return [*news, (player, Message("standing_in_for_you")), *self.news_of_hosting()]

    def end_stand_in(self, player: Account) -> Notices:
        if not self.seating.record_of(player).stand_in:
            return []
        own = [(player, Message("seat_taken_back"))] if self.seating.is_playing else []
        return [*self.welcome_back(player), *own]

    def welcome_back(self, player: Account) -> Notices:
        self.seating.set_stand_in(player, None)
        news = self._news_of(player, Message("player_back", who=player.person))
        return news + self.news_of_hosting()

    def note_disconnection(self, player: Account) -> Notices:
        """Someone who only watches leaves the table. Anyone else keeps their place."""
        seating = self.seating
        if seating.record_of(player).role is Role.WATCHES:
            return self.note_leaving(player)
        dropped = Message("player_dropped", who=player.person)
        with_offer = dropped, Message("standin_offer", who=player.person)
        is_awaited = seating.is_awaited(player)
        notices: Notices = [
            (each, with_offer if is_awaited and seating.may_ask_for_stand_in(each) else dropped)
            for each, _ in self._news_of(player, dropped)
        ]
        return notices + self.news_of_hosting() + self._close_if_never_started()

    def _close_if_never_started(self) -> Notices:
        return [] if self.seating.table or self.seating.present else self.close()

    def close(self) -> Notices:
        notices = self.to_all(Message("table_closed")) + self.to_all(Message("lobby_choices"))
        for player in self.seating.people:
            self._remove(player)
        return notices
