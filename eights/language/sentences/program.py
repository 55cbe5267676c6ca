"""What the program says outside a game. Options and their values are the same in every language."""

SENTENCES = {
    "usage_play": "Type eights to play Crazy Eights, or to resume your last game.\n"
    "In the game, type tutorial to learn.\n"
    "Game: --seed N, --humans N, --names LIST, --setup POSITION, "
    "and --level {levels}.\n"
    "Rules: --rules {rule_sets}; --players N; "
    "--draw {draws}; --target N or --hands N; --pack N; --deal N; "
    "--scoring difference|others|own; --refill on|off; "
    "--house with a list such as wild=J,draw-two=7,skip=8,last-card.\n"
    "Output: --language CODE; --verbosity brief, normal or full; --braille; --width N; "
    "--pace SECONDS; --speech; --plain.\n"
    "Saving: --save FILE or --no-save. Scripts: --json and --strict.\n"
    "Also: eights simulate, replay, serve and invite, each with its own --help.\n"
    "For the manual, in English, type eights --manual.",
    "usage_simulate": "Type eights simulate --seats standard,random --games 1000 "
    "to let computers play.\n"
    "Give 2 to 8 seats: beginner, standard, expert, random, first, or standard-no- and a tip: "
    "suit, eights, high, long or watch.\n"
    "A function of your own is a seat too, as in bot.py:choose.\n"
    "Also: --seed N, --jobs N, --json, and the rules options of eights --help.",
    "usage_replay": "Type eights replay FILE to hear a saved game from the start.\n"
    "Also: --language CODE; --verbosity brief, normal or full; --braille; --width N.",
    "usage_serve": "Type eights serve to let friends play over SSH or by link.\n"
    "Who may join: those you invite with eights invite NAME, the keys in --authorized-keys FILE, "
    "or with --open any key.\n"
    "Where: --listen ADDRESS, by default this computer only, and --port N, by default 8888.\n"
    "For phones and browsers: --web, --web-port N, by default 8080, and --web-address URL.",
    "usage_invite": "Type eights invite NAME to get a code with which a friend can join "
    "your server.\n"
    "Also: --language CODE for the friend's language, --list, and --revoke NAME.",
    "bad_usage": "That command line cannot be read.",
    "program_help": "Type {program} --help.",
    "not_both": "Give --{one} or --{other}, not both.",
    "wanted_file": "the path of a file",
    "wanted_address": "an address, such as 0.0.0.0",
    "wanted_web_address": "an https address, such as https://eights.example.org",
    "cannot_write": "Cannot write the output: {cause}.",
    "cannot_use": "Cannot use {path}: {cause}.",
    "system_error": "Stopped by a system error: {text}.",
    "mend_and_retry": "Put that right, and try again.",
    "install_again": "It is part of eights, so install eights again.",
    "compile_catalogues": "In a source folder, run python -m tools.update_catalogues. "
    "Otherwise install eights again.",
    "refused_line": "Line {number}: {reason}",
    "prompt_more": "Escape stops. Enter for more",
    "replay_unfinished": "The game stops here, unfinished.",
    # A card in a long setup, as its two letters.
    "in_letters": "{card:typed}",
    # Simulations.
    "wanted_seats": "2 to 8 players with commas between, such as standard,random",
    "not_a_player": '"{typed}" is not a player. Choose {choices}, or a function such as '
    "bot.py:choose.",
    "seats_set_players": "The seats set the number of players. Leave out --players.",
    "cannot_load_player": "Cannot load {player}: {error}",
    "no_such_function": "There is no function {name} in {source}.",
    "player_raised": "In game {number}, {player} raised {detail}",
    "player_moved_illegally": "In game {number}, {player} returned {detail}, "
    "which is not a legal move.",
    "player_position": "It was hand {hand}, on {top}, holding {cards}. Legal: {legal}.",
    "player_replay": "To replay it, run: {command}",
    "worker_died": "One of the processes was killed, so the run stopped early.",
    "progress": "Played {done} of {games} games.",
    "stopped_early": "Stopped early.",
    "simulated": "{games:# game|# games} of {rules}, from seed {seed}.",
    "seat_numbered": "{player} number {number}",
    "seat_won": "{player} won {wins:# game|# games}, which is {share} percent, "
    "give or take {margin}.",
    "simulated_hands": "A game averaged {hands} hands, and a hand {moves} moves. "
    "Blocked hands were {blocked} percent.",
}
