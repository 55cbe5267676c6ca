"""What players hear at a server of who is here, and of what they missed."""

SENTENCES = {
    # On connecting. `number` is a table's.
    "on_at_table": "At table~{number}: {people}.",
    "join_them": "To play there, type join~{number}.",
    "join_one_of_them": "To play there, type join and the number.",
    "on_in_lobby": "In the lobby: {people}.",
    "others_on": "{count:# other person is|# other people are} connected.",
    "player_came": "{who} has connected.",
    "chat_waiting": "You missed some chat. Type chat to hear it.",
    "computer_played_for_you": "A computer played for you while you were away.",
    # Each takes the place of `who` in the news of a move. `seat_of` is for when several have had
    # the seat, so it may be any of them.
    "stand_in_of": "{who}'s stand-in",
    "stand_in_of.you": "your stand-in",
    "former_computer": "the computer {computer}",
    "seat_of": "{who}'s seat",
    "seat_of.you": "your seat",
    # Waiting. `who` is never the listener.
    "is_disconnected": "{who} is not connected.",
    "still_waiting": "Still waiting for {who}.",
    "you_are_awaited": "It is still your turn. Type status, or away to let a computer play.",
    "history_limit": "A server tells at most the last {limit} turns.",
    # Chat. The words must stay last, inside straight double quotes.
    "chat_private": '{who} tells you, "{words}"',
    "chat_earlier_private": '{who} told you privately, "{words}"',
    "chat_earlier_to": 'You told {who} privately, "{words}"',
    "chat_sent_to": "Sent to {who}.",
    "chat_kept": "{who} is not connected. It will wait in their chat.",
    "chat_all_at_tables": "Everyone else is at a table. "
    "Type tell, a name and your words, or tables.",
    "tell_whom": "Type tell, a name and your words. Type who for a list.",
    "nothing_to_reply_to": "Nobody has told you anything privately.",
    "help_reply": "Type reply and your words to answer whoever last told you something privately.",
    "help_tell": "Type tell, a name and your words to speak to one person, wherever they are.",
    # Each comes before a line of chat.
    "minutes_ago": "{count:A minute|# minutes} ago:",
    "hours_ago": "{count:An hour|# hours} ago:",
    "days_ago": "{count:A day|# days} ago:",
}
