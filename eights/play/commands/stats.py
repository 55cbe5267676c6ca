"""The stats command: recent form and the daily games first, and the rest on request."""

from collections.abc import Collection
from datetime import date, timedelta
from itertools import count

from ...messages import Line, Message, Term
from ...storage.documents import Document
from ...storage.stats_file import ALONE, HELPED, LOST, UNKNOWN
from ..outcome import Outcome, saying
from ..session import Session

MOST_DAYS = 7


def stats(session: Session, everything: Term | None) -> Outcome:
    if not session.profile.personal:
        return saying(Message("stats_not_kept"))
    kept = session.profile.stats()
    tried = sorted((day for day, is_try in kept.dealt.items() if is_try), reverse=True)
    days = [_day(day, kept.daily.get(day)) for day in tried[:MOST_DAYS]]
    records = [_record(kind, numbers) for kind, numbers in reversed(kept.results.items())]
    lines = [_recent_form(kept.recent)] if kept.recent else []
    if kept.daily:
        lines.append((*_daily_form(list(kept.daily.values())), *_days_in_a_row(kept.daily)))
    if everything:
        lines += days + records
    else:
        lines += days[:1] + records[:1]
        if days[1:] or records[1:]:
            lines.append(Message("more_stats"))
    return Outcome(lines or [Message("no_stats")])


def _recent_form(recent: list[str]) -> Line:
    form = Message("recent_form", results=_results(len(recent) - recent.count(LOST), len(recent)))
    return (form, *_wins_by_help(*map(recent.count, (ALONE, HELPED, UNKNOWN))))


def _results(won: int, games: int) -> Message:
    key = "games_all_won" if won == games else "games_won_and_lost" if won else "games_all_lost"
    return Message(key, won=won, lost=games - won)


def _wins_by_help(alone: int, helped: int, unknown: int) -> list[Message]:
    if alone and not (helped or unknown):
        return [Message("won_alone")]
    return _unless_zero(won_with_help=helped, help_unknown=unknown)


def _unless_zero(**counts: int) -> list[Message]:
    """A sentence for each of these keys whose count is above zero."""
    return [Message(key, count=number) for key, number in counts.items() if number > 0]


def _daily_form(days: list[Document]) -> list[Message]:
    made = [day for day in days if day["against_par"] is not None and day["against_par"] >= 0]
    key = "par_always" if len(made) == len(days) else "par_sometimes" if made else "par_never"
    form = Message(key, made=len(made), missed=len(days) - len(made))
    return [form, *_unless_zero(par_with_help=sum(bool(day["helped"]) for day in made))]


def _days_in_a_row(played: Collection[str]) -> list[Message]:
    """A run that reached yesterday still stands, since today's game may yet be played."""
    today = date.today()
    last = today if str(today) in played else today - timedelta(1)
    run = next(back for back in count() if str(last - timedelta(back)) not in played)
    return [Message("days_in_a_row", count=run)] if run > 1 else []


def _day(day: str, result: Document | None) -> Line:
    if result is None:
        return Message("day_unfinished", date=day)
    points = result["against_par"]
    if points is None:
        return Message("day_resigned", date=day)
    if points:
        told = Message("day_ahead" if points > 0 else "day_behind", date=day, points=abs(points))
    else:
        told = Message("day_level", date=day)
    return (told, Message("day_helped")) if result["helped"] else told


def _record(kind: str, numbers: dict[str, int]) -> Line:
    rule_set, rivals = map(Term, kind.split())
    wins, alone, helped = numbers["games_won"], numbers["wins_alone"], numbers["wins_helped"]
    games, hands, hands_won = numbers["games"], numbers["hands"], numbers["hands_won"]
    said = [Message("record", rules=rule_set, rivals=rivals, results=_results(wins, games))]
    said += _wins_by_help(alone, helped, wins - alone - helped)
    said += _unless_zero(won_with_undo=numbers["wins_with_undo"])
    if hands > games:
        key = "hands_won" if hands_won else "hands_all_lost"
        said.append(Message(key, won=hands_won, hands=hands))
    runs = [run for run in ("streak", "best_streak") if numbers[run] > 1]
    return (*said, *(Message(run, count=numbers[run]) for run in runs))
