"""What the reader needs to know of the game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...engine import Card
from ...options.settings import Settings
from ...play.requests import Request
from ..languages import Language
from ..words import folded


class Moment(NamedTuple):
    suit_is_due: bool = False
    offer: Request | None = None
    """What a yes would carry out."""
    penalty: int = 0
    names: Sequence[str | int] = ()
    """The players' names, by seat."""
    seat: int = 0
    wild_rank: int | None = None
    fitting: Sequence[Card] = ()
    settings: Settings = Settings()
    would_work: Callable[[Request], bool] = lambda request: False

    def is_someone(self, name: str) -> bool:
        """Whether another person at the server has this name, found by trying `mute` on it."""
        return self.would_work(Request("mute", name))

    def seat_named(self, word: str, language: Language, any_ending: bool = True) -> int | None:
        """A name may change its ending, as "Anne's" and the Russian cases do."""
        spellings = [
            (folded(form), seat)
            for seat, name in enumerate(self.names)
            if isinstance(name, str)
            for form in (name, language.grammar.names.get(name, name))
        ]
        whole = (seat for form, seat in spellings if form == word)
        inflected = (
            seat
            for form, seat in spellings
            if word.startswith(form[:-1] if len(form) > 3 else form) and len(word) <= len(form) + 2
        )
        return next(whole, next(inflected, None) if any_ending else None)
