"""Searches a two-player ending, in which an empty stock leaves nothing hidden."""

from collections.abc import Sequence

from ..engine.cards import CardSet
from ..engine.moves import Lay, ways_to_play
from ..engine.position import Position
from ..engine.scoring import lead, score_hand
from ..engine.view import Board
from .inference import unseen_cards
from .standard import standard

EFFORT = 12_000
"""Simulated moves for one decision."""


def knows_every_card(board: Board) -> bool:
    return board.rules.players == 2 and not board.stock and board.refills == board.rules.refills


def ending_leads(
    board: Board, held: CardSet, lays: Sequence[Lay], effort: int = EFFORT
) -> dict[Lay, float]:
    """For each play, the lead that the best line found wins against standard replies.

    It tries the standard line after each play, then lines that leave it once, twice, and so on.
    """
    hands = [unseen_cards(board, held)] * 2
    hands[board.turn] = held
    search = _Search(board.turn, effort)
    start = Position.supposing(board, hands, [])
    best = dict.fromkeys(lays, float("-inf"))
    for detours in range(held.bit_count()):
        for lay in lays:
            if search.effort > 0 or not detours:
                best[lay] = max(best[lay], search.after(start, lay, detours))
    return best


class _Search:
    def __init__(self, seat: int, effort: int) -> None:
        self.seat, self.effort = seat, effort

    def after(self, before: Position, lay: Lay, detours: int) -> float:
        position = Position.supposing(before, before.hands[:], [])
        position.play(lay)
        best = float("-inf")
        while not position.over:
            self.effort -= 1
            held = position.hands[position.turn]
            playable = held & position.fits
            if not playable:
                position.make(position.legal_moves()[0])
                continue
            usual = standard(position, held, playable)
            if detours and position.turn == self.seat:
                for other in ways_to_play(playable, held):
                    if other is not usual and self.effort > 0:
                        best = max(best, self.after(position, other, detours - 1))
            position.play(usual)
        self.effort -= 4
        points = score_hand(position.rules, position.hands)[1]
        return max(best, lead(position.rules, points, self.seat))
