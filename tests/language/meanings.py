"""Judges what the game made of a typed line, given its position and what it was meant to be.

A file of lines has a position, a line and a meaning on each row, with tabs between. A meaning is
a move, or a heading of the examples followed by what the line is about, in English.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from eights.engine import RULE_SETS
from eights.language.languages import ENGLISH, load
from eights.language.reading import purposes
from eights.language.reading.moment import Moment
from eights.language.reading.things import Things
from eights.language.reading.typed_line import TypedLine
from eights.messages import Message
from eights.play.command import Kind

from ..support import Player, given

_THEIRS = "7H 2C 3C 5C 6S / top 2D"
_PESTEN = "5C 10S 3S JC 6D 2D QH / 9C 4H 5H 9H / 9S 3D 4D 10D / 6S 3H 10H 4C / top 3C"
# Each is a setup, its rules, and the lines that lead to the position.
POSITIONS = {
    "A": (f"7D KH 4H 7S 9C QS 8D / {_THEIRS}", {}, ["play 7D"]),
    "B": (f"7D 9C QS 3D / {_THEIRS} / stock 5H", {}, ["play 7D"]),
    "C": (f"7D KH 4H 7S 9C QS 8D / {_THEIRS}", {}, ["play 7D", "play 8D"]),
    "D": (f"7D KH 9C / {_THEIRS}", {"house": "last-card"}, ["play 7D"]),
    "E": (f"7D 9C QS 3D / {_THEIRS} / stock 5H", {"draw": "one"}, ["play 7D", "draw"]),
    "F": (f"7D 9C QS 3D / {_THEIRS}", {"house": "draw-two=7H"}, ["play 7D"]),
    "G": (_PESTEN, {"rules": RULE_SETS["pesten"]}, ["play 5C"]),
}
_ASK_NOTHING = (purposes.REMARK, "agree")


def player_at(position, code, **settings):
    setup, rules, lines = POSITIONS[position]
    player = Player(given(setup, **rules), language=code, **settings)
    player.type(*lines)
    return player


def rows(path):
    return [row.split("\t") for row in path.read_text("utf-8").splitlines() if row.strip()]


class State(NamedTuple):
    """All that a line could change."""

    moves: list
    pending_wild: object
    has_called: bool
    is_same_game: bool
    game: tuple
    settings: object
    has_ended: bool


def state_of(player):
    viewpoint, reply = player.session.viewpoint, player.reply
    table, is_same = viewpoint.table, viewpoint.table.game.setup == player.game.setup
    game = table.game.rules, table.level, table.daily, table.resigned
    moves = list(table.game.moves) if is_same else []
    called = viewpoint.has_called
    return State(moves, reply.pending_wild, called, is_same, game, reply.settings, reply.ends)


def _carry_out(player, meaning):
    """Do what was meant, without reading the line. Returns False if the game cannot."""
    purpose, _, about = meaning.partition(" ")
    if purpose in ("play", "draw", "pass", "suit"):
        player.type(f"play name {about}" if purpose == "suit" else meaning)
        return True
    view, conversation = player.reply.view, player.conversation
    names = [seat.name for seat in player.session.viewpoint.table.seats]
    moment = Moment(names=names, wild_rank=view.rules.lookups.wild_rank)
    things = Things(TypedLine(about, load(ENGLISH)), moment, everyday=())
    request = purposes.request_for_purpose(purpose, things)
    if not request or request.command not in player.session.commands:
        return False
    player.reply = conversation.reply(conversation.answer(request._replace(confirmed=True)))
    return True


def _answers(player, twin):
    """Whether the reply holds the right one. It may say more, and may leave out a yes or no."""
    verdicts = [player.conversation.say(Message(key)) for key in ("answer_yes", "answer_no")]
    said, right = (" ".join(each.reply.text) for each in (player, twin))
    verdict, right_verdict = ([v for v in verdicts if t.startswith(v)] for t in (said, right))
    return (
        verdict in ([], right_verdict)
        and right.removeprefix("".join(right_verdict)).strip() in said
    )


def verdict(code, position, line, meaning):
    """One of done, offered, unsure, misoffered, wrong and unmeant.

    Unmeant is any change that was not asked for. A remark that changes and offers nothing is done.
    """
    with TemporaryDirectory() as own, TemporaryDirectory() as twins:
        player, twin = (player_at(position, code, folder=Path(each)) for each in (own, twins))
        return _verdict(player, twin, line, meaning)


def _verdict(player, twin, line, meaning):
    before, is_remark = state_of(player), meaning in _ASK_NOTHING
    is_possible = not is_remark and _carry_out(twin, meaning)

    def is_right():
        same_state = is_possible and state_of(player) == state_of(twin)
        return same_state and (state_of(twin) != before or _answers(player, twin))

    player.type(line)
    if is_right():
        return "done"
    if state_of(player) != before:
        return "unmeant"
    offer = player.session.asked.yes
    is_refused = player.reply.refusal in ("unknown", "ambiguous") or (offer and offer.confirmed)
    if offer and (is_refused or not is_possible or state_of(twin) != before):
        player.type("yes")
        is_harmless = player.session.commands[offer.command].kind is Kind.QUESTION
        return "offered" if is_right() else "unsure" if is_harmless else "misoffered"
    if is_remark:
        return "done"
    return "unsure" if is_refused else "wrong"
