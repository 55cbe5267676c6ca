"""The stats file: what it holds, and how a game is added to it."""

from collections.abc import Callable
from datetime import date
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from ..engine import RULE_SETS
from ..engine.scoring import lead
from ..messages import Line
from ..players.levels import LEVELS
from ..table import MIXED, Table
from .documents import Document, entry
from .errors import bad_entry
from .records import SharedFile

PEOPLE = "people"
KINDS_OF_GAME = [f"{rules} {level}" for rules in RULE_SETS for level in (*LEVELS, MIXED, PEOPLE)]
COUNTERS = (
    "games", "games_won", "wins_alone", "wins_helped", "wins_with_undo",
    "hands", "hands_won", "streak", "best_streak",
)  # fmt: skip
LOST, ALONE, HELPED, UNKNOWN = ENDINGS = ("lost", "alone", "helped", "unknown")
"""A game is lost, or won without help, with it, or with no record of which."""
RECENT_GAMES = 10
LARGEST_NUMBER = 10**12


class Stats(NamedTuple):
    """The entries of the file, which docs/saves.md describes."""

    results: dict[str, dict[str, int]]
    recent: list[str]
    daily: dict[str, Document]
    dealt: dict[str, bool]
    helped: list[str]
    counted: list[str]


class StatsFile:
    def __init__(self, folder: Path) -> None:
        blank = Stats({}, [], {}, {}, [], [])
        self._file = SharedFile(
            folder / "stats.json", lambda found: stats_in(found)._asdict(), blank._asdict()
        )

    def read(self, notices: list[Line]) -> Stats:
        return Stats(**self._file.read(notices))

    def update(self, change: Callable[[Stats], Stats], notices: list[Line]) -> None:
        self._file.update(lambda old: change(Stats(**old))._asdict(), notices)


def with_deal(stats: Stats, table: Table) -> Stats:
    """Record the first deal of a daily game, and whether it counts or is practice."""
    return stats._replace(dealt={str(table.daily): not table.practice} | stats.dealt)


def with_help(stats: Stats, table: Table) -> Stats:
    is_known = table.id in stats.helped or table.id in stats.counted
    return stats if is_known else stats._replace(helped=[*stats.helped, table.id])


def with_result(stats: Stats, table: Table, seat: int) -> Stats:
    """Add a finished or resigned game, unless it is practice or has been counted before."""
    if table.id in stats.counted or table.practice or str(table.daily) in stats.daily:
        return stats
    daily = {str(table.daily): _daily_result(table, seat)} if table.daily else {}
    kind = f"{table.game.rules.name} {PEOPLE if table.shared else table.level}"
    results, ending = dict(stats.results), _ending(table, seat)
    old = results.pop(kind, dict.fromkeys(COUNTERS, 0))  # The kind played last goes to the end.
    won, hands = ending != LOST, table.hands_won(seat)
    streak = old["streak"] + 1 if won else 0
    results[kind] = {
        "games": old["games"] + 1,
        "games_won": old["games_won"] + won,
        "wins_alone": old["wins_alone"] + (ending == ALONE),
        "wins_helped": old["wins_helped"] + (ending == HELPED),
        "wins_with_undo": old["wins_with_undo"] + (won and table.undos > 0),
        "hands": old["hands"] + len(hands),
        "hands_won": old["hands_won"] + sum(hands),
        "streak": streak,
        "best_streak": max(old["best_streak"], streak),
    }
    return Stats(
        results,
        recent=[*stats.recent, ending][-RECENT_GAMES:],
        daily=stats.daily | daily,
        dealt=dict.fromkeys(daily, True) | stats.dealt,
        helped=[each for each in stats.helped if each != table.id],
        counted=[*stats.counted, table.id],
    )


def combined(own: Stats, other: Stats) -> Stats:
    """The stats of two devices. Only totals are kept, so they add up only if they share no game.

    Otherwise one began as a copy of the other, and each kind of game takes the longer record.
    """
    share_games = not set(own.counted).isdisjoint(other.counted)
    results = other.results | own.results
    for kind in own.results.keys() & other.results.keys():
        both = own.results[kind], other.results[kind]
        results[kind] = max(both, key=itemgetter("games")) if share_games else _added(*both)
    longer = max(own, other, key=lambda stats: len(stats.counted))
    return Stats(
        results,
        recent=longer.recent if share_games else [*other.recent, *own.recent][-RECENT_GAMES:],
        daily=other.daily | own.daily,
        dealt=other.dealt | own.dealt | dict.fromkeys(other.daily, True),
        helped=list(dict.fromkeys([*own.helped, *other.helped])),
        counted=list(dict.fromkeys([*own.counted, *other.counted])),
    )


def _added(own: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    streaks = {
        "streak": own["streak"],
        "best_streak": max(own["best_streak"], other["best_streak"]),
    }
    return {name: own[name] + other[name] for name in COUNTERS} | streaks


def _had_help(table: Table) -> bool:
    return bool(table.helped or table.undos)


def _ending(table: Table, seat: int) -> str:
    if table.resigned or seat not in table.game.winners:
        return LOST
    if _had_help(table):
        return HELPED
    return UNKNOWN if table.helped is None else ALONE


def _daily_result(table: Table, seat: int) -> Document:
    game, against_par = table.game, None
    if table.par and not table.resigned:
        scores = game.scores
        against_par = round(lead(game.rules, scores, seat) - lead(game.rules, table.par, seat))
    return {"against_par": against_par, "helped": _had_help(table)}


def stats_in(document: Document) -> Stats:
    since_format_3: Document = {"recent": [], "daily": {}, "previewed": []}
    document = since_format_3 | {"dealt": {}, "helped": []} | document
    results = entry(document, "results", dict, lambda found: set(found) <= set(KINDS_OF_GAME))
    daily, dealt = entry(document, "daily", dict), entry(document, "dealt", dict)
    # Format 3 recorded a daily game only when it ended, in `daily` or in `previewed`.
    ended = {str(day): False for day in entry(document, "previewed", list)}
    dealt = ended | dict.fromkeys(daily, True) | dealt
    return Stats(
        {kind: _checked_counters(numbers) for kind, numbers in results.items()},
        entry(document, "recent", list, lambda found: all(each in ENDINGS for each in found)),
        {_checked_date(day, "daily"): _checked_result(result) for day, result in daily.items()},
        {_checked_date(day, "dealt"): entry(dealt, day, bool) for day in dealt},
        entry(document, "helped", list, _are_ids),
        entry(document, "counted", list, _are_ids),
    )


def _are_ids(found: list[object]) -> bool:
    return all(isinstance(each, str) for each in found)


def _checked_counters(numbers: Any) -> dict[str, int]:
    # Before format 3, undo was the only help that was recorded.
    numbers = {"wins_alone": 0, "wins_helped": entry(numbers, "wins_with_undo", int)} | numbers
    return {name: entry(numbers, name, int, lambda n: 0 <= n < LARGEST_NUMBER) for name in COUNTERS}


def _checked_date(day: str, key: str) -> str:
    try:
        return date.fromisoformat(day).isoformat()
    except ValueError:
        raise bad_entry(key) from None


def _checked_result(result: Any) -> Document:
    helped, against_par = entry(result, "helped", bool), result.get("against_par")
    if against_par is not None:
        entry(result, "against_par", int, lambda points: abs(points) < LARGEST_NUMBER)
    return {"against_par": against_par, "helped": helped}
