"""The commands of anyone who plays at a shared table, and what they check."""

from typing import NamedTuple

from ...messages import Line, Listed, Message, RefusalError, Term, Typed, not_now
from ...narration.rules import unusual
from ...options.definitions import Texts, Values
from ...play.outcome import Outcome, saying
from .. import limits
from ..accounts.account import Account
from .guest import Guest
from .room import Room
from .seating import Seating
from .table_options import options_for_people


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


def check_plays(guest: Guest, _: None = None) -> Room:
    room = own_room(guest)
    if guest.player not in room.seating.players:
        raise not_now(Message("only_players"))
    return room


def check_hosts(guest: Guest, _: None = None) -> Room:
    room = check_plays(guest)
    if (host := room.seating.host) and host is not guest.player:
        raise not_now(Message("only_the_host", who=host.person))
    return room


def whose_game(seating: Seating) -> Message:
    return Message("game_belongs_to", people=Listed([each.person for each in seating.game_owners]))


class NextGame(NamedTuple):
    room: Room
    options: Values


def check_start(guest: Guest, _: None) -> NextGame:
    if own_room(guest).seating.is_playing:
        raise not_now(Message("already_playing"))
    return check_rematch(guest, None)


def check_rematch(guest: Guest, given: Texts | None) -> NextGame:
    room = check_plays(guest)
    seating = room.seating
    if not seating.may_deal(guest.player):
        if guest.player in seating.game_owners or not seating.is_playing:
            check_hosts(guest)
        raise not_now(whose_game(seating), Message("only_owners"))
    options, people = seating.options, len(seating.present)
    return NextGame(room, options_for_people(people, options, given) if given else options)


def deal_question(guest: Guest, game: NextGame) -> Line | None:
    seating = game.room.seating
    people = Listed([each.person for each in seating.missing])
    missing = [Message("left_out", people=people)] if seating.missing else []
    if seating.is_playing:
        return *missing, Message("end_game_question")
    return (*missing, Message("deal_anyway_question")) if missing else None


def start(guest: Guest, game: NextGame) -> Outcome:
    room, seating, dealer = game.room, game.room.seating, guest.player
    last = seating.table
    if seating.is_playing:
        guest.pay_extra()
        guest.pass_on(room.to_all(Message("game_ended_early", who=dealer.person), but=dealer))
    seating.choose_options(game.options)
    seating.set_stand_in(dealer, None)
    guest.pass_on(room.deal())
    is_same_game = last is not None and unusual(last.game.rules) == unusual(seating.rules)
    for player in seating.people:
        if other := guest.connected.get(player.id):
            knows_rules = is_same_game and other.has_game
            other.sit_at(room)
            viewpoint = other.viewpoint
            hints = [Message("hints_allowed")] if viewpoint.table.hints and viewpoint.seats else []
            other.mailbox.add(
                *viewpoint.opening(knows_rules), *hints, *_still_away(seating, player)
            )
    return Outcome()


def _still_away(seating: Seating, listener: Account) -> list[Line]:
    """Being away outlasts a game, and is easily forgotten by then."""
    if listener in seating.away:
        return [Message("you_are_away")]
    people = Listed([each.person for each in seating.away])
    return [Message("who_away", people=people)] if seating.away else []


def away(guest: Guest, room: Room) -> Outcome:
    guest.pay_extra()
    guest.pass_on(room.note_away(guest.player))
    return saying(Message("you_are_away" if room.seating.goes_on else "game_waits_for_you"))


def back(guest: Guest, room: Room) -> Outcome:
    if room.seating.record_of(guest.player).stand_in:
        guest.pass_on(room.welcome_back(guest.player))
    standing = guest.viewpoint.standing() if room.seating.is_playing else []
    return saying(Message("seat_taken_back"), *standing)


def check_standin(guest: Guest, typed: str | None) -> list[Account]:
    seating = check_plays(guest).seating
    meant = [other_player(guest, "standin", typed)] if typed else seating.players
    awaited = [each for each in meant if each is not guest.player and seating.is_awaited(each)]
    if not awaited:
        raise not_now(Message("nobody_awaited", seconds=limits.IDLE_SECONDS))
    if not seating.may_ask_for_stand_in(guest.player):
        raise not_now(whose_game(seating), Message("only_owners"))
    return awaited


def standin(guest: Guest, awaited: list[Account]) -> Outcome:
    for player in awaited:
        guest.pass_on(own_room(guest).stand_in_for(player))
    return Outcome()
