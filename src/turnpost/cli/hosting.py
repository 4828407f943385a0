"""The commands of whoever runs a server: serve, password, doctor, export, backup and restore.

Django's models can be imported only once it is set up, so these import what they need as they run.
"""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from turnpost.cli.terminal import styled, warn
from turnpost.errors import TurnpostError, quoted

if TYPE_CHECKING:
    from turnpost.files.bundles import Bundle

DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        help="The folder for the database and the secret key. Default: TURNPOST_DATA, "
        "or your system's place for application data.",
    ),
]


class ServerPart(StrEnum):
    WEB = "web"
    WORKER = "worker"


def serve(
    data: DataOption = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")
    ] = 8000,
    demo: Annotated[
        bool, typer.Option("--demo", help="Add example campaigns, and print links into them.")
    ] = False,
    only: Annotated[
        ServerPart | None, typer.Option(help="Run just the pages, or all but the pages.")
    ] = None,
) -> None:
    """Host campaigns: the web pages, the clock, the mail and the Discord bot together."""
    from turnpost.server.startup import setup
    from turnpost.server.web_server import find_free_address

    place = None if only is ServerPart.WORKER else find_free_address(host, port)
    setup(data, address=place.url if place else "")

    from turnpost.server.serve import run_server

    run_server(place, with_worker=only is not ServerPart.WEB, demo=demo)


def password(
    email: Annotated[str, typer.Argument(help="The account's email address.")],
    data: DataOption = None,
) -> None:
    """Print a link with which somebody can choose a new password. It works once, within a day."""
    from turnpost.server.startup import setup_existing

    setup_existing(data)

    from turnpost.server.database import explaining_database_errors, migrate
    from turnpost.table.accounts.users import find_user
    from turnpost.table.links import PASSWORD_LINK

    migrate()
    with explaining_database_errors():
        user = find_user(email)
    if user is None:
        raise TurnpostError(f"No account has the address {quoted(email)}.")
    print(PASSWORD_LINK.to(user))
    _warn_if_address_is_guessed()


def doctor(
    data: DataOption = None,
    send_to: Annotated[str, typer.Option(metavar="ADDRESS", help="Send a test mail here.")] = "",
    round_trip: Annotated[
        bool, typer.Option("--round-trip", help="Mail the game, and look for it in the mailbox.")
    ] = False,
) -> None:
    """Try the settings for the database, mail and Discord. Exits with 1 if something is wrong."""
    from turnpost.server.startup import setup

    setup(data)

    from turnpost.server.doctor import examine
    from turnpost.table.accounts.users import clean_email

    is_well = True
    for topic, text, is_fault in examine(send_to and clean_email(send_to), round_trip):
        label = styled("FAULT", "red", bold=True) if is_fault else styled("ok   ", "green")
        print(f"{'     ' if topic == 'Caution' else label}  {topic}: {text}", flush=True)
        is_well = is_well and not is_fault
    if not is_well:
        raise typer.Exit(1)


def export(
    campaign: Annotated[
        str | None, typer.Argument(help="Its name or its key. Leave it out to list them.")
    ] = None,
    file: Annotated[Path | None, typer.Argument(help="Where to write it. Default: KEY.zip")] = None,
    data: DataOption = None,
) -> None:
    """Write one campaign to an archive, which restores on any server."""
    from turnpost.server.startup import setup_existing

    setup_existing(data)

    from turnpost.files.bundles import new_file
    from turnpost.server.database import explaining_database_errors, migrate
    from turnpost.table.accounts.campaigns import all_campaigns
    from turnpost.table.archive import export_campaign

    migrate()
    with explaining_database_errors():
        every = all_campaigns()
        listing = "\n".join(f"{one.key}  {one.name}" for one in every) or "There are no campaigns."
        if campaign is None:
            print(listing)
            return
        meant = [one for one in every if campaign.casefold() in (one.key, one.name.casefold())]
        if len(meant) != 1:
            how_many = "More than one" if meant else "No"
            raise TurnpostError(
                f"{how_many} campaign is {quoted(campaign)}. Give a key:\n{listing}"
            )
        file = file or Path(f"{meant[0].key}.zip")
        with new_file(file) as stream:
            export_campaign(meant[0], stream)
    print(file)


def backup(
    file: Annotated[
        Path | None, typer.Argument(help="Where to write it. Default: the data folder's backups.")
    ] = None,
    data: DataOption = None,
) -> None:
    """Copy the whole server to one file. The server can go on running."""
    from turnpost.server.startup import setup_existing

    setup_existing(data)

    from turnpost.server.backups import back_up
    from turnpost.server.database import explaining_database_errors

    with explaining_database_errors():
        print(back_up(file))


def restore(
    file: Annotated[Path, typer.Argument(help="A campaign's archive, or a server's backup.")],
    data: DataOption = None,
) -> None:
    """Add the campaign in an archive, or replace everything with a backup."""
    from turnpost.files.bundles import ARCHIVE, open_bundle
    from turnpost.server.startup import folders_to_be_made, setup

    with open_bundle(file) as bundle:
        new_folders = folders_to_be_made(data)
        setup(data)

        from turnpost.server.backups import removing_if_refused
        from turnpost.server.database import explaining_database_errors

        with removing_if_refused(new_folders), explaining_database_errors():
            (_add_campaign if bundle.kind == ARCHIVE else _replace_everything)(bundle)


def _add_campaign(archive: "Bundle") -> None:
    from turnpost.server.database import migrate
    from turnpost.table.links import PASSWORD_LINK
    from turnpost.table.restoring import restore_campaign

    migrate()
    campaign, newcomers, is_playable = restore_campaign(archive)
    print(f"{campaign.name} is restored, and its dice record holds.")
    if newcomers:
        print("These people are new here. Each link chooses a password, once, within a day:")
    for user in newcomers:
        print(f"  {user.name} <{user.email}>\n    {PASSWORD_LINK.to(user)}")
    if newcomers:
        _warn_if_address_is_guessed()
    if not is_playable:
        warn(f"The ruleset {campaign.rules} is not installed, so it can be read but not played.")


def _replace_everything(backup: "Bundle") -> None:
    from turnpost.server.backups import restore_backup

    old = restore_backup(backup)
    print(f"Restored the backup made at {str(backup.manifest.get('made_at'))[:19]} UTC.")
    if old:
        print(f"What was here before is kept as {old}")


def _warn_if_address_is_guessed() -> None:
    from django.conf import settings

    if settings.URL_IS_GUESSED:
        warn(
            f"No pages have been served from this folder, so {settings.TURNPOST_URL} is a guess. "
            "If the site will be elsewhere, put its address in that place, or set TURNPOST_URL."
        )
