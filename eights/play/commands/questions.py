"""The commands that answer a question about the game, and change nothing."""

from collections.abc import Callable, Collection
from typing import Any

from ...engine import RULE_SETS, Card, Rules
from ...engine.cards import cards_in
from ...messages import Cue, Line, Listed, Message, Rank, Term
from ...narration import rule_questions, rules, scores, situation
from ...narration.cards import in_groups, longest_suits
from ...narration.games import daily_heading
from ...narration.help_pages import command_help
from ...narration.options import spoken_all
from ...options.definitions import USUAL_LEVELS
from ...options.rule_options import fewest_options, rules_from
from ..command import Command, Kind, Takes, command
from ..outcome import Outcome, saying
from ..requests import ENTER, AboutPlayer
from ..session import Session
from ..starting import game_options
from ..viewpoint import Viewpoint
from . import checks

HELP_TOPICS = (
    "cards", "letters", "keys", "settings", "braille", "sounds", "suit", "rank", "stock", "pile",
    "par",
)  # fmt: skip
RULES_TOPICS = (*rules.TOPICS, "games", *RULE_SETS)
HISTORY_TURNS = 5


def about_game(
    name: str,
    answer: Callable[[Viewpoint, Any], list[Line]],
    takes: Takes = Takes.NOTHING,
    check: Callable[[Session], Viewpoint] = checks.in_game,
    terms: Collection[str] = (),
) -> Command[Session]:
    """A question that needs only the player's viewpoint and its own argument."""

    def with_viewpoint(session: Session, argument: Any) -> tuple[Viewpoint, Any]:
        return check(session), argument

    def run(session: Session, checked: tuple[Viewpoint, Any]) -> Outcome:
        return Outcome(answer(*checked))

    return command(name, with_viewpoint, run, Kind.QUESTION, takes, terms=terms)


def hand(viewpoint: Viewpoint, kind: situation.CardKind | None) -> list[Line]:
    """The term `points` asks what the hand is worth, and `suit` asks for its longest suit."""
    listener, view = viewpoint.listener, viewpoint.view
    if kind == Term("points"):
        return [Message("hand_points", points=view.rules.lookups.points_in(view.held))]
    if kind == Term("suit"):
        suits, length = longest_suits(view)
        if length:
            return [Message("longest_suit", suits=Listed(suits), count=length)]
    if kind is None or kind == Term("suit"):
        return list(situation.hand(listener, view))
    cards = situation.of_kind(view.rules, view.hand, kind)
    return [in_groups(listener, cards) or situation.none_held(kind)]


def played(viewpoint: Viewpoint, kind: situation.CardKind | None) -> list[Line]:
    listener, view = viewpoint.listener, viewpoint.view
    if isinstance(kind, Card):
        return [situation.whereabouts(view, kind)]
    return [situation.played(listener, situation.of_kind(view.rules, cards_in(view.pile), kind))]


def unseen(viewpoint: Viewpoint, kind: situation.CardKind | None) -> list[Line]:
    listener, view = viewpoint.listener, viewpoint.view
    if isinstance(kind, Card):
        return [situation.whereabouts(view, kind)]
    return [situation.unseen(listener, situation.of_kind(view.rules, view.unseen, kind))]


def lacks(viewpoint: Viewpoint, about: AboutPlayer | None) -> list[Line]:
    from ...narration.lacks import suits_lacked  # A game that never asks need not load it.

    others = [seat for seat in range(len(viewpoint.table.seats)) if seat != viewpoint.seat]
    seats = others if about is None or about.seat is None else [about.seat]
    return suits_lacked(viewpoint.listener, viewpoint.view, seats)


def opponents(session: Session) -> list[str]:
    seats = session.viewpoint.table.seats if session.has_game else []
    return [
        seat.name
        for place, seat in enumerate(seats)
        if isinstance(seat.name, str) and place != session.viewpoint.seat
    ]


def top(viewpoint: Viewpoint, _: None) -> list[Line]:
    return [situation.top(viewpoint.listener, viewpoint.view)]


def counts(viewpoint: Viewpoint, about: AboutPlayer | Term | None) -> list[Line]:
    """The term `stock` asks for the stock's size, and `turn` for the order of play."""
    listener, view = viewpoint.listener, viewpoint.view
    if about == Term("turn"):
        return [situation.order_of_play(listener, view)]
    if isinstance(about, Term):
        return [situation.stock(view)]
    seat = about and about.seat
    if about and seat is None and view.rules.players == 2:
        seat = 1 - view.seat
    if seat is None:
        return [situation.counts(listener, view)]
    return [Message("holds", who=listener.who(seat), count=view.counts[seat])]


def score(viewpoint: Viewpoint, _: None) -> list[Line]:
    listener, view = viewpoint.listener, viewpoint.view
    return [scores.totals(listener, view.rules, view.scores), scores.outlook(listener, view)]


def history(viewpoint: Viewpoint, wanted: int | AboutPlayer | Term | None) -> list[Line]:
    """The only term is `draw`, which asks for the last turn in which the player drew."""
    if isinstance(wanted, Term):
        seats = [] if viewpoint.seat is None else [viewpoint.seat]
        return viewpoint.last_turn_of(seats, with_draw=True) or [Message("no_draw_yet")]
    if not isinstance(wanted, AboutPlayer):
        return viewpoint.last_turns(wanted or HISTORY_TURNS) or [Message("no_history")]
    others = set(range(len(viewpoint.table.seats))) - {viewpoint.seat}
    lines = viewpoint.last_turn_of(others if wanted.seat is None else {wanted.seat})
    return lines or [Message("no_such_move")]


def status(session: Session, how: Term | None = None) -> Outcome:
    if not session.has_game:
        return saying(session.venue.idle_advice())
    viewpoint, asked = session.viewpoint, session.asked
    if asked.keyboard and how == ENTER.argument:
        viewpoint.take_keyboard()
        return Outcome(viewpoint.standing(), asked=viewpoint.opening_question)
    return Outcome(situation.status(viewpoint.listener, viewpoint.view, asked.wild))


def repeat(session: Session, _: None) -> Outcome:
    last_news = session.viewpoint.last_news if session.has_game else []
    return Outcome(last_news) if last_news else status(session)


def help_(session: Session, topic: Term | Rank | None) -> Outcome:
    if topic is None:
        return saying(Message("help"))
    if isinstance(topic, Rank) or topic.name not in (*HELP_TOPICS, *session.commands):
        return tell_rules(session, topic)
    if topic.name == "keys" and session.venue.has_buttons:
        return saying(Message("keys_in_browser"))
    if topic.name != "sounds":
        return saying(command_help(topic.name))
    if silence := session.venue.why_silent():
        return saying(Message("help_sounds"), silence)
    return Outcome([Message("help_sounds")], cues=tuple(Cue))


def tell_rules(session: Session, topic: Term | Rank | None) -> Outcome:
    if session.has_game:
        in_force = session.viewpoint.table.game.rules
    else:
        in_force = rules_from(session.settings.next_game)
    return Outcome(rules_on(in_force, topic))


def rules_on(in_force: Rules, topic: Term | Rank | None) -> list[Line]:
    if topic is None:
        return rules.overview(in_force)
    if isinstance(topic, Rank):
        return rules.of_rank(in_force, topic.number)
    if topic.name == "games":
        return rules.rule_sets()
    if topic.name in RULE_SETS:
        return [*rules.overview(RULE_SETS[topic.name])[:-1], Message("to_play_rules", name=topic)]
    return (rules.TOPICS | rule_questions.ANSWERS)[topic.name](in_force)


def seed(viewpoint: Viewpoint, _: None) -> list[Line]:
    if viewpoint.table.daily:  # It has its date in place of a number.
        return daily_heading(viewpoint.table)
    if viewpoint.public_seed is None or viewpoint.has_secret_setup:
        return [Message("secret_seed")]
    options, own = fewest_options(viewpoint.table.game.rules), game_options(viewpoint.table)
    if own.get("level", USUAL_LEVELS) != USUAL_LEVELS:
        options["level"] = own["level"]
    if len(viewpoint.seats) > 1:
        options["humans"] = own["humans"]
    if "setup" in own:
        options["setup"] = own["setup"]
    line = Listed([Term("new"), own["seed"], Term("exactly"), *spoken_all(options)], " ")
    return [Message("seed", number=own["seed"], command=line)]


def files(session: Session, _: None) -> Outcome:
    data, settings = session.profile.data_folder, session.profile.settings_folder
    if data == settings:
        return Outcome([Message("files_together", path=str(data.absolute()))])
    return Outcome([Message("files_apart", path=str(data), settings=str(settings))])
