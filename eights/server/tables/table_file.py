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
from ...table import COMPUTER_NAMES, Table
from ..accounts.account import Account
from ..accounts.account_files import is_id
from ..accounts.roster import Roster
from . import older_table_file
from .seat_history import UNKNOWN, Occupant, SeatHistory
from .seating import Attendee, Role, Seating, StandIn
from .table_options import OPTIONS, rules_for

KIND = "table"
_YES_OR_NO = ("is_invited", "owns_seat", "was_dealt_in", "missed_moves")


def _without_undo(game: Document) -> Document:
    """A shared table has no undo, and an undo point in a computer's seat would spoil the save."""
    return game | {"undo_points": []}


def write(path: Path, seating: Seating) -> None:
    document: Document = {
        "options": as_text(seating.options),
        "private": seating.is_private,
        "earlier_games": seating.earlier_games,
        "people": [_stored_record(record) for record in seating.records],
    }
    if table := seating.table:
        document |= {
            "hints": table.hints,
            "lineups": [
                {"since": place, "seats": [*map(_stored_occupant, lineup)]}
                for place, lineup in seating.history.lineups.items()
            ],
            "game": _without_undo(saves.to_document(table)),
        }
    files.write(path, documents.encode(document, KIND))


def _stored_record(record: Attendee) -> Document:
    stand_in = record.stand_in and record.stand_in.value
    named = {"player": record.player.id, "role": record.role.value, "stand_in": stand_in}
    return record._asdict() | named


def _stored_occupant(occupant: Occupant) -> Document:
    if isinstance(occupant.who, str):
        return {"computer": occupant.who}
    return {"player": occupant.who.id, "stand_in": occupant.has_stand_in}


def seating_in(document: Document, roster: Roster) -> Seating:
    game = _without_undo(entry(document, "game", dict)) if "game" in document else None
    table = saves.from_document(game) if game is not None else None
    if "people" not in document:
        document = older_table_file.brought_up_to_date(document, table, roster)
    records = [_record(each, table, roster) for each in entry(document, "people", list)]
    seating = Seating(
        _options(document, sum(record.role is Role.PLAYS for record in records)),
        records,
        entry(document, "private", bool),
        entry(document, "earlier_games", int, lambda count: count >= 0),
    )
    owning = sum(record.owns_seat for record in records)
    if len(seating.records) < len(records) or len(seating.seat_owners) < owning:
        raise bad_entry("people")
    if table:
        if not {*table.people} <= seating.seat_owners.keys():
            raise bad_entry("people")
        players = {record.player.id: record.player for record in records}
        seating.use(table, entry(document, "hints", bool), _history(document, table, players))
    return seating


def _record(stored: Any, table: Table | None, roster: Roster) -> Attendee:
    seats = table.seats if table else []
    seat, stand_in = _optional(stored, "seat", int), _optional(stored, "stand_in", str)
    flags = {name: entry(stored, name, bool) for name in _YES_OR_NO}
    if not (0 <= seat < len(seats) if seat is not None else not flags["owns_seat"]):
        raise bad_entry("seat")
    seat_name = seats[seat].stored_name if flags["owns_seat"] else None
    try:
        role, stand_in = Role(stored.get("role")), stand_in and StandIn(stand_in)
    except ValueError:
        raise bad_entry("people") from None
    return Attendee(
        roster.at_table(entry(stored, "player", str, is_id), seat_name),
        role,
        stand_in or None,
        earlier_wins=entry(stored, "earlier_wins", int, lambda count: count >= 0),
        seat=seat,
        was_helped=_optional(stored, "was_helped", bool),
        **flags,
    )


def _optional(stored: Any, key: str, kind: type) -> Any:
    return None if type(stored) is dict and stored.get(key) is None else entry(stored, key, kind)


def _history(document: Document, table: Table, players: dict[str, Account]) -> SeatHistory:
    def occupant(stored: Any) -> Occupant:
        if name := _optional(stored, "computer", str):
            return Occupant(name) if name in COMPUTER_NAMES else UNKNOWN
        if (id := _optional(stored, "player", str)) in players:
            return Occupant(players[id], entry(stored, "stand_in", bool))
        return UNKNOWN

    lineups = {}
    for each in entry(document, "lineups", list):
        since = entry(each, "since", int, lambda place: 0 <= place <= len(table.game.log))
        seats = entry(each, "seats", list, lambda found: len(found) == len(table.seats))
        lineups[since] = tuple(map(occupant, seats))
    if 0 not in lineups:
        raise bad_entry("lineups")
    return SeatHistory((place, lineups[place]) for place in sorted(lineups))


def _options(document: Document, players: int) -> Values:
    options = options_in(document, "options", OPTIONS)
    try:
        if players <= rules_for(options, min(players, PLAYERS[-1])).players:
            return options
    except RefusalError:
        raise bad_entry("options") from None
    raise bad_entry("people")
