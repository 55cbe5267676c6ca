"""The commands that run a shared table, and what they check."""

from typing import NamedTuple

from ...messages import Line, Message, RefusalError, Term, Typed, not_now
from ...options.definitions import Texts, Values
from ...play.outcome import Outcome, saying
from .. import limits
from ..accounts.account import Account
from .guest import Guest
from .room import Room
from .seating import Role, StandIn
from .table_listings import rules_of
from .table_options import changed_options, most_people, rules_for


def own_room(guest: Guest) -> Room:
    if guest.room is None:
        raise not_now(Message("not_at_a_table"), Message("lobby_choices"))
    return guest.room


def check_not_at_table(guest: Guest) -> None:
    if guest.room:
        raise not_now(Message("at_a_table"))


def other_player(guest: Guest, command: str, typed: str | None) -> Account:
    player = guest.lobby.roster.named(typed) if typed else None
    if typed and player is None:
        raise RefusalError("unknown", Message("no_such_player", typed=Typed(typed)))
    if player is None or player is guest.player:
        raise RefusalError("bad_value", Message("which_player", command=Term(command)))
    return player


def check_options(guest: Guest, given: Texts) -> Values:
    """The options of the table's next game, with these changes."""
    if own_room(guest).seating.is_playing:
        raise not_now(Message("between_games"))
    seating = as_host(guest).seating
    return _options_for(len(seating.members), seating.options, given)


def _options_for(people: int, options: Values, given: Texts) -> Values:
    options = changed_options(options, given, people)
    rules_for(options, people)
    if most_people(options) < people:
        raise RefusalError("bad_value", Message("too_few_seats", count=people))
    return options


def change_options(guest: Guest, options: Values) -> Outcome:
    room, player = own_room(guest), guest.player
    room.seating.choose_options(options)
    rules = rules_of(room)
    guest.pass_on(room.to_all((Message("table_changed", who=player.person), *rules), but=player))
    return saying((Message("table_set"), *rules))


def _as_member(guest: Guest) -> Room:
    room = own_room(guest)
    if guest.player not in room.seating.members:
        raise not_now(Message("only_players"))
    return room


def as_host(guest: Guest) -> Room:
    room = _as_member(guest)
    host = room.seating.members[0]
    if host is not guest.player:
        raise not_now(Message("only_the_host", who=host.person))
    return room


class NextGame(NamedTuple):
    room: Room
    options: Values


def check_start(guest: Guest, _: None) -> NextGame:
    if own_room(guest).seating.is_playing:
        raise not_now(Message("already_playing"))
    return check_rematch(guest, None)


def check_rematch(guest: Guest, given: Texts | None) -> NextGame:
    room = as_host(guest)
    options, people = room.seating.options, len(room.seating.present)
    return NextGame(room, _options_for(people, options, given) if given else options)


def rematch_question(guest: Guest, game: NextGame) -> Line | None:
    return Message("end_game_question") if game.room.seating.is_playing else None


def start(guest: Guest, game: NextGame) -> Outcome:
    room, seating, host = game.room, game.room.seating, guest.player
    if seating.is_playing:
        guest.pay_extra()
        guest.pass_on(room.to_all(Message("game_ended_early", who=host.person), but=host))
    seating.choose_options(game.options)
    seating.set_stand_in(host, None)
    room.deal()
    for player in seating.people:
        if (other := guest.connected.get(player.id)) and other.sit_at(room):
            viewpoint = other.viewpoint
            hints = [Message("hints_allowed")] if viewpoint.table.hints and viewpoint.seats else []
            other.mailbox.add(*viewpoint.opening(), *hints)
    return Outcome()


def check_member(guest: Guest, _: None) -> Room:
    return _as_member(guest)


def away(guest: Guest, room: Room) -> Outcome:
    guest.pay_extra()
    guest.pass_on(room.note_away(guest.player))
    goes_on = any(not room.seating.record_of(each).stand_in for each in room.seating.members)
    return saying(Message("you_are_away" if goes_on else "game_waits_for_you"))


def back(guest: Guest, room: Room) -> Outcome:
    if room.seating.record_of(guest.player).stand_in:
        guest.pass_on(room.welcome_back(guest.player))
    standing = guest.viewpoint.standing() if room.seating.is_playing else []
    return saying(Message("seat_taken_back"), *standing)


def check_standin(guest: Guest, typed: str | None) -> list[Account]:
    seating = _as_member(guest).seating
    meant = [other_player(guest, "standin", typed)] if typed else seating.members
    awaited = [each for each in meant if each is not guest.player and seating.is_awaited(each)]
    if not awaited:
        raise not_now(Message("nobody_awaited", seconds=limits.IDLE_SECONDS))
    return awaited


def standin(guest: Guest, awaited: list[Account]) -> Outcome:
    room = own_room(guest)
    for player in awaited:
        room.seating.set_stand_in(player, StandIn.AWAITED)
        guest.pass_on(room.to_all(Message("standing_in", who=player.person), but=player))
        guest.pass_on([(player, Message("standing_in_for_you"))])
    return Outcome()


def check_kick(guest: Guest, typed: str | None) -> Account:
    as_host(guest)
    return other_player(guest, "kick", typed)


def kick_question(guest: Guest, player: Account) -> Line:
    return Message("kick_question", who=player.person)


def kick(guest: Guest, player: Account) -> Outcome:
    room = own_room(guest)
    if player in room.seating.people:
        guest.pass_on(room.see_off(player, is_kicked=True))
        guest.pass_on([(player, Message("you_are_kicked")), (player, Message("lobby_choices"))])
    elif room.seating.keeps_seat_for(player):
        guest.pass_on(room.to_all(Message("player_kicked", who=player.person)))
    else:
        guest.mailbox.add(Message("player_kicked", who=player.person))
    room.seating.give_up_seat(player)
    room.seating.set_role(player, Role.BARRED)
    return saying(Message("player_barred", who=player.person))


def check_allow(guest: Guest, typed: str | None) -> Account:
    as_host(guest)
    return other_player(guest, "allow", typed)


def allow(guest: Guest, player: Account) -> Outcome:
    seating = own_room(guest).seating
    if player in seating.barred:
        seating.set_role(player, Role.ELSEWHERE)
    return saying(Message("player_allowed", who=player.person))


def barred_names(guest: Guest) -> list[str]:
    return sorted(each.name for each in guest.room.seating.barred) if guest.room else []
