"""A guest's arrival, lines and departure. Each locks the table, saves it, then tells everyone."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from time import monotonic

from ...messages import Message, RefusalError, Term, not_now
from ...play import starting
from ...play.command import Cost, Kind
from ...play.outcome import Asked, Outcome, saying
from ...play.requests import Request, SaveName
from ...play.session import own_table
from .. import limits, log
from ..accounts.account import Account
from . import game_commands, lobby_commands, presence
from .guest import Guest
from .room import Room
from .seating import Role, StandIn

_KEEP_A_STAND_IN = ("quit", "say", "tell", "reply", "chat", "mute", "unmute", "away", "back")
"""The commands that leave a stand-in playing. `away` and `back` change the seat themselves."""


async def answer(guest: Guest, read: Callable[[], Request]) -> None:
    """Carry out what a guest has entered, and tell everyone whom it concerns."""
    events_told = guest.mailbox.events_told
    guest.player.throttle.charge(1)
    async with turn(guest) as room:
        request = _read(guest, read, events_told)
        if request and room:
            await _carry_out(guest, request)
    if request and not room:
        async with turn(guest, request):  # It may be a request to join a table.
            await _carry_out(guest, request)
        await _tell_lobby(guest)
    await _tell_those_elsewhere(guest)


@asynccontextmanager
async def turn(guest: Guest, request: Request | None = None) -> AsyncIterator[Room | None]:
    """Lock the guest's table, or the one that their request leads to. Then save and tell."""
    while room := guest.room or _destination(guest, request):
        async with room.lock:
            if room is (guest.room or _destination(guest, request)):  # They may have been kicked.
                people_before = room.seating.people
                yield room
                await _save_and_tell(guest, room, people_before)
                return
    yield None
    if room := guest.room:  # They have opened a table.
        async with room.lock:
            await _save_and_tell(guest, room, [])
    elif guest.mailbox.has_mail:
        guest.tell()


def _destination(guest: Guest, request: Request | None) -> Room | None:
    """The table that a request from outside any table would change."""
    with suppress(RefusalError):  # It is raised again when the request is carried out.
        match request:
            case Request("join", int() | str() | None as wanted):
                return lobby_commands.check_join(guest, wanted)
            case Request("watch", int() | str() | None as wanted):
                return lobby_commands.check_watch(guest, wanted)
            case Request("delete", SaveName() as wanted):
                return game_commands.seat_to_give_up(guest, wanted)
    return None


def _read(guest: Guest, read: Callable[[], Request], events_told: int) -> Request | None:
    """Return the request, or None if the line is refused."""
    request = None
    with _answering_errors(guest):
        try:
            request = read()
        finally:
            if guest.room and _takes_seat_back(guest, guest.room, request):
                guest.pass_on(guest.room.end_stand_in(guest.player))
        if (
            guest.commands[request.command].kind is Kind.MOVE
            and guest.mailbox.events_told != events_told
        ):
            guest.ask(Asked(guest.asked.suit_for))
            raise not_now(Message("typed_too_soon"))
        return request
    return None


def _takes_seat_back(guest: Guest, room: Room, request: Request | None) -> bool:
    """After `away`, only a move takes the seat back. Otherwise almost any line does."""
    if room.seating.record_of(guest.player).stand_in is StandIn.AWAY:
        if request is None or request.is_guess:
            return False
        return guest.commands[request.command].kind is Kind.MOVE
    return request is None or request.command not in _KEEP_A_STAND_IN


async def _carry_out(guest: Guest, request: Request) -> None:
    conversation = guest.conversation
    command = guest.commands[request.command]
    request = _within_limits(guest, request)
    if command.cost is Cost.THINKING:
        guest.pay_extra()
    with _answering_errors(guest):
        if command.cost is not Cost.QUICK or _asks_expert_to_move(guest, request):
            outcome = await guest.in_thread(partial(conversation.carry_out, request))
        else:
            outcome = conversation.carry_out(request)
        guest.player.throttle.charge(len(outcome.lines) // limits.TOLD_A_LINE)
        may_have_moved = command.kind is not Kind.QUESTION and not (outcome.refusal or outcome.ends)
        if may_have_moved and (guest.tutorial.viewpoint or own_table(guest)):
            outcome = outcome.then(await guest.in_thread(guest.catch_up))
        if guest.absent_listeners and not await guest.in_thread(partial(_save_waiting_chat, guest)):
            outcome = outcome.then(saying(Message("not_saved_at_server")))
        guest.mailbox.answer_with(outcome)


def _save_waiting_chat(guest: Guest) -> bool:
    listeners, guest.absent_listeners = guest.absent_listeners, []
    saved = [guest.lobby.roster.save_chat(player) for player in listeners]
    return all(saved)


def _within_limits(guest: Guest, request: Request) -> Request:
    """Putting a whole long game into words would hold up every other table."""
    most = limits.HISTORY_TURNS
    match request:
        case Request("history", int(turns)) if turns > most and guest.has_game:
            if len(guest.viewpoint.table.game.moves) > most:
                guest.mailbox.add(Message("history_limit", limit=most))
            return request._replace(argument=most)
    return request


def _asks_expert_to_move(guest: Guest, request: Request) -> bool:
    is_best = request.argument == Term("best") and guest.has_game
    return is_best and guest.viewpoint.table.adviser == "expert"


async def _save_and_tell(actor: Guest, room: Room, people_before: list[Account]) -> None:
    lobby, seating = actor.lobby, room.seating
    if not seating.is_wanted:
        actor.pass_on(room.close())
    for player in people_before:
        if not player.table_number and player.is_connected:
            actor.connected[player.id].leave_table()
    actor.pass_on(room.settle_seats())
    presence.note_tablemates(seating)
    if has_work := room.has_work:
        with _answering_errors(actor):
            actor.pass_on(await asyncio.to_thread(room.advance_and_save, lobby.think, lobby.roster))
    for player in dict.fromkeys([*people_before, *seating.people, actor.player]):
        guest = actor.connected.get(player.id)
        if guest and guest.room in (room, None) and (has_work or guest.mailbox.has_mail):
            with _answering_errors(guest):
                guest.tell()
        if seating.record_of(player).role is not Role.PLAYS:
            await asyncio.sleep(0)  # A crowd of onlookers must not hold up other tables.
    if not (seating.is_wanted or room.trouble):
        del lobby.rooms[room.number]


async def _tell_lobby(actor: Guest) -> None:
    for guest in [each for each in actor.connected.values() if each.mailbox.has_mail]:
        if not guest.room:
            guest.tell()
            await asyncio.sleep(0)  # A crowd in the lobby must not hold up the tables.


async def _tell_those_elsewhere(actor: Guest) -> None:
    """Call it with no table locked, since it locks each listener's table in turn."""
    while actor.still_to_tell:
        if (guest := actor.still_to_tell.pop()).mailbox.has_mail:
            async with turn(guest):
                pass
            await asyncio.sleep(0)


@contextmanager
def _answering_errors(guest: Guest) -> Iterator[None]:
    """Whatever goes wrong, the guest gets a reply."""
    try:
        yield
    except RefusalError as refusal:
        guest.mailbox.answer_with(Outcome.refusing(refusal))
    except Exception as error:
        guest.lobby.report(log.fault(error))
        guest.mailbox.answer_with(Outcome([Message("server_fault")], refusal="wrong_moment"))


async def arrive(guest: Guest, takes_over: bool = False, is_open: bool = True) -> None:
    """Greet a guest. Others are not told of one who `takes_over` their own earlier connection.

    A server `is_open` if strangers may be there.
    """
    player = guest.player
    async with turn(guest) as room:
        player.is_connected, guest.connected[player.id] = True, guest
        player.throttle.charge(limits.COSTLY_LINES if room else 1)
        with _answering_errors(guest):
            friends = presence.friends_of(guest, is_open)
            presence.announce(guest, [] if takes_over else friends)
            guest.mailbox.add(Message("welcome", who=player.person), *presence.waiting_chat(player))
            if room:
                is_news = not takes_over or room.seating.record_of(player).stand_in
                notices = room.end_stand_in(player) or room.welcome_back(player)
                guest.pass_on(notices if is_news else [])
                is_waiting = room.seating.record_of(player).role is Role.WAITS
                promise = [room.promise_to(player)] if is_waiting else []
                greeting = saying(*promise, *guest.sit_and_recap(room, rules_are_known=True))
            else:
                guest.mailbox.add(*presence.who_is_on(guest, friends))
                greeting = await guest.in_thread(partial(_resume_own_game, guest))
            guest.mailbox.answer_with(greeting)
    await _tell_those_elsewhere(guest)


def _resume_own_game(guest: Guest) -> Outcome:
    was_just_here = monotonic() - guest.player.left_at < limits.RULES_REMEMBERED_SECONDS
    if recap := starting.resume_last(guest, {}, rules_are_known=was_just_here):
        return saying(Message("to_play_with_others"), *recap).then(guest.catch_up())
    return saying(guest.venue.idle_advice())


async def depart(guest: Guest, keeps_place: bool = False) -> None:
    """`keeps_place` is for someone who is not going by choice, so that their table stays open."""
    guest.mailbox.is_closed = True
    async with turn(guest) as room:
        guest.player.is_connected, guest.player.left_at = False, monotonic()
        del guest.connected[guest.player.id]
        if room and not keeps_place:
            guest.pass_on(room.note_disconnection(guest.player))
    await _tell_those_elsewhere(guest)
    await asyncio.to_thread(_save_own_files, guest)


def _save_own_files(guest: Guest) -> None:
    if guest.own_game and guest.autosave.trouble:
        guest.autosave.save(guest.own_game.table)
        if guest.autosave.trouble:
            guest.lobby.report(guest.autosave.trouble)
    guest.lobby.roster.save_chat(guest.player)
