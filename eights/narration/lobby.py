"""The server: what its host is told, and what players hear around their games."""

from collections.abc import Mapping, Sequence

from ..engine import Rules
from ..refusal import RefusalError
from .refusals import not_now
from .rules import goal
from .words import Quotation, counted, listed, printable, quoted

NEEDS_EXTRA = 'Serving needs asyncssh. From the eights source folder, run: pip install ".[ssh]"'
OPEN_OR_KEYS = "Give --open or --authorized-keys, not both."
ALREADY_SERVING = "Another eights serve is using these files. Stop it, or set EIGHTS_HOME."
ONLY_THIS_COMPUTER = "Only this computer can connect. To let others in, add --listen 0.0.0.0."
ANY_KEY = "Anyone with an SSH key may join."
STOP_HINT = "Press Control C to stop. Tables are kept."
UNKNOWN_ADDRESS = "that address is not known"
BAD_HOST_KEY = "it is not a private key"

ONLY_THE_GAME = "This server only plays Crazy Eights. Connect without a command."
SERVER_FULL = "This server has no room for new players."
REPLACED = "You have connected again elsewhere, so this connection is closing."
CHOICES = "Type new to play alone, host to open a table, or tables to find one."
FROM_SOLO_GAME = "To play with others, type host or tables."
NO_TABLES = "There are no tables. Type host to open one."
CANNOT_SAVE = "The server cannot save this table."
LEFT_TABLE = "You have left the table."
HINTS_ALLOWED = "Hints are allowed."
NOBODY_HEARS = "Nobody else is here."
SENT = "Sent."
NAME_WANTED = "one word of up to 20 Latin letters and digits, starting with a letter"
CHAT_WANTED = "up to 200 characters to say"

HELP = {
    "host": [
        "Host opens a table. Add options as for new, such as host rules table level expert.",
        "Add the word hints to allow hints.",
    ],
    "tables": ["Tables lists the tables and who is at them."],
    "join": ["Join and a table's number, or the name of someone at it, takes a seat there."],
    "start": ["Start deals the game at the table you host. Computers fill empty seats."],
    "who": ["Who tells who is at your table, and who else is connected."],
    "say": ["Say and some words speaks to your table, or from the lobby to all not at a table."],
    "mute": ["Mute silences all chat, and mute with a name one person. The same again undoes it."],
    "standin": ["Standin and a name lets a computer play for someone until they return."],
}


def listening(address: str, port: int, fingerprint: str, reachable_as: str) -> list[str]:
    return [
        f"Serving Crazy Eights on {printable(address)}, port {port}.",
        f"The host key fingerprint is {fingerprint}",
        f"Friends type, with their own name: ssh -p {port} name@{printable(reachable_as)}",
    ]


def admitting(path: object, has_keys: bool) -> str:
    file = printable(str(path))
    if has_keys:
        return f"The keys listed in {file} may join."
    return f"Nobody can join until their public key is a line of {file}"


def cannot_listen(address: str, port: int, cause: str) -> RefusalError:
    trouble = f"Cannot listen on {printable(address)}, port {port}: {cause.lower()}."
    return RefusalError("file", f"{trouble} Try another --listen or --port.")


def welcome(name: str) -> str:
    return f"Crazy Eights. Welcome, {name}."


def table_listing(
    number: int, names: Sequence[str], rules: Rules, values: Mapping[str, str], free: int | None
) -> str:
    """`free` is None once play has begun."""
    state = "Playing" if free is None else f"Room for {free}" if free else "Full"
    extras = sorted(rules.house)
    extras += [] if values["level"] == "standard" else [f"{values['level']} computers"]
    extras += ["hints"] if values.get("hints") == "on" else []
    game = f"Rules {rules.name}, {goal(rules)}" + (f", with {listed(extras)}" if extras else "")
    return f"Table {number}: {listed(names)}. {state}. {game}."


def more_tables(count: int) -> str:
    return f"And {count} more. Type join and a friend's name."


def hosting(number: int) -> str:
    return f"You host table {number}. Type start when your friends have joined."


def waiting_for(number: int, host: str) -> str:
    return f"You are at table {number}. {host} will start the game."


def opened(name: str, number: int) -> str:
    return f"{name} has opened a table. To sit there, type join {number}."


def joined(name: str) -> str:
    return f"{name} has joined the table."


def left(name: str, playing: bool) -> str:
    return f"{name} has left the table." + (" A computer takes over." if playing else "")


def now_hosts(name: str) -> str:
    return f"{name} is now the host."


def dropped(name: str, playing: bool) -> str:
    offer = f" To let a computer play meanwhile, type standin {name}." if playing else ""
    return f"{name} has disconnected.{offer}"


def returned(name: str) -> str:
    return f"{name} is back."


def standing_in(name: str) -> str:
    return f"A computer plays for {name} until they return."


def who(present: Sequence[str], absent: Sequence[str], others: Sequence[str]) -> list[str]:
    lines = [f"At your table: {listed(present)}."] if present else []
    lines += [f"Away: {listed(absent)}."] if absent else []
    named = [*others[:10], *([counted(len(others) - 10, "other")] if others[10:] else [])]
    return [*lines, f"Also connected: {listed(named)}." if others else "Nobody else is connected."]


def chat(name: str, text: str) -> Quotation:
    unquoted = printable(text).translate(dict.fromkeys(map(ord, '"\u201c\u201d\uff02'), "'"))
    return Quotation(f'{name} says, "{unquoted}"')


def muted(name: str | None, is_muted: bool) -> str:
    return f"{name or 'All chat'} is {'muted' if is_muted else 'no longer muted'}."


def at_a_table() -> RefusalError:
    return not_now("You are at a table. Type leave first, and a computer takes your seat.")


def not_at_a_table() -> RefusalError:
    return not_now("You are not at a table. Type host or tables.")


def not_started() -> RefusalError:
    return not_now("The game has not started. The host types start.")


def already_playing() -> RefusalError:
    return not_now("That table's game is under way. Type tables, or status.")


def table_full() -> RefusalError:
    return not_now("That table is full. Type tables, or host.")


def too_many_tables() -> RefusalError:
    return not_now("This server has no room for more tables. Type tables to join one.")


def only_the_host(host: str) -> RefusalError:
    return not_now(f"{host} is the host. Use say to ask them to start.")


def nobody_away() -> RefusalError:
    return not_now("No such player's seat is waiting. Type who.")


def typed_too_soon() -> RefusalError:
    return not_now("That move came before this news and was not made. Type it again.")


def no_open_table() -> RefusalError:
    return not_now("No table is open. Type host, or wait to hear of one.")


def which_table() -> RefusalError:
    return RefusalError("ambiguous", "Which table? Type tables, then join and a number.")


def no_such_table(typed: str) -> RefusalError:
    return RefusalError("unknown", f"No table goes by {quoted(typed)}. Type tables for a list.")


def no_such_player(typed: str) -> RefusalError:
    return RefusalError("unknown", f"Nobody here is called {quoted(typed)}. Type who for a list.")


def name_taken(name: str) -> RefusalError:
    return RefusalError("bad_value", f"The name {name} is taken. Choose another.")
