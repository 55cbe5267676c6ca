"""What holds for every game, under every combination of rules."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from eights.engine import Game, IllegalMoveError
from eights.engine.cards import ALL_CARDS
from eights.engine.moves import NOTATION
from eights.engine.position import Position
from eights.players.advice import advise
from eights.players.inference import Reading
from eights.players.levels import STRATEGIES, choose

from .support import Player, any_rules, each_house, rearranged, seeds

# Fifty-two cards, dealt once and refilled ten times, each drawn, played and passed over by all.
MOST_MOVES_A_HAND = 52 * 11 * 7


def wander(data, house):
    """Yields a game at each of its positions, moving at random."""
    game = Game(data.draw(any_rules(house)), data.draw(seeds))
    random = Random(game.seed)
    while not game.over:
        yield game, random
        game.apply(random.choice(game.legal_moves()))
        assert len(game.moves) - game.moves_before_hand < MOST_MOVES_A_HAND


def state(game):
    now = game.position
    return [game.view(0), list(now.hands), list(now.undrawn), list(game.log), list(game.moves)]


@each_house
@settings(max_examples=20)
@given(data=st.data())
def test_every_game_ends_and_always_has_52_cards(house, data):
    for game, _ in wander(data, house):
        places = [*game.position.hands, *game.position.undrawn, game.position.pile]
        assert (sum(places), sum(map(int.bit_count, places))) == (ALL_CARDS, 52)


@each_house
@settings(max_examples=5)
@given(data=st.data())
def test_listed_moves_are_accepted_and_others_change_nothing(house, data):
    for game, _ in wander(data, house):
        before, listed, refused = state(game), set(game.legal_moves()), set()
        for move in NOTATION.keys() - listed:
            try:
                game.apply(move)
            except IllegalMoveError:
                refused.add(move)
        assert refused == NOTATION.keys() - listed
        assert not any(map(game.fault, listed))
        assert state(game) == before


@each_house
@settings(max_examples=5)
@given(data=st.data())
def test_undo_restores_exactly_and_the_same_move_gets_the_same_reply(house, data):
    level = data.draw(st.sampled_from(["beginner", "standard"]))
    game = Game(data.draw(any_rules(house)).vary(hands=1), data.draw(seeds))
    player, random = Player(game, level=level), Random(game.seed)
    while True:
        before, move = state(game), str(random.choice(game.legal_moves()))
        reply = player.type(move)
        if game.over:
            break
        player.type("undo")
        assert state(game) == before
        assert player.type(move) == reply


@each_house
@settings(max_examples=5)
@given(data=st.data())
def test_hidden_cards_change_no_view_hint_or_computer_move(house, data):
    def opinions(game):
        view = game.view(game.turn)
        moves = [choose(name, view) for name in STRATEGIES]
        assert set(moves) <= set(view.legal)
        return view, moves, advise(view), advise(view, "expert")

    for game, random in wander(data, house):
        if random.random() < 0.05:
            assert opinions(game) == opinions(rearranged(game, game.turn, random))


@each_house
@settings(max_examples=10)
@given(data=st.data())
def test_what_is_inferred_as_certain_is_true(house, data):
    for game, random in wander(data, house):
        if random.random() < 0.2:
            reading = Reading(game.rules, game.view(0).events)
            for held, holding in zip(game.position.hands, reading.certain, strict=True):
                assert len(holding.ruled_out) == held.bit_count()
                for count, ruled_out in enumerate(holding.ruled_out, 1):
                    assert (held & ~ruled_out).bit_count() >= count


@each_house
@settings(max_examples=3)
@given(data=st.data())
def test_the_simulator_plays_the_game_that_people_play(house, data):
    rules, seed = data.draw(any_rules(house)).vary(hands=1), data.draw(seeds)
    names = [data.draw(st.sampled_from(list(STRATEGIES))) for _ in range(rules.players)]
    game = Game(rules, seed)
    while not game.over:
        game.apply(choose(names[game.turn], game.view(game.turn)))
    fast = Position(rules, seed, 1, [0] * rules.players, log=[])
    assert fast.play_out([STRATEGIES[name] for name in names]) == len(game.moves)
    assert fast.log == game.log[:-2]
