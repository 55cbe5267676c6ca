"""Which moves the player to move may make."""

from .board import Board
from .cards import CardSet, card_set
from .errors import Fault
from .moves import DRAW, PASS, Move


def legal_moves(board: Board, held: CardSet, can_draw: bool) -> list[Move]:
    lookups = board.lookups
    plays = [
        lookups.move_for(way, held) for way in lookups.ways_to_play(board.playable(held), held)
    ]
    return plays + [move for move in (DRAW, PASS) if not fault(board, held, can_draw, move)]


def fault(board: Board, held: CardSet, can_draw: bool, move: Move) -> Fault | None:
    """Why the move is illegal, or None if it is legal. A missing call is legal, but costs."""
    if move.card is None:
        return (_draw_fault if move == DRAW else _pass_fault)(board, held, can_draw)
    if move.more and (fault := _fault_of_several(board, held, move)):
        return fault
    if not move.card.bit & held:
        return Fault.NOT_HELD
    if not move.card.bit & board.fits:
        is_wild = move.card.bit & board.lookups.wild and not board.penalty
        return Fault.WILD_ON_WILD if is_wild else Fault.NO_FIT
    if board.lookups.cannot_finish and board.lookups.bars_finish(card_set(move.cards), held):
        return Fault.MUST_FINISH_PLAIN
    if board.lookups.needs_suit(move.card, held):
        return Fault.SUIT_NEEDED if move.suit is None else None
    return None if move.suit is None else Fault.SUIT_NOT_WANTED


def _fault_of_several(board: Board, held: CardSet, move: Move) -> Fault | None:
    first, *more = cards = move.cards
    if not board.lookups.multiple:
        return Fault.ONE_CARD_A_TURN
    if any(card.rank != first.rank for card in more):
        return Fault.MIXED_RANKS
    if card_set(cards) & ~held or max(map(cards.count, cards)) > 2:
        return Fault.NOT_HELD
    if first.bit & board.lookups.wild:
        return Fault.WILD_GOES_ALONE
    if board.penalty and not all(card.bit & board.lookups.answers[card.rank] for card in more):
        return Fault.NOT_AN_ANSWER
    return None


def _draw_fault(board: Board, held: CardSet, can_draw: bool) -> Fault | None:
    if board.penalty:
        return None
    if board.drawn >= board.draw_limit:
        return Fault.DRAW_LIMIT
    if board.playable(held) and not board.allows_free_draw:
        return Fault.MUST_PLAY
    return None if can_draw else Fault.NOTHING_TO_DRAW


def _pass_fault(board: Board, held: CardSet, can_draw: bool) -> Fault | None:
    if _draw_fault(board, held, can_draw) is None:
        return Fault.MUST_DRAW
    return Fault.MUST_PLAY if board.playable(held) and not may_decline(board) else None


def may_decline(board: Board) -> bool:
    """Whether a player who can draw no more may pass although a card fits."""
    return board.allows_free_draw or board.drawn == board.draw_limit == 1
