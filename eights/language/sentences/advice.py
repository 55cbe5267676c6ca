"""Hints and reviews. A review tells its reasons in the present, as if at that turn."""

SENTENCES = {
    "hint_move": "{move}.",
    "hint_move.brief": "I'd {move}.",
    "hint_suit": "Name {suit}.",
    "hint_expert_would": "The expert would {move}.",
    "hint_expert_names": "The expert would name {suit}.",
    # Reasons, each told after a move.
    "reason_nothing_fits": "Nothing fits.",
    "reason_no_answer": "You have nothing to answer with.",
    "reason_nothing_to_draw": "Nothing fits and there is nothing to draw.",
    "reason_only_card": "It is the only card that fits.",
    "reason_goes_out": "It is your last card.",
    "reason_goes_out_several": "They are your last cards.",
    "reason_answers": "It passes the penalty on.",
    "reason_cancels": "It wipes out the penalty.",
    "reason_close": "Or {move}: either will do.",
    "reason_eights": "It keeps {rank:a} for when nothing else fits.",
    "reason_joker": "It keeps a joker for when nothing else fits.",
    "reason_finish": "It keeps {card} to go out on.",
    "reason_high": "It counts {points} against you if it is left in your hand.",
    "reason_high_several": "They count {points} against you if they are left in your hand.",
    "reason_suit": "You hold {count:# card|# cards} in {suit}, and no suit is longer.",
    "reason_long": (
        "Of your highest cards that fit, it has the longest suit, with {count:# card|# cards}."
    ),
    "reason_several": "It gets rid of {count:# card|# cards} in one turn.",
    "reason_holds": "{who} has {count:# card|# cards}.",
    "reason_drew_twice": "{who} drew on {suit} twice.",
    "reason_drew_often": "{who} drew on {suit} {count:# time|# times}.",
    "reason_stuck_on_rank": "{who} had nothing to play on {rank:a} earlier.",
    "reason_none_unseen": "No {suit} are unseen.",
    "reason_few_unseen": "Only {count:# card|# cards} in {suit} {count:is|are} unseen.",
    "reason_none_fit": "No unseen card fits on it.",
    "reason_fewer_fit": (
        "It leaves {count:# unseen card that fits|# unseen cards that fit}, instead of {other}."
    ),
    "reason_fewer_of_rank": "Fewer {rank:plural} than {other:plural} are unseen.",
    "reason_fewer_of_suit": "Fewer {suit} than {other} are unseen.",
    "reason_must_draw": "So {who} probably cannot follow, and must draw.",
    "reason_must_pass": "So {who} probably cannot follow, and must pass.",
    "reason_stuck_more": "So {who} is more likely to be stuck.",
    "reason_penalty": "{who} must answer it or take {count:# card|# cards}.",
    "reason_takes": "{who} must take {count:# card|# cards}.",
    "reason_skips": "It keeps {who}, who has {count:# card|# cards}, from playing next.",
    "reason_again": "It gives you another turn.",
    "reason_follows_up": (
        "It leaves you {count:# card|# cards} in {suit}, so you can more often follow next turn."
    ),
    "reason_keeps_suits": (
        "It leaves you cards in {count:# suit|# suits}, so you can more often follow next turn."
    ),
    "reason_keeps_pair": "It keeps your {rank:plural} together, so one can lead to another's suit.",
    "reason_lone_card": "It is your only card in {suit}, and may not fit again soon.",
    "reason_keeps_special": "It saves {card} for later, when its effect may matter more.",
    "reason_last_fits": "Your last card, {card}, fits on it, so you go out next turn more often.",
    "reason_runs_out": (
        "Your last cards follow on from it: {cards}. So you go out without drawing more often."
    ),
    "reason_ending": "With the stock gone, the unseen cards are what {who} holds.",
    "reason_ending_passes": "None of them fits after this, so {who} must pass.",
    "reason_ending_replies": "After this, {who} can play only {cards}.",
    "reason_ending_wins": "From there you can win the hand by {points:# point|# points}.",
    "reason_ending_saves": "You cannot count on winning, but this gives away fewer points.",
    "reason_plays": "It leaves you {count:# card|# cards}, instead of {other}.",
    "reason_call": "Without the call of last card, you take {count:# card|# cards}.",
    "review_none": "Hand {hand}: no other move was clearly better, on what you could know.",
    "review_count": "In hand {hand}, there {count:was # choice|were # choices} that mattered.",
    "review_game_none": "In this game no other move was clearly better, on what you could know.",
    "review_game": "In this game, {count:this choice|these # choices} cost you most.",
    "review_choice": "Turn {turn}, on {top}, holding {cards}: you chose to {move}.",
    "review_choice_of_many": (
        "Turn {turn}, on {top}, holding {count:# card|# cards}: you chose to {move}."
    ),
    "review_better": "Better by about {points:# point|# points}: {move}.",
    "review_wins_more": "A better chance of winning the game: {move}.",
    # What `why` adds.
    "why_no_choice": "There was nothing to weigh up.",
    "why_no_findings": "Each choice was as good as the expert's, or too close to call.",
    "why_turn": "At turn {turn} you held {cards}.",
    "why_counts": "Cards held: {counts}.",
    "why_their_hand": "{who} holds {cards}.",
    "why_advice": "It is better to {move} than to {other}.",
    "why_close": "Nothing that you can count decides whether to {move} or to {other}.",
    "why_against_tips": "Suppose that {who} goes on following the tips.",
    "why_against_best": "Suppose that {who} plays as well as the expert.",
    "why_line_wins": "If you {move}, you can win by {points:# point|# points}.",
    "why_line_loses": "If you {move}, you lose by {points:# point|# points}.",
    "why_line_ties": "If you {move}, the hand is tied.",
    "why_tip_wild": "A wild card fits on any suit, so one kept for later can save you a draw.",
    "why_tip_finish": "You cannot go out on a wild card or one with an effect.",
    "why_tip_high": "If you do not win the hand, the cards that you still hold count against you.",
    "why_tip_suit": "The more cards you hold in the suit to follow, the less often you draw.",
    "why_tip_watch": "A player who was stuck on a suit is likely to be short of it still.",
    "why_tip_unseen": "The fewer unseen cards fit, the less the next player can do. "
    "To count them, type unseen.",
    "why_tip_several": "The fewer cards you hold, the sooner you can go out.",
}
