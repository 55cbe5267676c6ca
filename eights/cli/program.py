"""Reads the command line and starts what it asks for. Slow imports wait until they are needed."""

import atexit
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from .. import __version__
from ..conversation import Conversation
from ..frontends import signals, streams
from ..frontends.lines import LineFrontEnd
from ..frontends.own_computer import OwnComputer
from ..frontends.printer import Printer
from ..language.languages import ENGLISH, codes, load, system_language
from ..messages import Line, Message, RefusalError
from ..narration.help_pages import usage
from ..options.definitions import NEW_GAME, PEOPLE, Values
from ..options.settings import SETTINGS, Settings, braille
from ..play import starting
from ..play.commands.all_commands import COMMANDS
from ..play.game_numbers import GameNumbers
from ..play.session import Session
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
    printer = Printer(Settings.from_values(_overrides(given, {}) | {"language": language}))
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
        return _play(given, profile)
    elif given.mode == "replay":
        from . import replay

        replay.run(given.values.get("file", ""), _session(given, profile))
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


def _overrides(given: Arguments, stored: Values) -> dict[str, Any]:
    # As options, the rules, the level and the people hold for every new game of this run.
    settings = {name: value for name, value in given.values.items() if name in SETTINGS | PEOPLE}
    if "speech" in given.flags:
        settings["speech"] = True
    if "braille" in given.flags:
        return braille(Settings.from_values(stored)) | settings
    return settings


def _session(given: Arguments, profile: Profile) -> Session:
    overrides = _overrides(given, profile.settings)
    if not profile.personal or "json" in given.flags:
        overrides["wait"] = False
    if profile.personal:
        return Session(profile, COMMANDS, overrides, {"language": system_language()}, OwnComputer())
    return Session(profile, COMMANDS, overrides, game_numbers=GameNumbers("seed" in given.values))


def _play(given: Arguments, profile: Profile) -> int:
    flags, path = given.flags, given.values.get("save")
    chosen = {name: value for name, value in given.values.items() if name in NEW_GAME}
    if path and "no-save" in flags:
        raise RefusalError("bad_value", Message("not_both", one="save", other="no-save"))
    is_repeatable = not profile.personal and "seed" in chosen
    profile.autosaves = "no-save" not in flags and bool(path or not is_repeatable)
    session = _session(given, profile)
    conversation = Conversation(session, scripted=not profile.personal)
    opening = conversation.reply(starting.first_game(session, chosen, Path(path) if path else None))
    if session.settings.speech:
        venue = session.venue
        if note := venue.speech_advice() if "speech" in flags else venue.why_speechless():
            opening = opening._replace(lines=[conversation.say(note), *opening.lines])
    can_edit = streams.is_terminal(sys.stdin) and streams.is_terminal(sys.stdout)
    if can_edit and os.environ.get("TERM") != "dumb" and not flags & {"plain", "json", "strict"}:
        from ..frontends.terminal import local

        with signals.answering_control_c():
            local.run(conversation, opening)
        return DONE
    as_json, strict = "json" in flags, "strict" in flags
    with signals.answering_control_c():
        if not profile.personal:
            return LineFrontEnd(conversation, as_json, strict).run(opening)
        from ..frontends.sound import CuePlayer
        from ..frontends.speech import Voice

        voice = Voice(lambda: streams.write_error(f"\n{conversation.say(Message('no_voice'))}\n"))
        with CuePlayer() as cues, voice:
            return LineFrontEnd(conversation, as_json, strict, cues.play, voice.tell).run(opening)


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
