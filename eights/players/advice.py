"""Hints: a move, with the reason for it as a value."""

from typing import NamedTuple

from ..engine import DRAW, Move, View
from ..engine.board import Board
from ..engine.cards import cards_in
from .comparison import Comparison, answer_reason, compare
from .facts import facts_of
from .gains import gain_of
from .judge import Judge
from .levels import choose
from .reasons import Reason
from .stakes import points_matter
from .standard import standard


class Advice(NamedTuple):
    move: Move
    reason: Reason
    comparison: Comparison | None = None
    """This move against its nearest rival, if that is where the reason came from."""
    instead: Comparison | None = None
    """The expert's move against this one, if that is worth telling too."""


def advise(view: View, level: str = "standard") -> Advice:
    """The move to make at this level, `standard` or `expert`, and the reason."""
    by_tips = choose("standard", view)
    if by_tips.card is None:
        if view.penalty:
            return Advice(by_tips, Reason.NO_ANSWER)
        return Advice(by_tips, Reason.NOTHING_FITS if by_tips == DRAW else Reason.NOTHING_TO_DRAW)
    judge = Judge(view)
    if level == "expert":
        return _by_comparison(judge, judge.best(), by_tips)
    return _standard_advice(judge, by_tips)


def _by_comparison(judge: Judge, move: Move, rival: Move) -> Advice:
    """A move with what favours it over `rival`, or over the next best if the two are alike."""
    if reason := _without_choice(judge, move):
        return Advice(move, reason)
    comparison = compare(
        judge, move, judge.runner_up(move) if judge.are_alike(move, rival) else rival
    )
    return Advice(move, comparison.reason, comparison)


def _standard_advice(judge: Judge, by_tips: Move) -> Advice:
    """The tips' move. The expert's is added if it is clearly better, or alone has a reason."""
    best = judge.best()
    reason = _without_choice(judge, by_tips) or _deciding_tip(judge.view, by_tips)
    advice = Advice(by_tips, reason) if reason else _by_comparison(judge, by_tips, best)
    if judge.are_alike(best, by_tips) or not (instead := compare(judge, best, by_tips)).reasons:
        return advice
    if advice.reason is Reason.CLOSE:
        return Advice(by_tips, Reason.PLAYS, instead=instead)
    return advice._replace(instead=instead) if gain_of(judge, best, by_tips).is_clear else advice


def _without_choice(judge: Judge, move: Move) -> Reason | None:
    facts = facts_of(judge.view, move)
    if not (facts.kept or move.cards[-1].bit & judge.view.rules.lookups.cover):
        return Reason.GOES_OUT
    if len(judge.plays) > 1:
        return None
    return answer_reason(facts) if judge.view.penalty else Reason.ONLY_CARD


def _deciding_tip(view: View, move: Move) -> Reason | None:
    """The tip that chose the move, unless none did for a reason that holds here."""
    if move.more:
        return Reason.SEVERAL
    tip = standard.choose_card(Board.of(view), view.held, view.playable)[1]
    if move.suit is not None and tip != "finish":
        tip = standard.choose_suit(Board.of(view), view.held)[1]
    if tip == "high" and (not points_matter(view.rules) or _has_equal(view, move)):
        return None
    if tip == "eights" and not facts_of(view, move).keeps_wild:
        return None
    return Reason(tip) if tip else None


def _has_equal(view: View, move: Move) -> bool:
    """Whether another card that fits counts the same, so that points did not choose this one."""
    value = view.rules.lookups.value
    card = move.cards[0]
    return any(each != card and value(each) == value(card) for each in cards_in(view.playable))
