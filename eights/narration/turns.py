"""Events in groups, one for each line of news."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from ..engine import Event
from ..engine.events import Again, Call, Cancel, Draw, Pass, Penalty, Play, Refill, Reverse

_Kind = TypeVar("_Kind")


class Turn(list[Event]):
    """A player's draws with what ended them, or one event of another kind."""

    def of(self, kind: type[_Kind]) -> list[_Kind]:
        return [event for event in self if type(event) is kind]

    @property
    def is_move(self) -> bool:
        return isinstance(self[-1], Draw) or any(map(self.of, (Play, Pass, Penalty)))

    def goes_on_with(self, event: Event) -> bool:
        last = self[-1]
        if isinstance(last, Play) and isinstance(event, Play):
            return last.seat == event.seat
        return isinstance(last, Draw | Refill) or (
            isinstance(event, Call | Cancel | Reverse | Again) and bool(self.of(Play))
        )


def turns(events: Iterable[Event]) -> list[Turn]:
    found: list[Turn] = []
    for event in events:
        if found and found[-1].goes_on_with(event):
            found[-1].append(event)
        else:
            found.append(Turn([event]))
    return found


def last_turns(events: Iterable[Event], count: int) -> list[Event]:
    """The events of the last so many moves, with what came of them."""
    groups = turns(events)
    moves = [at for at, turn in enumerate(groups) if turn.is_move][-count:]
    return [event for turn in groups[moves[0] :] for event in turn] if moves else []


def place_of_last_turn(events: Sequence[Event], seats: Collection[int], with_draw: bool) -> slice:
    """The slice of `events` with the last move by any of these seats, or an empty slice."""
    end = len(events)
    for turn in reversed(turns(events)):
        is_wanted = bool(turn.of(Draw)) if with_draw else turn.is_move
        if is_wanted and any(getattr(event, "seat", None) in seats for event in turn):
            return slice(end - len(turn), end)
        end -= len(turn)
    return slice(0, 0)
