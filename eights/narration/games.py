"""Games beginning and resuming."""

from ..engine import RULE_SETS, Rules, View
from ..messages import Line, Listed, Message, Term
from ..table import MIXED, Table
from . import rules, scores
from .listener import Listener


def opening(
    listener: Listener, table: Table, number: int | None, rules_are_known: bool
) -> list[Line]:
    """`number` is None while the seed is a secret."""
    key = "title" if number is None else "title_numbered"
    title = Message(key, name=_game_name(table.game.rules), number=number or 0)
    people = Listed(
        [
            Message("person_at_level", who=listener.who(place), level=Term(seat.level))
            if seat.level and table.level == MIXED
            else listener.who(place)
            for place, seat in enumerate(table.seats)
            if place != listener.you
        ]
    )
    company = people if listener.you is None else Message("you_against", people=people)
    goal = rules.goal(table.game.rules)
    if table.level is None or table.level in ("standard", MIXED):
        match = Message("match", company=company, goal=goal)
    else:
        match = Message("match_at_level", company=company, level=Term(table.level), goal=goal)
    unusual = [] if rules_are_known else rules.unusual(table.game.rules)
    why_practice = [Message("daily_practice_rule")] if table.practice else []
    return [(_daily_title(table) if table.daily else title, match), *why_practice, *unusual]


def _daily_title(table: Table) -> Message:
    key = "daily_title_practice" if table.practice else "daily_title"
    return Message(key, date=str(table.daily))


def daily_heading(table: Table) -> list[Line]:
    return [_daily_title(table)] if table.daily else []


def daily_result(table: Table) -> list[Line]:
    """One sentence to paste into a message, once a daily game has ended."""
    if not (table.daily and table.par):
        return []
    [seat], scores = table.people, table.game.scores
    attempt = Message("daily_practice" if table.practice else "daily_first_try")
    if table.helped:
        attempt = Message("daily_with_help", attempt=attempt)
    result = Message("daily_score", own=scores[seat], other=scores[1 - seat])
    return [
        Message(
            "daily_result",
            date=str(table.daily),
            attempt=attempt,
            result=Message("daily_resigned") if table.resigned else result,
            own=table.par[seat],
            other=table.par[1 - seat],
        )
    ]


def _game_name(played: Rules) -> Term | Message:
    is_crazy_eights = RULE_SETS[played.name].house == RULE_SETS["classic"].house
    return Message("crazy_eights") if is_crazy_eights else Term(played.name)


def resuming(
    listener: Listener, view: View, number: int | None, moves: list[Line], rules_are_known: bool
) -> list[Line]:
    """Which game it is, its rules and its last moves. A shared game's long number is left out."""
    if number is None or listener.in_company:
        title = Message("resuming", hand=view.hand_number)
    else:
        title = Message("resuming_numbered", number=number, hand=view.hand_number)
    heading = (title, scores.totals(listener, view.rules, view.scores))
    if moves:
        first = moves[0] if isinstance(moves[0], tuple) else (moves[0],)
        moves = [(Message("last_moves", count=len(moves)), *first), *moves[1:]]
    return [heading, *([] if rules_are_known else rules.unusual(view.rules)), *moves]
