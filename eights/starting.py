"""How a session gets its game: a new one, the last one, or a file."""

import os
from pathlib import Path

from . import options
from .engine import Game
from .narration import games, refusals
from .session import Session
from .storage.saves import SaveFile
from .table import Table, seats_for

GAME_NUMBERS = range(100_000, 1_000_000)


def new_table(session: Session, chosen: options.Values) -> Table:
    values = options.layered(session.settings, chosen)
    rules, humans = options.rules_from(values), int(values.get("humans", 1))
    if humans > rules.players:
        raise refusals.too_many_humans(rules.players)
    if "seed" in values:
        seed = int(values["seed"])
    else:
        arbitrary = (
            int.from_bytes(os.urandom(8)) if session.next_seed is None else session.next_seed
        )
        seed = GAME_NUMBERS[arbitrary % len(GAME_NUMBERS)]
    if session.next_seed is not None:
        session.next_seed = seed * 48_271 + 1
    people = [games.player_name(number) for number in range(1, humans + 1)]
    people[0] = values.get("name", people[0])
    return Table(Game(rules, seed), seats_for(people, rules.players, values["level"]))


def begin(session: Session, table: Table, file: SaveFile | None = None) -> list[str]:
    """Start a new game, saved in `file` or else in one of its own."""
    session.keeper.check_room(named=False)
    session.sit(table)
    if file:
        session.keeper.file = file
        session.save()
    else:
        session.keeper.adopt(table)
    session.play_forced_moves()
    return session.opening()


def resume(session: Session, table: Table) -> list[str]:
    session.sit(table)
    recap = session.recap()
    session.play_forced_moves()
    return recap + session.news()


def first_game(session: Session, chosen: options.Values, path: Path | None = None) -> list[str]:
    """The opening words of a run. `chosen` holds the game options on the command line."""
    keeper = session.keeper
    file = SaveFile(path) if path else None
    if file and (table := file.load()):
        if option := _contradiction(table, chosen):
            raise games.contradicts(path, option, _options_of(table).get(option))
        keeper.file = file
        return resume(session, table)
    wants_new = file or set(chosen) - {"level", "humans"}
    if keeper.personal and keeper.autosave and not wants_new:
        last = keeper.shelf.last_unfinished(keeper.notices)
        if last and not _contradiction(last[1], chosen):
            keeper.file = last[0]
            return resume(session, last[1])
    opening = begin(session, new_table(session, chosen), file)
    return [*opening, *([] if session.voice.brief else [games.FIRST_STEPS]), *session.news()]


def _options_of(table: Table) -> dict[str, str]:
    level = {"level": table.level} if table.level else {}
    people = {"seed": str(table.game.seed), "humans": str(len(table.people))}
    return options.options_of(table.game.rules) | level | people


def _contradiction(table: Table, chosen: options.Values) -> str | None:
    actual = {"level": chosen.get("level")} | _options_of(table)
    return next((name for name, value in chosen.items() if actual.get(name) != value), None)
