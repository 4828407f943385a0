"""What ties a campaign to Discord: members' links and bound channels. It needs no discord.py."""
