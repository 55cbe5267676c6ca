"""What holds for every game, under every combination of rules."""

import gc
from itertools import permutations
from types import FunctionType, ModuleType

from hypothesis import given, settings
from hypothesis import strategies as st

from eights.engine import DRAW, JOKER, PASS, Game, IllegalMoveError, Move, Suit
from eights.engine.board import Board
from eights.engine.cards import EVERY_CARD, PACKS, cards_in
from eights.engine.events import Deal, Draw, HandEnd, Pass
from eights.engine.position import Position
from eights.players.levels import STRATEGIES, choose

from ..random_games import any_rules, games, random_move, seeds, wander
from ..support import CLASSIC, rearranged

# Two packs, dealt once and refilled ten times, each card drawn, played and passed over by all.
MOST_MOVES_A_HAND = 108 * 11 * 10
SINGLE_MOVES = [
    DRAW,
    PASS,
    *(Move("play", card, suit) for card in EVERY_CARD for suit in (None, *Suit)),
]


def state(game):
    now = game.position
    return [game.view(0), list(now.hands), list(now.stock), list(game.log), list(game.record)]


@settings(max_examples=150)
@given(games)
def test_every_game_ends_and_no_card_is_lost_or_doubled(game):
    pack = sorted(PACKS[game.rules.pack_size])
    for _ in wander(game):
        now = game.position
        places = [*now.hands, *now.stock, now.board.pile]
        assert sorted(card for place in places for card in cards_in(place)) == pack
        assert now.board.counts == [hand.bit_count() for hand in now.hands]
        assert len(game.moves) - game.moves_before(game.hand_number) < MOST_MOVES_A_HAND


@settings(max_examples=150)
@given(games)
def test_who_moves_after_a_cover_card_and_after_a_penalty(game):
    house = {entry.name: entry.cards for entry in game.rules.house}
    for random in wander(game):
        seat, owed = game.turn, game.view(game.turn).penalty
        after = game.as_of(len(game.moves))
        events = after.apply(move := random_move(game, random))
        has_ended = any(type(event) is HandEnd for event in events)
        if move.card and move.cards[-1].bit & house.get("cover", 0):
            assert not has_ended
            view = after.view(after.turn)
            assert view.penalty or (after.turn, view.must_cover) == (seat, True)
            assert view.penalty or (DRAW in view.legal or PASS in view.legal) != bool(view.playable)
        if owed and move == DRAW:
            assert (after.turn == seat) == ("penalty-keeps-turn" in house)
        if len(game.moves) > 60:
            break


def may_be_played_together(view, cards):
    """The rule in the manual's words, worked out without the engine's lookups."""
    house = {entry.name: entry.cards for entry in view.rules.house}
    stack = next((entry.value for entry in view.rules.house if entry.name == "stack"), "same")
    answering = house.get("cancel-any", 0) | house.get("cancel", 0)
    if stack != "none":
        answering |= sum(mask for name, mask in house.items() if name.startswith("draw-"))
    has_effect = any(card.bit & mask for card in cards for mask in house.values())
    return (
        "multiple" in house
        and any(move.card == cards[0] for move in view.legal)
        and len({card.rank for card in cards}) == 1
        and not cards[0].bit & (house.get("wild", 0) | JOKER.bit)
        and (not view.penalty or all(card.bit & answering for card in cards[1:]))
        and not ("plain-finish" in house and has_effect and len(cards) == len(view.hand))
    )


@settings(max_examples=60)
@given(games)
def test_every_listed_move_is_accepted_and_every_other_refused(game):
    for random in wander(game):
        if random.random() > 0.2:
            continue
        view, before = game.view(game.turn), state(game)
        assert not any(map(game.fault, view.legal))
        for move in set(SINGLE_MOVES) - {move._replace(call=False) for move in view.legal}:
            try:
                game.apply(move)
            except IllegalMoveError:
                continue
            raise AssertionError(move)
        assert state(game) == before
        for first, second in permutations(view.hand[:12], 2):
            is_legal = not game.fault(Move("play", first, more=(second,)))
            assert is_legal == may_be_played_together(view, [first, second])


@settings(max_examples=60)
@given(games)
def test_going_back_restores_exactly(game):
    moments = {len(game.moves): state(game) for random in wander(game) if random.random() < 0.1}
    ending = state(game)
    for count, moment in moments.items():
        assert state(game.as_of(count)) == moment
    assert state(game) == ending


@settings(max_examples=60)
@given(games)
def test_nothing_hidden_changes_a_view_or_a_computers_move(game):
    for random in wander(game):
        if random.random() < 0.1:
            seat = random.choice([game.turn, random.randrange(game.rules.players)])
            twin = rearranged(game, seat, random)
            view = game.view(seat)
            assert (twin.view(seat), twin.events_for(seat)) == (view, game.events_for(seat))
            assert twin.view(None) == game.view(None)
            assert not any(game.fault(choose(name, view)) for name in STRATEGIES if view.legal)


def test_a_seat_is_told_its_own_deal_and_draws_and_an_onlooker_nobodys():
    game = Game(CLASSIC.vary(players=3, hands=2), 4)
    list(wander(game))
    for seat in (0, 1, 2, None):
        for real, told in zip(game.log, game.events_for(seat), strict=True):
            if type(real) is Deal:
                assert told.hands == tuple(hand * (n == seat) for n, hand in enumerate(real.hands))
            elif type(real) is Draw:
                assert told == (real if real.seat == seat else real._replace(card=None))
            else:
                assert told == real


def reachable_from(start):
    found, waiting = {}, [start]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(each, type | ModuleType | FunctionType):
            found[id(each)] = each
            waiting += gc.get_referents(each)
    return found


def test_a_strategy_cannot_reach_a_hidden_card():
    game, seed = Game(CLASSIC, 2**100 + 1), 2**100 + 1
    hidden = [game, game.position, game.position.hands, game.position.stock, game.log]
    for given_to_it in (game.position.board, game.view(0)):
        found = reachable_from(given_to_it)
        assert not found.keys() & map(id, hidden)
        assert not {seed, game.position.hands[1]} & {n for n in found.values() if type(n) is int}


@settings(max_examples=60)
@given(games)
def test_what_an_event_says_a_player_lacked_is_true(game):
    for random in wander(game):
        seat, held = game.turn, game.position.hands[game.turn]
        board, copy = game.position.board, game.as_of(len(game.moves))
        is_forced = not (board.penalty or board.allows_free_draw or held & board.fits)
        events = copy.apply(move := random_move(game, random))
        for event in events:
            if type(event) in (Draw, Pass) and event.lacking:
                assert (event.seat, event.lacking & held) == (seat, 0)
        if move == DRAW and is_forced:
            barred = board.lookups.cannot_finish if held.bit_count() == 1 else 0
            first = next(event for event in events if type(event) is Draw)
            assert first.lacking == board.fits & ~barred
        if len(game.moves) > 60:
            break


@settings(max_examples=60)
@given(games)
def test_a_position_supposed_from_a_view_is_the_real_one(game):
    for random in wander(game):
        if random.random() < 0.3:
            real = game.position
            supposed = Position.supposing(game.view(game.turn), real.hands[:], real.stock[:])
            # A compiled class has no __slots__ to list.
            fields = {n for n in dir(Board) if n[0] != "_" and not callable(getattr(Board, n))}
            for field in fields - {"showing"}:
                assert getattr(supposed.board, field) == getattr(real.board, field), field
            assert supposed.legal_moves() == game.legal_moves()


@settings(max_examples=60)
@given(any_rules(), seeds, st.lists(st.sampled_from(list(STRATEGIES)), min_size=8, max_size=8))
def test_the_simulator_plays_the_game_that_people_play(rules, seed, names):
    game, recorded, silent = Game(rules, seed), Game(rules, seed), Game(rules, seed, silent=True)
    while not game.over:
        game.apply(choose(names[game.turn], game.view(game.turn)))
    for fast in (recorded, silent):
        moves = 0
        while not fast.over:
            moves += fast.play_hand([STRATEGIES[name] for name in names])
        assert (moves, fast.scores, fast.winners) == (len(game.moves), game.scores, game.winners)
    assert (recorded.log, silent.log) == (game.log, [])
