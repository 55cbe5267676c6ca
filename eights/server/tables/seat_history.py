"""Who sat in each seat at each point of a shared game, and so who made each move."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ...engine import Event
from ...engine.events import Draw, Pass, Penalty, Play
from ...table import Table
from ..accounts.account import Account


class Occupant(NamedTuple):
    who: Account | str
    """The person who holds the seat's cards, or else the name of the computer that does."""
    has_stand_in: bool = False
    """Whether a computer makes that person's moves."""


UNKNOWN = Occupant("")
"""An older file may not say who had a seat."""
Lineup: TypeAlias = tuple[Occupant, ...]
"""The occupant of each seat."""


class SeatHistory:
    def __init__(self, lineups: Iterable[tuple[int, Lineup]] = ()) -> None:
        self.lineups = dict(lineups)
        """Each lineup, under the place in the game's log from which it held. They are in order."""

    @property
    def latest(self) -> Lineup:
        return next(reversed(self.lineups.values()), ())

    def note(self, lineup: Lineup, table: Table) -> None:
        """Record the lineup from now on, if it has changed."""
        latest, turn = self.latest, table.game.turn
        if not latest:
            self.lineups[0] = lineup
        elif lineup[turn] != latest[turn]:
            self.lineups[len(table.game.log)] = lineup
        elif lineup != latest:
            # A turn under way must be told in one piece, or its pause would show that a card fits.
            start_of_turn = len(table.known_to(None).log)
            self.lineups[max(start_of_turn, *self.lineups)] = lineup

    def stretches(self, start: int, stop: int) -> Iterator[tuple[range, Lineup]]:
        """Cut a range of places in the log into stretches that each had one lineup."""
        ends = [*self.lineups, stop][1:]
        for (since, lineup), end in zip(self.lineups.items(), ends, strict=True):
            if places := range(max(since, start), min(end, stop)):
                yield places, lineup

    def at(self, place: int) -> Lineup:
        return next(self.stretches(place, place + 1))[1]

    def movers(
        self, log: Sequence[Event], start: int = 0, seat: int | None = None
    ) -> set[Occupant]:
        """Those who have moved since this place in the log, in one seat or in any."""
        return {
            lineup[event.seat]
            for places, lineup in self.stretches(start, len(log))
            for event in log[places.start : places.stop]
            if isinstance(event, Play | Draw | Pass | Penalty) and seat in (None, event.seat)
        }
