"""The save format: a table as rules, a seed, seats and moves."""

from datetime import date
from typing import Any, NamedTuple

from ..engine import Game, Move, Rules, Setup
from ..messages import Message, RefusalError
from ..options import definitions as options
from ..options.rule_options import resolved_options, rules_from
from ..players.levels import LEVELS
from ..table import Seat, Table
from .documents import Document, entry, option_in, options_in
from .errors import ContentError, bad_entry


def to_document(table: Table) -> Document:
    game = table.game
    return {
        "id": table.id,
        "rules": options.as_text(resolved_options(game.rules)),
        "seed": str(game.seed),  # Many JSON tools would round so long a number.
        **({"setup": str(game.setup)} if game.setup else {}),
        "seats": [
            {"name": seat.stored_name, "player": seat.level or "human"} for seat in table.seats
        ],
        "over": table.over,
        "standing": _standing(table),
        "undos": table.undos,
        **({} if table.helped is None else {"helped": table.helped}),
        **({"resigned": True} if table.resigned else {}),
        **({"untouched": True} if table.untouched else {}),
        **({"daily": str(table.daily), "practice": table.practice} if table.daily else {}),
        **({"usual_game": options.as_text(table.usual_game)} if table.usual_game else {}),
        **({"par": list(table.par)} if table.par else {}),
        **({"set_since": sorted(table.set_since)} if table.set_since else {}),
        "undo_points": table.undo_points,
        "moves": game.record,
    }


def _standing(table: Table) -> Document:
    game = table.game
    counts = list(game.position.board.counts)
    return {"hand": game.hand_number, "scores": list(game.scores), "counts": counts}


class Summary(NamedTuple):
    """What a list of saves tells of a game."""

    id: str
    rules: Rules
    seats: list[Seat]
    over: bool
    hand: int
    scores: list[int]
    counts: list[int]


def summary_of(document: Document) -> Summary:
    """Read it without replaying the moves. Only a save from before format 3 needs them."""
    if "standing" not in document:
        document = to_document(from_document(document))
    rules, standing = _new_game(document).rules, entry(document, "standing", dict)

    def is_for_each_seat(numbers: list[Any]) -> bool:
        return [type(number) for number in numbers] == [int] * rules.players

    return Summary(
        entry(document, "id", str),
        rules,
        _seats(document, rules),
        entry(document, "over", bool),
        entry(standing, "hand", int),
        entry(standing, "scores", list, is_for_each_seat),
        entry(standing, "counts", list, is_for_each_seat),
    )


def from_document(document: Document) -> Table:
    """Rebuild a table by replaying its moves, so that an impossible save is refused."""
    game = _new_game(document)
    seats, turns = _seats(document, game.rules), []
    for number, notation in enumerate(entry(document, "moves", list), 1):
        turns.append(game.turn)
        try:
            game.apply(Move.parse(notation if isinstance(notation, str) else ""))
        except ValueError:
            raise ContentError(Message("cause_bad_move", number=number)) from None

    def are_undo_points(points: list[Any]) -> bool:
        in_hand = range(game.moves_before(game.hand_number), 0 if game.over else len(turns))
        own = (type(at) is int and at in in_hand and not seats[turns[at]].level for at in points)
        return all(own) and points == sorted(set(points))

    table = Table(game, seats)
    table.id = entry(document, "id", str, lambda text: text.isalnum() and len(text) <= 64)
    table.undo_points = entry(document, "undo_points", list, are_undo_points)
    table.undos = entry(document, "undos", int, lambda undos: 0 <= undos < 10**9)
    _read_optional_entries(document, table)
    return table


def _read_optional_entries(document: Document, table: Table) -> None:
    def is_par(scores: list[Any]) -> bool:
        in_range = (type(score) is int and 0 <= score < 10**9 for score in scores)
        return len(scores) == len(table.seats) and all(in_range)

    def are_names(names: list[Any]) -> bool:
        return all(type(name) is str for name in names)

    is_alone = len(table.people) == 1
    table.helped = True if table.undos else None
    if "helped" in document:
        table.helped = entry(document, "helped", bool)
    if "resigned" in document:
        table.resigned = entry(document, "resigned", bool, lambda _: is_alone)
    if "daily" in document:
        day = entry(document, "daily", str, lambda _: is_alone and len(table.seats) == 2)
        try:
            table.daily = date.fromisoformat(day)
        except ValueError:
            raise bad_entry("daily") from None
        table.practice = table.daily != date.today()  # Format 3 counted a game only on its day.
    if "practice" in document:
        table.practice = entry(document, "practice", bool)
    if "usual_game" in document:
        table.usual_game = options_in(document, "usual_game", options.NEXT_GAME | options.PEOPLE)
    if "untouched" in document:
        table.untouched = entry(document, "untouched", bool)
    if "par" in document:
        table.par = tuple(entry(document, "par", list, is_par))
    if "set_since" in document:
        table.set_since = set(entry(document, "set_since", list, are_names))


def _new_game(document: Document) -> Game:
    try:
        rules = rules_from(options_in(document, "rules", options.RULE_OPTIONS))
    except RefusalError:
        raise bad_entry("rules") from None
    seed = option_in(document, "seed", options.SEED)
    if "setup" not in document:
        return Game(rules, seed)
    try:
        return Game(rules, seed, setup=Setup.parse(entry(document, "setup", str)))
    except ValueError:
        raise bad_entry("setup") from None


def _seats(document: Document, rules: Rules) -> list[Seat]:
    seats = []
    stored = entry(document, "seats", list, lambda seats: len(seats) == rules.players)
    for number, seat in enumerate(stored, 1):
        name = option_in(seat, "name", options.NAME)
        name = number if name == Seat(number).stored_name else name
        player = entry(seat, "player", str, lambda player: player in ("human", *LEVELS))
        seats.append(Seat(name, None if player == "human" else player))
    if all(seat.level for seat in seats):
        raise bad_entry("seats")
    return seats
