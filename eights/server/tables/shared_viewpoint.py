"""A shared game as one person knows it. A seat's past belongs to whoever had the seat then."""

from collections.abc import Sequence

from ...engine import Event
from ...engine.events import Deal, as_seen_by
from ...messages import Fact, Line, Message, Person
from ...narration import news
from ...narration.listener import Listener
from ...options.settings import Settings
from ...play.viewpoint import Viewpoint
from ...table import Table
from ..accounts.account import Account
from .seat_history import UNKNOWN, Lineup, Occupant
from .seating import Role, Seating


class SharedViewpoint(Viewpoint):
    def __init__(
        self,
        table: Table,
        seats: Sequence[int],
        settings: Settings,
        seating: Seating,
        player: Account,
    ) -> None:
        super().__init__(table, seats, settings)
        self._seating, self._history, self._player = seating, seating.history, player

    @property
    def listener(self) -> Listener:
        seating, listener = self._seating, super().listener
        owners = seating.seat_owners.items()
        absent = [
            seat for seat, each in owners if not each.is_connected and seating.is_awaited(each)
        ]
        return listener._replace(
            absent=absent,
            may_ask_for_stand_in=bool(absent) and seating.may_ask_for_stand_in(self._player),
            movers={
                seat: Message("seat_of", who=listener.who(seat)) for seat in self._shared_seats()
            },
        )

    def _shared_seats(self) -> set[int]:
        """The seats that someone other than their present occupant has played in this hand."""
        history, log = self._history, self.table.game.log
        if len(history.lineups) == 1 and not any(each.has_stand_in for each in history.latest):
            return set()
        dealt_at = next(at for at in reversed(range(len(log))) if type(log[at]) is Deal)
        return {
            seat
            for _, lineup in history.stretches(dealt_at, len(log))
            for seat, (then, now) in enumerate(zip(lineup, history.latest, strict=True))
            if then != Occupant(now.who)
        }

    def tell(
        self, events: Sequence[Event], start: int, spelled_out: Event | None = None
    ) -> list[Line]:
        lines: list[Line] = []
        for places, lineup in self._history.stretches(start, start + len(events)):
            listener = self._listener_during(lineup)
            stretch = events[places.start - start : places.stop - start]
            if listener.you is None:  # The seat's secrets were someone else's.
                stretch = [as_seen_by(None, event) for event in stretch]
            lines += news.tell(listener, self.table.game.rules, stretch, spelled_out)
        return lines

    def _listener_during(self, lineup: Lineup) -> Listener:
        """The listener, with each seat named for whoever had it at that time."""
        now = super().listener
        you = now.you if now.you is not None and lineup[now.you].who is self._player else None
        names, movers = list(now.names), dict[int, Fact]()
        for seat, occupant in enumerate(lineup):
            who = occupant.who
            if occupant == UNKNOWN:
                movers[seat] = Message("seat_of", who=now.who(seat))
            elif isinstance(who, str):
                names[seat] = who
                if occupant != self._history.latest[seat]:  # A person may have its name by now.
                    movers[seat] = Message("former_computer", computer=Person(who))
            else:
                names[seat] = who.name
                if occupant.has_stand_in:
                    movers[seat] = Message("stand_in_of", who=Person(who.name, seat == you))
        return now._replace(names=names, you=you, movers=movers)

    def made_move_at(self, place: int) -> bool:
        return Occupant(self._player) in self._history.at(place)

    def note_help(self) -> None:
        self._seating.note_help(self._player)

    def after_game(self) -> list[Line]:
        seating = self._seating
        is_told = self.table.over and seating.finished_games > 1
        return [games_won(seating, self._player)] if is_told else []


def games_won(seating: Seating, listener: Account) -> Message:
    """The wins of each of the table's players, and of anyone else who has won here, most first."""
    records = seating.records
    people = [
        each.player for each in records if each.role is Role.PLAYS or seating.wins_of(each.player)
    ]
    people.sort(key=seating.wins_of, reverse=True)
    you = people.index(listener) if listener in people else None
    tally = Listener([each.name for each in people], you).tally([*map(seating.wins_of, people)])
    return Message("games_won", games=seating.finished_games, tally=tally)
