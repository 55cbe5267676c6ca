"""What is said only in a browser."""

SENTENCES = {
    # The buttons. `word` is a command or a suit.
    "choice": "{word}",
    "choice_cards": "{cards:bare}",
    "choice_with_call": "{choice}, last card",
    "choice_take": "Take {count:# card|# cards}",
    "choice_yes": "Yes",
    "choice_no": "No",
    "choice_ready": "{who} is ready",
    "choice_new": "New game",
    "choice_host": "Host a table",
    "choice_join": "Join {who}",
    "choice_join_table": "Join table {number}",
    "choice_start": "Start",
    "choice_back": "I am back",
    "pressed_too_soon": "That button was from before this news, so nothing was done. Choose again.",
    "not_from_page": "That could not be read. Reload the page.",
    "keys_in_browser": "Enter sends the line, Up and Down recall earlier ones, and Tab goes on to "
    "the buttons.",
    "browser_speaks": "If you hear things twice, type set speech off.",
    "setting_unused": "On this page, {names} {count:changes|change} nothing.",
    # Coming in by a link.
    "link_needed": "To play here, open the whole link that the host gave you, or ask for one.",
    "link_wrong": "This link is wrong, or no longer works. Ask the host for a new one.",
    "link_not_private": "This server answers only its own network. Ask the host for another link.",
    "name_wanted": "Welcome to Crazy Eights. Type the name that others will hear.",
    "prompt_name": "your name",
    # The game in the browser itself. These name the buttons page_download and page_open.
    "files_in_browser": "Your games, stats and settings are in this browser, which may discard "
    "them. To keep a copy, press Download my games.",
    "not_stored": "This browser is not storing your game, so it is lost when the page closes. To "
    "keep it, press Download my games.",
    "downloaded": "Your games, stats and settings are being downloaded as {name}",
    "added_save": "Added {count:# game|# games}. Type load for the list.",
    "added_settings": "Took the settings.",
    "added_stats": "Added the stats.",
    "nothing_added": "All of that is here already.",
    # The page's own labels. The titles must keep the word Eights.
    "page_title": "Eights",
    "page_title_turn": "Your turn - Eights",
    "page_transcript": "Game",
    "page_line": "Move or command",
    "page_send": "Send",
    "page_choices": "Choices",
    "page_cards": "Cards",
    "page_lost": "There is no connection. The page keeps trying.",
    "page_found": "Connected again.",
    "page_not_sent": "That was not sent, because the connection was lost. Try again.",
    "page_connect": "Connect again",
    "page_loading": "Loading the game.",
    "page_failed": "The game could not run. Check your connection, and reload the page.",
    "page_play_again": "Go on playing",
    "page_download": "Download my games",
    "page_open": "Open downloaded games",
}
