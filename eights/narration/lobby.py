HELP: dict[str, list[str]] = {}
