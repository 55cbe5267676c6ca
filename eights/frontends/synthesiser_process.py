"""A synthesiser in a process of its own, for macOS.

Apple's voices work only on a main thread, and can take two minutes to open while they ask for
permission to use a Personal Voice. The game's own main thread must stay free to answer the player.
"""

import json
import os
import subprocess
import sys
from contextlib import suppress

from .synthesiser import Synthesiser


class SynthesiserProcess:
    """It has the methods of `Synthesiser`. Each call, and each answer, is a line of JSON."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None

    def tell(self, text: str, language: str, rate: int | None) -> bool:
        try:
            self._process = self._process or _start()
        except OSError:
            return False
        return self._call("tell", text, language, rate)

    def echo(self, text: str) -> None:
        self._call("echo", text)

    def close(self) -> None:
        self._call("close")
        self._end()

    def finish(self) -> None:
        self._call("finish")
        self._end()

    def _call(self, *call: object) -> bool:
        answer = ""
        if (process := self._process) and process.stdin and process.stdout:
            with suppress(OSError):
                print(json.dumps(call), file=process.stdin, flush=True)
                answer = process.stdout.readline()
        if not answer:  # It has crashed. The next reply starts another.
            self._end()
        return answer == "true\n"

    def _end(self) -> None:
        if self._process:
            self._process.communicate()
            self._process = None


def _start() -> "subprocess.Popen[str]":
    return subprocess.Popen(
        # It must import from where the game does, and -P keeps the current folder out of that.
        [sys.executable, "-P", "-m", __name__],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        start_new_session=True,  # Control C is meant for the game.
    )


def _serve() -> None:
    """The input ends when the game does, however that happens."""
    synthesiser = Synthesiser()
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(synthesiser, method)(*arguments)), flush=True)


if __name__ == "__main__":
    _serve()
