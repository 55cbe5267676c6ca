"""The commands that start, keep and set up games."""

import re
from collections.abc import Iterable

from .. import options, starting
from ..narration import games, refusals
from ..narration import tutorial as lessons
from ..session import Session
from ..storage.files import FileError
from ..storage.saves import ChangedError, SaveFile
from ..storage.shelf import numbered_name, save_name
from .choosing import option_words, read_options
from .command import NotUnderstoodError, Typed

LISTED_SAVES = 6


def _way_back(session: Session) -> list[str]:
    """How to return to the game that is about to be left."""
    file, table = session.keeper.file, session.own_table
    if not (file and table) or table.game.over or not table.game.moves or session.keeper.failing:
        return []
    return [games.kept(file.name) if file.name else games.kept_in_file(file.path)]


def new(session: Session, typed: Typed) -> list[str]:
    table = starting.new_table(session, read_options(typed.text, options.NEW_GAME))
    session.free_seat()
    return [*_way_back(session), *starting.begin(session, table), *session.news()]


def save(session: Session, typed: Typed) -> list[str]:
    if session.tutorial:
        raise refusals.in_tutorial()
    keeper, table = session.keeper, session.table
    if table.shared:
        return [games.TABLE_SAVES_ITSELF]
    text, replace = re.subn(r"(?i)[ _]replace\W*$", "", typed.text)
    text = "" if typed.words in (["game"], ["my", "game"], ["the", "game"]) else text
    if keeper.file and (not text or save_name(text) == keeper.file.name):
        session.retry_saving()
        if keeper.failing:
            raise games.still_failing()
        return [games.saves_itself(keeper.file.name or str(keeper.file.path))]
    name = save_name(text or numbered_name(table.game.seed))
    if not keeper.shelf.file(name).path.exists():
        keeper.check_room(named=True)
    try:
        keeper.shelf.save_as(name, table, bool(replace))
    except ChangedError:
        raise games.name_taken(name) from None
    return [games.saved(name)]


def load(session: Session, typed: Typed) -> list[str]:
    shelf = session.keeper.shelf
    if typed.words in ([], ["all"]):
        found = shelf.newest_first()
        shown = found if typed.words else found[:LISTED_SAVES]
        more = [games.MORE_SAVES] if len(shown) < len(found) else []
        lines = [line for file in shown for line in _listing(session, file)]
        return [games.saves_heading(len(found)), *lines, *more] if found else [games.NO_SAVES]
    name = save_name(typed.text)
    file = shelf.file(name)
    table = file.load()
    if table is None:
        raise games.no_such_save(name)
    session.free_seat()
    left, way_back = session.keeper.file, _way_back(session)
    session.keeper.continue_in(file, table)
    is_same_file = left and session.keeper.file and left.path == session.keeper.file.path
    return [*([] if is_same_file else way_back), *starting.resume(session, table)]


def _listing(session: Session, file: SaveFile) -> list[str]:
    try:
        table = file.load()
    except FileError as error:
        return error.lines
    if table is None:
        return []
    voice = session.voice_at(table, table.people)
    return [games.save_listing(file.name or "", table.view(0), voice)]


def save_names(session: Session, words: list[str]) -> list[str]:
    return [] if words else [file.name or "" for file in session.keeper.shelf.newest_first()]


def change_setting(session: Session, typed: Typed) -> list[str]:
    next_rules = options.options_of(options.rules_from(session.settings))
    if not typed.words or not typed.text.strip("= "):
        preferences = {name: session.settings.get(name, "") for name in options.PREFERENCES}
        return games.all_settings(preferences, {"level": session.settings["level"]} | next_rules)
    name, value = _name_and_value(typed.text)
    if name in options.SETTINGS and not value:
        in_force = next_rules | session.settings
        return [games.setting(name, in_force.get(name), options.SETTINGS[name].wanted)]
    changes = _changes(name, value)
    session.change_settings(changes)
    lasting = session.keeper.keep_settings(changes)
    now = {name: session.settings.get(name, "") for name in changes}
    lines = [games.setting_changed(now, next_game=name in options.NEXT_GAME, lasting=lasting)]
    if name == "auto" and session.has_game:
        session.play_forced_moves()
        lines += session.news()
    return lines


def _name_and_value(text: str) -> tuple[str, str]:
    first, *rest = text.replace("=", " ", 1).split()
    name = first.lower().strip(".,:")
    value = " ".join(rest[1:] if rest[1:] and rest[0].lower() == "to" else rest)
    return name, value if name == "name" else value.partition("#")[0].rstrip(". ")


def _changes(name: str, value: str) -> options.Values:
    """The settings to store. An empty value puts one back to its default."""
    if name == "braille":
        is_on = options.tidy({name: value or "on"}, {name: options.SWITCH})[name] == "on"
        return options.BRAILLE if is_on else dict.fromkeys(options.BRAILLE, "")
    if name not in options.SETTINGS:
        raise NotUnderstoodError
    if value.lower() == "default":
        return {name: ""}
    return options.tidy({name: value}, options.SETTINGS)


def setting_words(session: Session, words: list[str]) -> Iterable[str]:
    if not words:
        return [*options.SETTINGS, "braille"]
    return option_words(options.SETTINGS, words) if words[-1] in options.SETTINGS else ()


def tutorial(session: Session) -> list[str]:
    session.free_seat()
    return session.start_tutorial()


def leave(session: Session) -> list[str]:
    if session.tutorial:
        return [lessons.LEFT, *session.end_tutorial()]
    return session.leave()
