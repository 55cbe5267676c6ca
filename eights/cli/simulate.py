"""`eights simulate`: its options, progress and results."""

import json
import time
from concurrent.futures import BrokenExecutor
from dataclasses import asdict
from math import sqrt

from ..engine.rules import PLAYERS
from ..frontends import streams
from ..frontends.printer import Printer
from ..frontends.shell_words import quoted
from ..messages import Fact, Line, Listed, Message, RefusalError, Typed
from ..options.definitions import RULE_OPTIONS, Values, as_text, bad_value
from ..options.rule_options import rules_from
from ..players.levels import PLAYER_NAMES
from ..players.simulation import Chooser, Match, PlayerError, Tally, in_batches
from .own_player import own_player

PROGRESS_SECONDS = 10


def run(values: Values, as_json: bool, printer: Printer) -> None:
    names = _seat_names(values)
    rules = rules_from({**values, "players": len(names)})
    seats = [_seat(name) for name in names]
    match = Match(rules, seats, values.get("games", 1000), values.get("seed", 0))
    total, last_told, failure = Tally([0] * len(seats)), time.monotonic(), None
    try:
        for tally in in_batches(match, values.get("jobs", 1)):
            total = total + tally
            if time.monotonic() - last_told > PROGRESS_SECONDS:
                printer.complain([Message("progress", done=total.games, games=match.games)])
                last_told = time.monotonic()
    except KeyboardInterrupt:
        printer.complain([Message("stopped_early")])
    except BrokenExecutor:
        failure = RefusalError("file", Message("worker_died"))
    except PlayerError as error:
        raise RefusalError("wrong_moment", *_failure(error, match, names, values)) from None
    if as_json:
        streams.write(json.dumps({"seats": names, "seed": match.seed, **asdict(total)}) + "\n")
    else:
        printer.tell(_report(match, names, total))
    if failure:
        raise failure


def _seat_names(values: Values) -> list[str]:
    text = values.get("seats", "")
    parts = (part.strip() for part in text.split(","))
    # A path may have spaces and capitals in it.
    names = [name for part in parts for name in ([part] if ".py:" in part else part.split())]
    if len(names) not in PLAYERS:
        raise bad_value("--seats", text, Message("wanted_seats"))
    if values.get("players", len(names)) != len(names):
        raise RefusalError("bad_value", Message("seats_set_players"))
    return [name if ":" in name else name.lower() for name in names]


def _seat(name: str) -> str | Chooser:
    if ":" in name:
        return own_player(name)
    if name not in PLAYER_NAMES:
        choices = Listed(PLAYER_NAMES, ",")
        raise RefusalError("bad_value", Message("not_a_player", typed=Typed(name), choices=choices))
    return name


def _failure(error: PlayerError, match: Match, names: list[str], values: Values) -> list[Line]:
    view, seed, turned = error.view, match.seed_of(error.game), error.game % len(names)
    texts = as_text(values)
    rules = [word for name in RULE_OPTIONS if name in texts for word in (f"--{name}", texts[name])]
    seats = ",".join(names[turned:] + names[:turned])
    command = ["eights", "simulate", "--seats", seats, "--seed", str(seed), "--games", "1", *rules]
    key = "player_raised" if error.raised else "player_moved_illegally"
    position = Message(
        "player_position",
        hand=view.hand_number,
        top=" ".join(str(part) for part in (view.top, view.named) if part is not None),
        cards=" ".join(map(str, view.hand)),
        legal=", ".join(map(str, view.legal)),
    )
    return [
        Message(key, number=seed, player=names[error.player], detail=error.detail),
        position,
        Message("player_replay", command=" ".join(map(quoted, command))),
    ]


def _report(match: Match, names: list[str], total: Tally) -> list[Line]:
    games = total.games
    lines: list[Line] = [Message("simulated", games=games, rules=match.rules.name, seed=match.seed)]
    if not games:
        return lines
    for number, (name, won) in enumerate(zip(names, total.wins, strict=True), 1):
        player: Fact = name if ":" in name else name.capitalize()
        if names.count(name) > 1:
            player = Message("seat_numbered", player=player, number=number)
        share, margin = round(100 * won / games, 1), round(_margin(won, games), 1)
        lines.append(Message("seat_won", player=player, wins=won, share=share, margin=margin))
    hands, moves = round(total.hands / games, 1), round(total.moves / total.hands, 1)
    blocked = round(100 * total.blocked / total.hands, 1)
    return [*lines, Message("simulated_hands", hands=hands, moves=moves, blocked=blocked)]


def _margin(won: int, games: int) -> float:
    """Half the Agresti-Coull 95% interval, in percent. It holds even for few games or wins."""
    share = (won + 2) / (games + 4)
    return 196 * sqrt(share * (1 - share) / (games + 4))
