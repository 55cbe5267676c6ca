"""The commands that advise. The code that judges moves is slow to load, so it is imported late."""

from collections.abc import Callable
from functools import partial

from ...engine import View
from ...messages import Line, Message, RefusalError, Term, not_now
from ..outcome import Asked, Outcome
from ..requests import request_for
from ..session import Session
from ..viewpoint import Viewpoint
from . import checks


def check_hint(session: Session, level: Term | None) -> tuple[View, str]:
    return checks.may_be_hinted(session), level.name if level else session.viewpoint.table.adviser


def hint(session: Session, wanted: tuple[View, str]) -> Outcome:
    from ...narration import advice
    from ...players.advice import advise

    (view, level), listener = wanted, session.viewpoint.listener
    advised = session.venue.think(advise, view, level)
    session.viewpoint.note_help()
    lines = advice.hint(listener, view, advised, session.asked.wild is not None)
    explanation = partial(advice.why_hint, listener, view, advised)
    session.viewpoint.keep_hint(advised.move)
    # A hint that also names the expert's move offers two things, so a yes takes neither.
    offer = None if advised.instead else request_for(advised.move)
    asked = Asked(session.asked.suit_for, yes=offer, is_only_advice=True)
    return Outcome(lines, asked=asked, advice=advised, explanation=explanation)


def check_review(session: Session, number: int | None) -> tuple[Viewpoint, range]:
    """The hands to look back over: the one asked for, the last, or all of a finished game."""
    viewpoint = session.tutorial.finished or checks.seated(session)
    last = viewpoint.table.finished_hands
    if not last:
        raise not_now(Message("nothing_to_review"))
    if number and number > last:
        raise RefusalError("bad_value", Message("review_which", number=number, last=last))
    if number:
        return viewpoint, range(number, number + 1)
    return viewpoint, range(1 if viewpoint.table.over else last, last + 1)


def review(session: Session, wanted: tuple[Viewpoint, range]) -> Outcome:
    from ...narration import advice
    from ...players import review as judge

    viewpoint, hands = wanted
    listener = viewpoint.listener
    made = viewpoint.table.choices(viewpoint.view.seat, hands, viewpoint.made_move_at)
    findings = session.venue.think(judge.review, [judge.Choice(*choice) for choice in made])
    why = partial(advice.why_review, listener, hands, findings) if session.has_game else None
    return Outcome(advice.review(listener, hands, findings), findings=findings, explanation=why)


def check_why(session: Session, _: None) -> Callable[[], list[Line]]:
    if not (session.has_game and session.viewpoint.explanation):
        raise not_now(Message("nothing_to_explain"))
    return session.viewpoint.explanation


def why(session: Session, explanation: Callable[[], list[Line]]) -> Outcome:
    return Outcome(explanation())
