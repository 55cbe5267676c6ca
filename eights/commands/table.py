"""The one table of commands. Parsing, completion and help all come from it."""

from collections.abc import Sequence

from .. import options
from ..narration import games, help, rules
from ..session import Session
from . import asking, managing, moving
from .choosing import option_words
from .command import Command, NotUnderstoodError, Typed, one_of, plain


def _help(session: Session, typed: Typed) -> list[str]:
    topics, word = asking.help_topics(session), " ".join(typed.words)
    if word in ("", "commands", "me"):
        return [*([help.ONLINE] if session.online else []), *help.OVERVIEW]
    if word in topics:
        return topics[word]
    if command := by_name(COMMANDS).get(word):
        return topics[command.name]
    if word in rules.TOPICS or word in rules.OTHER_NAMES:
        return asking.tell_rules(session, typed)
    raise NotUnderstoodError


def _quit(session: Session) -> list[str]:
    return [games.goodbye(session.is_saved)]


def _play_words(session: Session, words: list[str]) -> list[str]:
    return [*moving.playable_words(session, words), *([] if words else ["best"])]


PLAY = Command("play", moving.play, offers=_play_words, moves=True)
STATUS = Command("status", plain(asking.status))
HELP = Command("help", _help, offers=lambda s, words: () if words else asking.help_topics(s))
QUIT = Command("quit", plain(_quit), ["exit"])
LEAVE = Command("leave", plain(managing.leave))
REVIEW = Command("review", plain(asking.review))
QUESTIONS = (
    Command("hint", asking.hint, ["h"], one_of("expert")),
    Command("hand", asking.hand, ["c", "cards"], one_of(*asking.SUIT_NAMES)),
    Command("top", plain(asking.top), ["t"]),
    Command("moves", plain(asking.moves), ["m"]),
    Command("counts", plain(asking.counts), ["o", "count"]),
    STATUS,
    Command("score", plain(asking.score), ["s", "scores"]),
    Command("played", asking.played, offers=one_of(*asking.SUIT_NAMES)),
    Command("history", asking.history),
    Command("repeat", plain(asking.repeat), ["r"]),
    REVIEW,
    Command("rules", asking.tell_rules, offers=one_of(*rules.TOPICS)),
    Command("seed", plain(asking.seed)),
    Command("stats", plain(asking.stats)),
)
COMMANDS = (
    PLAY,
    Command("draw", moving.draw, ["d"], moves=True),
    Command("pass", plain(moving.pass_turn), ["p"], moves=True),
    Command("undo", plain(moving.undo), ["u"]),
    Command("cancel", plain(moving.cancel)),
    *QUESTIONS,
    Command("tutorial", plain(managing.tutorial)),
    LEAVE,
    Command("new", managing.new, offers=lambda s, w: option_words(options.NEW_GAME, w)),
    Command("save", managing.save, offers=managing.save_names),
    Command("load", managing.load, offers=managing.save_names),
    Command("set", managing.change_setting, ["settings"], managing.setting_words),
    HELP,
    QUIT,
)


def by_name(commands: Sequence[Command]) -> dict[str, Command]:
    return {name: command for command in commands for name in (command.name, *command.also)}
