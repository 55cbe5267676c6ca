"""Jokers, the other packs and the entries that the national games need, each from a position."""

from collections import Counter

import pytest

from eights.engine import DRAW, JOKER, RULE_SETS, Card, Fault, Game, Move, RulesError
from eights.engine.cards import PACKS
from eights.engine.errors import Problem
from eights.engine.events import Again, Cancel, ExtraDraw, HandEnd, MissedCall, Penalty, Skip

from ..support import CLASSIC, given, legal, make


def fault(game, play):
    return game.fault(Move.parse(f"play {play}"))


def hand_end(game, move):
    return next(event for event in make(game, move) if type(event) is HandEnd)


def naming(card):
    return [f"{card} {suit}" for suit in ("clubs", "diamonds", "hearts", "spades")]


@pytest.mark.parametrize(
    ("size", "ranks", "copies", "jokers"),
    [
        (36, [1, *range(6, 14)], 1, 0),
        (72, [1, *range(6, 14)], 2, 0),
        (54, range(1, 14), 1, 2),
        (108, range(1, 14), 2, 4),
    ],
)
def test_what_each_pack_holds(size, ranks, copies, jokers):
    held = Counter(card.rank for card in PACKS[size])
    assert held == Counter(dict.fromkeys(ranks, 4 * copies) | {JOKER.rank: jokers})


def test_a_joker_fits_anything_and_only_its_suit_or_a_wild_card_follows():
    game = given("JK 4D 4C / JK 8C 6H 9S KC / top 5H", pack=54)
    assert legal(game) == naming("JK")
    assert fault(game, "JK") == Fault.SUIT_NEEDED
    make(game, "JK spades")
    assert set(legal(game)) == {*naming("JK"), *naming("8C"), "9S"}


def test_a_last_joker_names_no_suit_and_one_left_counts_50():
    game = given("JK / JK 2C / top 5H", pack=54)
    assert legal(game) == ["JK"]
    assert hand_end(game, "JK").points == (52, 0)


def test_a_joker_is_wild_with_no_wild_rank_and_several_are_one_choice():
    assert legal(given("JK JK JK 8C / 2C / top 5H", "no-wild", pack=108)) == naming("JK")


def test_a_joker_never_starts_the_pile():
    deck = list(PACKS[54][:52])
    deck[14:14] = [JOKER, JOKER]
    assert Game(CLASSIC.vary(pack=54), deck=deck).view(0).top == Card.parse("2D")
    with pytest.raises(RulesError) as refused:
        given("2C / 3C / top JK", pack=54)
    assert refused.value.problem == Problem.WILD_TOP


@pytest.mark.parametrize(
    ("stack", "answers"),
    [("same", ["2C", "2D"]), ("any", ["2C", "2D", "3S", *naming("JK")]), ("none", ["2D"])],
)
def test_what_answers_a_penalty(stack, answers):
    house = f"draw-two=2H+2C,cancel=2D,draw-one=3,draw-five=JK,stack={stack}"
    game = given("2H 9C 9D / 2C 2D 3S JK 8C 4H / top 5H", house, pack=54)
    make(game, "2H")
    assert legal(game) == [*answers, "draw"]


def test_a_joker_answers_a_joker_and_the_last_suit_named_stands():
    game = given("JK 9C 9D / JK 2S 4H / top 5H", "draw-five=JK,draw-two=2", pack=54)
    make(game, "JK spades")
    assert legal(game) == [*naming("JK"), "draw"]
    assert make(game, "JK hearts", "draw")[-1] == Penalty(0, 10, 10)
    assert legal(game) == ["4H"]


def test_draw_one_costs_a_card_and_the_turn_and_mixed_penalties_add_up():
    setup, house = "6H 9C 9D / 2S 4H / top 5H", "draw-one=6,draw-two=2,stack=any"
    game = given(setup, house)
    assert (make(game, "6H", "draw")[-1], game.turn) == (Penalty(1, 1, 1), 0)
    assert make(given(setup, house), "6H", "2S", "draw")[-1] == Penalty(0, 3, 3)


@pytest.mark.parametrize(("card", "answer"), [("8", "8C spades"), ("K", "KS")])
def test_cancel_any_wipes_out_a_penalty_of_another_rank(card, answer):
    game = given("2H 9S 9D / 8C KS 4H / top 5H", f"draw-two=2,cancel-any={card},stack=none")
    assert Cancel(1) in make(game, "2H", answer)
    assert (game.view(0).penalty, legal(game)) == (0, ["9S"])


@pytest.mark.parametrize(
    ("moves", "drawer", "turn"), [(["9H"], 3, 1), (["AH", "9H"], 0, 2)], ids=["onward", "reversed"]
)
def test_the_player_before_draws_at_once_and_nobody_loses_a_turn(moves, drawer, turn):
    setup = "9H AH 2C / 3C / 4C / 9H 6C / top 5H"
    game = given(setup, "previous-draws=9,reverse", pack=104)
    assert make(game, *moves)[-1] == ExtraDraw(drawer, 1)
    view = game.view(0)
    assert (view.turn, view.penalty, view.counts[drawer]) == (turn, 0, 3)


@pytest.mark.parametrize(("others", "turn"), [("3C", 0), ("3C / 4C", 2)])
def test_a_reverse_skips_only_with_two_players(others, turn):
    game = given(f"AH 2C / {others} / top 5H", "reverse,reverse-skips")
    assert (Skip(1) in make(game, "AH"), game.turn) == (turn == 0, turn)


def test_single_wild_keeps_a_wild_card_off_another():
    game = given("8C 9C 9D / 8S JK 4S / top 5H", "single-wild", pack=54)
    make(game, "8C spades")
    assert legal(game) == ["4S"]
    assert fault(game, "8S clubs") == fault(game, "JK clubs") == Fault.WILD_ON_WILD


def test_single_wild_lets_a_wild_card_answer_a_penalty():
    game = given("JK 9C 9D / JK 8S 4S / top 5H", "single-wild,draw-five=JK", pack=54)
    make(game, "JK spades")
    assert legal(game) == [*naming("JK"), "draw"]


@pytest.mark.parametrize("last", ["8C", "JK", "QH"])
def test_plain_finish_makes_a_special_last_card_wait_for_a_draw(last):
    game = given(f"{last} / 3C / top 5H / stock 2S", "plain-finish,skip", pack=54)
    assert (legal(game), fault(game, last)) == (["draw"], Fault.MUST_FINISH_PLAIN)
    game.apply(DRAW)
    assert {move.card for move in game.legal_moves()} == {Card.parse(last)}


@pytest.mark.parametrize("hand", ["QH QS", "QH QS QC"])
def test_plain_finish_is_the_reason_against_going_out_on_several_special_cards(hand):
    game = given(f"{hand} / 3C / top 5H", "plain-finish,skip,multiple")
    assert (fault(game, hand), fault(game, "QH")) == (Fault.MUST_FINISH_PLAIN, None)


def test_plain_finish_lets_plain_cards_go_out():
    assert not hand_end(given("4H 4S / 3C / top 5H", "plain-finish,multiple"), "4H 4S").blocked


def test_cards_that_cannot_finish_block_a_hand_with_nothing_to_draw():
    game = given("8C / 8D / top 5H / stock only", "plain-finish")
    make(game, "pass")
    assert hand_end(game, "pass").blocked


@pytest.mark.parametrize(("entry", "cost"), [("", 2), ("=1", 1), ("=5", 5)])
def test_what_a_missed_call_costs(entry, cost):
    game = given("4H 2C / 3C / top 5H", f"last-card{entry}")
    assert (make(game, "4H")[-1], game.view(0).counts[0]) == (MissedCall(0, cost), 1 + cost)


@pytest.mark.parametrize("points", ["A:11+Q:3+QS:40", "QS:40+Q:3+A:11"])
def test_a_single_cards_points_win_over_its_ranks(points):
    game = given("4H / AC QS QD 7C / top 5H", f"points={points}")
    assert hand_end(game, "4H").points == (11 + 40 + 3 + 7, 0)


def test_going_out_wins_against_a_hand_that_counts_nothing():
    game = given("4H / 9C / top 5H", "points=9:0", hands=1)
    assert (hand_end(game, "4H").winner, game.winners) == (0, (0,))


@pytest.mark.parametrize(
    ("scoring", "last", "points"),
    [("others", "8C", (23, 0)), ("own", "8C", (-20, 3)), ("own", "4H", (0, 3))],
)
def test_wild_finish_rewards_going_out_on_a_wild_card(scoring, last, points):
    game = given(f"{last} / 3C / top 5H", "wild-finish=20", scoring=scoring)
    assert hand_end(game, last).points == points


@pytest.mark.parametrize(("target", "score", "winners"), [(9, 10, (0,)), (10, 0, ()), (11, 10, ())])
def test_exactly_the_target_goes_back_to_nothing(target, score, winners):
    game = given("4H / KC / top 5H", "exact-reset", scoring="own", target=target)
    assert (hand_end(game, "4H").scores, game.winners) == ((0, score), winners)


@pytest.mark.parametrize(
    ("scoring", "points"), [("difference", (9, 0, 0)), ("others", (13, 0, 0)), ("own", (2, 3, 10))]
)
def test_each_way_to_score_a_blocked_hand(scoring, points):
    game = given("2C / 3C / KC / top 5H / stock only", scoring=scoring)
    make(game, "pass", "pass")
    assert hand_end(game, "pass").points == points


@pytest.mark.parametrize(("refills", "move"), [(0, "pass"), (10, "draw")])
def test_an_empty_stock_is_made_again_only_with_refills(refills, move):
    assert legal(given("2C / 3C / top 5H / stock only", refills=refills)) == [move]


def test_a_target_that_is_never_reached_ends_the_game_after_1000_hands():
    rules = CLASSIC.vary(deal=1, target=10_000, house="points=8:0+10:0+J:0+Q:0+K:0+9:0+7:0+6:0")
    game = Game(rules, silent=True)
    for _ in range(1000):
        assert not game.over
        game.play_hand([lambda board, held, fit: board.lookups.ways_to_play(fit, held)[0]] * 2)
    assert game.over


@pytest.mark.parametrize(
    ("house", "problem"),
    [
        ("skip=8", Problem.CLASH),
        ("skip=JK", Problem.CLASH),
        ("draw-two=8,cancel-any=8", Problem.CLASH),
        ("wild=J,wild=Q", Problem.GIVEN_TWICE),
        ("stack=any,stack=none", Problem.GIVEN_TWICE),
        ("last-card=6", Problem.BAD_VALUE),
        ("points=A", Problem.BAD_VALUE),
    ],
)
def test_entries_that_cannot_be_played_are_refused(house, problem):
    with pytest.raises(RulesError) as refused:
        CLASSIC.vary(pack=54, house=house)
    assert refused.value.problem == problem


def test_an_entry_given_twice_adds_its_cards_and_replaces_the_rule_sets():
    vary = RULE_SETS["mau-mau"].vary
    assert vary(house="draw-two=9,draw-two=A") == vary(house="draw-two=9+A")


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_rule_set_deals_to_every_number_of_players(name):
    for players in range(2, 9):
        assert len(Game(RULE_SETS[name].vary(players=players)).view(0).counts) == players


def test_a_cover_card_keeps_the_turn_until_a_card_is_on_it():
    game = given("9H 4H 9C 2S / KS KD / top 5H", "cover=9,free-draw")
    assert make(game, "9H")[-1] == Again(0)
    assert legal(game) == ["9C", "4H"]
    make(game, "9C")
    assert (game.turn, legal(game)) == (0, ["draw"])


@pytest.mark.parametrize("draw", ["one", "three", "until"])
def test_to_cover_a_player_draws_until_a_card_fits_whatever_the_draw_rule(draw):
    game = given("9H 2S 3S / KS KD / top 5H / stock 2C 3C 4C 6C 7H", "cover=9", draw=draw)
    make(game, "9H", *["draw"] * 5)
    assert legal(game) == ["7H"]
    make(game, "7H")
    assert (game.turn, game.view(1).must_cover) == (1, False)


def test_the_usual_draw_rule_returns_after_a_cover():
    game = given("9H 4H 2S / KS KD / top 5H / stock 2C 3C", "cover=9", draw="one")
    make(game, "9H", "4H", "draw")
    assert (game.turn, game.view(0).counts) == (0, (1, 3))


def test_with_nothing_to_draw_a_player_who_cannot_cover_passes():
    game = given("9H 2S / KH KD / top 5H / stock only", "cover=9", refills=0)
    make(game, "9H")
    assert legal(game) == ["pass"]
    make(game, "pass")
    assert legal(game) == ["KH"]


def test_a_cover_card_played_last_does_not_end_the_hand():
    game = given("9H / KS KD / top 5H / stock 2C 7H", "cover=9", hands=1)
    make(game, "9H", "draw", "draw", "7H")
    assert (game.over, game.turn, game.view(0).counts) == (False, 1, (1, 2))


def test_a_last_cover_card_with_nothing_to_draw_goes_out_on_the_pass():
    game = given("9H / KS KD / top 5H / stock only", "cover=9", refills=0)
    make(game, "9H")
    assert hand_end(game, "pass").winner == 0


@pytest.mark.parametrize(("house", "turn"), [("draw-two", 0), ("draw-two,penalty-keeps-turn", 1)])
def test_who_moves_after_a_penalty(house, turn):
    game = given("2H 3S / KS KD / top 5H / stock 4C 9H 6C", house)
    make(game, "2H", "draw")
    assert (game.turn, game.view(1).counts) == (turn, (1, 4))


def test_after_a_penalty_that_keeps_the_turn_the_turn_is_a_whole_one():
    game = given("2H 3S / KS / top 5H / stock 4C 6C 9H", "draw-two,penalty-keeps-turn", draw="one")
    make(game, "2H", "draw")
    assert legal(game) == ["draw"]
    make(game, "draw")
    assert legal(game) == ["9H", "pass"]


@pytest.mark.parametrize(("last", "points"), [("QH", -20), ("QS", -40), ("6H", 0)])
def test_in_sto_odno_the_queen_of_spades_takes_off_twice_as_much(last, points):
    game = given(f"{last} / KS KD / top 10H", rules=RULE_SETS["sto-odno"])
    end = hand_end(game, last)
    assert (end.points[0], end.wild_finish) == (points, -points)
