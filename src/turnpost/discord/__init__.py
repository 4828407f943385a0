"""Play from Discord: a bot that connects outward, so that the server needs no public address.

discord.py is an optional extra, so the server imports this package only once a token is set.
"""
