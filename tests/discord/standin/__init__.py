"""A stand-in for Discord on loopback: its REST API, its gateway, and the people who use it.

It holds the real discord.py to the limits that Discord documents. Start from `FakeDiscord`, in
`server.py`.
"""
