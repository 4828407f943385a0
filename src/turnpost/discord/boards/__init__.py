"""Everything that appears in a bound channel, and all that is written in one.

In: `arrivals` makes a `channel_message`, and `posting` or `orders` acts on it. Out: `mirror` sends
the `posts`, the `fight` and the bot's `replies`.

A channel only ever gets the public view. What is for one person waits behind a button.
"""
