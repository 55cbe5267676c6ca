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
from ..messages import Line, Message
from . import scores
from .cards import holding, in_groups
from .deeds import Before, deed
from .listener import Listener
from .rules import OWN_CALLS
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
    is_terse = listener.brief and not listener.settings.braille
    by_initials, before = listener.by_initials(), Before()
    for turn in turns(events):
        earlier = before if is_terse else Before()
        before = Before()
        match turn[0]:
            case Deal() as deal:
                lines += _deal(listener, deal)
                before = Before(deal.top.suit)
            case HandEnd() as end:
                lines += scores.hand_end(listener, rules, end)
            case GameEnd(winners):
                lines.append(scores.result(listener, winners))
            case first:
                lines += [Message("refilled") for _ in turn.of(Refill)]
                is_known = listener.brief and first is spelled_out
                done = () if is_known else deed(by_initials, rules, turn, earlier)
                lines.append((*done, *_consequences(by_initials, rules, turn, is_known)))
                before = Before() if is_known else earlier.after(turn)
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
    return [(number, *owner, *in_groups(listener, hand)), (top, *no_stock)]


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
            case Call(seat) if rules.name in OWN_CALLS:
                yield Message("calls_own", who=listener.mover(seat), call=OWN_CALLS[rules.name])
            case Call(seat):
                yield Message("calls_last", who=listener.mover(seat))
            case Cancel():
                yield Message("cancelled")
            case Skip(seat):
                yield Message("skipped", who=listener.who(seat))
            case Reverse() if event is turn.of(Reverse)[-1]:
                yield Message("reversed" if len(turn.of(Reverse)) % 2 else "reversed_back")
            case Again(seat):
                must_cover = turn.of(Play)[-1].card.bit & rules.lookups.cover
                yield Message("must_cover" if must_cover else "goes_again", who=listener.who(seat))
            case Draw() | Play() | Pass() | Penalty() | MissedCall() | ExtraDraw():
                pass  # `deed` tells these.
            case Deal() | Refill() | HandEnd() | GameEnd():
                pass  # `tell` gives these lines of their own.
            case Reverse():
                pass  # Several in one play are told as one.
            case _:
                assert_never(event)
