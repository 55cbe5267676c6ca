"""The `moves` command, and the questions of whether some move can be made."""

from ...engine import DRAW, Move
from ...messages import Cards, Message, RefusalError, Term
from ...narration import situation
from ..outcome import Asked, Outcome, saying
from ..requests import AboutMove, CardChoice, Request
from ..session import Session
from . import checks
from . import moves as moving

_YES, _NO = Message("answer_yes"), Message("answer_no")
_VERDICTS = {"which_card": [_YES], "suit_never_picks_wild": [_YES], "suit_due": []}
"""The refusals that are not a no. Two only ask which card, and one waits for a wild card's suit."""


def check_moves(session: Session, about: AboutMove | Term | None) -> AboutMove | Term | None:
    checks.in_game(session)
    return about


def moves(session: Session, about: AboutMove | Term | None) -> Outcome:
    """The only term is `penalty`, which asks how many cards are owed."""
    view = session.viewpoint.view
    due = situation.moves(session.viewpoint.listener, view, session.asked.wild)
    if isinstance(about, Term):
        return saying(
            (Message("penalty_is" if view.penalty else "no_penalty", count=view.penalty), *due)
        )
    if about is None:
        return saying(due)
    try:
        checks.on_turn(session)
    except RefusalError as refusal:  # There is no move to judge, so neither yes nor no is true.
        return Outcome(refusal.lines)
    offer = None
    try:
        if isinstance(about.move, CardChoice):
            offer = Request("play", about.move) if about.is_offered else None
            verdict, said = [_YES], _about_play(session, about.move, about.is_offered)
        else:
            verdict, said = [_about_draw_or_pass(session, about.move, about.must)], due
    except RefusalError as refusal:
        [line] = refusal.lines
        offer, said = None, line if isinstance(line, tuple) else (line,)
        verdict = _VERDICTS.get(said[0].key, [_NO])
    line = (*verdict, *said) if about.is_yes_or_no else said
    return Outcome([line], asked=Asked(session.asked.suit_for, yes=offer))


def _about_play(session: Session, choice: CardChoice, is_offered: bool) -> tuple[Message, ...]:
    move = moving.check_cards(session, choice).move
    return (moving.offer_of(move) if is_offered else Message("can_play", cards=Cards(move.cards)),)


def _about_draw_or_pass(session: Session, move: Move, must: bool) -> Message:
    (moving.check_draw if move == DRAW else moving.check_pass)(session, None)
    return _NO if must and len(session.viewpoint.view.legal) > 1 else _YES
