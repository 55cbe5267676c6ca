"""What players hear at a server, around their games. `number` is always a table's."""

SENTENCES = {
    # Logging in. The first three are shown by the player's ssh, in the host's language.
    "login_advice": "To join, you need an SSH key that this server accepts, or an invitation. "
    "If you have neither, ask the host to run eights invite with your name.",
    "login_type_code": "Type the code from your invitation as the password, then press Enter. "
    "It is not shown as you type.",
    "login_wrong_code": "That code is wrong. Type it again, or ask the host for a new one.",
    "only_the_game": "This server only plays Crazy Eights. Connect without a command.",
    "server_busy": "This server is full just now. Connect again later.",
    "server_full": "This server has no room for new players. Ask the host for an invitation.",
    "replaced": "You have connected again elsewhere, so this connection is closing.",
    "cut_off": "This server no longer accepts your key or code. Ask the host for an invitation.",
    "server_stopping": "The server is stopping. Connect again later to go on.",
    "server_fault": "The server could not carry that out. Type status.",
    "welcome": "Crazy Eights. Welcome, {who}.",
    # Names. `guest_name` is one word, and becomes the name of a player who gave none.
    "guest_name": "Guest",
    # Never said: single words that, as a player's name, would pass for the game's own words.
    "reserved_names": "you your the a nobody everyone computer server host play table hand "
    "scores nothing type default eights",
    "wanted_player_name": "one word of up to {length} letters and digits, in one alphabet, "
    "starting with a letter",
    "name_taken": "The name {name} is taken, or is too like another. Choose a different one.",
    # Where a player is. Prompts start in lower case.
    "prompt_lobby": "lobby",
    "prompt_table": "table~{number}",
    "lobby_choices": "Type new to play alone, host to open a table, or tables to find one.",
    "to_play_with_others": "To play with others, type host or tables.",
    "you_host": "You host table~{number}. Type start when your friends have joined.",
    "host_will_start": "You are at table~{number}. {who} will start the game.",
    "you_may_start": "You are at table~{number}. Type start to deal the next game.",
    "you_watch": "You are watching table~{number}. Type leave to stop.",
    "join_next_game": "To play in the next game, type join.",
    # A table in a list: its people, one sentence on its state, and its rules.
    "table_people": "Table~{number}: {people}.",
    "table_has_room": "Room for {count} more.",
    "table_is_full": "Full.",
    "table_listed_private": "Private.",
    "table_is_playing": "Playing.",
    "table_is_unattended": "Nobody is there now.",
    "table_keeps_seat": "Your seat is kept: type join~{number}.",
    "table_rules": "Rules {rules}, {goal}.",
    "table_options": "Options: {settings}.",
    "more_tables": "There {count:is # more table|are # more tables}. "
    "Type join or watch, and a friend's name.",
    "no_tables": "There are no tables. Type host to open one.",
    # News of people. `who` is never the listener.
    "table_opened": "{who} has opened a table. To sit there, type join~{number}.",
    "player_joined": "{who} has joined the table.",
    "player_watches": "{who} is watching.",
    "player_takes_over": "{who} takes over from the computer {computer}.",
    "player_waits": "{who} is waiting to play.",
    "player_away_game_waits": "{who} is away too, so the game waits.",
    "player_away": "{who} is away, and a computer plays meanwhile.",
    "computer_renamed": "The computer {computer} is now called {name}.",
    "computer_has_seat": "The computer {computer} takes over from {who}.",
    "game_ended_early": "{who} has ended the game. It does not count.",
    "player_left": "{who} has left the table.",
    "player_kicked": "The host has removed {who} from the table.",
    "computer_takes_seat": "A computer takes the seat.",
    "new_host": "{who} is now the host.",
    "player_dropped": "{who} has disconnected.",
    "standin_offer": "To let a computer play meanwhile, type standin {who}.",
    "player_back": "{who} is back.",
    "standing_in": "A computer plays for {who} for now.",
    "table_changed": "{who} has changed the next game.",
    "table_is_private": "The table is private.",
    "table_is_open": "The table is open to all.",
    "games_won": "Wins in {games:# game|# games}: {tally}.",
    # News for the one whom it concerns.
    "table_set": "The next game is changed.",
    "you_now_host": "You are now the host.",
    "standing_in_for_you": "A computer plays for you for now. Press Enter to take your seat back.",
    "you_take_over": "You take over from the computer {computer}.",
    "you_play_next": "No seat is free for you now. You will be dealt into the next game.",
    "you_wait_for_room": "The table is full. You will be dealt in when a game has room.",
    "you_are_away": "A computer plays for you until you type back.",
    "game_waits_for_you": "Nobody else is playing, so the game waits. Type back when you return.",
    "end_game_question": "End this game for everyone, uncounted, and deal another? Type yes or no.",
    "left_out": "Not connected, so left out: {people}.",
    "deal_anyway_question": "Deal anyway? Type yes or no.",
    "to_let_in": "To let someone in, type allow and their name.",
    "you_are_allowed": "{who} lets you come to a table. To sit there, type join~{number}.",
    "kick_question": "Bar {who} from this table? Type yes or no.",
    "player_barred": "To undo this, type allow {who}.",
    "player_allowed": "{who} may come to this table.",
    "seat_taken_back": "You have your seat back.",
    "you_are_kicked": "The host has removed you from the table.",
    "you_left": "You have left the table.",
    "seat_is_kept": "To go back to that game, type join~{number}.",
    "table_closed": "The table has closed.",
    "hints_allowed": "Hints are allowed.",
    "goodbye_seat_kept": "Your seat is kept. Goodbye.",
    "give_up_seat_question": "Give up your seat at table~{number} for good? Type yes or no.",
    "seat_given_up": "You no longer have a seat at table~{number}.",
    # Saving.
    "table_saved": "Saved. This table saves itself after every move.",
    "table_not_saved": "The server cannot save this table.",
    "table_save_advice": "Tell the server's host, and type save to try again.",
    "no_late_seat": "Until it can, nobody can take a seat. Tell the server's host.",
    "table_saved_again": "The table is being saved again.",
    "not_saved_at_server": "The server cannot save that, and may forget it. "
    "Tell the server's host.",
    # Who is here.
    "who_at_table": "At your table: {people}.",
    "who_away": "Away: {people}.",
    "who_hosts": "{who} is the host.",
    "who_hosts.you": "You are the host.",
    "who_disconnected": "Disconnected: {people}.",
    "who_waiting": "Waiting to play: {people}.",
    "who_watching": "Watching: {people}.",
    "who_elsewhere": "Also connected: {people}.",
    "who_others": "{count:# other|# others}",
    "who_nobody": "Nobody else is connected.",
    # Chat. The words must stay last, inside straight double quotes.
    "chat_line": '{who} says, "{words}"',
    "chat_earlier": '{who} said, "{words}"',
    "chat_earlier.you": 'You said, "{words}"',
    "chat_sent": "Sent.",
    "chat_unheard": "Nobody else is here.",
    "no_chat": "There has been no chat. To speak, type say and your words.",
    "wanted_chat": "up to {length} characters to say",
    "muted": "You no longer hear chat from {who}. To undo this, type unmute {who}.",
    "unmuted": "You hear chat from {who} again.",
    "muted_all": "You no longer hear any chat. To undo this, type unmute.",
    "unmuted_all": "You hear chat again.",
    # Refusals.
    "at_a_table": "You are at a table. Type leave first.",
    "not_at_a_table": "You are not at a table.",
    "already_playing": "The game is under way. Type status.",
    "table_full": "That table is full. Type watch~{number} to listen, or host to open another.",
    "kept_out": "The host has removed you from that table. Type tables, or host.",
    "too_many_tables": "This server has no room for more tables. Type tables to join one.",
    "too_many_seats": "You have seats in {limit} unfinished games, which is the limit. "
    "Type tables, then join or delete and a table's number.",
    "too_few_seats": "There are {count} people at this table. Give at least that many players.",
    "only_the_host": "Only the host, {who}, can do that. Type say and your words to ask.",
    "game_belongs_to": "The game belongs to {people}.",
    "only_owners": "A latecomer cannot do that. To play another game, type leave and then host.",
    "owners_not_here": "You can join only while one of them is there. Type tables, or host.",
    "ask_to_be_allowed": "To ask for a place, type tell {who} and your words.",
    "to_hand_over": "To hand the hosting over, type host and a player's name.",
    "cannot_host": "{who} is not playing here just now. Type who for a list.",
    "only_players": "Onlookers cannot do that. Type say and your words to ask the players.",
    "between_games": "The rules and the level can change only between games. "
    "Type that again when this one is over.",
    "hints_need_table": "Hints are a table's option. Type host hints.",
    "which_table": "Which table? Type {command} and its number.",
    "no_such_table": 'No table goes by "{typed}". Type tables for a list.',
    "which_player": "Type {command} and another player's name. Type who for a list.",
    "no_such_player": 'Nobody here is called "{typed}". Type who for a list.',
    "nobody_awaited": "A computer can play only for someone who has disconnected, or has been due "
    "to move for {seconds} seconds. Type who, or say and your words.",
    "typed_too_soon": "That move came before this news and was not made. Type it again.",
    # Help.
    "help_with_others": "With others: host, tables, join, watch, start, rematch, leave, who, say, "
    "tell, reply, chat, mute, away, back, standin, kick, allow, lock.",
    "help_host": "Type host to open a table. Add options as for a new game, such as host Mau-Mau, "
    "level expert.\n"
    "Add the word hints to allow hints, or private to choose who may come. Between games, type "
    "set to change the table's options.\n"
    "At a table, type host and a player's name to hand the hosting over.",
    "help_lock": "Type lock to make the table that you host private: only those at it, and anyone "
    "you allow, may join or watch. Type unlock to open it again.",
    "help_unlock": "Type unlock to let anyone join or watch the table that you host.",
    "help_tables": "Type tables for the tables and who is at them, and any seats kept for you.",
    "help_join": "Type join to take a seat at a table. Add its number, or the name of someone at "
    "it.\n"
    "During a game you take over from a computer, or else watch until the next game.",
    "help_watch": "Type watch to hear a table's game and chat, without a seat. Add its number, or "
    "the name of someone at it.",
    "help_start": "Type start to deal at your table. The host starts the first game, and any "
    "player the next. Computers fill empty seats.",
    "help_rematch": "Type rematch to deal another game to those who are at your table. Add "
    "options as for a new game. During a game it asks first, and that game does not count.\n"
    "Away from a table, it repeats your last game.",
    "help_who": "Type who to hear who is at your table, and who else is connected.",
    "help_say": "Type say and your words to speak to your table. From the lobby they reach "
    "everyone who is not at a table.",
    "help_chat": "Type chat to hear the last 5 lines of chat again. Add a number for more or "
    "fewer.",
    "help_mute": "Type mute to silence all chat. Add a name to silence one person. Type unmute to "
    "undo it.",
    "help_unmute": "Type unmute to hear chat again. Add a name for one person.",
    "help_standin": "Type standin and a name to let a computer play for someone who has "
    "disconnected, or has been due to move for a minute.",
    "help_kick": "Type kick and a name to bar someone from the table you host, until you allow "
    "them back.",
    "help_allow": "Type allow and a name to let someone come to your table, if it is private or "
    "you kicked them.",
    "help_away": "Type away to let a computer play for you, until you type back or a move. You "
    "can still chat.",
    "help_back": "Type back to take your seat again from the computer that plays for you.",
}
