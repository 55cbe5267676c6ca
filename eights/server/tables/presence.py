"""Who a newcomer hears of, and who hears that they have come."""

from collections import defaultdict
from time import monotonic

from ...messages import Line, Listed, Message
from .. import limits
from ..accounts.account import Account
from .guest import Guest
from .seating import Seating


def note_tablemates(seating: Seating) -> None:
    """Those who sit at a table together know each other from then on."""
    players = seating.players
    ids = {player.id for player in players}
    for player in players:
        if not ids <= player.tablemates:
            player.tablemates, player.changed = player.tablemates | ids, True


def friends_of(guest: Guest, is_open: bool) -> list[Account]:
    """At a small private server everyone is a friend. At any other, only past tablemates are."""
    player = guest.player
    others = [each.player for each in guest.connected.values() if each is not guest]
    if is_open or len(others) > limits.PEOPLE_NAMED:
        return [each for each in others if each.id in player.tablemates]
    return others


def who_is_on(guest: Guest, friends: list[Account]) -> list[Line]:
    """One line: where their friends are, how to join them, and how many others there are."""
    named, by_table = friends[: limits.PEOPLE_NAMED], defaultdict[int, list[Account]](list)
    for friend in named:
        by_table[friend.table_number or 0].append(friend)
    people = {number: Listed([each.person for each in there]) for number, there in by_table.items()}
    tables = sorted(filter(None, people))
    told = [Message("on_at_table", number=number, people=people[number]) for number in tables]
    rooms = guest.lobby.rooms
    joinable = [number for number in tables if rooms[number].seating.may_come(guest.player)]
    if len(joinable) == 1:
        told.append(Message("join_them", number=joinable[0]))
    elif joinable:
        told.append(Message("join_one_of_them"))
    if 0 in people:
        told.append(Message("on_in_lobby", people=people[0]))
    if count := len(guest.connected) - 1 - len(named):
        told.append(Message("others_on", count=count))
    return [tuple(told)] if told else []


def announce(guest: Guest, friends: list[Account]) -> None:
    """Tell friends at other tables or in the lobby, but not again at every reconnection."""
    player, now = guest.player, monotonic()
    if now - player.announced_at < limits.ANNOUNCE_SECONDS:
        return
    at_table = guest.room.seating.people if guest.room else []
    if audience := [each for each in friends if each not in at_table and each.listens_to(player)]:
        player.announced_at = now
        guest.pass_on([(each, Message("player_came", who=player.person)) for each in audience])


def waiting_chat(player: Account) -> list[Line]:
    return [Message("chat_waiting")] if player.unheard else []
