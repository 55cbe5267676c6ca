"""Help, a few lines a topic, and the tutorial."""

SENTENCES = {
    "help": "To play a card, type it: 7h, or seven of hearts. Other moves: draw, pass, undo.\n"
    "Questions: hand, top, moves, counts, score, played, history, repeat. Enter gives the "
    "status.\n"
    "Learning: hint, review, rules, tutorial.\n"
    "Games: new, daily, save, load, stats, set, quit. To automate draws, type set auto on.\n"
    "For more, type help and a command, or help cards, letters, keys, settings.",
    # Topics.
    "help_cards": "Type a card as 7h, h7, 10h, qs or queen of spades.\n"
    "A rank or a suit word alone is enough when just one such card fits.\n"
    "Give a wild card its suit at once with 8c hearts.\n"
    "New to cards? Type help suit, rank, stock or pile.",
    "help_letters": "Moves: d for draw, p for pass, u for undo, h for hint.\n"
    "Questions: c for your cards, t top card, m moves, o opponents' counts, s score, r repeat.\n"
    "Cards: a for ace, j for jack, k for king. For a queen type queen, or q with its suit.",
    "help_keys": "Tab completes a command or a card that fits. Up and Down recall earlier lines.\n"
    "Escape clears the line, control W a word, and control L says the line again.\n"
    "Control C clears the line or puts a wild card back, and otherwise quits. Control D quits.",
    "help_settings": "Listening: verbosity brief, normal or full; choices on or off, for what "
    "brief says; pace, in seconds between lines; sound and bell, on or off; language.\n"
    "The game's own voice: speech on or off; rate, from 1 to 100.\n"
    "Braille: cards words or codes; width, in cells. Type set braille for all it needs.\n"
    "Play: auto on, to make forced moves for you, or auto all, to play the only card that fits "
    "too; sort suit or rank; name; wait, at a shared keyboard.\n"
    "The next game: level, rules, players, draw, target, hands, pack, deal and house.",
    "help_braille": "A card is a code, such as h7. A wild card is followed by the letter of the "
    "suit it names.\n"
    "Opponents go by their initials. A play with no name is your only opponent's. =1 means one "
    "card left.\n"
    "+3 is three cards drawn, or in a prompt three to draw. + before codes is what you drew.\n"
    "The prompt lists what fits. A rank alone is a wild card. Your longest suits are in "
    "brackets.\n"
    "A star, *, means there is more above. After it, any =1 and your own penalty are shown again. "
    "Three stars mean that a hand ended there.",
    "help_sounds": "If you type set sound on, you hear these, in this order: a draw, a wild card, "
    "a penalty, one card left, a refusal, winning and losing.",
    "help_suit": "A suit is a card's family: clubs, diamonds, hearts or spades.",
    "help_rank": "A rank is a card's place in its suit: ace, 2 to 10, jack, queen or king.",
    "help_stock": "The stock is the face-down cards that everyone draws from.",
    "help_pile": "The pile is the face-up cards that have been played. You match its top card.",
    "help_par": "Par is the score that the expert makes with your cards in the daily game. You "
    "beat it by leading the computer by more.",
    # Commands.
    "help_play": "To play a card, type play 7h, or just 7h. For more, type help cards.\n"
    "Type play alone for the only card that fits, and play best for the hinted move.",
    "help_draw": "Type draw for as many cards as the rules call for, or draw 1 for a single "
    "card.\n"
    "To have forced draws made for you, type set auto on.",
    "help_pass": "Type pass when you cannot play or draw, or the rules let you keep a drawn card.",
    "help_undo": "Type undo to take back your last move and the replies, as far as the start of "
    "the hand.",
    "help_cancel": "Type cancel to put a wild card back when you are asked for its suit.",
    "help_hint": "Type hint for a good move and the reason, or hint expert for the expert's. Then "
    "type why for more.",
    "help_why": "Type why to hear more about the last hint or review.",
    "help_review": "Type review for up to three choices that had a better move: in the last hand "
    "or, once the game is over, in all of it. Add a hand's number for that hand.",
    "help_hand": "Type hand for your cards, hand hearts or hand 7 for just those, and hand points "
    "for what they count.",
    "help_lacks": "Type lacks for the suits on which each opponent drew or passed in this hand, "
    "latest first. Add a name for one player.",
    "help_top": "Type top for the top card and the suit to follow.",
    "help_moves": "Type moves to hear what you can do now.",
    "help_counts": "Type counts for how many cards each opponent has, in order of play, and the "
    "stock.",
    "help_status": "Type status, or just press Enter, for the top card, what fits and the counts.",
    "help_score": "Type score for the scores, the hand number and what it takes to win.",
    "help_played": "Type played for the cards gone since the shuffle, and unseen for those still "
    "to come. Add a suit or a rank for fewer. Type lacks for what opponents drew on.",
    "help_unseen": "Type unseen for the cards that are neither yours nor played. Add a suit or a "
    "rank for fewer.",
    "help_history": "Type history for the last 5 turns. Add a number for more or fewer.",
    "help_repeat": "Type repeat to hear the last turn's news again.",
    "help_rules": "Type rules for the rules in force and a list of topics. Type rules jack for "
    "what a jack does.",
    "help_seed": "Type seed for the game number and the command that deals this game again, with "
    "its rules.",
    "help_stats": "Type stats for your recent form and daily results, and stats all for the rest. "
    "A win with help is one with a hint, play best or undo.",
    "help_files": "Type files to hear where your games, stats and settings are kept.",
    "help_tutorial": "Type tutorial to learn the game in one short hand. Your own game waits for "
    "you.",
    "help_leave": "Type leave to end the tutorial, or to give up your place at a table with other "
    "people.",
    "help_new": "Type new to start a game. Add a game number or options: new 123, or new Mau-Mau, "
    "3 players, expert.\n"
    "For the rule sets, type rules {games}. For your own, type rules house.\n"
    "Other options: {options}.\n"
    "Type new alone to repeat the last game, and resign to give one up.\n"
    "For several people at this keyboard, type new names Sam and Kim.\n"
    "Type seed for the command that deals a game again.",
    "help_daily": "Type daily for today's three hands, the same for everyone. Add a date for "
    "another day's.\n"
    "Par is the score that the expert makes with your cards. A game counts only the first time "
    "that it is dealt, on its own day. Any other deal is practice.",
    "help_resign": "Type resign to end your own game as a loss. You are asked to confirm it.",
    "help_save": "Type save and a name to keep a copy of this game. Add the word replace to take "
    "another's name.\n"
    "Type delete to remove a save, and files to hear where they are.",
    "help_load": "Type load alone to list your games, or with a name to open one.",
    "help_delete": "Type delete and a name to remove a saved game. You are asked to confirm it.",
    "help_set": "Type set alone to hear your settings. To change one for good, type for instance "
    "set verbosity brief.\n"
    "The value default puts one back. For a list, type help settings.",
    "help_help": "Type help for the commands. Add a command or a topic for more.",
    "help_quit": "Type quit to stop the program. A game that saves itself will be there when you "
    "return.",
    # The tutorial. `{card:typed}` is a card's two letters.
    "tutorial_opening": "Tutorial: one short hand against Anne. Type leave to stop at any time.\n"
    "The aim is to get rid of your cards first.\n"
    "Each card has a suit, which is clubs, diamonds, hearts or spades, and a rank: "
    "ace, 2 to 10, jack, queen or king.",
    "lesson_match": "You play cards onto a pile, matching its top card's suit or rank. "
    "Type the card in words, or as {card:typed}.",
    "lesson_hand": "Questions cost no turn. Type hand to hear your cards, or top for the top card.",
    "lesson_rank": "A card of the same rank fits too, and changes the suit. "
    "Here that is {card:typed}.",
    "lesson_draw": "When nothing fits, you draw from the face-down cards, called the stock, "
    "until one does. The letter d is short for draw.",
    "lesson_wild": "An 8 is wild: it fits on anything, and you choose the next suit. "
    "Type 8 to be asked which.",
    "lesson_counts": "Type counts to hear how close Anne is to going out. "
    "Enter alone gives the status.",
    "lesson_hint": "If in doubt, type hint for a move and its reason. Type undo to take a move "
    "back.",
    "tutorial_finished": "Going out scores the cards that others hold, and a full game goes on "
    "to 100. Type review to hear how you chose.\n"
    "To suit yourself, type: set verbosity brief for fewer words, set braille for a braille "
    "display, set auto on to have your draws made for you, or set sound on for sound cues.",
    "tutorial_left": "The tutorial is over.",
    "back_to_game": "Now back to your own game.",
}
