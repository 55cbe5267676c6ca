"""`eights simulate`: its options, progress and results."""

import json
import sys
import time
from dataclasses import asdict

from .. import options
from ..engine.rules import PLAYERS
from ..narration import program, refusals
from ..players.levels import STRATEGIES
from ..refusal import RefusalError
from ..simulate import Match, Tally, in_batches

PROGRESS_SECONDS = 10


def match_from(values: options.Values) -> Match:
    seats = values.get("seats", "").lower().replace(",", " ").split()
    for seat in seats:
        if seat not in STRATEGIES:
            raise refusals.not_one_of(seat, "a player", STRATEGIES)
    if len(seats) not in PLAYERS:
        raise refusals.bad_value("seats", values.get("seats", ""), program.SEATS_WANTED)
    if int(values.get("players", len(seats))) != len(seats):
        raise RefusalError("bad_value", program.SEATS_SET_PLAYERS)
    rules = options.rules_from({**values, "players": str(len(seats))})
    return Match(rules, seats, int(values.get("games", 1000)), int(values.get("seed", 0)))


def run(match: Match, jobs: int) -> Tally:
    total, last_told = Tally([0] * len(match.seats)), time.monotonic()
    try:
        for tally in in_batches(match, jobs):
            total = total + tally
            if time.monotonic() - last_told > PROGRESS_SECONDS:
                print(program.progress(total.games, match.games), file=sys.stderr)
                last_told = time.monotonic()
    except KeyboardInterrupt:
        print(program.INTERRUPTED, file=sys.stderr)
    return total


def as_json(match: Match, total: Tally) -> str:
    return json.dumps({"seats": match.seats, "seed": match.seed, **asdict(total)})


def report(match: Match, total: Tally) -> list[str]:
    lines = [program.played(total.games, match.rules.name, match.seed)]
    if not total.games:
        return lines
    for seat, (player, won) in enumerate(zip(match.seats, total.wins, strict=True), 1):
        is_alone = match.seats.count(player) == 1
        lines.append(program.wins(player, None if is_alone else seat, won, total.games))
    return [*lines, program.hands(total.games, total.hands, total.blocked, total.moves)]
