"""`eights simulate`: progress and results."""

import json
import sys
import time
from dataclasses import asdict

from ..narration import program
from ..simulate import Match, Tally, in_batches

PROGRESS_SECONDS = 10


def run(match: Match, jobs: int, as_json: bool) -> list[str]:
    total, last_told = Tally([0] * len(match.seats)), time.monotonic()
    try:
        for tally in in_batches(match, jobs):
            total = total + tally
            if time.monotonic() - last_told > PROGRESS_SECONDS:
                print(program.progress(total.games, match.games), file=sys.stderr)
                last_told = time.monotonic()
    except KeyboardInterrupt:
        print(program.INTERRUPTED, file=sys.stderr)
    if as_json:
        return [json.dumps({"seats": match.seats, "seed": match.seed, **asdict(total)})]
    return _report(match, total)


def _report(match: Match, total: Tally) -> list[str]:
    lines = [program.played(total.games, match.rules.name, match.seed)]
    if not total.games:
        return lines
    for seat, (player, won) in enumerate(zip(match.seats, total.wins, strict=True), 1):
        is_alone = match.seats.count(player) == 1
        lines.append(program.wins(player, None if is_alone else seat, won, total.games))
    return [*lines, program.hands(total.games, total.hands, total.blocked, total.moves)]
