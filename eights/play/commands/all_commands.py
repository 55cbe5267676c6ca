"""The one table of commands. Reading a line, Tab, suggestions and help all come from it."""

from ..command import Command, Cost, Kind, Takes, always, asking, command
from ..session import Session
from . import checks, coaching, games, move_questions, moves, questions, saves, set_command
from .questions import HELP_TOPICS, RULES_TOPICS, about_game
from .stats import stats

QUESTION, MOVE, OTHER_GAME, OTHER = Kind
DISK, THINKING = Cost.DISK, Cost.THINKING

_TABLE: tuple[Command[Session], ...] = (
    command(
        "play", moves.check_play, moves.play, MOVE, Takes.CARDS,
        offer=moves.offer, terms=["best"],
    ),
    command("draw", moves.check_draw, moves.make, MOVE, Takes.NUMBER, offer=moves.offer),
    command("pass", moves.check_pass, moves.make, MOVE, offer=moves.offer),
    command("undo", moves.check_undo, moves.undo, offer=asking("offer_undo")),
    command("cancel", moves.check_cancel, moves.cancel),
    command(
        "hint", coaching.check_hint, coaching.hint, QUESTION, Takes.TERM,
        cost=THINKING, offer=asking("offer_hint"), terms=["expert", "standard"],
    ),
    command("why", coaching.check_why, coaching.why, QUESTION),
    command(
        "review", coaching.check_review, coaching.review, QUESTION, Takes.NUMBER, cost=THINKING
    ),
    about_game("hand", questions.hand, Takes.KIND, checks.seated, terms=["points"]),
    about_game("top", questions.top),
    command("moves", move_questions.check_moves, move_questions.moves, QUESTION),
    about_game("counts", questions.counts),
    command("status", always, questions.status, QUESTION),
    about_game("score", questions.score),
    about_game("played", questions.played, Takes.KIND),
    about_game("unseen", questions.unseen, Takes.KIND),
    about_game("lacks", questions.lacks, Takes.SEAT)._replace(names=questions.opponents),
    about_game("history", questions.history, Takes.NUMBER),
    command("repeat", always, questions.repeat, QUESTION),
    command("rules", always, questions.tell_rules, QUESTION, Takes.TOPIC, terms=RULES_TOPICS),
    about_game("seed", questions.seed, check=checks.outside_tutorial),
    command("stats", always, stats, QUESTION, Takes.TERM, cost=DISK, terms=["all"]),
    command("files", always, questions.files, QUESTION),
    command("tutorial", always, games.tutorial, OTHER_GAME, offer=asking("offer_tutorial")),
    command("leave", games.check_leave, games.leave),
    command(
        "new", games.check_new, games.new, OTHER_GAME, Takes.OPTIONS,
        cost=DISK, confirmation=games.unsaved_question, offer=games.offer_new,
        options=games.NEW_OPTIONS,
    ),
    command(
        "rematch", games.check_new, games.new, OTHER_GAME, Takes.OPTIONS,
        cost=DISK, confirmation=games.unsaved_question, offer=games.offer_new,
        options=games.NEW_OPTIONS,
    ),
    command(
        "daily", games.check_daily, games.daily, OTHER_GAME, Takes.DATE,
        cost=DISK, confirmation=games.unsaved_question, offer=asking("offer_daily"),
    ),
    command(
        "resign", games.check_resign, games.resign,
        cost=THINKING, confirmation=games.resign_question,
    ),
    command(
        "save", saves.check_save, saves.save, OTHER, Takes.SAVE_NAME,
        cost=DISK, offer=asking("offer_save"), names=saves.save_names,
    ),
    command(
        "load", saves.check_load, saves.load, OTHER_GAME, Takes.SAVE_NAME,
        cost=DISK, confirmation=saves.load_question, terms=["all"], names=saves.save_names,
    ),
    command(
        "delete", saves.check_delete, saves.delete, OTHER, Takes.SAVE_NAME,
        cost=DISK, confirmation=saves.delete_question, names=saves.save_names,
    ),
    command(
        "set", set_command.check_set, set_command.change_settings, OTHER, Takes.OPTIONS,
        cost=DISK, offer=set_command.offer, options=set_command.OPTIONS,
    ),
    command(
        "help", always, questions.help_, QUESTION, Takes.HELP,
        terms=(*HELP_TOPICS, *RULES_TOPICS),
    ),
    command(
        "quit", always, saves.save_and_quit,
        cost=DISK, confirmation=games.unsaved_question, offer=asking("offer_quit"),
    ),
)  # fmt: skip
COMMANDS = {each.name: each for each in _TABLE}
