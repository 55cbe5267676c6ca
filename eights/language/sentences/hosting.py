"""What the person who runs a server hears. Commands and options are the same in every language."""

SENTENCES = {
    # Starting.
    "serving": "Serving Crazy Eights on {address}, port {port}.",
    "host_fingerprint": "The host key fingerprint is {fingerprint}",
    "friends_type": "Friends type, with their own name: {command}",
    "serving_page": "The page is at {address}",
    "links_not_encrypted": "Links are not encrypted, so only this network is answered. For the "
    "internet, see --web-address.",
    "how_to_invite": "To let someone in, yourself too, run eights invite and a name.",
    "listed_keys_join": "Public keys may also be listed in {path}",
    "any_key_joins": "Anyone with an SSH key may join.",
    "anyone_joins": "Anyone may join, with an SSH key or on the page.",
    "only_this_computer": "Only this computer can connect. To let others in, run {command}",
    "how_to_stop": "Press Control C to stop. Tables are kept.",
    "already_serving": "Another eights serve is using these files. Stop it, or set EIGHTS_HOME.",
    "cannot_listen": "Cannot listen on {address}, port {port}: {cause}. Try another --listen or "
    "--{option}.",
    "only_with_web": "--{option} needs --web as well.",
    "cause_port_busy": "another program is using that port",
    "cause_not_our_address": "that is not an address of this computer",
    "cause_not_a_private_key": "it is not a private key",
    # Invitations. `code` is 16 digits in four groups.
    "invited": "Tell {name} to type this command: {command}",
    # `tell_friend` leads to the next two, which are then in the friend's language.
    "tell_friend": "Tell {name} this:",
    "invitation_command": "To play Crazy Eights, type this command: {command}",
    "invitation_code": "The password is this code: {code}",
    "invitation_link": "Or, on a phone or in a browser, open this link: {link}",
    "code_shown_once": "It is shown only now. If it is lost, run the same command for a new one.",
    "old_code_void": "The earlier code no longer works.",
    "serve_first": "No server has run here yet. To start one, run eights serve --listen 0.0.0.0",
    "invitations": "Invited: {people}.",
    "no_invitations": "Nobody is invited. Run eights invite and a name.",
    "revoked": "The invitation for {name} is revoked. Its games are kept in case you invite again.",
    "no_such_invitation": 'There is no invitation for "{typed}". Run eights invite --list.',
    # `problem` is a whole sentence that names the damaged file.
    "mend_invitations": "{problem} Restore it from a backup, or delete it and invite everyone "
    "again. Their games are kept.",
    "invite_one_thing": "Give just one of these: a name, --list, or --revoke and a name.",
    # The log, a line an event. `key` is a key's fingerprint, and `address` a network address.
    "log_line": "{date} at {time}: {event}",
    "log_came_by_key": "{who} connected from {address} with key {key}",
    "log_came_by_code": "{who} connected from {address} with the invitation for {name}.",
    "log_came_by_page": "{who} connected from {address} on the page.",
    "log_went": "{who} disconnected.",
    "log_renamed": "{name} is now called {who}.",
    "log_cut_off": "The key or code of {who} is no longer accepted.",
    "log_forgotten": "To make room, the name {name} is freed. It had no games.",
    "log_refused": "Refused a connection from {address} because {reason}.",
    "reason_nothing_offered": "it gave no key or code",
    "reason_key_not_listed": "key {key} is not listed",
    "reason_key_restricted": "key {key} has expired or is not allowed from there",
    "reason_wrong_code": "it gave a wrong code for {name}",
    "reason_withdrawn": "its key or code is no longer accepted",
    "reason_command": "it asked to run a command",
    "reason_busy": "the limit of connected players is reached",
    "reason_full": "the limit of known players is reached",
    "log_key_line_unreadable": "Line {line} of {path} admits nobody, "
    "because it cannot be read as a public key.",
    "log_key_line_unsupported": "Line {line} of {path} admits nobody, "
    'because eights does not support "{typed}".',
    "log_saved_again": "Saving works again for {path}",
    "log_fault": "A fault in eights interrupted a player. Please report this: {detail}",
    "log_stopped": "The server has stopped.",
}
