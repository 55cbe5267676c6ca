"""Crazy Eights in plain sentences. The game as a library is `eights.engine`."""

__version__ = "4.0.0"
