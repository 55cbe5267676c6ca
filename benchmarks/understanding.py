"""What the game makes of everyday lines, and how long a line takes to read.

    python -m benchmarks.understanding [--lines FOLDER] [--show VERDICT ...] [CODE ...]

The folder has a CODE.tsv for each language.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import median

from eights.language.languages import codes
from eights.messages import RefusalError
from tests.language.meanings import player_at, rows, verdict

VERDICTS = ("done", "offered", "unsure", "misoffered", "wrong", "unmeant")
FIRST_SENTENCE = """
import sys, time
from tests.support import Player, given
player = Player(given("KH 4H 7S 9C QS 8D / 2C 3C / top 7H"), language=sys.argv[1])
start = time.perf_counter()
player.type(sys.argv[2])
print(1000 * (time.perf_counter() - start))
"""


def milliseconds_to_read(conversation, line):
    times = []
    for _ in range(3):
        start = time.perf_counter()
        with suppress(RefusalError):
            conversation.read(line)
        times.append(1000 * (time.perf_counter() - start))
    return min(times)


def milliseconds_for_first(code, line):
    """In a new process, so that the reader and its weights have yet to be loaded."""
    command = [sys.executable, "-c", FIRST_SENTENCE, code, line]
    return median(float(subprocess.check_output(command)) for _ in range(5))


def timings(code, lines):
    conversation = player_at("A", code).conversation
    times = [milliseconds_to_read(conversation, line) for line in lines]
    long = milliseconds_to_read(conversation, " ".join(lines)[:1000])
    first = milliseconds_for_first(code, max(lines, key=len))
    return (
        f"first sentence {first:.0f} ms, later ones {median(times):.2f} and at most "
        f"{max(times):.2f}, 1,000 characters {long:.1f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", default=codes())
    parser.add_argument("--lines", type=Path, default=Path(__file__).with_name("lines"))
    parser.add_argument("--show", nargs="+", choices=VERDICTS, default=[], help="with the replies")
    parser.add_argument("--no-times", action="store_true")
    given = parser.parse_args()
    for code in given.codes:
        lines, asks, remarks = rows(given.lines / f"{code}.tsv"), Counter(), Counter()
        for position, line, meaning in lines:
            found = verdict(code, position, line, meaning)
            (remarks if meaning == "remark" else asks)[found] += 1
            if found in given.show:
                with tempfile.TemporaryDirectory() as folder:
                    reply = player_at(position, code, folder=Path(folder)).type(line)
                print(f"  {found}: {position} | {line} | {meaning} | {reply[:110]}")
        shares = ", ".join(f"{asks[each]} {each}" for each in VERDICTS)
        print(
            f"{code}: of {asks.total()} lines that ask, {shares}; of {remarks.total()} remarks, "
            f"{remarks['misoffered']} are one yes from a change, {remarks['unmeant']} unmeant"
        )
        if not given.no_times:
            print(f"  {timings(code, [line for _, line, _ in lines])}")


if __name__ == "__main__":
    main()
