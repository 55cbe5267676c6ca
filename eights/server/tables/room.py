"""A shared table. Each change returns who is to hear what, and the caller tells them."""

import asyncio
from pathlib import Path
from time import monotonic
from typing import TypeAlias

from ...messages import Line, Message, Person
from ...storage import files
from ...storage.errors import FileError
from ...table import Think, has_choice
from ..accounts.account import Account
from ..accounts.roster import Roster
from ..log import Report
from . import table_file
from .seating import Role, Seating, StandIn

Notices: TypeAlias = list[tuple[Account, Line]]


class Room:
    """Anyone may read `seating`. Hold `lock` to change it, or to read the game in it."""

    def __init__(self, number: int, path: Path, seating: Seating, report: Report) -> None:
        self.number, self.seating, self.lock = number, seating, asyncio.Lock()
        self._path, self._report = path, report
        self._saved_state = seating.state
        self.trouble: Message | None = None
        """Why the last try to save failed, if it did."""
        for player in seating.people:
            player.table_number = number

    @property
    def has_work(self) -> bool:
        """Whether there is anything to save, or a move that needs no person's decision."""
        seating, table = self.seating, self.seating.table
        if seating.state != self._saved_state or (table and table.changed):
            return True
        if not (table and seating.is_playing and seating.is_attended):
            return False
        seat = table.seats[table.game.turn]
        return bool(seat.level) or (seat.auto and not has_choice(table.view(table.game.turn)))

    def advance_and_save(self, think: Think, roster: Roster) -> Notices:
        """Let the computers move, and then save. It waits for the disk, so it needs a thread."""
        seating, table = self.seating, self.seating.table
        if table and seating.is_attended:
            seating.advance(table, think)
        if not (table and table.changed):
            return self.save() if seating.state != self._saved_state else []
        table.changed, seating.due_since = False, monotonic()
        # Counting comes first: after a crash in between, the last move is made again.
        for seat, player in seating.owners.items() if table.game.over else ():
            roster.count_game(player, table, seat)
        return self.save()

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

    def add(self, player: Account, to_watch: bool = False) -> Notices:
        """During a game, someone who comes to play takes a computer's seat, or else waits."""
        seating, who = self.seating, player.person
        seat = None if to_watch else seating.seat_to_take(player)
        if seating.table and seat is not None:
            is_new = seating.record_of(player).seat is None
            computer = Person(seating.table.seats[seat].name)
            seating.take_seat(player, seat)
            if is_new:  # Even those who muted them must know whose moves these now are.
                news = Message("player_takes_over", who=who, computer=computer)
                own = Message("you_take_over", computer=computer)
                return [*self.to_all(news, but=player), (player, own), *self._admit(player)]
        if not to_watch and seating.is_playing and not seating.keeps_seat_for(player):
            return self._add_to_waiting(player)
        news = Message("player_watches" if to_watch else "player_joined", who=who)
        return self._news_of(player, news) + self._admit(
            player, Role.WATCHES if to_watch else Role.PLAYS
        )

    def _add_to_waiting(self, player: Account) -> Notices:
        seating = self.seating
        notices: Notices = []
        if player not in seating.waiting:
            notices += self._news_of(player, Message("player_waits", who=player.person))
            notices += self._admit(player, Role.WAITS)
        has_room = seating.waiting.index(player) < seating.free_seats
        return [*notices, (player, Message("you_play_next" if has_room else "you_wait_for_room"))]

    def _admit(self, player: Account, role: Role = Role.PLAYS) -> Notices:
        self.seating.set_role(player, role)
        player.table_number = self.number
        notices = self._pass_hosting()
        for old, new in self.seating.rename_computers():
            news = Message("computer_renamed", computer=Person(old), name=Person(new))
            notices += self.to_all(news, but=player)
        return notices

    def _remove(self, player: Account) -> None:
        self.seating.set_role(player, Role.ELSEWHERE)
        player.table_number = None

    def see_off(self, player: Account, is_kicked: bool = False) -> Notices:
        """Remove someone, and give the others the news and what follows from it."""
        seating = self.seating
        was_host = player is seating.host
        was_playing = player in seating.members and seating.keeps_seat_for(player)
        self._remove(player)
        news = Message("player_kicked" if is_kicked else "player_left", who=player.person)
        line = (news, Message("computer_takes_seat")) if was_playing and seating.members else news
        notices = self.to_all(line) if is_kicked else self._news_of(player, line)
        return notices + self._pass_hosting(host_has_left=was_host) + self._close_if_never_started()

    def _pass_hosting(self, host_has_left: bool = False) -> Notices:
        host = self.seating.pass_hosting() or (self.seating.host if host_has_left else None)
        if not (host and host.is_connected):
            return []
        news = self.to_all(Message("new_host", who=host.person), but=host)
        return [*news, (host, Message("you_now_host"))]

    def deal(self) -> None:
        """Only those who are present are dealt in. The others lose their places."""
        for player in self.seating.members:
            if not player.is_connected:
                self._remove(player)
        self.seating.deal()

    def note_away(self, player: Account) -> Notices:
        was_away = self.seating.record_of(player).stand_in is StandIn.AWAY
        self.seating.set_stand_in(player, StandIn.AWAY)
        news = [] if was_away else self._news_of(player, Message("player_away", who=player.person))
        return news + self._pass_hosting()

    def end_stand_in(self, player: Account) -> Notices:
        if not (self.seating.record_of(player).stand_in and self.seating.is_playing):
            return []
        return [*self.welcome_back(player), (player, Message("seat_taken_back"))]

    def welcome_back(self, player: Account) -> Notices:
        self.seating.set_stand_in(player, None)
        self.seating.restart_clock_for(player)
        news = self._news_of(player, Message("player_back", who=player.person))
        return news + self._pass_hosting()

    def note_disconnection(self, player: Account) -> Notices:
        seating = self.seating
        if player in seating.onlookers:
            return self.see_off(player)
        dropped = Message("player_dropped", who=player.person)
        with_offer = dropped, Message("standin_offer", who=player.person)
        helpers = seating.members if seating.is_awaited(player) else []
        notices: Notices = [
            (each, with_offer if each in helpers else dropped)
            for each, _ in self._news_of(player, dropped)
        ]
        return notices + self._pass_hosting() + self._close_if_never_started()

    def _close_if_never_started(self) -> Notices:
        return [] if self.seating.table or self.seating.is_attended else self.close()

    def close(self) -> Notices:
        notices = self.to_all(Message("table_closed")) + self.to_all(Message("lobby_choices"))
        for player in self.seating.people:
            self._remove(player)
        return notices
