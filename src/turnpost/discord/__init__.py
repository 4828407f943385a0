"""Play from Discord: a bot that connects outward, so that the server needs no public address.

discord.py is an optional extra, so the server imports the rest only once a token is set: `inbox`
alone is always loaded, and must do without it.
"""
