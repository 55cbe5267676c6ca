"""`eights serve`: a lobby and tables over SSH or a web page."""
