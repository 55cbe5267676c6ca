"""The suits on which players have drawn or passed."""

from collections.abc import Sequence

from ..engine import View
from ..messages import Line, Listed, Message
from ..players.facts import turns_stuck
from .listener import Listener


def suits_lacked(listener: Listener, view: View, seats: Sequence[int]) -> list[Line]:
    """A line for each of these seats that has been stuck in this hand, the next to move first."""
    lines: list[Line] = []
    for seat in sorted(
        seats, key=lambda seat: (seat - view.turn) * view.direction % len(view.counts)
    ):
        if turns := turns_stuck(view, seat):
            latest, *earlier = dict.fromkeys(turn.suit for turn in turns)
            key = "lacks_drew" if turns[0].drew else "lacks_passed"
            before = [Message("lacks_earlier", suits=Listed(earlier))] if earlier else []
            lines.append((Message(key, who=listener.mover(seat), suit=latest), *before))
    if len(seats) == 1:
        return lines or [Message("lacks_none", who=listener.who(seats[0]))]
    return lines or [Message("lacks_nobody")]
