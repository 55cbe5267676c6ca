"""The commands about other people: who is here, and what they say."""

from time import time

from ...messages import Chat, Fact, Line, Listed, Message, Person, RefusalError, Term, not_now
from ...options.definitions import bad_value
from ...play.outcome import Outcome, saying
from .. import limits
from ..accounts.account import EVERYONE, Account, Remark
from .guest import Guest
from .seating import Role, Seating
from .table_commands import other_player

LISTED_PEOPLE = 10
LINES_REPEATED = 5
LONGEST_NAME_WORDS = 4
_AGES = {"days_ago": 86_400, "hours_ago": 3_600, "minutes_ago": 60}


def _connected(guest: Guest) -> list[Account]:
    return [each.player for each in guest.connected.values()]


def who(guest: Guest, _: None) -> Outcome:
    def listed(players: list[Account]) -> Listed:
        names: list[Fact] = [Person(each.name, each is guest.player) for each in players]
        if len(names) > LISTED_PEOPLE:
            names[LISTED_PEOPLE:] = [Message("who_others", count=len(names) - LISTED_PEOPLE)]
        return Listed(names)

    lines, here = list[Line](), {guest.player}
    if seating := guest.room and guest.room.seating:
        groups = _groups_at(seating).items()
        lines += [Message(key, people=listed(people)) for key, people in groups if people]
        if host := seating.host:
            lines.insert(1, Message("who_hosts", who=Person(host.name, host is guest.player)))
        lines += [Message("table_is_private")] if seating.is_private else []
        here |= {*seating.people}
    if others := [each for each in _connected(guest) if each not in here]:
        return saying(*lines, Message("who_elsewhere", people=listed(others)))
    return saying(*lines, Message("who_nobody"))


def _groups_at(seating: Seating) -> dict[str, list[Account]]:
    """The people at a table, under the key of the sentence that lists them."""
    return {
        "who_at_table": [each for each in seating.present if each not in seating.away],
        "who_away": seating.away,
        "who_disconnected": seating.missing,
        "who_waiting": [each for each in seating.with_role(Role.WAITS) if each.is_connected],
        "who_watching": [each for each in seating.with_role(Role.WATCHES) if each.is_connected],
    }


def _checked_words(command: str, words: str) -> str:
    if not 0 < len(words) <= limits.CHAT_LENGTH:
        raise bad_value(Term(command), words, Message("wanted_chat", length=limits.CHAT_LENGTH))
    return words


def check_say(guest: Guest, words: str) -> str:
    return _checked_words("say", words)


def _deliver(guest: Guest, audience: list[Account], words: str, to: str = "") -> None:
    """`to` is the name of the one listener, if the words are private."""
    guest.pay_extra()
    speaker = guest.player
    remark = Remark(speaker.id, speaker.name, words, to, int(time()))
    line = Message("chat_private" if to else "chat_line", who=speaker.person, words=Chat(words))
    speaker.remember(remark)
    for player in audience:
        if player.listens_to(speaker):
            player.remember(remark)
            guest.pass_on([(player, line)])
            if not player.is_connected:
                guest.absent_listeners.append(player)


def say(guest: Guest, words: str) -> Outcome:
    speaker, room = guest.player, guest.room
    others = [each for each in _connected(guest) if each is not speaker]
    in_lobby = (each for each in others if not each.table_number)
    audience = [each for each in (room.seating.people if room else in_lobby) if each is not speaker]
    _deliver(guest, audience, words)
    if any(each.is_connected for each in audience):
        return saying(Message("chat_sent"))
    if others and not room:
        return saying(Message("chat_all_at_tables"))
    return saying(Message("chat_unheard"))


def check_tell(guest: Guest, typed: str) -> tuple[Account, str]:
    """A name may be several words, so take the longest one that the text starts with."""
    words = typed.split()
    if len(words) < 2:
        raise RefusalError("bad_value", Message("tell_whom"))
    for length in range(min(len(words) - 1, LONGEST_NAME_WORDS), 1, -1):
        player = guest.lobby.roster.named(" ".join(words[:length]))
        if player and len(player.name.split()) == length:  # "Ann a joke" is not for Anna.
            break
    else:
        length = 1
    listener = other_player(guest, "tell", " ".join(words[:length]).rstrip(",:"))
    return listener, _checked_words("tell", " ".join(words[length:]))


def tell(guest: Guest, checked: tuple[Account, str]) -> Outcome:
    listener, words = checked
    _deliver(guest, [listener], words, to=listener.name)
    return saying(Message("chat_sent") if listener.is_connected else _kept_for(listener))


def _kept_for(listener: Account) -> Message:
    return Message("chat_kept", who=listener.person)


def check_reply(guest: Guest, words: str) -> tuple[Account, str]:
    player, known = guest.player, guest.lobby.roster.players
    private = (each.speaker for each in reversed(player.chat) if each.to)
    last = next((id for id in private if id not in (player.id, *player.muted)), None)
    if last not in known:
        raise not_now(Message("nothing_to_reply_to"), Message("tell_whom"))
    return known[last], _checked_words("reply", words)


def reply(guest: Guest, checked: tuple[Account, str]) -> Outcome:
    """The answer names its listener, since another `tell` may have come just before it."""
    listener, words = checked
    _deliver(guest, [listener], words, to=listener.name)
    sent = Message("chat_sent_to", who=listener.person)
    return saying(sent if listener.is_connected else _kept_for(listener))


def chat(guest: Guest, count: int | None) -> Outcome:
    player = guest.player
    remarks = [remark for remark in player.chat if remark.speaker not in player.muted]
    count = count or max(LINES_REPEATED, player.unheard)
    if 0 < player.unheard <= count:
        player.unheard, player.changed = 0, True
    lines = [(*_age_of(remark), _as_said(remark, player)) for remark in remarks[-count:]]
    return Outcome(lines or [Message("no_chat")])


def _as_said(remark: Remark, listener: Account) -> Message:
    who, words = Person(remark.name, remark.speaker == listener.id), Chat(remark.words)
    if not remark.to:
        return Message("chat_earlier", who=who, words=words)
    if who.is_you:
        return Message("chat_earlier_to", who=Person(remark.to), words=words)
    return Message("chat_earlier_private", who=who, words=words)


def _age_of(remark: Remark) -> list[Message]:
    seconds = int(time()) - remark.time if remark.time else 0
    ages = (Message(key, count=seconds // unit) for key, unit in _AGES.items() if seconds >= unit)
    return list(ages)[:1]


def check_mute(guest: Guest, typed: str | None) -> Account | None:
    return other_player(guest, "mute", typed) if typed else None


def mute(guest: Guest, other: Account | None) -> Outcome:
    """Muting again undoes it."""
    target = other.id if other else EVERYONE
    if target in guest.player.muted:
        return unmute(guest, other)
    told = Message("muted", who=other.person) if other else Message("muted_all")
    return _keep_mutes(guest, guest.player.muted | {target}, told)


def check_unmute(guest: Guest, typed: str | None) -> Account | None:
    return other_player(guest, "unmute", typed) if typed else None


def unmute(guest: Guest, other: Account | None) -> Outcome:
    """With no name it undoes the muting of all chat or, failing that, of each person."""
    muted = guest.player.muted
    if other and EVERYONE in muted:
        return _keep_mutes(guest, muted - {other.id}, Message("muted_all"))
    if other:
        return _keep_mutes(guest, muted - {other.id}, Message("unmuted", who=other.person))
    left = muted - {EVERYONE} if EVERYONE in muted else set()
    return _keep_mutes(guest, left, Message("unmuted_all"))


def _keep_mutes(guest: Guest, muted: set[str], told: Message) -> Outcome:
    player = guest.player
    player.muted, player.changed = muted, True
    is_saved = guest.lobby.roster.save_chat(player)
    return saying(told if is_saved else (told, Message("not_saved_at_server")))


def muted_names(guest: Guest) -> list[str]:
    known = guest.lobby.roster.players
    return sorted(known[id].name for id in guest.player.muted if id in known)


def names(guest: Guest) -> list[str]:
    """For Tab: the others at their table, or else all who are connected."""
    room = guest.room
    players = room.seating.people if room else _connected(guest)
    return sorted(each.name for each in players if each is not guest.player)
