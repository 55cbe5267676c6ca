"""Opponents to measure the expert against. None of them is met in training."""

from itertools import islice

from eights.engine import Move, View
from eights.engine.board import Board
from eights.engine.cards import all_copies, without
from eights.engine.position import Position
from eights.engine.scoring import lead, score_hand
from eights.players.inference import Clues, Odds
from eights.players.playouts import guesses
from eights.players.plays import plays_worth_trying
from eights.players.standard import standard

SAMPLER_GUESSES = 100


def counter(view: View) -> Move:
    """Keeps wild cards, shows what the next player is least likely to follow, keeps its suits."""
    if not view.playable:
        return view.legal[0]
    tables = view.rules.lookups
    theirs = Odds(Clues(view.rules, view.events).certain[view.next_seat], view.unseen_set)

    def promise(move: Move) -> tuple[bool, float]:
        play = tables.placement(move)
        kept, fits = without(view.held, play.cards), all_copies(play.fits)
        return not play.is_wild, (
            theirs.of_none(fits & ~tables.wild)
            - 0.03 * (view.unseen_set & fits).bit_count()
            + 0.05 * (kept & play.followers).bit_count()
            + 0.15 * sum(bool(kept & suit) for suit in tables.plain)
            + 0.005 * tables.value(play.card)
        )

    return max((move for move in view.legal if move.card), key=promise)


def sampler(view: View) -> Move:
    """Plays each move out with the standard player, over guesses at the hidden cards."""
    if not view.playable:
        return view.legal[0]
    rules = view.rules
    leads = dict.fromkeys(plays_worth_trying(Board.of(view), view.held, view.playable), 0.0)
    if len(leads) > 1:
        # With one opponent and no stock, every guess is the same.
        wanted = SAMPLER_GUESSES if view.stock or rules.players > 2 or rules.refills else 1
        arrangements = islice(guesses(view, Clues(rules, view.events)), wanted)
        for seed, (hands, stock) in enumerate(arrangements):
            for play in leads:
                position = Position.supposing(view, hands[:], stock[:], seed)
                position.play(play)
                position.play_out([standard] * rules.players)
                _, points = score_hand(rules, position.hands, position.board.showing.finish_bonus)
                leads[play] += lead(rules, points, view.seat)
    return rules.lookups.move_for(max(leads, key=leads.__getitem__), view.held)
