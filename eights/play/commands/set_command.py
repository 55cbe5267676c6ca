"""The `set` command."""

from ...messages import Line, Listed, Message, Term
from ...narration.options import as_sentences, spoken, spoken_all
from ...options.counts import settle_counts, without_counts
from ...options.definitions import (
    NEXT_GAME,
    SWITCH,
    USUAL_LEVELS,
    Texts,
    Values,
    layered,
    tidy_changes,
)
from ...options.rule_options import plain_options, rules_from
from ...options.settings import BRAILLE, PREFERENCES, SETTINGS, Settings, braille
from ..new_table import people_for
from ..outcome import Outcome, saying
from ..session import Session

OPTIONS = SETTINGS | {"braille": SWITCH}


def is_question(given: Texts) -> bool:
    return not any(given.values()) and "braille" not in given


def check_set(session: Session, given: Texts) -> Values | list[str]:
    """Return the changes to make or, for a question, the names of the settings to tell."""
    if is_question(given):
        return list(given)
    changes = tidy_changes(without_counts(given), OPTIONS, switch="braille")
    people = len(people_for(session.settings, {}))
    changes |= settle_counts(given, layered(session.settings.next_game, changes), people)
    if "braille" in changes:
        is_on = changes.pop("braille")
        changes = (braille(session.settings) if is_on else dict.fromkeys(BRAILLE)) | changes
    rules_from(session.settings_with(changes).next_game)  # It refuses rules that cannot be played.
    return changes


def offer(session: Session, changes: Values | list[str]) -> Message | None:
    if isinstance(changes, list):
        return None
    return Message("offer_set", settings=Listed(spoken_all(changes), ","))


def change_settings(session: Session, changes: Values | list[str]) -> Outcome:
    if isinstance(changes, list):
        return Outcome(_tell(session.settings, changes))
    session.change_settings(changes)
    lasts = session.profile.keep_settings(changes, session.settings.next_game)
    now = _in_force(session.settings)
    settings = Listed(spoken_all({name: now.get(name) for name in changes}), ",")
    if changes.keys() & NEXT_GAME:
        told = Message("set_next_game" if lasts else "set_next_game_for_now", settings=settings)
    else:
        told = Message("set" if lasts else "set_for_now", settings=settings)
    silence = session.venue.why_silent() if changes.get("sound") else None
    advice = session.venue.speech_advice() if changes.get("speech") else None
    notes = [note for note in (silence, advice, _unused(session, changes)) if note]
    return saying((told, *notes) if notes else told)


def _unused(session: Session, changes: Values) -> Message | None:
    """Name any setting that has no effect here, unless it was only set as part of braille."""
    names = [Term(name) for name in session.venue.unused_settings if changes.get(name)]
    if not names or changes.keys() >= BRAILLE.keys():
        return None
    return Message("setting_unused", names=Listed(names), count=len(names))


def _in_force(settings: Settings) -> Values:
    level = settings.next_game.get("level", USUAL_LEVELS)
    return settings._asdict() | {"level": level} | plain_options(rules_from(settings.next_game))


def _tell(settings: Settings, names: list[str]) -> list[Line]:
    now = _in_force(settings)
    if names:
        return [
            (
                Message("set", settings=spoken(name, now.get(name))),
                Message("can_be", option=Term(name), wanted=SETTINGS[name].wanted),
            )
            for name in names
        ]
    listed = [name for name in PREFERENCES if name != "rate" or settings.rate]
    next_game = {name: now[name] for name in NEXT_GAME if name in now}
    return [
        Message("own_settings", settings=as_sentences({name: now[name] for name in listed})),
        Message("next_game", settings=as_sentences(next_game)),
    ]
