"""Which of the system's voices speaks the game's language."""

from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prism import Backend

# Otherwise the first in the alphabet would win, such as Caribbean English.
_USUAL_ACCENTS = {"en": "en-us", "pt": "pt-br"}


def choose_voice(backend: "Backend", language: str) -> None:
    """Change to a voice that speaks the language, unless the player's own does or none does.

    A voice of the player's own synthesiser is preferred. The backend must be newly opened.
    """
    from prism import PrismError

    voices = range(backend.voices_count)
    tags = [_tag(backend.get_voice_language(voice)) for voice in voices]
    fitting = [voice for voice in voices if _is_in(language, tags[voice])]
    if backend.name == "Speech Dispatcher":
        module, is_set_to_language = _dispatcher_choice(language)
        own = {voice for voice in voices if backend.get_voice_name(voice).endswith(f" ({module})")}
        own_fitting = [voice for voice in fitting if voice in own]
        # A synthesiser that lists no voices is trusted to speak the language that it is set to.
        if is_set_to_language and (own_fitting or not own):
            return
        fitting = own_fitting or fitting
    else:
        with suppress(PrismError):  # There may be no choice yet.
            if backend.voice in fitting:
                return
    if fitting:
        usual = _USUAL_ACCENTS.get(language, f"{language}-{language}")
        backend.voice = min(fitting, key=lambda voice: tags[voice] != usual)


def _dispatcher_choice(language: str) -> tuple[str, bool]:
    """The player's synthesiser for this language, and whether that is their default language.

    prismatoid tells neither: it reports the first voice of its list, whichever one is in use.
    """
    from ctypes import CDLL, c_char_p, c_void_p

    speechd = CDLL("libspeechd.so.2")
    speechd.spd_open.restype = c_void_p
    speechd.spd_get_language.restype = speechd.spd_get_output_module.restype = c_char_p
    # Defaults can be set for each client, so ask under the name that prismatoid uses.
    connection = c_void_p(speechd.spd_open(b"PRISM", None, None, 0))
    if not connection:
        raise RuntimeError("Speech Dispatcher has gone.")
    default_language = speechd.spd_get_language(connection) or b""
    is_default = _is_in(language, _tag(default_language.decode()))
    if not is_default:
        speechd.spd_set_language(connection, language.encode())
    module = speechd.spd_get_output_module(connection) or b""
    speechd.spd_close(connection)
    return module.decode(), is_default


def _tag(language: str) -> str:
    return language.lower().replace("_", "-")


def _is_in(language: str, tag: str) -> bool:
    return tag.partition("-")[0] == language
