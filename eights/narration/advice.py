"""Hints and reviews as sentences."""

from collections.abc import Sequence

from ..engine import Move, Suit, View
from ..engine.events import Deal, Pass, Play
from ..engine.moves import LAY_OF
from ..engine.view import next_seat
from ..players.advice import Advice, Reason
from ..players.inference import unseen_cards
from ..players.review import Finding
from .news import turns
from .words import Voice, counted, one_of_suit, sentence

_PLAIN_REASONS = {
    Reason.NOTHING_FITS: "Nothing fits.",
    Reason.NO_ANSWER: "You have no 2 to answer with.",
    Reason.NOTHING_TO_DRAW: "Nothing fits and there is nothing to draw.",
    Reason.GOES_OUT: "It is your last card.",
    Reason.ANSWERS: "It passes the penalty on.",
    Reason.ONLY_CARD: "It is the only card that fits.",
    Reason.EVEN: "The choices are even.",
    Reason.EIGHTS: "It keeps an 8 for when nothing else fits.",
    Reason.SHEDS_EIGHT: "An 8 counts 50 if you are caught with it.",
    Reason.KEEPS_SUITS: "It leaves you more suits to follow with.",
    Reason.ENDING: "With the stock gone every card is known, and this ends best against the tips.",
    Reason.CLOSE: "No single fact decides it.",
}


def hint(voice: Voice, view: View, advice: Advice, suit_only: bool = False) -> str:
    move = advice.move
    order = f"name {move.suit}" if suit_only else voice.move(move)
    return f"{sentence(order)} {_why(voice, view, move, advice.reason)}"


def _why(voice: Voice, view: View, move: Move, reason: Reason, tense: str = "are") -> str:
    if reason in _PLAIN_REASONS:
        return _PLAIN_REASONS[reason]
    lay, neighbour = LAY_OF[move], next_seat(view)
    name, suit = voice.names[neighbour], one_of_suit(lay.suit)
    kept = (view.held & ~lay.bit & lay.followers).bit_count()
    unseen = (unseen_cards(view, view.held) & lay.followers).bit_count()
    is_or_are = {"are": "is", "were": "was"}[tense] if unseen == 1 else tense
    few_unseen = f"{'only ' if 0 < unseen < 5 else ''}{counted(unseen, suit)} {is_or_are} unseen"
    match reason:
        case Reason.HIGH:
            return f"It counts {lay.card.value} against you if it is left in your hand."
        case Reason.SUIT:
            return f"You hold {counted(kept, suit)}, and no suit is longer."
        case Reason.LONG:
            return (
                f"Of your highest cards that fit, it has the longest suit: {kept + 1} {lay.suit}."
            )
        case Reason.FOLLOWS_UP:
            return f"It leaves you {counted(kept, suit)} to follow with."
        case Reason.WATCH:
            return f"{name} {_struggle(view, neighbour, lay.suit)}."
        case Reason.DEFEND:
            holding = counted(view.counts[neighbour], "card")
            return f"{name} has {holding} and {_struggle(view, neighbour, lay.suit)}."
        case Reason.BLOCKS:
            return f"{name} {_struggle(view, neighbour, lay.suit)}, and {few_unseen}."
        case _:
            return sentence(few_unseen)


def _struggle(view: View, seat: int, suit: Suit) -> str:
    """Such as "drew on clubs twice"."""
    showing, times = None, 0
    for *draws, last in turns(view.events):
        if draws and isinstance(last, Play | Pass) and last.seat == seat:
            times += showing == suit
        if isinstance(last, Deal):
            showing = last.top.suit
        elif isinstance(last, Play):
            showing = last.card.suit if last.suit is None else last.suit
    if not times:
        return f"passed on {suit}"
    return f"drew on {suit}" + {1: "", 2: " twice"}.get(times, f" {times} times")


def review(voice: Voice, hand_number: int, findings: Sequence[Finding]) -> list[str]:
    if not findings:
        return [f"Hand {hand_number}: no other move was clearly better, on what you could know."]
    lines = [f"Hand {hand_number}: {counted(len(findings), 'choice')} mattered."]
    for (turn, view, made), better, points, reason in findings:
        lines += [
            f"Turn {turn}, on {voice.card(view.top)}: you chose to {voice.move(made)}.",
            f"Better by about {counted(points, 'point')}: {voice.move(better)}. "
            + _why(voice, view, better, reason, tense="were"),
        ]
    return lines
