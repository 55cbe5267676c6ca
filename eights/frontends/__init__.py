"""The ways in and out: a terminal, plain lines, and JSON."""
