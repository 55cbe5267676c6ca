"""Converts a table's file of formats 1 to 3, which keep people in several lists, to format 4."""

from typing import Any

from ...engine.events import Draw, Pass, Penalty, Play
from ...storage.documents import Document, entry, options_in
from ...storage.errors import bad_entry
from ...table import Table
from ..accounts.account_files import is_id
from ..accounts.roster import Roster
from .table_options import OPTIONS

_LATER_LISTS = ("onlookers", "kicked", "waiting", "computer_moves", "played_for")
"""Format 1 had none of these."""


def brought_up_to_date(document: Document, table: Table | None, roster: Roster) -> Document:
    document = {name: [] for name in _LATER_LISTS} | document
    hints = document.get("hints", options_in(document, "options", OPTIONS).get("hints")) is True
    people = _people(document, table, roster, hints)
    return {
        "options": document["options"],
        "private": False,
        "earlier_games": 0,
        "people": people,
        "hints": hints,
        "lineups": _lineups(document, table, people) if table else [],
    }


def _people(document: Document, table: Table | None, roster: Roster, hints: bool) -> list[Document]:
    seated = entry(document, "seated", list, lambda ids: _are_ids([*filter(None, ids)]))
    if len(seated) > (len(table.seats) if table else 0):
        raise bad_entry("seated")
    members, onlookers, waiting, kicked, played_for = (
        entry(document, key, list, _are_ids)
        for key in ("members", "onlookers", "waiting", "kicked", "played_for")
    )
    seats = _lost_seats(document, table, roster) | {id: n for n, id in enumerate(seated) if id}
    roles = dict.fromkeys(members, "plays")
    for id in onlookers:
        roles.setdefault(id, "waits" if id in waiting else "watches")
    for id in [*kicked, *seats]:
        roles.setdefault(id, "barred" if id in kicked else "elsewhere")
    stood_in = [id for id in members if table and id in seated and table.seats[seats[id]].level]
    return [
        {
            "player": id,
            "role": role,
            "stand_in": "awaited" if id in stood_in else None,
            "is_invited": False,
            "earlier_wins": 0,
            "seat": seats.get(id),
            "owns_seat": id in seated,
            "was_dealt_in": id in seated,  # These files do not tell latecomers apart.
            "was_helped": None if hints and id in seats else False,
            "missed_moves": id in played_for,
        }
        for id, role in roles.items()
    ]


def _lost_seats(document: Document, table: Table | None, roster: Roster) -> dict[str, int]:
    """Formats 1 and 2 have no list of them, but there a lost seat still has its owner's name."""
    if "former_seats" in document or not table:
        return dict(entry({"former_seats": {}} | document, "former_seats", dict))
    lost = [seat for seat, id in enumerate(document["seated"]) if not id]
    owners = {seat: roster.named(table.seats[seat].stored_name) for seat in lost}
    return {owner.id: seat for seat, owner in owners.items() if owner}


def _lineups(document: Document, table: Table, people: list[Document]) -> list[Document]:
    """Who made each move, as far as the list of the computers' moves can tell."""
    by_computers = entry(document, "computer_moves", list)
    has_played: set[int] = set()

    def occupant(seat: int, is_computers: bool) -> Document:
        holders = [each for each in people if each["seat"] == seat]
        if not holders:
            return {"computer": table.seats[seat].stored_name}
        # A computer's move may be from before a latecomer came, or after a seat was lost.
        is_stand_in = seat in has_played and holders[0]["owns_seat"]
        if len(holders) > 1 or (is_computers and not is_stand_in):
            return {"computer": ""}
        return {"player": holders[0]["player"], "stand_in": is_computers}

    moves = []
    for place, event in enumerate(table.game.log):
        if isinstance(event, Play | Draw | Pass | Penalty):
            moves.append((place, event.seat, occupant(event.seat, place in by_computers)))
            if place not in by_computers:
                has_played.add(event.seat)
    first = {seat: mover for _, seat, mover in reversed(moves)}
    seats = [first.get(seat) or occupant(seat, False) for seat in range(len(table.seats))]
    lineups = [{"since": 0, "seats": seats}]
    for place, seat, mover in moves:
        if seats[seat] != mover:
            seats = [*seats[:seat], mover, *seats[seat + 1 :]]
            lineups.append({"since": place, "seats": seats})
    return lineups


def _are_ids(ids: list[Any]) -> bool:
    return all(map(is_id, ids)) and len(set(ids)) == len(ids)
