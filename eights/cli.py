"""Options in, a front end started. Slow imports wait until they are needed."""

import io
import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from shutil import get_terminal_size
from typing import TextIO

from . import __version__, arguments, options, starting
from .arguments import Arguments
from .commands.interpreter import Interpreter
from .frontends.lines import LineFrontEnd
from .narration import games, lobby, news, program, refusals
from .narration.words import wrapped
from .refusal import RefusalError
from .session import Session
from .storage.files import FileError
from .storage.keeper import Keeper
from .storage.saves import SaveFile

DONE, FAILED, BAD_OPTIONS = 0, 1, 2


def main(argv: Sequence[str] | None = None) -> int:
    _use_utf8()
    try:
        given = arguments.parse(sys.argv[1:] if argv is None else argv)
        if "help" in given.flags:
            return _print(program.USAGE[given.mode])
        if "version" in given.flags:
            return _print([f"eights {__version__}"])
        modes = {"play": _play, "replay": _replay, "simulate": _simulate, "serve": _serve}
        return modes[given.mode](given)
    except RefusalError as refusal:
        _print(refusal.lines, sys.stderr)
        return BAD_OPTIONS if refusal.code == "bad_value" else FAILED
    except KeyboardInterrupt:
        return DONE
    except OSError as error:
        # Python flushes again on the way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return DONE
        _print([program.cannot_write(error.strerror or str(error))], sys.stderr)
        return FAILED


def _use_utf8() -> None:
    sys.stdin = sys.stdin or io.StringIO()
    sys.stdout = sys.stdout or io.StringIO()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(
            encoding="utf-8", errors="replace", newline="\n", line_buffering=False
        )


def _print(lines: Sequence[str], stream: TextIO | None = None, width: int = 0) -> int:
    stream = stream or sys.stdout
    width = width or (get_terminal_size().columns - 1 if stream.isatty() else 0)
    print(*wrapped(lines, width), sep="\n", file=stream, flush=True)
    return DONE


def _overrides(given: Arguments) -> dict[str, str]:
    braille = options.BRAILLE if "braille" in given.flags else {}
    return braille | {name: value for name, value in given.values.items() if name != "seed"}


def _play(given: Arguments) -> int:
    flags, chosen = given.flags, {n: v for n, v in given.values.items() if n in options.NEW_GAME}
    if given.path is not None and "no-save" in flags:
        raise RefusalError("bad_value", program.SAVE_OR_NOT)
    if given.path == "":
        raise refusals.bad_value("save", "", program.FILE_WANTED)
    personal = "plain" in flags or sys.stdin.isatty()
    repeatable = not personal and "seed" in chosen
    autosave = "no-save" not in flags and not (repeatable and given.path is None)
    session = Session(Keeper(personal, autosave), _overrides(given))
    session.next_seed = 0 if repeatable else None
    interpreter = Interpreter(session, scripted=not personal)
    first_words = starting.first_game(session, chosen, Path(given.path) if given.path else None)
    opening = interpreter.reply(lambda: first_words)
    can_edit = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    if personal and can_edit and not flags & {"plain", "json", "strict"}:
        from .frontends import terminal

        return terminal.run(interpreter, opening)
    return LineFrontEnd(interpreter, "json" in flags, "strict" in flags).run(opening)


def _replay(given: Arguments) -> int:
    if not given.path:
        raise refusals.bad_value("replay", "", program.FILE_WANTED)
    session = Session(Keeper(personal=sys.stdout.isatty(), autosave=False), _overrides(given))
    named = (file for file in session.keeper.shelf.newest_first() if file.name == given.path)
    table = SaveFile(Path(given.path)).load() or next(map(SaveFile.load, named), None)
    if table is None:
        raise FileError(games.cannot_open(given.path, program.NO_SUCH_FILE))
    session.sit(table)
    story = news.tell(session.voice, table.game.rules, table.game.events_for(table.people[0]))
    lines = [*session.opening(), *story, *games.replayed(table.game.over)]
    return _print(lines, width=options.width_in(session.settings))


def _simulate(given: Arguments) -> int:
    from .frontends import simulation

    match = simulation.match_from(given.values)
    tally = simulation.run(match, int(given.values.get("jobs", 1)))
    if "json" in given.flags:
        print(simulation.as_json(match, tally), flush=True)
        return DONE
    return _print(simulation.report(match, tally))


def _serve(given: Arguments) -> int:
    if find_spec("asyncssh") is None:
        raise RefusalError("file", lobby.NEEDS_EXTRA)
    if "open" in given.flags and given.path:
        raise RefusalError("bad_value", lobby.OPEN_OR_KEYS)
    from .server import listener

    address = given.values.get("listen", "127.0.0.1"), int(given.values.get("port", 8888))
    keys = Path(given.path) if given.path else None
    listener.serve(address, keys, "open" in given.flags, announce=_print)
    return DONE
