"""Events as messages: a line for each turn."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import assert_never

from ..engine import Event, Rules
from ..engine.events import (
    Again,
    Call,
    Cancel,
    Deal,
    Draw,
    Effect,
    ExtraDraw,
    GameEnd,
    HandEnd,
    MissedCall,
    Pass,
    Penalty,
    Play,
    Refill,
    Reverse,
    Skip,
)
from ..messages import Cards, Fact, Line, Listed, Message
from . import scores
from .cards import drawn_by_suit, holding, sorted_out
from .listener import Listener
from .turns import Turn, turns


def tell(
    listener: Listener, rules: Rules, events: Sequence[Event], spelled_out: Event | None = None
) -> list[Line]:
    """Tell the latest events of a game.

    `spelled_out` is a play that the listener typed in full, which brief does not echo.
    """
    lines: list[Line] = []
    if Skip in map(type, events):
        events = list(_without_idle_skips(events, rules.players))
    for turn in turns(events):
        match turn[0]:
            case Deal() as deal:
                lines += _deal(listener, deal)
            case HandEnd() as end:
                lines += scores.hand_end(listener, rules, end)
            case GameEnd(winners):
                lines.append(scores.result(listener, winners))
            case first:
                lines += [Message("refilled") for _ in turn.of(Refill)]
                is_known = listener.brief and first is spelled_out
                deed = () if is_known else _deed(listener, turn)
                lines.append((*deed, *_consequences(listener, rules, turn, is_known)))
    return [line for line in lines if line]


def _without_idle_skips(events: Sequence[Event], players: int) -> Iterator[Event]:
    """Drop a skip if the same play gives another turn, or reverses away from the skipped seat."""
    seat = 0
    for _, group in groupby(events, lambda event: isinstance(event, Effect)):
        run = Turn(group)
        seat = run.of(Play)[-1].seat if run.of(Play) else seat
        skipped = [] if run.of(Again) else [skip.seat for skip in run.of(Skip)]
        if reverses := run.of(Reverse):
            order = [(seat + reverses[-1].direction * step) % players for step in range(1, players)]
            skipped = list(takewhile(skipped.__contains__, order))
        yield from (event for event in run if type(event) is not Skip or event.seat in skipped)


def _deal(listener: Listener, deal: Deal) -> list[Line]:
    number, top = Message("hand_number", number=deal.hand_number), Message("top", card=deal.top)
    no_stock = (Message("stock_gone"),) if deal.nothing_to_draw else ()
    seat, hand = next(((s, hand) for s, hand in enumerate(deal.hands) if hand), (0, ()))
    if not hand:
        return [(number, top, *no_stock)]
    if not listener.brief:
        return [(number, top, *no_stock), *holding(listener, seat, hand)]
    owner = () if seat == listener.you else (Message("cards_of", who=listener.who(seat)),)
    return [(number, *owner, *sorted_out(listener, hand)), (top, *no_stock)]


def _deed(listener: Listener, turn: Turn) -> tuple[Message, ...]:
    """What the player did: any draws, and the play, pass or penalty that ended them."""
    draws, plays = turn.of(Draw), turn.of(Play)
    if plays:
        return _play(listener, draws, plays)
    match turn[-1]:
        case Draw(seat):
            return (_drawing(listener, draws),)
        case Pass(seat) if draws:
            return (
                Message(
                    "draws_and_passes", who=listener.mover(seat), drawn=_drawn(listener, draws)
                ),
            )
        case Pass(seat):
            return (Message("passes", who=listener.mover(seat)),)
        case Penalty(seat) if draws:
            return (
                Message("takes_penalty", who=listener.mover(seat), drawn=_drawn(listener, draws)),
            )
        case Penalty(seat):
            return (Message("takes_nothing", who=listener.mover(seat)),)
        case ExtraDraw(seat) if draws:
            return (Message("extra_draw", who=listener.who(seat), drawn=_drawn(listener, draws)),)
        case MissedCall(seat) if draws:
            return (
                Message("missed_call", who=listener.mover(seat), drawn=_drawn(listener, draws)),
            )
        case MissedCall(seat):
            return (Message("missed_call_freely", who=listener.mover(seat)),)
    return ()


def _drawn(listener: Listener, draws: list[Draw]) -> Fact:
    """The cards by suit for those who may know them, and otherwise their number."""
    cards = [draw.card for draw in draws if draw.card]
    return drawn_by_suit(listener, cards) if cards else Message("cards_drawn", count=len(draws))


def _drawing(listener: Listener, draws: list[Draw]) -> Message:
    """Draws that stopped at a card, which is told last and by itself."""
    *earlier, last = draws
    who = listener.mover(last.seat)
    if earlier and last.card:
        return Message("draws_until", who=who, drawn=_drawn(listener, earlier), card=last.card)
    return Message("draws", who=who, drawn=_drawn(listener, draws))


def _play(listener: Listener, draws: list[Draw], plays: list[Play]) -> tuple[Message, ...]:
    who, suit = listener.mover(plays[0].seat), plays[-1].suit
    cards = Cards([play.card for play in plays])
    if listener.needs_no_name(plays[0].seat) and not (draws and draws[0].card):
        signs = Listed([_drawn(listener, draws), cards] if draws else [cards], " ")
        if suit is None:
            return (Message("lone_play", signs=signs),)
        return (Message("lone_play_naming", signs=signs, suit=suit),)
    if draws and not draws[0].card:
        drawn = _drawn(listener, draws)
        if listener.brief and len(draws) <= 2 and not listener.settings.braille:
            drawn = Message("drawn_once" if len(draws) == 1 else "drawn_twice")
        if suit is None:
            return (Message("draws_and_plays", who=who, drawn=drawn, cards=cards),)
        return (Message("draws_and_plays_naming", who=who, drawn=drawn, cards=cards, suit=suit),)
    drawing = (_drawing(listener, draws),) if draws else ()
    if suit is not None:
        return *drawing, Message("plays_naming", who=who, cards=cards, suit=suit)
    is_own = plays[0].seat == listener.you and plays[0].seat not in listener.movers
    if draws and is_own and cards.cards == [draws[-1].card]:
        return *drawing, Message("you_play_it", card=plays[0].card)
    return *drawing, Message("plays", who=who, cards=cards)


def _consequences(
    listener: Listener, rules: Rules, turn: Turn, stand_alone: bool
) -> Iterator[Message]:
    """`stand_alone` is for when no sentence before them has said whose turn it was."""
    for event in turn:
        match event:
            case Draw(was_last=True):
                yield Message("stock_gone")
            case Play(seat, cards_left=1) if event is turn.of(Play)[-1]:
                if not rules.lookups.last_card:
                    is_short = listener.brief and not stand_alone
                    yield Message(
                        "one_left" if is_short else "has_one_left", who=listener.who(seat)
                    )
            case Call(seat):
                yield Message("calls_last", who=listener.mover(seat))
            case Cancel():
                yield Message("cancelled")
            case Skip(seat):
                yield Message("skipped", who=listener.who(seat))
            case Reverse() if event is turn.of(Reverse)[-1]:
                yield Message("reversed" if len(turn.of(Reverse)) % 2 else "reversed_back")
            case Again(seat):
                yield Message("goes_again", who=listener.who(seat))
            case Draw() | Play() | Pass() | Penalty() | MissedCall() | ExtraDraw():
                pass  # `_deed` tells these.
            case Deal() | Refill() | HandEnd() | GameEnd():
                pass  # `tell` gives these lines of their own.
            case Reverse():
                pass  # Several in one play are told as one.
            case _:
                assert_never(event)
