"""The page: the same conversation in a browser. `shared` has what every page needs, and `link`
the part that reaches a server.
"""
