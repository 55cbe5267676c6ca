"""Help, a few lines a topic."""

OVERVIEW = [
    "To play a card, type it: 7h, or seven of hearts. Other moves: draw, pass, undo.",
    "Questions: hand, top, moves, counts, score, played, history, repeat. Enter gives the status.",
    "Learning: hint, review, rules, tutorial.",
    "Games: new, save, load, seed, stats, set, quit.",
    "For more, type help and a command, or help cards, letters, keys or settings.",
]
ONLINE = "With others: host, tables, join, start, leave, who, say, mute, standin."

TOPICS = {
    "cards": [
        "Type a card as 7h, h7, 10h, qs or queen of spades.",
        "A rank or a suit word alone is enough when just one such card fits.",
        "Give an 8 its suit at once with 8c hearts, or with 8 hearts if you hold only one.",
    ],
    "letters": [
        "Moves: d for draw, p for pass, u for undo, h for hint.",
        "Questions: c for your cards, t top card, m moves, o opponents' counts, s score, r repeat.",
        "Cards: a for ace, j for jack, k for king. For a queen type queen, or q with its suit.",
    ],
    "keys": [
        "Tab completes a command or a card that fits. Up and Down recall earlier lines.",
        "Control U clears the line, control W a word, and control L says the line again.",
        "Control C clears the line or puts an 8 back, and otherwise quits. Control D quits.",
    ],
    "settings": [
        "Speech: verbosity brief, normal or full; pace, in seconds between lines; bell on or off.",
        "Braille: cards words or codes; width, in cells. Type set braille for all it needs.",
        "Play: sort suit or rank; auto on, to make forced moves for you; name.",
        "The next game: level, rules, players, draw, target, hands and house.",
    ],
}

COMMANDS = {
    "play": [
        "Play a card: play 7h, or just 7h. See help cards.",
        "Play alone plays the only card that fits. Play best makes the hinted move.",
    ],
    "draw": ["Draw as many cards as the rules call for. Draw 1 draws a single card."],
    "pass": ["Pass, when you cannot play or draw, or the rules let you keep a drawn card."],
    "hint": ["Hint gives a good move and the reason. Hint expert gives the expert's."],
    "undo": ["Undo takes back your last move and the replies, as far as the start of the hand."],
    "cancel": ["Cancel puts an 8 back when you are asked for its suit."],
    "hand": ["Hand tells your cards. Hand hearts or hand 7 tells just those."],
    "top": ["Top tells the top card and the suit to follow."],
    "moves": ["Moves tells what you can do now."],
    "counts": ["Counts tells how many cards each opponent has, in order of play, and the stock."],
    "status": ["Status, or Enter alone, tells the top card, what fits and the counts."],
    "score": ["Score tells the scores, the hand number and what it takes to win."],
    "played": ["Played tells the cards gone since the shuffle. Add a suit or a rank for fewer."],
    "history": ["History tells the last 5 turns. Add a number for more or fewer."],
    "repeat": ["Repeat tells the last turn's news again."],
    "review": ["Review names up to three choices in the last hand that had a better move."],
    "rules": ["Rules tells the rules in force, and lists topics such as rules scoring."],
    "tutorial": ["Tutorial teaches the game in one short hand. Your own game waits for you."],
    "leave": ["Leave ends the tutorial, or gives up your place at a table with other people."],
    "new": [
        "New starts a game. Add a game number or options: new 123 rules table players 3.",
        "The options are rules, players, draw, target, hands, house, level and humans.",
    ],
    "save": ["Save and a name keeps a copy of this game. Add replace to take another's name."],
    "load": ["Load alone lists your games. Load and a name opens one."],
    "seed": ["Seed tells the game number and the command that deals this game again."],
    "stats": ["Stats tells the games and hands you have won, by rules and level."],
    "set": [
        "Set alone tells your settings. Set verbosity brief changes one for good.",
        "The value default puts one back. See help settings.",
    ],
    "help": ["Help lists the commands. Add a command or a topic for more."],
    "quit": ["Quit stops the program. A game that saves itself will be there when you return."],
}
