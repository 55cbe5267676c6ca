"""Saves, settings and stats on disk."""
