"""Killed at any moment, the game resumes at the last position it told, or the one after."""

import json
import os
import signal
import sys
from pathlib import Path
from random import Random

import filelock  # noqa: F401 - imported once here, not in each of 200 children
import pytest

from eights.cli import main

SCRIPT = ["play best", "play best", "undo", "play best"] * 4
STEPS_OF_A_WRITE = {"open", "write", "flush", "fsync", "utime", "replace", "flock"}


def play_until_killed(options, how, is_counted, after):
    """In a child process, which signals itself at a chosen call into the system or the library."""
    Path("script").write_text("\n".join(SCRIPT))
    if child := os.fork():
        return os.waitpid(child, 0)[1]

    def count(frame, event, function):
        nonlocal after
        if event in ("c_call", "c_return") and is_counted(function.__name__):
            after -= 1
            if after < 0:
                os.kill(os.getpid(), how)

    try:
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        with Path("script").open() as sys.stdin, Path("told").open("w") as sys.stdout:
            sys.setprofile(count)
            main(options.split())
    finally:
        os._exit(0)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGHUP])
@pytest.mark.parametrize(
    ("is_counted", "calls"),
    [(STEPS_OF_A_WRITE.__contains__, 250), (bool, 14_000)],
    ids=["mid-write", "anywhere"],
)
def test_fifty_kills(eights, how, is_counted, calls):
    random, reached = Random(how + calls), set()
    for _ in range(50):
        Path("game.json").unlink(missing_ok=True)
        game = f"--json --seed {random.randrange(1000)}"
        views = [json.loads(line)["view"] for line in eights(game, *SCRIPT).out.splitlines()]
        options = f"{game} --save game.json"
        status = play_until_killed(options, how, is_counted, random.randrange(calls))
        assert os.WTERMSIG(status) == how
        told = Path("told").read_text().count("\n")
        assert json.loads(eights(options).out)["view"] in views[max(told - 1, 0) : told + 1]
        reached.add(told)
    assert len(reached) > 5
