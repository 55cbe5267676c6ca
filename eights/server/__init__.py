"""`eights serve`: a lobby and tables over SSH."""
