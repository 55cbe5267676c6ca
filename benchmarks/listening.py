"""Words heard, seconds spoken and keys pressed for each turn of the player's own."""

import argparse
import subprocess
import tempfile
import wave
from pathlib import Path

from eights.engine import RULE_SETS, Game
from eights.engine.events import Pass, Penalty, Play
from eights.language.languages import codes, load
from eights.messages import RefusalError
from eights.play.commands.moves import Intent
from eights.players.levels import choose
from tests.support import CLASSIC, Player

SPOKEN_GAMES = 2


def outright(player, move):
    """Knows every card, and so types each move whole and asks nothing."""
    yield str(move)


def forgetful(player, move):
    """Knows only the last reply: asks if that does not name the card, and for a wild one's suit."""
    language = load(player.session.settings.language)
    if move.card and not names_the_card(player.reply, move, language.grammar):
        player.questions += 1
        yield language.term("moves")
    if move.suit is not None:
        yield f"play {move.card}"
    yield str(move)


def quick(player, move):
    """Types the shortest line that makes exactly this move."""
    if not move.card:
        yield str(move)[0]
        return
    code = str(move.card).lower()
    names = [code[:-1], code, f"t{code[-1]}"]
    suit = "" if move.suit is None else "cdhs"[move.suit]
    lines = [suit, *(name + gap + suit for name in names for gap in ("", " ")), str(move)]
    yield next(line for line in sorted(lines, key=len) if makes(player, line, move))


def makes(player, line, move):
    try:
        request = player.conversation.read(line)
        meant = player.session.commands[request.command].check(player.session, request.argument)
    except RefusalError:
        return False
    return isinstance(meant, Intent) and meant.move == move


def names_the_card(reply, move, grammar):
    heard = " ".join([*reply.text[-1:], reply.prompt]).lower()
    stem = grammar.rank(move.card.rank).lower()[:3]  # Whatever its case ending.
    return stem in heard


def play(seed, typist, rules=CLASSIC, **settings):
    """Each reply with its prompt, and the numbers of the player's turns, questions and keys."""
    player = Player(Game(rules, seed), **settings)
    player.questions, keys, heard = 0, 0, [player.screen]
    while not player.game.over:
        for line in typist(player, choose("standard", player.reply.view)):
            player.type(line)
            keys += len(line) + 1
            assert player.reply.refusal is None
            heard.append(player.screen)
    turns = sum(type(e) in (Play, Pass, Penalty) and e.seat == 0 for e in player.game.log)
    return heard, turns, player.questions, keys


def seconds_to_say(text):
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / "speech.wav")
        command = ["espeak-ng", "-v", "en-us", "-s", "175", "-w", path, "--stdin"]
        subprocess.run(command, input=text.encode(), check=True)
        with wave.open(path) as sound:
            return sound.getnframes() / sound.getframerate()


def a_turn(games, measure):
    return sum(measure(reply) for heard, *_ in games for reply in heard) / sum(g[1] for g in games)


def words(reply):
    return len(reply.split())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=6_000_000)
    parser.add_argument("--no-speech", action="store_true")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.games)
    brief, four_seats = {"verbosity": "brief"}, {"rules": RULE_SETS["table"]}
    for title, typist, settings in [
        ("brief, remembering nothing", forgetful, brief),
        ("brief with choices off, remembering nothing", forgetful, brief | {"choices": "off"}),
        ("brief with choices off, asking nothing", outright, brief | {"choices": "off"}),
        ("brief with four seats, remembering nothing", forgetful, brief | four_seats),
        ("normal with four seats, asking nothing", outright, four_seats),
        ("normal, asking nothing", outright, {}),
        ("full, asking nothing", outright, {"verbosity": "full"}),
    ]:
        games = [play(seed, typist, **settings) for seed in seeds]
        seconds = 0 if given.no_speech else a_turn(games[:SPOKEN_GAMES], seconds_to_say)
        questions = sum(game[2] for game in games)
        print(f"{title}: {a_turn(games, words):.2f} words, {seconds:.1f} s; {questions} questions")
    for auto in ("off", "on", "all"):
        games = [play(seed, quick, **brief, auto=auto) for seed in seeds]
        keys = sum(game[3] for game in games) / sum(game[1] for game in games)
        print(f"brief with auto {auto}: {keys:.2f} keys, {a_turn(games, words):.2f} words")
    for code in codes():
        games = [play(seed, forgetful, **brief, language=code) for seed in seeds]
        four = [play(seed, forgetful, **brief, **four_seats, language=code) for seed in seeds]
        print(f"brief in {code}: {a_turn(games, words):.2f}, four seats {a_turn(four, words):.2f}")


if __name__ == "__main__":
    main()
