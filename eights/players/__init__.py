"""Computer players, hints and reviews. Each works from one seat's view alone."""
