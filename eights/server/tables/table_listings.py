"""How tables are told in a list."""

from ...messages import Line, Listed, Message, Person, Term
from ...narration.options import spoken_all
from ...narration.rules import goal
from ...options.definitions import USUAL_LEVELS
from ...play.outcome import Outcome
from .guest import Guest
from .room import Room

LISTED_TABLES = 7
_IN_THE_GOAL = ("rules", "target", "hands")


def rules_of(room: Room) -> tuple[Message, ...]:
    """The rules of the game under way, or else of the next one."""
    rules, options = room.seating.rules, room.seating.options
    usual = {"level": USUAL_LEVELS, "hints": False}.items()
    others = {name: value for name, value in options.items() if name not in _IN_THE_GOAL}
    others = {name: value for name, value in others.items() if (name, value) not in usual}
    hints = [Term("hints")] if others.pop("hints", None) else []
    listed = [Message("table_options", settings=Listed([*spoken_all(others), *hints], ","))]
    named = Message("table_rules", rules=Term(rules.name), goal=goal(rules))
    return named, *(listed if others or hints else [])


def listing(guest: Guest, room: Room) -> Line:
    seating, player = room.seating, guest.player
    there = seating.players or list(seating.seat_owners.values())
    people = Listed([Person(each.name, each is player) for each in there])
    if seating.keeps_seat_for(player) and player not in seating.players:
        state = Message("table_keeps_seat", number=room.number)
    elif seating.is_private and not seating.may_come(player):
        state = Message("table_listed_private")
    elif not seating.present:
        state = Message("table_is_unattended")
    elif seating.is_playing:
        state = Message("table_is_playing")
    elif free := seating.places_for(player):
        state = Message("table_has_room", count=free)
    else:
        state = Message("table_is_full")
    return Message("table_people", number=room.number, people=people), state, *rules_of(room)


def listings(guest: Guest, rooms: list[Room]) -> list[Line]:
    """The first few tables, attended ones first, and any others where the guest has a seat."""
    rooms.sort(key=lambda room: (not room.seating.present, room.seating.is_playing, room.number))
    own = [room for room in rooms[LISTED_TABLES:] if room.seating.keeps_seat_for(guest.player)]
    shown = rooms[:LISTED_TABLES] + own
    left_out = len(rooms) - len(shown)
    more = [Message("more_tables", count=left_out)] if left_out else []
    return [*(listing(guest, room) for room in shown), *more]


def listed_rooms(guest: Guest) -> list[Room]:
    """The tables that this guest can hear of."""
    rooms = guest.lobby.wanted_rooms()
    return [
        room for room in rooms if room.seating.players or room.seating.keeps_seat_for(guest.player)
    ]


def tables(guest: Guest, _: None) -> Outcome:
    return Outcome(listings(guest, listed_rooms(guest)) or [Message("no_tables")])
