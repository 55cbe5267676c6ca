"""Play at the local terminal."""

import asyncio
import os
import signal
import sys
from shutil import get_terminal_size

from prompt_toolkit.input import Input, create_input

from ..commands.interpreter import Interpreter, Reply
from .console import Console
from .editor import Signal


def run(interpreter: Interpreter, opening: Reply) -> int:
    keyboard = create_input()
    # Raw for the whole run, so that keys typed during a reply are not echoed twice.
    with keyboard.raw_mode():
        asyncio.run(_converse(keyboard, interpreter, opening))
    return 0


def _write(text: str) -> None:
    # One system call: a screen reader may cut a reply off when more of it arrives.
    sys.stdout.write(text)
    sys.stdout.flush()


async def _converse(keyboard: Input, interpreter: Interpreter, opening: Reply) -> None:
    console = Console(interpreter, _write, lambda: get_terminal_size().columns)

    async def answer(entered: str | Signal) -> bool:
        if entered is Signal.SUSPEND:
            _suspend(keyboard)
            console.editor.say_again()
            return True
        reply = interpreter.respond(console.line_for(entered))
        await console.tell(reply)
        return not reply.ends

    await console.tell(opening)
    ready = asyncio.Event()
    while not keyboard.closed:
        with keyboard.attach(ready.set):
            await ready.wait()
        ready.clear()
        if not await console.type(keyboard.read_keys(), answer):
            return


def _suspend(keyboard: Input) -> None:
    if sys.platform != "win32":
        with keyboard.cooked_mode():
            os.kill(0, signal.SIGTSTP)
