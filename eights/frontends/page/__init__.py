"""The page: the same conversation in a browser. `shared` has what every page needs, `link` the
part that reaches a server, and `site` the part that runs the game in the browser itself.
"""
