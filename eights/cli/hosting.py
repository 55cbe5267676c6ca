"""`eights serve` and `eights invite`. Only serving needs asyncssh, so only it imports that."""

import sys
from collections.abc import Collection
from pathlib import Path

from ..frontends.printer import Printer
from ..messages import Listed, Message, RefusalError, Typed
from ..options.definitions import Values
from ..options.settings import Settings
from ..server import address
from ..server.accounts import invitations, names
from ..server.accounts.invitations import Invitation
from ..server.accounts.roster import Roster
from ..storage import files
from ..storage.errors import cannot_open, writing
from ..storage.profile import home_folder


def _server_folder() -> Path:
    folder = home_folder() / "server"
    # On Windows, 0o700 from an elevated prompt would lock out the same user's ordinary one.
    mode = 0o777 if sys.platform == "win32" else 0o700
    with writing(folder):
        folder.mkdir(mode=mode, parents=True, exist_ok=True)
    return folder


def serve(values: Values, flags: Collection[str], printer: Printer) -> None:
    keys = Path(values["authorized-keys"]) if "authorized-keys" in values else None
    if keys and "open" in flags:
        raise RefusalError("bad_value", Message("not_both", one="open", other="authorized-keys"))
    if (for_web := values.keys() & {"web-port", "web-address"}) and "web" not in flags:
        raise RefusalError("bad_value", Message("only_with_web", option=min(for_web)))
    if keys and files.read(keys) is None:
        raise cannot_open(keys, Message("cause_no_such_path"))
    from ..server.running import Web, run

    folder = _server_folder()
    keys = None if "open" in flags else keys or folder / "authorized_keys"
    host, port = values.get("listen", "127.0.0.1"), values.get("port", address.DEFAULT_PORT)
    web = Web(values.get("web-port", address.DEFAULT_WEB_PORT), values.get("web-address"))
    run(folder, host, port, keys, web if "web" in flags else None, printer)


def invite(values: Values, flags: Collection[str], printer: Printer) -> None:
    if ("name" in values) + ("revoke" in values) + ("list" in flags) != 1:
        raise RefusalError("bad_value", Message("invite_one_thing"))
    if "name" in values:
        name = names.capitalised(names.checked(values["name"]))
        name = names.checked(name)  # A capital can be two letters.
        _invite(name, values.get("language", ""), printer)
    elif "revoke" in values:
        printer.tell([_revoke(values["revoke"])])
    elif invited := invitations.in_force(invitations.read(_server_folder())):
        printer.tell([Message("invitations", people=Listed(sorted(each.name for each in invited)))])
    else:
        printer.tell([Message("no_invitations")])


def _invite(name: str, language: str, printer: Printer) -> None:
    folder = _server_folder()
    with invitations.changing(folder) as invited:
        roster = Roster(folder, lambda line: printer.complain([line]), printer.language)
        roster.reserve(invitations.in_force(invited))
        id = _own_id(name, invited, roster)
        had_code = id in invited and invited[id].hash
        if not (had_code or roster.is_free(name, id)):
            raise names.taken(name)
        language = language or (invited[id].language if id in invited else "")
        invited[id], code = invitations.new_invitation(name, id, language)
    known = address.read(folder)
    command = (known or address.likely()).ssh_command(invited[id].user_name)
    password = Message("invitation_code", code=code)
    link = known.link(invited[id].user_name, code) if known and known.page else ""
    by_link = [Message("invitation_link", link=link)] if link else []
    if language:
        printer.tell([Message("tell_friend", name=name)])
        for_friend = Printer(Settings(language=language))
        for_friend.tell([Message("invitation_command", command=command), password, *by_link])
    else:
        printer.tell([Message("invited", name=name, command=command), password, *by_link])
    notes = [
        Message("code_shown_once"),
        *([Message("old_code_void")] if had_code else []),
        *(known.warnings if known else [Message("serve_first")]),
    ]
    printer.tell(notes)


def _own_id(name: str, invited: dict[str, Invitation], roster: Roster) -> str:
    """The id of the player who was invited under exactly this name, or else a new id."""
    # If the invitations were lost, a name that fits its player's id still shows whose it is.
    owners = {
        id: player.name
        for id, player in roster.players.items()
        if id == invitations.older_id(player.name)
    } | {id: each.name for id, each in invited.items()}
    for id, owner in owners.items():
        if names.spelling(owner) == names.spelling(name):
            return id
    if invitations.player_id(name) in owners:
        raise names.taken(name)
    return invitations.player_id(name)


def _revoke(typed: str) -> Message:
    with invitations.changing(_server_folder()) as invited:
        for each in invitations.in_force(invited):
            if names.spelling(typed) == names.spelling(each.name) or typed == each.user_name:
                invited[each.id] = each._replace(hash="")
                return Message("revoked", name=each.name)
        raise RefusalError("bad_value", Message("no_such_invitation", typed=Typed(typed)))
