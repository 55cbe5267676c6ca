"""The venue of a person who plays at their own computer."""

from ..messages import Message
from ..play.venue import Venue


class OwnComputer(Venue):
    def why_silent(self) -> Message | None:
        from . import sound  # Imported late, so that the game starts sooner.

        return sound.why_silent()

    def why_speechless(self) -> Message | None:
        from . import speech

        return speech.why_speechless()
