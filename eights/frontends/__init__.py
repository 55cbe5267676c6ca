"""The ways in and out: a terminal, plain lines, JSON, the page, sound and speech."""
