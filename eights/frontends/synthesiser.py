"""Speaks through prismatoid. Its calls may be slow, and must all come from one thread."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

from .voice_choice import choose_voice

if TYPE_CHECKING:
    from prism import Backend, Context

FAREWELL_SECONDS = 5


class Synthesiser:
    """A running screen reader that prismatoid can reach or, with none, the system's voice."""

    def __init__(self) -> None:
        self._backend: Backend | None = None
        self._context: Context | None = None
        self._language, self._usual_rate = "", 0.5

    def tell(self, text: str, language: str, rate: int | None) -> bool:
        """False if nothing can speak."""
        if language != self._language:
            self.close()  # Only a newly opened backend has the player's own voice.
            self._language = language
        # A screen reader may have quit since the last reply, so try again after a failure.
        return self._try_to_tell(text, rate) or self._try_to_tell(text, rate)

    def echo(self, text: str) -> None:
        """Speak a key, or stop if there is no text. A screen reader does both by itself."""
        if (backend := self._backend) and not _is_reader(backend):
            from prism import PrismError

            with suppress(PrismError):
                if text:
                    backend.speak(text, interrupt=True)
                else:
                    backend.stop()

    def close(self) -> None:
        self.echo("")
        self._backend = None

    def finish(self) -> None:
        """Close once the voice has said its last words."""
        if self._backend and not _is_reader(self._backend):
            from prism import PrismError

            deadline = time.monotonic() + FAREWELL_SECONDS
            with suppress(PrismError):
                while self._backend.speaking and time.monotonic() < deadline:
                    time.sleep(0.05)
        self._backend = None
        self._context = None

    def _try_to_tell(self, text: str, rate: int | None) -> bool:
        from prism import PrismError

        try:
            backend = self._backend = self._backend or self._open()
            if not _is_reader(backend) and backend.features.supports_set_rate:
                backend.rate = rate / 100 if rate else self._usual_rate
            if text:
                backend.speak(text, interrupt=not _is_reader(backend))
        except (PrismError, ValueError, RuntimeError):
            self._backend = None
        return self._backend is not None

    def _open(self) -> "Backend":
        from prism import Context

        self._context = Context()  # It must last as long as its backend.
        backend = self._context.create_best()
        self._usual_rate = backend.rate if backend.features.supports_get_rate else 0.5
        if not _is_reader(backend):
            choose_voice(backend, self._language)
        return backend


def _is_reader(backend: "Backend") -> bool:
    """Tell a screen reader from a system voice: only a reader lets no program set its voice."""
    return not backend.features.supports_set_voice
