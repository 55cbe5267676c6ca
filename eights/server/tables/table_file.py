"""A shared table on disk."""

from pathlib import Path
from typing import Any

from ...engine.rules import PLAYERS
from ...messages import RefusalError
from ...options.definitions import Values, as_text
from ...storage import documents, files
from ...storage import save_format as saves
from ...storage.documents import Document, entry, options_in
from ...storage.errors import bad_entry
from ...table import Table
from ..accounts.account_files import is_id
from ..accounts.roster import Roster
from .seating import Attendee, Role, Seating, StandIn
from .table_options import OPTIONS, rules_for

KIND = "table"
_NOT_IN_OLDER_FILES: Document = {
    "onlookers": [],
    "kicked": [],
    "waiting": [],
    "computer_moves": [],
    "played_for": [],
}


def _without_undo(game: Document) -> Document:
    """A shared table has no undo, and an undo point in a computer's seat would spoil the save."""
    return game | {"undo_points": []}


def write(path: Path, seating: Seating) -> None:
    owners = seating.owners
    ever_owned = 1 + max(
        (each.seat for each in seating.records if each.seat is not None), default=-1
    )
    document: Document = {
        "options": as_text(seating.options),
        "members": [player.id for player in seating.members],
        "onlookers": [player.id for player in seating.onlookers],
        "waiting": [player.id for player in seating.waiting],
        "former_seats": {
            r.player.id: r.seat for r in seating.records if r.seat is not None and not r.owns_seat
        },
        "computer_moves": sorted(seating.computer_moves),
        "played_for": sorted(each.player.id for each in seating.records if each.missed_moves),
        "kicked": sorted(player.id for player in seating.barred),
        "seated": [owners[seat].id if seat in owners else None for seat in range(ever_owned)],
    }
    if table := seating.table:
        document |= {"hints": table.hints, "game": _without_undo(saves.to_document(table))}
    files.write(path, documents.encode(document, KIND))


def seating_in(document: Document, roster: Roster) -> Seating:
    document = _NOT_IN_OLDER_FILES | document
    members, onlookers, kicked = (_ids(document, key) for key in ("members", "onlookers", "kicked"))
    seated = entry(document, "seated", list, lambda ids: _are_ids([*filter(None, ids)]))
    options = _options(document, len(members))
    table = saves.from_document(_without_undo(entry(document, "game", dict))) if seated else None
    if table and (len(seated) > len(table.seats) or table.people[-1] >= len(seated)):
        raise bad_entry("seated")
    seats = dict(zip(seated, table.seats if table else [], strict=False))
    former = _former_seats(document, table, roster) if table else {}
    waiting, played_for = _ids(document, "waiting"), _ids(document, "played_for")
    roles = dict.fromkeys(members, Role.PLAYS)
    for id in onlookers:
        roles.setdefault(id, Role.WAITS if id in waiting else Role.WATCHES)
    for id in filter(None, [*kicked, *seated, *former]):
        roles.setdefault(id, Role.BARRED if id in kicked else Role.ELSEWHERE)
    records = [
        Attendee(
            roster.at_table(id, seats[id].stored_name if id in seats else None),
            role,
            seat=seated.index(id) if id in seated else former.get(id),
            owns_seat=id in seated,
            stand_in=StandIn.AWAITED if id in members and id in seats and seats[id].level else None,
            missed_moves=id in played_for,
        )
        for id, role in roles.items()
    ]
    seating = Seating(options, records)
    if table:
        seating.use(table, document.get("hints", options.get("hints")) is True)
        places = entry(document, "computer_moves", list, lambda found: {*map(type, found)} <= {int})
        seating.computer_moves = set(places)
    return seating


def _former_seats(document: Document, table: Table, roster: Roster) -> dict[str, int]:
    """An older file has no list of them, but there a lost seat still bears its owner's name."""
    if "former_seats" in document:
        return dict(entry(document, "former_seats", dict, _are_seats_by_id))
    lost = [seat for seat, id in enumerate(document["seated"]) if not id]
    owners = {seat: roster.named(table.seats[seat].stored_name) for seat in lost}
    return {owner.id: seat for seat, owner in owners.items() if owner}


def _are_seats_by_id(seats: dict[Any, Any]) -> bool:
    return all(is_id(id) and type(seat) is int for id, seat in seats.items())


def _are_ids(ids: list[Any]) -> bool:
    return all(map(is_id, ids)) and len(set(ids)) == len(ids)


def _ids(document: Document, key: str) -> list[str]:
    return list(entry(document, key, list, _are_ids))


def _options(document: Document, members: int) -> Values:
    options = options_in(document, "options", OPTIONS)
    try:
        if members <= rules_for(options, min(members, PLAYERS[-1])).players:
            return options
    except RefusalError:
        raise bad_entry("options") from None
    raise bad_entry("members")
