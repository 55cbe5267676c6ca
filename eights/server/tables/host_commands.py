"""The commands of a table's host: its options, who may come, and who hosts next."""

from ...messages import Line, Message, Term, not_now
from ...options.definitions import Texts, Values
from ...play.outcome import Outcome, saying
from ..accounts.account import Account
from .guest import Guest
from .room import Room
from .seating import Role
from .table_commands import check_hosts, other_player, own_room, whose_game
from .table_listings import rules_of
from .table_options import options_for_people


def check_options(guest: Guest, given: Texts) -> Values:
    """The options of the table's next game, with these changes."""
    if own_room(guest).seating.is_playing:
        raise not_now(Message("between_games"))
    seating = check_hosts(guest).seating
    return options_for_people(len(seating.players), seating.options, given)


def change_options(guest: Guest, options: Values) -> Outcome:
    room, player = own_room(guest), guest.player
    room.seating.choose_options(options)
    rules = rules_of(room)
    guest.pass_on(room.to_all((Message("table_changed", who=player.person), *rules), but=player))
    return saying((Message("table_set"), *rules))


def check_hand_over(guest: Guest, typed: str | Term | None) -> Account | None:
    """The next host, or None for `host private`, which locks the table."""
    if isinstance(typed, Term):
        check_hosts(guest)
        return None
    if not (typed and guest.lobby.roster.named(typed)):
        raise not_now(Message("at_a_table"), Message("to_hand_over"))
    seating, player = check_hosts(guest).seating, other_player(guest, "host", typed)
    if not (player.is_connected and seating.record_of(player).plays_in_person):
        raise not_now(Message("cannot_host", who=player.person))
    return player


def hand_over(guest: Guest, player: Account | None) -> Outcome:
    room = own_room(guest)
    if player is None:
        return lock(guest, room)
    guest.pay_extra()
    room.seating.hand_hosting_to(player)
    guest.pass_on(room.news_of_hosting())
    return Outcome()


def lock(guest: Guest, room: Room) -> Outcome:
    _set_private(guest, room, True)
    return saying((Message("table_is_private"), Message("to_let_in")))


def unlock(guest: Guest, room: Room) -> Outcome:
    _set_private(guest, room, False)
    return saying(Message("table_is_open"))


def _set_private(guest: Guest, room: Room, is_private: bool) -> None:
    if is_private != room.seating.is_private:
        guest.pay_extra()
        room.seating.set_private(is_private)
        news = Message("table_is_private" if is_private else "table_is_open")
        guest.pass_on(room.to_all(news, but=guest.player))


def check_kick(guest: Guest, typed: str | None) -> Account:
    seating, player = check_hosts(guest).seating, other_player(guest, "kick", typed)
    if not seating.may_kick(guest.player, player):
        raise not_now(whose_game(seating), Message("only_owners"))
    return player


def kick_question(guest: Guest, player: Account) -> Line:
    return Message("kick_question", who=player.person)


def kick(guest: Guest, player: Account) -> Outcome:
    guest.pass_on(own_room(guest).bar(player, guest.player))
    return saying(Message("player_barred", who=player.person))


def check_allow(guest: Guest, typed: str | None) -> Account:
    check_hosts(guest)
    return other_player(guest, "allow", typed)


def allow(guest: Guest, player: Account) -> Outcome:
    room = own_room(guest)
    if not room.seating.may_come(player) and player.listens_to(guest.player):
        guest.pay_extra()
        news = Message("you_are_allowed", who=guest.player.person, number=room.number)
        guest.pass_on([(player, news)])
    room.seating.allow(player)
    return saying(Message("player_allowed", who=player.person))


def names_to_allow(guest: Guest) -> list[str]:
    if not (room := guest.room):
        return []
    people = {*room.seating.with_role(Role.BARRED), *(g.player for g in guest.connected.values())}
    return sorted(each.name for each in people if not room.seating.may_come(each))
