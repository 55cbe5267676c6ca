"""When a table has waited a minute for someone, everyone at it is told once."""

from time import monotonic
from weakref import WeakKeyDictionary

from ...messages import Line, Message
from .. import limits
from ..accounts.account import Account
from .guest import Guests
from .room import Room


class Stalls:
    def __init__(self, connected: Guests) -> None:
        self._connected = connected
        self._told = WeakKeyDictionary[Room, float]()
        """For each table, the start of the last wait that it was told about."""

    def check(self, room: Room) -> None:
        seating = room.seating
        if room.lock.locked() or self._told.get(room) == seating.due_since:
            return
        awaited = _long_awaited(room)
        present = [self._connected[each.id] for each in seating.people if each.is_connected]
        if awaited and any(guest.player is not awaited for guest in present):
            self._told[room] = seating.due_since
            for guest in present:
                guest.mailbox.add(_reminder(room, awaited, guest.player))
                guest.tell()


def _long_awaited(room: Room) -> Account | None:
    seating = room.seating
    if monotonic() - seating.due_since < limits.IDLE_SECONDS:
        return None
    return next(filter(seating.is_awaited, filter(seating.is_to_move, seating.players)), None)


def _reminder(room: Room, awaited: Account, listener: Account) -> Line:
    if listener is awaited:
        return Message("you_are_awaited")
    waiting = Message("still_waiting", who=awaited.person)
    if room.seating.may_ask_for_stand_in(listener):
        return waiting, Message("standin_offer", who=awaited.person)
    return waiting
