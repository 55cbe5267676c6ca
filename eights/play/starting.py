"""How a session gets its game: a new one, the last one, or a file."""

from pathlib import Path
from typing import Any

from ..messages import Line, Message, RefusalError
from ..options.definitions import NEXT_GAME, Values, layered, text_of
from ..options.rule_options import fewest_options, plain_options, resolved_options, rules_from
from ..options.settings import Settings
from ..storage.profile import Profile
from ..storage.save_file import SaveFile
from ..table import Table
from .new_table import new_table, options_for
from .outcome import Outcome
from .session import Session


def next_table(session: Session, chosen: Values) -> Table:
    return new_table(session.settings, chosen, session.game_numbers.upcoming())


def begin(
    session: Session, table: Table, file: SaveFile | None = None, rules_are_known: bool = False
) -> list[Line]:
    """Start a new game, saved in `file` or else in one of its own."""
    session.game_numbers.note_dealt(table.game.seed)
    table.untouched = not table.daily
    if table.daily:
        session.profile.note_daily_deal(table)
    go_on(session, table, file)
    return session.viewpoint.opening(rules_are_known)


def go_on(session: Session, table: Table, file: SaveFile | None) -> None:
    """Sit at a table and store it at once, which makes it the last game played."""
    profile = session.profile
    if profile.personal and profile.autosaves:
        profile.games.drop_untouched(keeping=file)
    session.sit(table)
    session.autosave.use(file)
    if file:
        session.save()
    else:
        session.autosave.adopt(table)


def recall(profile: Profile, table: Table) -> None:
    """Mark a game just opened as practice or as helped, if its other copies make it so.

    Going back to an earlier copy takes moves back, so it counts as help, as undo does.
    """
    profile.recall(table)
    if profile.counts(table) and not (table.over or table.helped):
        made = table.game.record
        if any(moves != made[: len(moves)] for moves in profile.games.copies_of(table).values()):
            table.note_help()


def resume(
    session: Session, table: Table, file: SaveFile, rules_are_known: bool = False
) -> list[Line]:
    recall(session.profile, table)
    session.sit(table)
    session.autosave.use(file)
    return session.viewpoint.recap(rules_are_known)


def resume_last(session: Session, chosen: Values, rules_are_known: bool = False) -> list[Line]:
    """Resume the last unfinished game if it agrees with these options, and return its recap."""
    last = session.profile.games.last_unfinished(session.profile.notices)
    if last is None:
        return []
    file, table = last
    return [] if _contradiction(table, chosen) else resume(session, table, file, rules_are_known)


def first_game(session: Session, chosen: Values, path: Path | None = None) -> Outcome:
    """Open the first game of a run. `chosen` holds the game options on the command line."""
    profile = session.profile
    file = profile.games.file_at(path) if path else None
    lines: list[Line] = []
    if file and (table := file.load()):
        if option := _contradiction(table, chosen):
            raise _contradicts(file, option, _options_of(table).get(option))
        lines = resume(session, table, file)
    elif profile.personal and profile.autosaves and not file and set(chosen) <= {"level", "humans"}:
        lines = resume_last(session, chosen)
    if not lines:
        lines = begin(session, next_table(session, chosen), file)
        lines += [] if session.viewpoint.listener.brief else [Message("first_steps")]
    return Outcome(lines).then(session.catch_up())


def game_options(table: Table) -> dict[str, Any]:
    """Return the options of a table that are not rules."""
    levels = table.levels if len(set(table.levels)) > 1 else table.levels[:1]
    return {
        **({"level": tuple(levels)} if levels else {}),
        "humans": len(table.people),
        "names": tuple(table.seats[seat].stored_name for seat in table.people),
        "seed": table.game.seed,
        **({"setup": table.game.setup} if table.game.setup else {}),
    }


def options_to_repeat(last: Table, settings: Settings) -> dict[str, Any]:
    """Return the rules, levels and names of a game, with any settings changed since its deal.

    A daily game is the same for everyone, so the game before it is the one to repeat.
    """
    options = dict(last.usual_game if last.daily else _chosen_for(last))
    if not options:
        return options_for(settings, {})
    if "name" in last.set_since and len(options.get("names", ())) == 1:
        del options["names"]
    changed = last.set_since.intersection(NEXT_GAME)
    return layered(options, {name: settings.next_game.get(name) for name in changed})


def _chosen_for(table: Table) -> dict[str, Any]:
    options = fewest_options(table.game.rules) | {"humans": len(table.people)}
    if table.levels:
        options["level"] = game_options(table)["level"]
    named = (table.seats[seat].name for seat in table.people)
    if names := tuple(name for name in named if isinstance(name, str)):
        options["names"] = names
    return options


def _options_of(table: Table) -> dict[str, Any]:
    rules = table.game.rules
    own = {"scoring": rules.scoring, "refill": rules.refills}
    return plain_options(rules) | own | game_options(table)


def _contradiction(table: Table, chosen: Values) -> str | None:
    """Name the first chosen option that the table does not have."""
    return next((name for name, value in chosen.items() if not _has(table, name, value)), None)


def _has(table: Table, name: str, value: Any) -> bool:
    if name == "level":
        return all(level == value[n % len(value)] for n, level in enumerate(table.levels))
    if name != "house":
        return bool(_options_of(table).get(name) == value)
    actual = resolved_options(table.game.rules)
    try:
        return rules_from(actual | {name: value}).house == table.game.rules.house
    except RefusalError:
        return False


def _contradicts(file: SaveFile, option: str, saved: object) -> RefusalError:
    path = str(file.path)
    if saved is None:
        return RefusalError("bad_value", Message("played_without", path=path, option=option))
    value = text_of(option, saved)
    return RefusalError("bad_value", Message("played_with", path=path, option=option, value=value))
