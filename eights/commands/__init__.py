"""Typed lines: the one table of commands, how lines are read, and what Tab offers."""
