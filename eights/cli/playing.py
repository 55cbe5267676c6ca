"""Starts a game at a terminal or for a script, as the command line asks."""

import os
import sys
from pathlib import Path

from ..conversation import Conversation
from ..frontends import signals, streams
from ..frontends.lines import LineFrontEnd
from ..frontends.own_computer import OwnComputer
from ..language.languages import system_language
from ..messages import Message, RefusalError
from ..options.definitions import NEW_GAME
from ..play import starting
from ..play.commands.all_commands import COMMANDS
from ..play.game_numbers import GameNumbers
from ..play.session import Session
from ..storage.profile import Profile
from .arguments import Arguments


def session_for(given: Arguments, profile: Profile) -> Session:
    overrides = given.settings(profile.settings)
    if not profile.personal or "json" in given.flags:
        overrides["wait"] = False
    if profile.personal:
        return Session(profile, COMMANDS, overrides, {"language": system_language()}, OwnComputer())
    return Session(profile, COMMANDS, overrides, game_numbers=GameNumbers("seed" in given.values))


def run(given: Arguments, profile: Profile) -> int:
    """Returns the exit status."""
    flags, path = given.flags, given.values.get("save")
    chosen = {name: value for name, value in given.values.items() if name in NEW_GAME}
    if path and "no-save" in flags:
        raise RefusalError("bad_value", Message("not_both", one="save", other="no-save"))
    is_repeatable = not profile.personal and "seed" in chosen
    profile.autosaves = "no-save" not in flags and bool(path or not is_repeatable)
    session = session_for(given, profile)
    conversation = Conversation(session, scripted=not profile.personal)
    opening = conversation.reply(starting.first_game(session, chosen, Path(path) if path else None))
    if session.settings.speech:
        venue = session.venue
        if note := venue.speech_advice() if "speech" in flags else venue.why_speechless():
            opening = opening._replace(lines=[conversation.say(note), *opening.lines])
    can_edit = streams.is_terminal(sys.stdin) and streams.is_terminal(sys.stdout)
    if can_edit and os.environ.get("TERM") != "dumb" and not flags & {"plain", "json", "strict"}:
        from ..frontends.terminal import local

        with signals.answering_control_c():
            local.run(conversation, opening)
        return 0
    as_json, strict = "json" in flags, "strict" in flags
    with signals.answering_control_c():
        if not profile.personal:
            return LineFrontEnd(conversation, as_json, strict).run(opening)
        from ..frontends.sound import CuePlayer
        from ..frontends.speech import Voice

        voice = Voice(lambda: streams.write_error(f"\n{conversation.say(Message('no_voice'))}\n"))
        with CuePlayer() as cues, voice:
            return LineFrontEnd(conversation, as_json, strict, cues.play, voice.tell).run(opening)
