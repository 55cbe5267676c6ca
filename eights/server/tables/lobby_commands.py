"""The commands that lead to a shared table: host, join and watch."""

from typing import NamedTuple

from ...messages import Line, Message, RefusalError, Term, Typed, not_now
from ...options.definitions import SWITCH, Texts, Values, tidy_changes
from ...play.commands import games
from ...play.outcome import Outcome, saying
from .. import limits
from .guest import Guest
from .room import Notices, Room
from .seating import Role
from .table_commands import check_not_at_table, whose_game
from .table_listings import listed_rooms, listing, listings
from .table_options import OPTIONS, options_for_people

_PRIVATE = {"private": SWITCH}
HOST_OPTIONS = OPTIONS | _PRIVATE


def _kept_seats(guest: Guest) -> list[Room]:
    rooms = guest.lobby.wanted_rooms()
    return [room for room in rooms if room.seating.keeps_seat_for(guest.player)]


def _check_may_take_seat(guest: Guest) -> None:
    if len(_kept_seats(guest)) >= limits.KEPT_SEATS:
        raise not_now(Message("too_many_seats", limit=limits.KEPT_SEATS))


class NewTable(NamedTuple):
    options: Values
    is_private: bool


def check_host(guest: Guest, given: Texts) -> NewTable:
    for_game = {name: text for name, text in given.items() if name not in _PRIVATE}
    options = options_for_people(1, guest.settings.next_game, for_game)
    privacy = tidy_changes({"private": given.get("private", "off")}, _PRIVATE, switch="private")
    if sum(bool(room.seating.present) for room in guest.lobby.wanted_rooms()) >= limits.TABLES:
        raise not_now(Message("too_many_tables"))
    _check_may_take_seat(guest)
    return NewTable(options, bool(privacy["private"]))


def host(guest: Guest, wanted: NewTable) -> Outcome:
    room = guest.lobby.open_room(wanted.options)
    joined = join(guest, room)
    room.seating.set_private(wanted.is_private)
    if wanted.is_private:
        return joined.then(saying((Message("table_is_private"), Message("to_let_in"))))
    for other in guest.connected.values():
        if not (other.room or other.has_game) and other.player.listens_to(guest.player):
            other.mailbox.add(Message("table_opened", who=guest.player.person, number=room.number))
    return joined


def _room_meant(guest: Guest, wanted: int | str) -> Room:
    if isinstance(wanted, int):
        room = guest.lobby.rooms.get(wanted)
    else:
        friend = guest.lobby.roster.named(wanted)
        room = guest.lobby.room_of(friend) if friend else None
    if not (room and (room.seating.players or room.seating.keeps_seat_for(guest.player))):
        raise RefusalError("unknown", Message("no_such_table", typed=Typed(str(wanted))))
    if room.seating.record_of(guest.player).role is Role.BARRED:
        raise not_now(Message("kept_out"))
    if not room.seating.may_come(guest.player):
        host = room.seating.host
        advice = Message("ask_to_be_allowed", who=host.person) if host else Message("lobby_choices")
        raise not_now(Message("table_is_private"), advice)
    return room


def _only_one(guest: Guest, command: str, rooms: list[Room]) -> int:
    """The number of the only table in `rooms` or, if that is empty, of the only one listed."""
    rooms = rooms or listed_rooms(guest)
    if len(rooms) > 1:
        question = Message("which_table", command=Term(command))
        raise RefusalError("ambiguous", *listings(guest, rooms), question)
    if not rooms:
        raise not_now(Message("no_tables"))
    return rooms[0].number


def _attended(guest: Guest) -> list[Room]:
    rooms = (room for room in guest.lobby.wanted_rooms() if room.seating.present)
    return [room for room in rooms if room.seating.may_come(guest.player)]


def _obvious_table(guest: Guest) -> int:
    """The table that a bare `join` means. One where they have a seat and others play is first."""
    if guest.room:
        return guest.room.number
    kept, attended = _kept_seats(guest), _attended(guest)
    between_games = [room for room in attended if not room.seating.is_playing]
    waiting = [room for room in between_games if room.seating.places_for(guest.player)]
    rooms = [room for room in kept if room in attended] or kept + waiting
    return _only_one(guest, "join", rooms or attended)


def check_join(guest: Guest, wanted: int | str | None) -> Room:
    player = guest.player
    room = _room_meant(guest, _obvious_table(guest) if wanted is None else wanted)
    seating = room.seating
    if player not in seating.onlookers:
        check_not_at_table(guest)
    if seating.keeps_seat_for(player):
        return room
    if seating.is_playing and not seating.may_join_game(player):
        raise not_now(whose_game(seating), Message("owners_not_here"))
    if not (seating.is_playing or seating.places_for(player)):
        if player in seating.onlookers:
            raise not_now(Message("table_is_full"), guest.venue.idle_advice())
        raise not_now(Message("table_full", number=room.number))
    _check_may_take_seat(guest)
    return room


def check_watch(guest: Guest, wanted: int | str | None) -> Room:
    check_not_at_table(guest)
    if wanted is None:
        wanted = _only_one(guest, "watch", _attended(guest))
    return _room_meant(guest, wanted)


def watch(guest: Guest, room: Room) -> Outcome:
    farewell = games.leaving(guest)
    own = _pass_on_to_others(guest, room.add_onlooker(guest.player))
    return saying(*farewell, listing(guest, room), *own, *guest.sit_and_recap(room))


def join(guest: Guest, room: Room) -> Outcome:
    player, seating = guest.player, room.seating
    was_watching, is_returning = player in seating.onlookers, seating.keeps_seat_for(player)
    room.reserve_seat(player, guest.pass_on)
    farewell = games.leaving(guest)
    own = _pass_on_to_others(guest, room.add_player(player))
    if was_watching and player in seating.onlookers:
        return saying(*own)
    knows_table = seating.is_playing and (is_returning or was_watching)
    told = [] if knows_table else [listing(guest, room)]
    return saying(*farewell, *told, *own, *guest.sit_and_recap(room, rules_are_known=was_watching))


def _pass_on_to_others(guest: Guest, notices: Notices) -> list[Line]:
    """Returns the guest's own notices, which belong in the middle of their reply."""
    guest.pay_extra()
    guest.pass_on([(each, line) for each, line in notices if each is not guest.player])
    return [line for each, line in notices if each is guest.player]
