"""The commands that start and leave games."""

from datetime import date
from types import MappingProxyType
from typing import NamedTuple

from ...messages import Line, Message, RefusalError, Term, not_now
from ...narration import situation
from ...narration.options import new_game_offer
from ...options.counts import settle_counts, without_counts
from ...options.definitions import FLAG, NEW_GAME, Texts, Values, tidy
from ...table import Table
from .. import starting
from ..daily import daily_table
from ..new_table import options_for, people_for
from ..outcome import Asked, Outcome, saying
from ..session import Session, after_tutorial, own_table
from . import checks

NEW_OPTIONS = NEW_GAME | {"exactly": FLAG}


class NewGame(NamedTuple):
    table: Table
    rules_are_known: bool = False
    wishes: Values = MappingProxyType({})
    """The options that were asked for."""
    may_mean_rules: bool = False
    """Whether it was asked for as 101, which is a game's number but also the name of Sto Odno."""


def _would_lose_moves(session: Session) -> bool:
    return bool(session.own_game and session.autosave.cannot_keep(session.own_game.table))


def unsaved_question(session: Session, checked: object = None) -> Line | None:
    """Ask a person before they leave a game whose last moves cannot be saved."""
    if session.profile.personal and _would_lose_moves(session) and session.autosave.trouble:
        return session.autosave.trouble, Message("unsaved_question")
    return None


def leaving(session: Session) -> list[Line]:
    """Warn the player if leaving the game drops moves that could not be saved."""
    return [Message("unsaved_lost")] if _would_lose_moves(session) else []


def way_back(session: Session) -> list[Line]:
    """Tell how to return to the game that is about to be left."""
    file, table = session.autosave.file, own_table(session)
    if not (file and table and table.game.moves) or session.autosave.trouble:
        return []
    if table.over or table.untouched:
        return []
    if file.name:
        return [Message("way_back", name=file.name)]
    return [Message("stays_in_file", path=str(file.path))]


def check_new(session: Session, given: Texts | None) -> NewGame:
    last = None if given else own_table(session)
    given = given or {}
    settings, chosen = session.settings, tidy(without_counts(given), NEW_OPTIONS)
    chosen |= settle_counts(given, options_for(settings, chosen), len(people_for(settings, chosen)))
    wishes = chosen
    if last:
        chosen = starting.options_to_repeat(last, settings) | {"exactly": True}
    table = starting.next_table(session, chosen)
    session.profile.check_room(named=False)
    may_mean_rules = given.get("seed") == "101" and not given.keys() & {"rules", "exactly"}
    rules_are_known = last is not None and last.game.rules == table.game.rules
    return NewGame(table, rules_are_known, wishes, may_mean_rules)


def offer_new(session: Session, game: NewGame) -> list[Line]:
    return new_game_offer(game.wishes, game.table.game.rules)


def new(session: Session, game: NewGame) -> Outcome:
    farewell = leaving(session) + way_back(session)
    opening = starting.begin(session, game.table, None, game.rules_are_known)
    note = [Message("game_called_101", name=Term("sto-odno"))] if game.may_mean_rules else []
    return Outcome([*farewell, *opening, *note])


def check_daily(session: Session, typed: str | None) -> date:
    try:
        return date.fromisoformat(typed) if typed else date.today()
    except ValueError:
        raise RefusalError("bad_value", Message("daily_which", date=str(date.today()))) from None


def daily(session: Session, day: date) -> Outcome:
    """Go on with the day's game if it was left, or else deal it. A script resumes no save."""
    profile, table = session.profile, own_table(session)
    if table and table.daily == day and not table.over:
        session.tutorial.stop()
        return Outcome(session.viewpoint.recap())
    may_resume = profile.personal and profile.autosaves
    if may_resume and (left := profile.games.last_unfinished(profile.notices, day)):
        farewell = leaving(session) + way_back(session)
        file, unfinished = left
        starting.recall(profile, unfinished)
        starting.go_on(session, unfinished, file)
        return Outcome(farewell + session.viewpoint.recap())
    profile.check_room(named=False)
    dealt = daily_table(day, session.settings.name)
    dealt.usual_game = starting.options_to_repeat(table, session.settings) if table else {}
    return new(session, NewGame(dealt))


def check_resign(session: Session, _: None) -> Table:
    viewpoint = checks.outside_tutorial(session)
    table = viewpoint.table
    if table.shared or len(table.people) > 1:
        raise not_now(Message("resign_only_alone"))
    if table.over:
        raise not_now(Message("game_is_over"), situation.play_again(viewpoint.listener))
    return table


def resign_question(session: Session, table: Table) -> Line:
    return Message("resign_question")


def resign(session: Session, table: Table) -> Outcome:
    table.resign()
    table.advance(session.venue.think)  # A daily game's result needs its par.
    return Outcome(session.viewpoint.standing(), asked=Asked())


def tutorial(session: Session, _: None) -> Outcome:
    session.tutorial.start(session.settings)
    return Outcome([Message("tutorial_opening")], asked=Asked())


def check_leave(session: Session, _: None) -> None:
    if not session.tutorial.viewpoint:
        raise not_now(Message("nothing_to_leave"))


def leave(session: Session, _: None) -> Outcome:
    session.tutorial.stop()
    return saying(Message("tutorial_left"), *after_tutorial(session))


def quit_playing(session: Session, _: None) -> Outcome:
    lines, autosave = leaving(session), session.autosave
    is_unfinished = session.own_game and not session.own_game.table.over
    is_saved = is_unfinished and autosave.file and not autosave.trouble
    return Outcome([*lines, Message("goodbye_saved" if is_saved else "goodbye")], ends=True)
