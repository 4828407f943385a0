"""Play from Discord: a bot that connects outward, so that the server needs no public address.

discord.py is an optional extra. Nothing imports it until a token is set, so the modules that the
server always loads (`seats`, `channels`, `inbox` and `lease`) must do without it.
"""
