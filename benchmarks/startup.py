"""Time to the first prompt, memory, and how a script's time grows with its length."""

import sys
from pathlib import Path
from statistics import median

from eights.language.languages import codes
from tests.support import Terminal

from .measuring import high_water_megabytes, milliseconds, output_of, scratch_home

ROUNDS = 30
EIGHTS = str(Path(sys.executable).with_name("eights"))


def to_prompt(command):
    games = []

    def start():
        games.append(Terminal(command))
        games[0].until("turn: ")

    taken = milliseconds(start)
    games[0].close()
    return taken


def piped(command, script=b""):
    return milliseconds(output_of, command, script)


def main():
    bare_prompt = [sys.executable, "-c", "import prompt_toolkit; input('turn: ')"]
    pairs = {
        "first prompt, against importing prompt_toolkit": lambda: (
            to_prompt([EIGHTS]),
            to_prompt(bare_prompt),
        ),
        "piped start with --seed, against bare Python": lambda: (
            piped([EIGHTS, "--seed", "1"]),
            piped([sys.executable, "-c", "pass"]),
        ),
        "piped start that saves, against bare Python": lambda: (
            piped([EIGHTS]),
            piped([sys.executable, "-c", "pass"]),
        ),
    }
    for code in codes():
        pairs[f"piped start in {code}, against no --language"] = lambda code=code: (
            piped([EIGHTS, "--seed", "1", "--language", code], b"play best\n"),
            piped([EIGHTS, "--seed", "1"], b"play best\n"),
        )
    with scratch_home():
        for title, measure in pairs.items():
            own, base = map(median, zip(*(measure() for _ in range(ROUNDS)), strict=True))
            print(f"{title}: {own:.0f} ms and {base:.0f} ms, {own / base:.2f} times")
        with Terminal([EIGHTS, "--seed", "9000000", "--level", "expert"]) as game:
            game.until("turn: ")
            while game.ask("play best", "turn: ", "over: ") == 0:
                pass
            game.ask("review", "over: ")
            print(f"a whole game against expert: {high_water_megabytes(game.pid):.0f} MB")
        for saving in ([], ["--save"]):
            short, long = (script_time(lines, saving) for lines in (300, 3000))
            print(
                f"300 and 3000 lines {saving}: {short:.0f}, {long:.0f} ms, {long / short:.1f} times"
            )


def script_time(lines, saving):
    with scratch_home() as home:
        options = ["--seed", "9000000", "--hands", "1000", *(saving and [*saving, home / "game"])]
        return piped([EIGHTS, *options], b"play best\n" * lines)


if __name__ == "__main__":
    main()
