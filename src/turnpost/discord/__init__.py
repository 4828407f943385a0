"""Play from Discord: a bot that connects outward, so that the server needs no public address.

`connection` runs the bot. Messages come in by `receiving`, and go to `direct` or `boards`. Commands
and buttons come in by `controls`. Everything but their answers leaves by `sending`.

discord.py is an optional extra, so the server imports the rest only once a token is set: `inbox`
alone is always loaded, and must do without it.
"""
