"""The save format: a table as rules, a seed, seats and moves."""

from pathlib import Path
from typing import Any

from .. import options
from ..engine import Game, Move, Rules
from ..narration import games as say
from ..players.levels import LEVELS
from ..refusal import RefusalError
from ..table import Seat, Table
from . import files
from .files import ContentError, Document, entry

KIND = "save"


def to_document(table: Table) -> Document:
    game = table.game
    return {
        "id": table.id,
        "rules": options.options_of(game.rules),
        "seed": str(game.seed),  # Many JSON tools would round so long a number.
        "seats": [{"name": seat.name, "player": seat.level or "human"} for seat in table.seats],
        "over": game.over,
        "undos": table.undos,
        "undo_points": table.undo_points,
        "moves": game.record,
    }


def from_document(document: Document) -> Table:
    """Replays every move through the engine, so nothing impossible gets in."""
    rules = options.rules_from(options_in(document, "rules", options.RULE_OPTIONS))
    game = Game(rules, int(_read(document, "seed", options.NEW_GAME["seed"])))
    people = _seats(document, rules)
    turns = []
    for number, notation in enumerate(entry(document, "moves", list), 1):
        turns.append(game.turn)
        try:
            game.apply(Move.parse(notation if isinstance(notation, str) else ""))
        except ValueError:
            raise ContentError(say.bad_move(number)) from None

    def are_undo_points(points: list[Any]) -> bool:
        in_hand = range(game.moves_before_hand, 0 if game.over else len(turns))
        own = (type(at) is int and at in in_hand and not people[turns[at]].level for at in points)
        return all(own) and points == sorted(set(points))

    table = Table(game, people)
    table.id = entry(document, "id", str, lambda text: text.isalnum() and len(text) <= 64)
    table.undo_points = entry(document, "undo_points", list, are_undo_points)
    table.undos = entry(document, "undos", int, lambda undos: 0 <= undos < 10**9)
    return table


def _read(document: Document, key: str, option: options.Option) -> str:
    return str(option.read(entry(document, key, str, option.read)))


def options_in(document: Document, key: str, known: dict[str, options.Option]) -> dict[str, str]:
    values = entry(document, key, dict, lambda found: all(type(v) is str for v in found.values()))
    try:
        return options.tidy(values, known)
    except RefusalError:
        raise ContentError(say.bad_field(key)) from None


def _seats(document: Document, rules: Rules) -> list[Seat]:
    seats = []
    for seat in entry(document, "seats", list, lambda seats: len(seats) == rules.players):
        name = _read(seat, "name", options.PREFERENCES["name"])
        player = entry(seat, "player", str, lambda player: player in ("human", *LEVELS))
        seats.append(Seat(name, None if player == "human" else player))
    if all(seat.level for seat in seats):
        raise ContentError(say.bad_field("seats"))
    return seats


class ChangedError(Exception):
    """Another program has written the file since we last did."""


class SaveFile:
    """A save on disk, and what it held when we last read or wrote it."""

    def __init__(self, path: Path, lock: Path | None = None, name: str | None = None) -> None:
        self.path, self.name = path, name
        """`name` is what `load` knows it by. A file given with --save has none."""
        self._lock = lock or path.parent / f".{path.name}.lock"
        self._known: bytes | None = None

    def peek(self) -> Document:
        """The entries, unchecked. Empty if there is no file."""
        data = files.read(self.path)
        with files.reading(self.path):
            return {} if data is None else files.decode(data, KIND)

    def load(self) -> Table | None:
        data = files.read(self.path)
        if data is None:
            return None
        with files.reading(self.path):
            table = from_document(files.decode(data, KIND))
        self._known = data
        return table

    def has_changed(self) -> bool:
        return files.read(self.path) not in (None, self._known)

    def store(self, table: Table, kept: str, replace: bool = False) -> None:
        data = files.encode({"kept": kept} | to_document(table), KIND)
        with files.locked(self.path, self._lock):
            if not replace and self.has_changed():
                raise ChangedError
            files.write(self.path, data)
        self._known = data
