"""The rules in force. For an effect, `cards` are those that have it, and `count` is 1 or 2."""

SENTENCES = {
    # How a game is won. These end other sentences.
    "goal_first_to": "first to {target}",
    "goal_lowest_at": "lowest score when anyone reaches {target}",
    "goal_highest_after": "highest score after {hands:# hand|# hands}",
    "goal_lowest_after": "lowest score after {hands:# hand|# hands}",
    # The subjects of the sentences about effects.
    "all_of_rank": "{rank:plural}",
    "black_of_rank": "black {rank:plural}",
    "red_of_rank": "red {rank:plural}",
    # In short, for the opening of a game.
    "special_cards": "Special cards: {list}.",
    "special_wild": "{cards} are wild",
    "special_draw": "{cards} {count:means|mean} pick up {penalty:# card|# cards}",
    "special_cancel": "{cards} {count:cancels|cancel}",
    "special_cancel-any": "{cards} {count:cancels|cancel} any penalty",
    "special_previous-draws": "{cards} {count:makes|make} the previous player draw",
    "special_skip": "{cards} {count:skips|skip}",
    "special_reverse": "{cards} {count:reverses|reverse}",
    "special_again": "{cards} {count:goes|go} again",
    "special_cover": "{cards} must be covered",
    "special_free-draw": "You may draw although a card fits.",
    "special_multiple": "Cards of one rank can go together.",
    "special_last-card": "You must call last card.",
    "special_own_call": "You must call {call} at one card left.",
    "nothing_wild": "No card is wild.",
    # In full.
    "rule_wild": "{cards} are wild.",
    "rule_draw": "{cards} {count:makes|make} the next player draw {penalty:# card|# cards} and "
    "lose the turn, or pass on the sum with a draw card of the same rank.",
    "rule_cancel": "{cards} {count:wipes|wipe} out a penalty made with the same rank.",
    "rule_draw_only": "{cards} {count:makes|make} the next player draw {penalty:# card|# cards} "
    "and lose the turn.",
    "rule_draw_keeping": "{cards} {count:makes|make} the next player draw {penalty:# card|# "
    "cards}.",
    "stack_same": "A draw card of the same rank answers a penalty, and passes on the sum.",
    "stack_any": "Any draw card answers a penalty, and passes on the sum.",
    "stack_none": "A draw card cannot answer a penalty.",
    "rule_cancel-any": "{cards} {count:wipes|wipe} out any penalty.",
    "rule_previous-draws": "{cards} {count:makes|make} the previous player draw a card at once. "
    "Nobody loses a turn.",
    "rule_reverse-skips": "With two players a reverse card skips.",
    "rule_single-wild": "A wild card cannot go on a wild card.",
    "rule_plain-finish": "You cannot go out on a wild or special card.",
    "rule_penalty-keeps-turn": "Whoever takes a penalty still has their turn.",
    "rule_exact-reset": "A score of exactly {target} goes back to~0.",
    "wild_finish_adds": "Going out on a wild card adds {points:# point|# points}.",
    "wild_finish_takes": "Going out on a wild card takes off {points:# point|# points}.",
    "wild_finish_with": "{rule} For {cards} it is {points:# point|# points}.",
    "rule_skip": "{cards} {count:skips|skip} the next player.",
    "rule_reverse": "{cards} {count:reverses|reverse} the order of play.",
    "reverse_with_two": "With two players that changes nothing.",
    "rule_again": "{cards} {count:gives|give} you another turn.",
    "rule_cover": "{cards} must be covered at once, even as a last card: you play again, drawing "
    "until a card fits.",
    "rule_free-draw": "You may draw although a card fits, and pass once you can draw no more.",
    "rule_multiple": "You may play several cards of one rank, as in both queens, or queen of "
    "diamonds and hearts. The first must fit, and the last lies on top.",
    "rule_last-card": "With a play that leaves you one card, add the word {call}, or draw {cost:# "
    "card|# cards}.",
    # What to type as the call of last card, in a game that has no call of its own.
    "usual_call": "last",
    "no_effect_at_ends": "A special card has no effect as the first top card or as a last card.",
    "no_other_effect_at_ends": "Otherwise a special card has no effect as the first top card or "
    "as a last card.",
    "house_advice": "To choose your own, type for instance: new house wild jack, draw-two 7, "
    "skip 8, last-card.\n"
    "Effects: wild, draw-two to draw-five, cancel, skip, reverse and again. Others: free-draw, "
    "multiple and last-card. Put no before one to drop it.\n"
    "To keep them for every game, type set house in place of new house.",
    "house_more": "More house rules: {entries}.",
    # One rank.
    "rank_is_plain": "{rank:a} has no special effect.",
    "rank_counts": "{rank:a} left in your hand counts {points}.",
    "rank_not_in_pack": "This pack has no {rank:plural}.",
    "wild_on_anything": "{rank:a} plays on anything. You name any suit with it.",
    "wild_but_no_answer": "{rank:a} plays on anything but a penalty. You name any suit with it.",
    "wild_then": "Then only that suit or another {rank} fits. As your last card it needs no suit.",
    # Topics.
    "rules_named": "These are the {name} rules. The game goes to the {goal}.",
    "rules_aim": "Get rid of your cards by matching the top card's suit or rank.",
    "rules_topics": "For more, type rules and a rank, or one of: {topics}.",
    "to_play_rules": "To play it, type new {name}.",
    "rules_games": "Rule sets: {rule_sets}. To hear one, type rules and its name.",
    "namesake": "There is also {name}.",
    "game_called_101": "For the card game called 101, type new {name}.",
    "rules_deal": "Each of the {players} players gets {count:# card|# cards}. "
    "They take turns to lead.",
    "pack_52": "The pack has 52 cards.",
    "pack_32": "The pack has 32 cards, from 7 to ace.",
    "pack_104": "Two packs are used.",
    "pack_64": "Two packs are used, each from 7 to ace.",
    "pack_36": "The pack has 36 cards, from 6 to ace.",
    "pack_72": "Two packs are used, each from 6 to ace.",
    "pack_54": "The pack has 52 cards and two wild jokers.",
    "pack_108": "Two packs are used, with four wild jokers.",
    "rules_match": "Play a card of the same suit or the same rank as the top card, or a wild card.",
    "rules_match_only": "Play a card of the same suit or the same rank as the top card.",
    "rules_going_out": "The hand ends when someone plays their last card.",
    "any_card_finishes": "You can go out on any card that fits.",
    "no_call_in_game": "This game has no call of last card.",
    "no_penalty_cards": "In this game no card gives a penalty.",
    "drawing_until": "When nothing fits, draw until a card does.",
    "drawing_three": "When nothing fits, draw until a card does, but at most three.",
    "drawing_one": "When nothing fits, draw one card. If it fits, play it or pass.",
    "drawing_must_play": "You must play a card that fits, even one just drawn.",
    "stock_refills": "An empty stock is refilled from the pile, up to {times} times a hand.",
    "stock_stays_empty": "An empty stock stays empty.",
    "passing": "With nothing to play and nothing to draw, you pass.",
    "scoring_others": "Whoever goes out scores the cards that all the others still hold.",
    "scoring_own": "When a hand ends, everyone adds the cards they still hold to their own score.",
    "values": "A picture card counts 10, an ace 1, and the rest their number.",
    "values_with_wild": "{rank:a} counts {points}. Otherwise a picture card counts 10, an ace 1, "
    "and the rest their number.",
    "values_with_wild_ace": "An ace counts {points}, a picture card 10, and the rest their number.",
    "values_listed": "{list}; the rest their number.",
    "value_of": "{cards} {count:counts|count}~{points}",
    "game_goes_to": "The game goes to the {goal}.",
    "tie_shares": "A tie shares the win.",
    "tie_plays_on": "A tie for the win plays another hand.",
    "blocked_early": "A hand is blocked when everyone in a row has passed, "
    "even with cards in the stock.",
    "blocked_when_drawn_out": "A hand is blocked when everyone in a row has passed, "
    "with nothing left to draw.",
    "blocked_own": "Everyone adds the cards they still hold.",
    "blocked_difference": "The lowest hand scores its difference to each other hand; "
    "a tie, nothing.",
    "blocked_others": "The lowest hand scores all the other hands; a tie, nothing.",
    "tips_wild": "After {rank:a}, name the suit you hold most of.\n"
    "Keep your {rank:plural} while another card fits.",
    "tips_finish": "You cannot go out on a wild or special card, so keep a plain one for last.",
    "tips": "Of two cards that fit, play the one worth more.\n"
    "When that is even, follow with your longest suit.\n"
    "When that is even too, choose a suit that the next player drew on.",
    "tips_one_hand": "Of two cards that fit, follow with your longest suit.\n"
    "When that is even, choose a suit that the next player drew on.",
    "other_names": "Crazy Eights is also called Eights and Swedish Rummy.\n"
    "Switch, Mau-Mau, Last Card and Uno are close relatives. "
    "Type rules switch or rules mau-mau to hear those two.",
}
