"""The commands that keep, open and delete saved games."""

from collections import Counter
from typing import NamedTuple

from ...messages import Line, Message, RefusalError, Term, Typed, not_now
from ...narration import scores
from ...narration.listener import Listener
from ...storage import files
from ...storage.errors import FileError
from ...storage.games_folder import numbered_name, save_name
from ...storage.save_file import ChangedError, SaveFile
from ...storage.save_format import Summary
from ...table import Table
from .. import starting
from ..outcome import Outcome, saying
from ..requests import SaveName
from ..session import Session, own_table
from . import checks, games

LISTED_SAVES = 6


class Listing(NamedTuple):
    """What `load` gives when it has no name: the newest saves, or all of them."""

    at_most: int | None


def check_save(session: Session, wanted: SaveName) -> SaveName | SaveFile:
    """The name for a copy, or else the game's own file."""
    table, file = checks.outside_tutorial(session).table, session.autosave.file
    name = save_name(wanted.text) if wanted.text else None
    if file and name in (None, file.name):
        if file.name and not file.lasting:
            session.profile.check_room(named=True)
        return file
    name, folder = name or numbered_name(table.daily or table.game.seed), session.profile.games
    if not (wanted.replace or folder.is_free_for(name, table)):
        raise RefusalError("file", Message("save_name_taken", name=name))
    if not folder.is_kept_for_good(name):
        session.profile.check_room(named=True)
    return SaveName(name, wanted.replace)


def save(session: Session, target: SaveName | SaveFile) -> Outcome:
    if isinstance(target, SaveFile):
        target.lasting = bool(target.name)
        session.save()
        if session.autosave.trouble:
            raise RefusalError("file", Message("still_failing"))
        return saying(Message("saves_itself", name=target.name or str(target.path)))
    table = session.viewpoint.table
    try:
        session.profile.games.save_as(target.text, table, target.replace)
    except ChangedError:
        raise RefusalError("file", Message("save_name_taken", name=target.text)) from None
    session.autosave.note_copy(table)
    return saying(Message("saved", name=target.text))


def _existing(session: Session, typed: str) -> SaveFile:
    file = session.profile.games.file(save_name(typed))
    if not file.path.exists():
        raise RefusalError("file", Message("no_such_save", name=Typed(typed)))
    return file


def check_load(session: Session, wanted: SaveName | Term) -> SaveFile | Listing:
    if isinstance(wanted, Term):
        return Listing(None)
    return _existing(session, wanted.text) if wanted.text else Listing(LISTED_SAVES)


def load_question(session: Session, wanted: SaveFile | Listing) -> Line | None:
    return games.unsaved_question(session) if isinstance(wanted, SaveFile) else None


def load(session: Session, file: SaveFile | Listing) -> Outcome:
    if isinstance(file, Listing):
        return Outcome(_list_saves(session, file.at_most))
    farewell, directions = games.leaving(session), games.way_back(session)
    left = session.autosave.file
    if not (table := file.load()):
        raise RefusalError("file", Message("no_such_save", name=Typed(file.name or "")))
    home = session.autosave.home_for(file, table)
    if not home:
        session.profile.check_room(named=False)
    starting.recall(session.profile, table)
    starting.go_on(session, table, home)
    is_same_file = left and home and left.path == home.path
    return Outcome(farewell + ([] if is_same_file else directions) + session.viewpoint.recap())


def _list_saves(session: Session, at_most: int | None) -> list[Line]:
    found = session.profile.games.newest_first()
    if not found:
        return [Message("no_saves")]
    shown = found[:at_most]
    opened = [(file.name or "", _opened(file)) for file in shown]
    copies = Counter(game.id for _, game in opened if isinstance(game, Summary))
    lines: list[Line] = []
    for name, game in opened:
        if isinstance(game, Summary):
            lines.append(_listing(session, name, game, has_copies=copies[game.id] > 1))
        else:
            lines += game
    more = [Message("more_saves")] if len(shown) < len(found) else []
    return [Message("saves_heading", count=len(found)), *lines, *more]


def _opened(file: SaveFile) -> Summary | list[Line]:
    """The game in short, or why it cannot be opened."""
    try:
        return file.summary() or []
    except FileError as error:
        return error.lines


def _listing(session: Session, name: str, game: Summary, has_copies: bool) -> Line:
    people = [number for number, seat in enumerate(game.seats) if not seat.level]
    you = people[0] if len(people) == 1 else None
    listener = Listener([seat.name for seat in game.seats], you, session.settings)
    rules, tally = Term(game.rules.name), scores.tally(listener, game.rules, game.scores)
    if game.over:
        return Message("listed_finished", name=name, rules=rules, tally=tally)
    listed = Message("listed", name=name, rules=rules, hand=game.hand, tally=tally)
    holds = Message("holds", who=listener.who(people[0]), count=game.counts[people[0]])
    return (listed, holds) if has_copies else listed


def save_names(session: Session) -> list[str]:
    return [file.name or "" for file in session.profile.games.newest_first()]


def check_delete(session: Session, wanted: SaveName) -> SaveFile:
    if not wanted.text:
        raise RefusalError("bad_value", Message("delete_which"))
    file, in_use = _existing(session, wanted.text), session.autosave.file
    if in_use and in_use.path == file.path:
        raise not_now(Message("delete_not_this_game"))
    return file


def _daily_game_lost_with(session: Session, file: SaveFile) -> Table | None:
    """The unfinished daily game that deleting this file would resign, as no other save has it."""
    profile = session.profile
    try:
        table = file.load() if file.peek().get("daily") else None  # Loading a long game is slow.
    except FileError:
        return None
    if not (table and table.daily and profile.counts(table)):
        return None
    starting.recall(profile, table)
    made, copies = table.game.record, profile.games.copies_of(table)
    goes_on = any(path != file.path and made == more[: len(made)] for path, more in copies.items())
    return None if table.over or table.practice or goes_on else table


def delete_question(session: Session, file: SaveFile) -> Line:
    question = Message("delete_question", name=file.name or "")
    return (
        (Message("delete_resigns"), question) if _daily_game_lost_with(session, file) else question
    )


def delete(session: Session, file: SaveFile) -> Outcome:
    if table := _daily_game_lost_with(session, file):
        table.resign()
        session.profile.count(table, table.people[0])
        if in_play := own_table(session):
            session.profile.recall(in_play)
    files.delete(file.path)
    return saying(Message("deleted", name=file.name or ""))


def save_and_quit(session: Session, saving: Term | None) -> Outcome:
    """Quit, after making a save if the player asked for one and the game has no file."""
    if not saving or not session.own_game or session.autosave.file or session.own_game.table.shared:
        return games.quit_playing(session, None)
    saved = save(session, check_save(session, SaveName()))
    return Outcome([*saved.lines, Message("goodbye")], ends=True)
