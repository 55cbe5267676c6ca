"""The tutorial's lessons."""

OPENING = [
    "Tutorial: one short hand against Anne. Type leave to stop at any time.",
    "The aim is to get rid of your cards first.",
]
LESSONS = {
    "match": "Match the top card's suit or rank. Type the card in words, or as {code}.",
    "hand": "Questions cost no turn. Type hand to hear your cards, or top for the top card.",
    "rank": "A card of the same rank fits too, and changes the suit. Here that is {code}.",
    "draw": "When nothing fits, you draw until a card does. The letter d is short for draw.",
    "eight": "An 8 fits on anything, and you choose the next suit. Type 8 alone to be asked which.",
    "counts": "Type counts to hear how close Anne is to going out. Enter alone gives the status.",
    "hint": "If in doubt, type hint for a move and its reason. Undo takes a move back.",
}
FINISHED = "Going out scores the cards that others hold, and a full game goes on to 100."
LEFT = "The tutorial is over."
