"""The game's own voice. It works on a thread, so that no reply waits for it."""

import os
import sys
import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Self

from ..conversation import Reply
from ..language.speaking.speaker import NO_BREAK
from ..messages import Message
from ..options.settings import Settings
from . import installation
from .synthesiser import FAREWELL_SECONDS, Synthesiser
from .synthesiser_process import SynthesiserProcess


def why_speechless() -> Message | None:
    """The reasons that are known without opening a voice, which takes seconds."""
    if "SSH_CONNECTION" in os.environ:
        return Message("no_speech_here")
    if not installation.has("speech"):
        return installation.how_to_add("speech")
    try:
        import prism  # noqa: F401
    except (ImportError, OSError):
        return Message("speech_library_broken")
    return None


class Voice:
    """Every method returns at once, and does nothing while `speech` is off.

    `on_no_voice` is called on the voice's thread when it turns out that nothing can speak.
    """

    def __init__(self, on_no_voice: Callable[[], object]) -> None:
        self._synthesiser = SynthesiserProcess() if sys.platform == "darwin" else Synthesiser()
        self._on_no_voice, self._has_complained = on_no_voice, False
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        # Windows voices must be used from the one thread that opened them.
        self._thread: threading.Thread | None = None
        self._is_on = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        """Let the farewell be heard, since some voices end with the program."""
        if self._thread:
            self._jobs.put(self._synthesiser.finish)
            self._jobs.put(None)
            self._thread.join(FAREWELL_SECONDS)

    def tell(self, reply: Reply) -> None:
        """Speak a reply and its prompt as one text, so that one key stops them both."""
        was_on, self._is_on = self._is_on, reply.settings.speech and not why_speechless()
        if self._is_on:
            text = "\n".join([*reply.text, reply.prompt.replace(NO_BREAK, " ")]).strip()
            self._jobs.put(partial(self._tell, text, reply.settings))
            if self._thread is None:
                self._thread = threading.Thread(name="voice", target=self._work, daemon=True)
                self._thread.start()
        elif was_on:
            self._jobs.put(self._close)

    def echo(self, text: str) -> None:
        """Speak what a key did."""
        if self._is_on:
            self._jobs.put(partial(self._synthesiser.echo, text))

    def hush(self) -> None:
        self.echo("")

    def _work(self) -> None:
        for job in iter(self._jobs.get, None):
            job()

    def _tell(self, text: str, settings: Settings) -> None:
        is_spoken = self._synthesiser.tell(text, settings.language, settings.rate)
        if not is_spoken and not self._has_complained:
            self._on_no_voice()
        self._has_complained = not is_spoken

    def _close(self) -> None:
        self._synthesiser.close()
        self._has_complained = False
