"""What depends on where a session runs: in a script, at the player's computer, or at a server."""

from collections.abc import Callable, Collection
from typing import Any

from ..messages import Message
from ..options.definitions import Values
from .requests import Request


class Venue:
    """The venue of a script. Other venues override what differs."""

    has_buttons = False
    unused_settings: Collection[str] = ()
    """The settings that change nothing here."""

    def why_silent(self) -> Message | None:
        """Why the player would hear no sound, if they would not."""
        return Message("silent_in_script")

    def why_speechless(self) -> Message | None:
        """Why the game could not speak for itself, if it could not."""
        return Message("no_speech_here")

    def speech_advice(self) -> Message:
        """What a player who has just turned speech on needs to know."""
        return self.why_speechless() or Message("heard_twice")

    def think(self, function: Callable[..., Any], /, *arguments: Any) -> Any:
        """Call a slow function, such as the expert's."""
        return function(*arguments)

    def table_options(self) -> Values | None:
        """The options of the next game, if a shared table sets them in the player's place."""
        return None

    def choices_between_games(self) -> list[tuple[Message, Request]]:
        """The buttons, with their labels, for someone who is not playing."""
        return [(Message("choice_new"), Request("new", {}))]

    def choices_while_waiting(self) -> list[tuple[Message, Request]]:
        """The buttons for someone in a game whose turn it is not."""
        return []

    def idle_prompt(self) -> Message:
        """The prompt for a player who has no game. Only a server has such players."""
        raise NotImplementedError

    def idle_advice(self) -> Message:
        """What a player who has no game can do."""
        raise NotImplementedError
