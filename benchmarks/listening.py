"""Words heard, seconds spoken and keys pressed for each turn of the player's own."""

import argparse
import subprocess
import tempfile
import wave
from pathlib import Path

from eights.engine import RULE_SETS, Game
from eights.engine.events import Pass, Play
from eights.players.levels import choose
from tests.support import Player

RULES = RULE_SETS["table"].vary(players=2, draw="one")
SPOKEN_GAMES = 3


def outright(player, move):
    return str(move)


def shortest(player, move):
    """The fewest keys that name the move beyond doubt."""
    if move.card is None:
        return move.action[0]
    code, view = str(move.card).lower(), player.session.view
    rivals = [
        card for card in view.hand if card.bit & view.playable and card.rank == move.card.rank
    ]
    if move.suit is not None:
        return code + str(move.suit)[0]
    return code[:-1] if len(rivals) == 1 and code[0] != "q" else code.replace("10", "t")


def play(seed, verbosity, spell):
    """Each reply with its prompt, each line typed, and the number of the player's turns."""
    player, heard, typed = Player(Game(RULES, seed), verbosity=verbosity), [], []
    while True:
        assert player.reply.refusal is None
        heard.append("\n".join([*player.reply.lines, player.reply.prompt]))
        if player.game.over:
            log = player.game.log
            return heard, typed, sum(type(e) in (Play, Pass) and e.seat == 0 for e in log)
        typed.append(spell(player, choose("standard", player.session.view)))
        player.type(typed[-1])


def seconds_to_say(text):
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / "speech.wav")
        command = ["espeak-ng", "-v", "en-us", "-s", "175", "-w", path, "--stdin"]
        subprocess.run(command, input=text.encode(), check=True)
        with wave.open(path) as sound:
            return sound.getnframes() / sound.getframerate()


def a_turn(games, measure):
    return sum(map(measure, games)) / sum(turns for _, _, turns in games)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=5_000_000)
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.games)
    for verbosity in ("brief", "normal", "full"):
        games = [play(seed, verbosity, outright) for seed in seeds]
        words = a_turn(games, lambda game: len(" ".join(game[0]).split()))
        seconds = a_turn(games[:SPOKEN_GAMES], lambda game: sum(map(seconds_to_say, game[0])))
        print(f"{verbosity}: {words:.1f} words and {seconds:.1f} seconds a turn")
    games = [play(seed, "brief", shortest) for seed in seeds]
    keys = a_turn(games, lambda game: sum(len(line) + 1 for line in game[1]))
    words = a_turn(games, lambda game: len(" ".join(game[0]).split()))
    print(f"shortest input: {keys:.1f} keys a turn with Enter, and then {words:.1f} words at brief")


if __name__ == "__main__":
    main()
