"""Who is being told, and how much they want to hear."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from ..messages import Fact, Listed, Message, Person
from ..options.settings import Settings


class Listener(NamedTuple):
    names: Sequence[str | int] = ()
    """Each seat's name, or a number for a person who gave none."""
    you: int | None = None
    """The seat called "you". None for an onlooker, and when several people share the keyboard."""
    settings: Settings = Settings()
    in_company: bool = False
    """True at a table with people at other keyboards."""
    is_onlooker: bool = False
    absent: Collection[int] = ()
    """The seats of people who have disconnected, and for whom the game would wait."""
    may_ask_for_stand_in: bool = False
    movers: Mapping[int, Fact] = MappingProxyType({})
    """What to call whoever made a seat's moves, where the seat's name would be untrue."""
    uses_initials: bool = False

    @property
    def brief(self) -> bool:
        return self.settings.verbosity == "brief"

    @property
    def full(self) -> bool:
        return self.settings.verbosity == "full"

    def who(self, seat: int) -> Person:
        if seat == self.you or not self.uses_initials:
            return Person(self.names[seat], seat == self.you)
        others = [name for place, name in enumerate(self.names) if place != self.you]
        return Person(self.names[seat], False, others)

    def by_initials(self) -> "Listener":
        """In braille, a turn's news saves cells by cutting several opponents' names to initials."""
        if self.settings.braille and len(self.names) > 2:
            return self._replace(uses_initials=True)
        return self

    def needs_no_name(self, seat: int) -> bool:
        """Braille saves cells by leaving out the name of the listener's only opponent."""
        return self.settings.braille and len(self.names) == 2 and self.you not in (None, seat)

    def mover(self, seat: int) -> Fact:
        """Who made a move from this seat."""
        return self.movers.get(seat) or self.who(seat)

    def tally(self, numbers: Sequence[int], seats: Iterable[int] | None = None) -> Listed:
        """List a number for each seat. A name that ends in a digit is kept apart from it."""
        entries = []
        for seat in range(len(numbers)) if seats is None else seats:
            who = self.who(seat)
            key = "tally_apart" if str(who.name)[-1].isdigit() and not who.is_you else "tally"
            entries.append(Message(key, who=who, number=numbers[seat]))
        return Listed(entries, ",")
