"""The signs that a braille row must show, even when their news stands above it."""

from collections.abc import Sequence

from ..engine import Event, View
from ..engine.events import Deal, ExtraDraw, MissedCall, Penalty, Play
from ..messages import Message
from .listener import Listener


def warning_signs(listener: Listener, view: View, events: Sequence[Event]) -> list[Message]:
    """Which opponents these events left with one card, and the penalty that the listener took."""
    last_deal = max((at for at, event in enumerate(events) if type(event) is Deal), default=0)
    events, listener = events[last_deal:], listener.by_initials()
    movers = {event.seat for event in events if type(event) is Play} - {listener.you}
    signs = [
        Message("one_left")
        if listener.needs_no_name(seat)
        else Message("sign_one_left", who=listener.who(seat))
        for seat in sorted(movers)
        if view.counts[seat] == 1
    ]
    penalties = [each for each in events if isinstance(each, Penalty | MissedCall | ExtraDraw)]
    if taken := sum(each.taken for each in penalties if each.seat == listener.you):
        signs.append(Message("sign_penalty", who=listener.who(view.seat), count=taken))
    return [] if view.over else signs
