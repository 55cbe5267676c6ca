"""A guest's commands: the game's own, those of the lobby, and what differs at a table."""

from collections.abc import Iterable

from ...messages import Line, Term
from ...play.command import Command, Cost, Kind, Takes, always, asking, command
from ...play.commands import games
from ...play.commands.all_commands import COMMANDS
from ...play.requests import SaveName
from . import chat_commands as chat
from . import game_commands as game
from . import host_commands as host
from . import lobby_commands as lobby
from . import table_commands as tables
from . import table_listings
from .guest import Guest, GuestCommands
from .table_options import OPTIONS

QUESTION, OTHER_GAME, OTHER = Kind.QUESTION, Kind.OTHER_GAME, Kind.OTHER
DISK = Cost.DISK


def _unsaved(guest: Guest, checked: object) -> Line | None:
    return games.unsaved_question(guest)


def _refused_at_a_table(own: Command[Guest]) -> Command[Guest]:
    """Refuse a command that leads to another game, unless it only lists the saved games."""

    def check(guest: Guest, argument: object) -> object:
        if argument not in (SaveName(), Term("all")):
            tables.check_not_at_table(guest)
        return own.check(guest, argument)

    return own._replace(check=check)


def _by_name(commands: Iterable[Command[Guest]]) -> dict[str, Command[Guest]]:
    return {each.name: each for each in commands}


_OWN = [each for each in COMMANDS.values() if each.name != "files"]
_ANYWHERE: list[Command[Guest]] = [
    command("help", always, game.help_, QUESTION, Takes.HELP, terms=COMMANDS["help"].terms),
    command(
        "set", game.check_set, game.set_, OTHER, Takes.OPTIONS,
        cost=DISK, offer=game.offer_set, options={**COMMANDS["set"].options, **OPTIONS},
    ),
    command(
        "delete", game.check_delete, game.delete, OTHER, Takes.SAVE_NAME,
        cost=DISK, confirmation=game.delete_question, names=COMMANDS["delete"].names,
    ),
    command("leave", game.check_leave, game.leave, confirmation=game.leave_question),
    command(
        "quit", always, games.quit_playing,
        cost=DISK, confirmation=_unsaved, offer=asking("offer_quit"),
    ),
    command(
        "host", lobby.check_host, lobby.host, OTHER_GAME, Takes.OPTIONS,
        confirmation=_unsaved, options=lobby.HOST_OPTIONS,
    ),
    command("tables", always, table_listings.tables, QUESTION),
    command(
        "join", lobby.check_join, lobby.join, OTHER_GAME, Takes.WHO,
        cost=DISK, confirmation=_unsaved, offer=asking("offer_join"), names=chat.names,
    ),
    command(
        "watch", lobby.check_watch, lobby.watch, OTHER_GAME, Takes.WHO,
        confirmation=_unsaved, names=chat.names,
    ),
    command("start", tables.check_start, tables.start, confirmation=tables.deal_question),
    command("away", tables.check_plays, tables.away, offer=asking("offer_away")),
    command("back", tables.check_plays, tables.back, offer=asking("offer_back")),
    command("standin", tables.check_standin, tables.standin, OTHER, Takes.PLAYER, names=chat.names),
    command(
        "kick", host.check_kick, host.kick, OTHER, Takes.PLAYER,
        confirmation=host.kick_question, names=chat.names,
    ),
    command("allow", host.check_allow, host.allow, OTHER, Takes.PLAYER, names=host.names_to_allow),
    command("lock", tables.check_hosts, host.lock),
    command("unlock", tables.check_hosts, host.unlock),
    command("who", always, chat.who, QUESTION),
    command("say", chat.check_say, chat.say, OTHER, Takes.TEXT),
    command("tell", chat.check_tell, chat.tell, OTHER, Takes.TEXT, names=chat.names),
    command("reply", chat.check_reply, chat.reply, OTHER, Takes.TEXT),
    command("chat", always, chat.chat, QUESTION, Takes.NUMBER),
    command("mute", chat.check_mute, chat.mute, OTHER, Takes.PLAYER, cost=DISK, names=chat.names),
    command(
        "unmute", chat.check_unmute, chat.unmute, OTHER, Takes.PLAYER,
        cost=DISK, names=chat.muted_names,
    ),
]  # fmt: skip
_ONLY_AT_A_TABLE: list[Command[Guest]] = [
    *(_refused_at_a_table(each) for each in _OWN if each.kind is OTHER_GAME),
    command("rules", always, game.tell_rules, QUESTION, Takes.TOPIC, terms=COMMANDS["rules"].terms),
    command(
        "save", game.check_at_table, game.save_table, OTHER, Takes.SAVE_NAME,
        cost=DISK, names=COMMANDS["save"].names,
    ),
    command("leave", game.check_at_table, game.leave_table),
    command("quit", game.check_at_table, game.quit_table, cost=DISK, offer=asking("offer_quit")),
    command("score", game.check_score, game.score, QUESTION),
    command(
        "host", host.check_hand_over, host.hand_over, OTHER, Takes.PLAYER,
        terms=["private"], names=chat.names,
    ),
    *(
        command(
            name, tables.check_rematch, tables.start, OTHER_GAME, Takes.OPTIONS,
            confirmation=tables.deal_question, offer=asking("offer_new"), options=OPTIONS,
        )
        for name in ("new", "rematch")
    ),
]  # fmt: skip
GUEST_COMMANDS = GuestCommands(
    away_from_tables=_by_name([*_OWN, *_ANYWHERE]),
    at_a_table=_by_name([*_OWN, *_ANYWHERE, *_ONLY_AT_A_TABLE]),
)
