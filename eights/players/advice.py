"""Hints: a move, with the reason for it as a value."""

from enum import Enum, auto
from typing import NamedTuple

from ..engine import DRAW, Move, View
from ..engine.cards import EIGHTS, CardSet
from ..engine.moves import LAY_OF, Lay, ways_to_play
from ..engine.view import next_seat
from .ending import knows_every_card
from .features import could_follow
from .inference import Odds, Reading, unseen_cards
from .levels import choose
from .standard import standard


class Reason(Enum):
    NOTHING_FITS = auto()
    NO_ANSWER = auto()
    NOTHING_TO_DRAW = auto()
    GOES_OUT = auto()
    ANSWERS = auto()
    ONLY_CARD = auto()
    EVEN = auto()
    # The standard player's tips, by name.
    SUIT = auto()
    EIGHTS = auto()
    HIGH = auto()
    LONG = auto()
    WATCH = auto()
    DEFEND = auto()
    # What else the expert sees.
    BLOCKS = auto()
    SCARCE = auto()
    FOLLOWS_UP = auto()
    KEEPS_SUITS = auto()
    SHEDS_EIGHT = auto()
    ENDING = auto()
    CLOSE = auto()


class Advice(NamedTuple):
    move: Move
    reason: Reason


def advise(view: View, level: str = "standard") -> Advice:
    move = choose(level, view)
    if move.card is None:
        if view.penalty:
            return Advice(move, Reason.NO_ANSWER)
        return Advice(move, Reason.NOTHING_FITS if move == DRAW else Reason.NOTHING_TO_DRAW)
    lay = LAY_OF[move]
    others = [other for other in ways_to_play(view.playable, view.held) if other is not lay]
    if view.held == lay.bit:
        return Advice(move, Reason.GOES_OUT)
    if not others:
        return Advice(move, Reason.ANSWERS if view.penalty else Reason.ONLY_CARD)
    if level == "standard":
        return Advice(move, _deciding_tip(view, lay))
    if knows_every_card(view):
        return Advice(move, Reason.ENDING)
    return Advice(move, merit(view, lay, others))


def _deciding_tip(view: View, lay: Lay) -> Reason:
    if lay.move.suit is None:
        tip = standard.choose_card(view, view.held, view.playable)[1]
    else:
        tip = standard.choose_suit(view, view.held)[1]
    return Reason[tip.upper()] if tip else Reason.EVEN


def merit(view: View, lay: Lay, others: list[Lay]) -> Reason:
    """The first plain fact that favours a play: over all the others, or else over some."""
    unseen = unseen_cards(view, view.held)
    neighbour = next_seat(view)
    theirs = Odds(Reading(view.rules, view.events).certain[neighbour], unseen)

    def measures(option: Lay) -> dict[Reason, float]:
        kept: CardSet = view.held ^ option.bit
        lacked = bool(view.lacks[neighbour] & option.followers)
        return {
            Reason.EIGHTS: not option.bit & EIGHTS,
            Reason.BLOCKS: lacked and round(theirs.of_none(option.followers), 1),
            Reason.FOLLOWS_UP: (kept & option.followers).bit_count(),
            Reason.SCARCE: -min((unseen & option.followers).bit_count(), 7),
            Reason.KEEPS_SUITS: could_follow(kept)[0].bit_count(),
            Reason.SHEDS_EIGHT: bool(option.bit & EIGHTS),
            Reason.HIGH: option.card.value,
        }

    own, rivals = measures(lay), [measures(other) for other in others]
    for over in (all, any):
        for reason, measure in own.items():
            if over(measure > rival[reason] for rival in rivals):
                return reason
    return Reason.CLOSE
