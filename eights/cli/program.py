"""Reads the command line and starts what it asks for. Slow imports wait until they are needed."""

import atexit
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from .. import __version__
from ..frontends import signals, streams
from ..frontends.printer import Printer
from ..language.languages import ENGLISH, codes, load, system_language
from ..messages import Line, Message, RefusalError
from ..narration.help_pages import usage
from ..options.settings import Settings
from ..storage.errors import cause_of
from ..storage.profile import Profile
from . import arguments
from .arguments import Arguments

DONE, FAILED, BAD_OPTIONS = 0, 1, 2
# NVDA starts to watch a new window once it has the focus, and never speaks what was there before.
NEW_WINDOW_SECONDS = 1.5
_PACKAGE = Path(__file__).parent.parent


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    streams.prepare()
    printer = Printer(Settings())  # It speaks English if the player's language cannot be loaded.
    try:
        try:
            is_person = "--plain" in argv or streams.is_person(sys.stdin)
            profile = Profile(personal=is_person, autosaves=False)
            language = arguments.chosen_language(argv) or _usual_language(profile)
            printer = Printer(Settings(language=language))
        finally:
            _let_window_be_heard(printer)
        status = _run(arguments.parse(argv, load(language)), profile, language)
        streams.write("")  # A server plays on when its log cannot be written, so check at the end.
    except RefusalError as refusal:
        printer.complain(refusal.lines)
        status = BAD_OPTIONS if refusal.code == "bad_value" else FAILED
    except KeyboardInterrupt:
        status = DONE
    except streams.OutputError as error:
        streams.abandon(sys.stdout)
        status = DONE if streams.reader_has_gone(error) else FAILED
        if status == FAILED:
            printer.complain([Message("cannot_write", cause=cause_of(error))])
    except OSError as error:
        printer.complain([_what_failed(error)])
        status = FAILED
    return status


def _what_failed(error: OSError) -> Line:
    advice = Message("mend_and_retry")
    if not error.filename:
        return Message("system_error", text=error.strerror or str(error)), advice
    path = Path(str(error.filename))
    if path.is_relative_to(_PACKAGE):
        advice = Message("compile_catalogues" if path.suffix == ".mo" else "install_again")
    return Message("cannot_use", path=str(path), cause=cause_of(error)), advice


def _let_window_be_heard(printer: Printer) -> None:
    if streams.window_closes_with_us():
        # At exit, so that even a traceback can be heard first.
        atexit.register(_keep_window_open, printer)
        with suppress(KeyboardInterrupt):
            streams.wait_for_typing(NEW_WINDOW_SECONDS)


def _keep_window_open(printer: Printer) -> None:
    printer.complain([Message("press_enter_to_close")])
    with suppress(KeyboardInterrupt):
        sys.stdin.readline()


def _usual_language(profile: Profile) -> str:
    if not profile.personal:
        return ENGLISH
    return profile.settings.get("language") or system_language()


def _run(given: Arguments, profile: Profile, language: str) -> int:
    printer = Printer(Settings.from_values(given.settings({}) | {"language": language}))
    if "help" in given.flags:
        printer.tell([usage(given.mode)])
    elif "version" in given.flags:
        printer.write([f"eights {__version__}"])
    elif "manual" in given.values:
        from . import manual

        printer.write(manual.plain_lines(given.values["manual"]))
    elif "completion" in given.values:
        streams.write(_completion_script(given.values["completion"]))
    elif given.mode == "play":
        from . import playing

        return playing.run(given, profile)
    elif given.mode == "replay":
        from . import playing, replay

        replay.run(given.values.get("file", ""), playing.session_for(given, profile))
    elif given.mode == "simulate":
        from . import simulate

        with signals.answering_control_c(), signals.ending_workers_too():
            simulate.run(given.values, "json" in given.flags, printer)
    else:
        _host(given, printer)
    return DONE


def _completion_script(shell: str) -> str:
    from . import shell_completion

    parser = arguments.build_parser()
    values = {name: list(option.terms) for name, option in parser.known.items()}
    return shell_completion.script(parser, values | {"language": codes()}, shell)


def _host(given: Arguments, printer: Printer) -> None:
    from ..frontends import installation

    if "web" in given.flags and not installation.has("web"):
        raise RefusalError("file", installation.how_to_add("web"))
    if given.mode == "serve" and not installation.has("ssh"):
        raise RefusalError("file", installation.how_to_add("ssh"))
    from . import hosting

    run = hosting.serve if given.mode == "serve" else hosting.invite
    with signals.answering_control_c():
        run(given.values, given.flags, printer)
