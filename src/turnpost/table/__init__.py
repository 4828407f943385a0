"""The hosted campaign: what is stored, and everything that reads or writes it.

Each topic holds its own writes and reads, and imports only the topics below it:

    restoring    a campaign from an archive
    archive, closing, first_steps, simulations, demo
    sheets       characters' sheets, and the GM's stock of NPCs
    rounds/      orders, the GM's desk, publishing, undo, the clock
    boards/      posts, whispers, threads, pages, images
    discord/     members' links, bound channels, and the posts queued for them
    accounts/    users, campaigns, members, invitations
    dice_record  seeds, and the public record of rolls
    outbox/      notices that wait to be sent
    play         the state of play, with who is in the fight
    permissions, locking, links, allowances, prepared, reusing, cleaning, limits, errors, models/

A function that writes takes the acting member, checks their role and runs in one transaction (see
`locking`). A function that reads takes whoever is looking, and leaves out what they may not see.
"""
