"""All that comes of a command, and what the person is then being asked."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..engine import Card, Event, Move, View
from ..messages import Code, Cue, Line, RefusalError
from .requests import Request

if TYPE_CHECKING:  # They are slow to load, and most games never need them.
    from ..players.advice import Advice
    from ..players.review import Finding


class Asked(NamedTuple):
    """What one person is being asked or offered."""

    suit_for: Move | None = None
    """The play of a wild card, which waits for its suit."""
    yes: Request | None = None
    """What a yes carries out. It lasts for one line."""
    keyboard: bool = False
    """Whether they have yet to take a shared keyboard."""
    is_only_advice: bool = False
    """Whether no question was asked, and a yes just plays the hinted move or the drawn card."""

    @property
    def wild(self) -> Card | None:
        return self.suit_for and self.suit_for.card

    def choices(self, view: View) -> View:
        """The view, with only the moves of the wild card if one waits for its suit."""
        if not self.wild:
            return view
        legal = tuple(move for move in view.legal if move.card == self.wild)
        return view._replace(playable=self.wild.bit, legal=legal)


class Outcome(NamedTuple):
    lines: Sequence[Line] = ()
    events: Sequence[Event] = ()
    refusal: Code | None = None
    asked: Asked | None = None
    """What the person is asked from now on. With None, a wild card goes on waiting."""
    cues: tuple[Cue, ...] = ()
    """Sounds to play whatever the settings are."""
    advice: "Advice | None" = None
    findings: "list[Finding] | None" = None
    explanation: Callable[[], list[Line]] | None = None
    """What `why` will tell."""
    ends: bool = False

    @staticmethod
    def refusing(error: RefusalError) -> "Outcome":
        return Outcome(error.lines, refusal=error.code)

    def then(self, news: "Outcome") -> "Outcome":
        """This outcome, followed by the lines and events of another."""
        if not (news.lines or news.events):
            return self
        lines, events = [*self.lines, *news.lines], [*self.events, *news.events]
        return self._replace(lines=lines, events=events, refusal=self.refusal or news.refusal)


def saying(*lines: Line) -> Outcome:
    return Outcome(lines)
