"""Everything that appears in a bound channel, and all that is written in one.

A channel only ever gets the public view. What is for one person waits behind a button.
"""
