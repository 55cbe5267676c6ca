"""The lobby's commands. They join the one table for guests of a server."""

from collections.abc import Callable

from .. import options, starting
from ..commands.choosing import option_words, read_options
from ..commands.command import Command, NotUnderstoodError, Typed
from ..commands.table import COMMANDS
from ..narration import lobby as say
from ..narration import refusals
from ..session import Session
from . import limits
from .guest import Guest
from .lobby import EVERYONE
from .room import OPTIONS, Room

LISTED_TABLES = 7


def _guest(session: Session) -> Guest:
    assert isinstance(session, Guest)
    return session


def _room(guest: Guest) -> Room:
    if guest.room is None:
        raise say.not_at_a_table()
    return guest.room


def _listing(guest: Guest, room: Room) -> str:
    names = [guest.lobby.roster.name(key) for key in room.members]
    free = None if room.playing else room.free_seats
    return say.table_listing(room.number, names, room.rules, room.values, free)


def host(guest: Guest, typed: Typed) -> list[str]:
    guest.free_seat()
    chosen = read_options(typed.text, OPTIONS)
    preferred = {name: value for name, value in guest.settings.items() if name in OPTIONS}
    room = guest.lobby.open_room(guest.key, options.layered(preferred, chosen))
    guest.sit(None)
    return [_listing(guest, room), *guest.without_game()]


def tables(guest: Guest, typed: Typed) -> list[str]:
    rooms = sorted(guest.lobby.rooms.values(), key=lambda room: (room.playing, room.number))
    lines = [_listing(guest, room) for room in rooms[:LISTED_TABLES] if room.members]
    more = [say.more_tables(len(rooms) - LISTED_TABLES)] if rooms[LISTED_TABLES:] else []
    return [*lines, *more] or [say.NO_TABLES]


def join(guest: Guest, typed: Typed) -> list[str]:
    guest.free_seat()
    lobby, wanted = (
        guest.lobby,
        " ".join(word for word in typed.words if word not in ("table", "s")),
    )
    if wanted.isdecimal():
        room = lobby.rooms.get(int(wanted))
    elif wanted:
        room = lobby.room_of(lobby.roster.key_of(wanted) or "")
    else:
        with_room = [room for room in lobby.rooms.values() if room.free_seats and not room.playing]
        with_room = [room for room in lobby.rooms.values() if guest.key in room.seated] or with_room
        if len(with_room) != 1:
            raise say.which_table() if with_room else say.no_open_table()
        room = with_room[0]
    if room is None or not room.members:
        raise say.no_such_table(wanted)
    lobby.join(guest.key, room)
    if room.table and guest.key in room.seated:
        return starting.resume(guest, room.table)
    guest.sit(None)
    return [_listing(guest, room), *guest.without_game()]


def start(guest: Guest, typed: Typed) -> list[str]:
    room, lobby = _room(guest), guest.lobby
    if typed.words not in ([], ["game"]):
        raise NotUnderstoodError
    if room.playing:
        raise say.already_playing()
    if room.members[0] != guest.key and room.members[0] in lobby.present:
        raise say.only_the_host(lobby.roster.name(room.members[0]))
    room.start([lobby.roster.name(key) for key in room.members], lobby.think)
    return guest.unheard()


def who(guest: Guest, typed: Typed) -> list[str]:
    present, name = guest.lobby.present, guest.lobby.roster.name
    members = guest.room.members if guest.room else []
    return say.who(
        present=["you" if key == guest.key else name(key) for key in members if key in present],
        absent=[name(key) for key in members if key not in present],
        others=[name(key) for key in present if key not in (guest.key, *members)],
    )


def chat(guest: Guest, typed: Typed) -> list[str]:
    lobby, text = guest.lobby, " ".join(typed.text.split())
    if not 0 < len(text) <= limits.CHAT_LENGTH:
        raise refusals.bad_value("say", text, say.CHAT_WANTED)
    audience = [key for key in lobby.present if lobby.room_of(key) is guest.room]
    lobby.tell(audience, say.chat(guest.name, text), guest.key, is_chat=True)
    return [say.SENT if len(audience) > 1 else say.NOBODY_HEARS]


def _named(guest: Guest, typed: Typed) -> str:
    key = guest.lobby.roster.key_of(" ".join(typed.words))
    if key is None:
        raise say.no_such_player(typed.text)
    return key


def mute(guest: Guest, typed: Typed) -> list[str]:
    key = _named(guest, typed) if typed.words else EVERYONE
    muted = guest.lobby.muted[guest.key]
    muted ^= {key}
    return [say.muted(guest.lobby.roster.name(key) if typed.words else None, key in muted)]


def stand_in(guest: Guest, typed: Typed) -> list[str]:
    room, lobby = _room(guest), guest.lobby
    keys = [_named(guest, typed)] if typed.words else room.members
    away = [key for key in keys if key in room.seated and key not in lobby.present]
    lines = []
    for key in away:
        if room.playing and not room.has_stand_in(key):
            room.set_stand_in(key, True)
            lines.append(say.standing_in(lobby.roster.name(key)))
            lobby.tell(room.members, lines[-1], guest.key)
    if not lines:
        raise say.nobody_away()
    return lines


def _names(session: Session, words: list[str]) -> list[str]:
    guest = _guest(session)
    keys = {*guest.lobby.present, *(guest.room.members if guest.room else ())} - {guest.key}
    return [] if words else sorted(guest.lobby.roster.name(key).lower() for key in keys)


def _command(
    name: str,
    run: Callable[[Guest, Typed], list[str]],
    offers: Callable[[Session, list[str]], list[str]] = lambda session, words: [],
) -> Command:
    return Command(name, lambda session, typed: run(_guest(session), typed), offers=offers)


HOST = _command("host", host, lambda session, words: list(option_words(OPTIONS, words)))
SAY = _command("say", chat)
JOIN = _command("join", join, _names)
LOBBY_COMMANDS = (
    HOST,
    _command("tables", tables),
    JOIN,
    _command("start", start),
    _command("who", who),
    SAY,
    _command("mute", mute, _names),
    _command("standin", stand_in, _names),
)
GUEST_COMMANDS = (*COMMANDS, *LOBBY_COMMANDS)
