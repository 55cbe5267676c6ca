"""What the special cards do to the penalty and to the order of play."""

from functools import lru_cache
from typing import TypeAlias

from .board import Board
from .events import Again, Cancel, Effect, Reverse, Skip
from .house import CANCELS, PENALTIES

_Outcome: TypeAlias = tuple[int, int, int, tuple[Effect, ...]]
"""The penalty, the direction and the turn after a play, and the events that tell of them."""


def take_effect(board: Board, seat: int, effects: tuple[str, ...]) -> tuple[Effect, ...]:
    """Apply the effects of the cards that a seat has just played, and move the turn."""
    penalty, direction, board.turn, events = _outcome(
        effects,
        seat,
        board.penalty,
        board.direction,
        len(board.counts),
        board.lookups.reverse_skips,
    )
    if direction != board.direction:
        board.face(direction)
    board.owe(penalty)
    return events


@lru_cache(4096)
def _outcome(
    effects: tuple[str, ...],
    seat: int,
    penalty: int,
    direction: int,
    players: int,
    reverse_skips: bool,
) -> _Outcome:
    """The effects apply in order. The same few cases keep coming, so they are remembered."""
    events: list[Effect] = []
    skipped: list[int] = []
    skips = ("skip", "reverse") if reverse_skips and players == 2 else ("skip",)

    def next_seat() -> int:
        others = ((seat + direction * step) % players for step in range(1, players))
        return next((other for other in others if other not in skipped), seat)

    for effect in effects:
        if effect in PENALTIES:
            penalty += PENALTIES[effect]
        elif effect in CANCELS and penalty:
            penalty = 0
            events.append(Cancel(seat))
        elif effect in skips and next_seat() != seat:
            skipped.append(next_seat())
            events.append(Skip(skipped[-1]))
        elif effect == "reverse" and players > 2:
            direction = -direction
            events.append(Reverse(direction))
    if penalty and next_seat() == seat:  # Someone else must be left to take it.
        events.remove(Skip(skipped.pop()))
    if ("again" in effects or "cover" in effects) and not penalty:
        return penalty, direction, seat, (*events, Again(seat))
    return penalty, direction, next_seat(), tuple(events)
