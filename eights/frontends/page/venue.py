"""The venue of a person who plays in a browser."""

from ...messages import Message
from ...play.venue import Venue


class PageVenue(Venue):
    has_buttons = True
    unused_settings = ("width", "pace", "bell")

    def why_silent(self) -> Message | None:
        return None

    def why_speechless(self) -> Message | None:
        return None

    def speech_advice(self) -> Message:
        return Message("browser_speaks")
