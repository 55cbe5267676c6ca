"""The commands that lead to a shared table: host, join and watch."""

from ...messages import Message, RefusalError, Term, Typed, not_now
from ...options.definitions import Texts, Values
from ...play.commands import games
from ...play.outcome import Outcome, saying
from .. import limits
from .guest import Guest
from .room import Room
from .table_commands import check_not_at_table
from .table_listings import listing, listings, open_rooms
from .table_options import changed_options, rules_for


def _kept_seats(guest: Guest) -> list[Room]:
    return [room for room in guest.lobby.all_rooms() if room.seating.keeps_seat_for(guest.player)]


def _check_may_take_seat(guest: Guest) -> None:
    if len(_kept_seats(guest)) >= limits.KEPT_SEATS:
        raise not_now(Message("too_many_seats", limit=limits.KEPT_SEATS))


def check_host(guest: Guest, given: Texts) -> Values:
    check_not_at_table(guest)
    options = changed_options(guest.settings.next_game, given, people=1)
    rules_for(options, people=1)
    if sum(room.seating.is_attended for room in guest.lobby.all_rooms()) >= limits.TABLES:
        raise not_now(Message("too_many_tables"))
    _check_may_take_seat(guest)
    return options


def host(guest: Guest, options: Values) -> Outcome:
    room = guest.lobby.open_room(options)
    for other in guest.connected.values():
        is_idle = other is not guest and not (other.room or other.has_game)
        if is_idle and other.player.listens_to(guest.player):
            other.mailbox.add(Message("table_opened", who=guest.player.person, number=room.number))
    return join(guest, room)


def _room_meant(guest: Guest, wanted: int | str) -> Room:
    if isinstance(wanted, int):
        room = guest.lobby.rooms.get(wanted)
    else:
        friend = guest.lobby.roster.named(wanted)
        room = guest.lobby.rooms.get(friend.table_number or 0) if friend else None
    if not (room and (room.seating.members or room.seating.keeps_seat_for(guest.player))):
        raise RefusalError("unknown", Message("no_such_table", typed=Typed(str(wanted))))
    if guest.player in room.seating.barred:
        raise not_now(Message("kept_out"))
    return room


def _only_one(guest: Guest, command: str, rooms: list[Room]) -> int:
    """The one table among these. If there are none, any table at all is considered."""
    rooms = rooms or open_rooms(guest)
    if len(rooms) > 1:
        question = Message("which_table", command=Term(command))
        raise RefusalError("ambiguous", *listings(guest, rooms), question)
    if not rooms:
        raise not_now(Message("no_tables"))
    return rooms[0].number


def _attended(guest: Guest) -> list[Room]:
    rooms = (room for room in guest.lobby.all_rooms() if room.seating.is_attended)
    return [room for room in rooms if guest.player not in room.seating.barred]


def _obvious_table(guest: Guest) -> int:
    """The one that they watch or that their friends play on at, or else the only one there is."""
    if guest.room:
        return guest.room.number
    kept, attended = _kept_seats(guest), _attended(guest)
    waiting = [room for room in attended if not room.seating.is_playing and room.seating.free_seats]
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
    if not (seating.is_playing or seating.free_seats):
        is_watching = player in seating.onlookers
        full = Message("table_full", number=room.number)
        raise not_now(
            *([Message("table_is_full"), guest.venue.idle_advice()] if is_watching else [full])
        )
    _check_may_take_seat(guest)
    return room


def check_watch(guest: Guest, wanted: int | str | None) -> Room:
    check_not_at_table(guest)
    if wanted is None:
        wanted = _only_one(guest, "watch", _attended(guest))
    return _room_meant(guest, wanted)


def watch(guest: Guest, room: Room) -> Outcome:
    return join(guest, room, to_watch=True)


def join(guest: Guest, room: Room, to_watch: bool = False) -> Outcome:
    guest.pay_extra()
    farewell = games.leaving(guest)
    player, seating = guest.player, room.seating
    was_watching, is_returning = player in seating.onlookers, seating.keeps_seat_for(player)
    notices = room.add(player, to_watch)
    guest.pass_on([(each, line) for each, line in notices if each is not player])
    own = [line for each, line in notices if each is player]
    if was_watching and player in seating.onlookers:
        return saying(*own)
    knows_table = not to_watch and seating.is_playing and (is_returning or was_watching)
    told = [] if knows_table else [listing(guest, room)]
    return saying(*farewell, *told, *own, *guest.bearings(room))
