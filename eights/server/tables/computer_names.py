"""Keeps the computers at a table from sharing a name with its people."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from ...language.languages import codes, load
from ...table import COMPUTER_NAMES, Seat
from ..accounts.account import Account
from ..accounts.names import appearances


@cache
def _spellings(name: str) -> frozenset[str]:
    """The appearances of one of the computers' names, in every language."""
    spellings = {load(code).grammar.names.get(name, name) for code in codes()}
    return frozenset().union(*map(appearances, spellings))


@lru_cache(maxsize=1024)
def _passes_for(name: str) -> frozenset[str]:
    """The name itself, and any of the computers' names that it could be taken for."""
    forms = appearances(name)
    return frozenset([name, *(each for each in COMPUTER_NAMES if forms & _spellings(each))])


def name_computers(
    seats: Sequence[Seat], owners: Mapping[int, Account], people: Iterable[Account]
) -> None:
    """Give a spare name to each seat that has no owner, if its name could be a person's.

    A seat that a person has lost still has their name, so it is renamed too. If names run short,
    only those of the owners are avoided.
    """
    computers = [seat for number, seat in enumerate(seats) if number not in owners]
    if not computers:
        return
    for avoided in (people, owners.values()):
        taken = frozenset[str]().union(*(_passes_for(each.name) for each in avoided))
        usable = [name for name in COMPUTER_NAMES if name not in taken]
        spare = [name for name in usable if all(seat.name != name for seat in computers)]
        for seat, name in zip([s for s in computers if s.name not in usable], spare, strict=False):
            seat.name = name
