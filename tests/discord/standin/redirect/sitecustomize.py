"""Python runs this as it starts, in a process that was given `FakeDiscord.env`."""

import os

import discord
import yarl

rest, gateway = os.environ["DISCORD_STAND_IN"].split()
discord.http.Route.BASE = rest
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
