"""The `moves` command, and the questions of whether some move can be made."""

from ...engine import DRAW, Move
from ...messages import Cards, Message, RefusalError
from ...narration import situation
from ..outcome import Asked, Outcome, saying
from ..requests import AboutMove, CardChoice, Request
from ..session import Session
from . import checks
from . import moves as moving

_YES, _NO = Message("answer_yes"), Message("answer_no")
_VERDICTS = {"which_card": [_YES], "suit_never_picks_wild": [_YES], "suit_due": []}
"""The refusals that are not a no. Two only ask which card, and one waits for a wild card's suit."""


def check_moves(session: Session, about: AboutMove | None) -> AboutMove | None:
    return about if session.viewpoint else None


def moves(session: Session, about: AboutMove | None) -> Outcome:
    viewpoint = session.viewpoint
    due = situation.moves(viewpoint.listener, viewpoint.view, session.asked.wild)
    if about is None:
        return saying(due)
    try:
        checks.on_turn(session)
    except RefusalError as refusal:  # There is no move to judge, so neither yes nor no is true.
        return Outcome(refusal.lines)
    try:
        if isinstance(about.move, CardChoice):
            return _about_play(session, about.move, about.is_offered)
        return saying((_about_draw_or_pass(session, about.move, about.must), *due))
    except RefusalError as refusal:
        [first, *others] = refusal.lines
        reasons = first if isinstance(first, tuple) else (first,)
        line = (*_VERDICTS.get(reasons[0].key, [_NO]), *reasons)
        return Outcome([line, *others], asked=Asked(session.asked.suit_for))


def _about_play(session: Session, choice: CardChoice, is_offered: bool) -> Outcome:
    intent, waiting = moving.check_cards(session, choice), session.asked.suit_for
    offer = Request("play", choice) if is_offered else None
    line = _YES if waiting else (_YES, Message("can_play", cards=Cards(intent.move.cards)))
    return Outcome([line], asked=Asked(waiting, yes=offer))


def _about_draw_or_pass(session: Session, move: Move, must: bool) -> Message:
    (moving.check_draw if move == DRAW else moving.check_pass)(session, None)
    return _NO if must and len(session.viewpoint.view.legal) > 1 else _YES
