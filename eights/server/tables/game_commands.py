"""The game's own commands that also have a meaning at a shared table."""

from typing import NamedTuple

from ...messages import Line, Message, Rank, RefusalError, Term, not_now
from ...options.definitions import Texts, Values
from ...play.commands import checks, games, questions, saves, set_command
from ...play.outcome import Outcome, saying
from ...play.requests import SaveName
from ...storage.save_file import SaveFile
from . import host_commands, table_commands
from .guest import Guest
from .room import Room
from .shared_viewpoint import games_won
from .table_options import OPTIONS


def help_(guest: Guest, topic: Term | Rank | None) -> Outcome:
    told, with_others = questions.help_(guest, topic), saying(Message("help_with_others"))
    if topic:
        return told
    return told.then(with_others) if guest.has_game else with_others.then(told)


def check_at_table(guest: Guest, _: object) -> Room:
    return table_commands.own_room(guest)


def tell_rules(guest: Guest, topic: Term | Rank | None) -> Outcome:
    """Between games, the rules that matter are those of the next one."""
    seating = table_commands.own_room(guest).seating
    if seating.is_playing:
        return questions.tell_rules(guest, topic)
    return Outcome(questions.rules_on(seating.rules, topic))


def check_score(guest: Guest, _: None) -> Room:
    room = table_commands.own_room(guest)
    if not room.seating.finished_games:
        checks.in_game(guest)
    return room


def score(guest: Guest, room: Room) -> Outcome:
    """Someone who has come since the last game ended hears only the games won."""
    points = questions.score(guest.viewpoint, None) if guest.has_game else []
    wins = [games_won(room.seating, guest.player)] if room.seating.finished_games else []
    return saying(*points, *wins)


class Changes(NamedTuple):
    own: Values | list[str] | None
    """What the game's own `set` is to change or tell, if anything."""
    table: Values | None = None
    """The table's new options, if they change."""


def check_set(guest: Guest, given: Texts) -> Changes:
    if "hints" in given and not guest.room:
        raise not_now(Message("hints_need_table"))
    if set_command.is_question(given) and "hints" not in given:
        return Changes(set_command.check_set(guest, given))
    for_table = {name: text for name, text in given.items() if guest.room and name in OPTIONS}
    own = {name: text for name, text in given.items() if name not in for_table}
    if own.get("name"):
        table_commands.check_not_at_table(guest)
        typed = "" if own["name"] == "default" else own["name"]
        own["name"] = guest.lobby.roster.check_name(guest.player, typed)
    return Changes(
        set_command.check_set(guest, own) if own else None,
        host_commands.check_options(guest, for_table) if for_table else None,
    )


def offer_set(guest: Guest, changes: Changes) -> Message | None:
    own = changes.own if isinstance(changes.own, dict) else {}
    return set_command.offer(guest, own) if own and changes.table is None else None


def set_(guest: Guest, changes: Changes) -> Outcome:
    own, table = changes
    if isinstance(own, dict) and "name" in own:
        guest.lobby.roster.rename(guest.player, own["name"])
    told = Outcome() if own is None else set_command.change_settings(guest, own)
    return told if table is None else told.then(host_commands.change_options(guest, table))


def save_table(guest: Guest, room: Room) -> Outcome:
    """A shared game is never copied, since loading the copy would show the others' cards."""
    guest.pass_on(room.save())
    if room.trouble:
        raise RefusalError("file", (Message("table_not_saved"), Message("table_save_advice")))
    return saying(Message("table_saved"))


def seat_to_give_up(guest: Guest, wanted: SaveName) -> Room | None:
    room = guest.lobby.rooms.get(int(wanted.text)) if wanted.text.isdecimal() else None
    return room if room and room.seating.keeps_seat_for(guest.player) else None


def check_delete(guest: Guest, wanted: SaveName) -> SaveFile | Room:
    """A number means a table only if it is not the name of a save."""
    try:
        return saves.check_delete(guest, wanted)
    except RefusalError:
        if not (room := seat_to_give_up(guest, wanted)):
            raise
        table_commands.check_not_at_table(guest)
        return room


def delete_question(guest: Guest, target: SaveFile | Room) -> Line:
    if isinstance(target, Room):
        return Message("give_up_seat_question", number=target.number)
    return saves.delete_question(guest, target)


def delete(guest: Guest, target: SaveFile | Room) -> Outcome:
    if not isinstance(target, Room):
        return saves.delete(guest, target)
    target.seating.set_owns_seat(guest.player, False)
    return saying(Message("seat_given_up", number=target.number))


def check_leave(guest: Guest, _: None) -> None:
    if not guest.has_game:
        games.check_leave(guest, None)


def leave_question(guest: Guest, _: None) -> Line | None:
    return None if guest.tutorial.viewpoint else games.unsaved_question(guest)


def leave(guest: Guest, _: None) -> Outcome:
    """Leave the tutorial, or a game of their own for the lobby."""
    if guest.tutorial.viewpoint:
        return games.leave(guest, None)
    lines = games.leaving(guest) + games.way_back(guest)
    guest.sit(None)
    return saying(*lines, guest.venue.idle_advice())


def leave_table(guest: Guest, room: Room) -> Outcome:
    guest.pass_on(room.note_leaving(guest.player))
    left, kept = Message("you_left"), Message("seat_is_kept", number=room.number)
    is_kept = room.seating.keeps_seat_for(guest.player)
    return saying((left, kept) if is_kept else left, guest.venue.idle_advice())


def quit_table(guest: Guest, room: Room) -> Outcome:
    farewell = games.quit_playing(guest, None)
    if not room.seating.keeps_seat_for(guest.player):
        return farewell
    if room.trouble:
        guest.pass_on(room.save())
    if room.trouble:
        return Outcome([Message("table_not_saved"), *farewell.lines], ends=True)
    return Outcome([Message("goodbye_seat_kept")], ends=True)
