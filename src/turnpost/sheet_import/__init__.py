"""Reads the character sheets that a group already has: stat blocks and roster tables.

Start at `importing.import_sheets`. What a label means is left to each game's importer. Sheets in a
fight file's YAML are read by `files.pasted_sheets`, which hands all others on to here.
"""
