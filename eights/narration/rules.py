"""The rules in force, a few lines a topic, made from the `Rules` value."""

from collections.abc import Callable

from ..engine import Rules
from ..engine.rules import HOUSE_RULES
from .words import counted, listed

_DRAWING = {
    "until": "When nothing fits, draw until a card does",
    "three": "When nothing fits, draw until a card does, but at most three",
    "one": "When nothing fits, draw one card. If it fits, play it or pass",
}
_HOUSE = {
    "draw-two": "A 2 makes the next player draw 2 and lose the turn, or add to it with another 2.",
    "skip": "A queen skips the next player.",
    "reverse": "An ace reverses the order of play.",
    "free-draw": "You may draw although a card fits, and pass once you can draw no more.",
}


def best(rules: Rules) -> str:
    return "lowest" if rules.lowest_wins else "highest"


def goal(rules: Rules) -> str:
    if rules.target is None:
        return f"{best(rules)} score after {counted(rules.hands or 0, 'hand')}"
    if rules.lowest_wins:
        return f"lowest score when anyone reaches {rules.target}"
    return f"first to {rules.target}"


def unusual(rules: Rules) -> list[str]:
    """How the play differs from the classic game."""
    drawing = [] if rules.draw == "until" else [f"{_DRAWING[rules.draw]}."]
    return drawing + _house_rules(rules)


def _house_rules(rules: Rules) -> list[str]:
    texts = dict(_HOUSE)
    if rules.players == 2:
        texts["reverse"] = "An ace reverses play, which changes nothing with two players."
    return [texts[rule] for rule in HOUSE_RULES if rule in rules.house]


def overview(rules: Rules) -> list[str]:
    return [
        f"These are the {rules.name} rules. The game goes to the {goal(rules)}.",
        "Get rid of your cards by matching the top card's suit or rank. An 8 is wild.",
        f"{_DRAWING[rules.draw]}.",
        *_house_rules(rules),
        f"For more, type rules and one of: {listed(TOPICS, 'or')}.",
    ]


def _playing(rules: Rules) -> list[str]:
    return [
        f"Each of the {rules.players} players gets {rules.dealt} cards. They take turns to lead.",
        "Play one card of the same suit or the same rank as the top card, or an 8.",
        "The hand ends when someone plays their last card.",
    ]


def _eights(rules: Rules) -> list[str]:
    exception = ", but is no answer to a 2" if "draw-two" in rules.house else ""
    return [
        f"An 8 plays on anything{exception}. You name any suit with it.",
        "Then only that suit or another 8 fits. An 8 that is your last card needs no suit.",
    ]


def _drawing(rules: Rules) -> list[str]:
    lines = [f"{_DRAWING[rules.draw]}."]
    if rules.free_draw:
        lines.append(_HOUSE["free-draw"])
    elif rules.draw != "one":
        lines.append("You must play a card that fits, even one just drawn.")
    if rules.refills:
        lines.append(
            f"An empty stock is refilled from the pile, up to {rules.refills} times a hand."
        )
    else:
        lines.append("An empty stock stays empty.")
    return [*lines, "With nothing to play and nothing to draw, you pass."]


def _scoring(rules: Rules) -> list[str]:
    if rules.lowest_wins:
        how = "When a hand ends, everyone adds the cards they still hold to their own score."
    else:
        how = "Whoever goes out scores the cards that all the others still hold."
    tie = "A tie shares the win." if rules.hands else "A tie for the win plays another hand."
    return [
        how,
        "An 8 counts 50, a picture card 10, an ace 1, and the rest their number.",
        f"The game goes to the {goal(rules)}. {tie}",
    ]


def _blocked(rules: Rules) -> list[str]:
    when = "even with cards in the stock" if rules.blocks_early else "with nothing left to draw"
    scored = {
        "own": "Everyone adds the cards they still hold.",
        "difference": "The lowest hand scores its difference to each other hand; a tie, nothing.",
        "others": "The lowest hand scores all the other hands; a tie, nothing.",
    }
    return [f"A hand is blocked when everyone in a row has passed, {when}.", scored[rules.scoring]]


def _house(rules: Rules) -> list[str]:
    lines = _house_rules(rules) or ["No house rules are on."]
    if rules.special_cards:
        lines.append("A special card has no effect as the first top card or as a last card.")
    return [*lines, f"To choose some, type new house and any of: {listed(HOUSE_RULES)}."]


def _tips(rules: Rules) -> list[str]:
    return [
        "After an 8, name the suit you hold most of.",
        "Keep your 8s while another card fits.",
        "Of two cards that fit, play the one worth more.",
        "When that is even, follow with your longest suit.",
        "When that is even too, choose a suit that the next player drew on.",
    ]


def _names(rules: Rules) -> list[str]:
    return [
        "Crazy Eights is also called Eights and Swedish Rummy.",
        "Switch, Mau-Mau, Last Card and Uno are close relatives.",
    ]


TOPICS: dict[str, Callable[[Rules], list[str]]] = {
    "playing": _playing,
    "eights": _eights,
    "drawing": _drawing,
    "scoring": _scoring,
    "blocked": _blocked,
    "house": _house,
    "tips": _tips,
    "names": _names,
}
OTHER_NAMES = {
    "play": "playing",
    "8": "eights",
    "8s": "eights",
    "eight": "eights",
    "draw": "drawing",
    "pass": "drawing",
    "score": "scoring",
    "points": "scoring",
    "house rules": "house",
    "strategy": "tips",
}
