"""A campaign's pages: house rules, the story so far, the cast, loot and handouts.

The GMs make them, and may let a page's readers edit its text. Every save keeps a version.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.urls import reverse

from turnpost.errors import quoted
from turnpost.table import limits
from turnpost.table.boards import markdown
from turnpost.table.boards.images import Picture, save_image
from turnpost.table.boards.private_lines import refuse_private_lines
from turnpost.table.boards.scenes import share
from turnpost.table.cleaning import clean_line, clean_text, storable
from turnpost.table.errors import Forbidden, Refused
from turnpost.table.locking import write_as
from turnpost.table.models import Campaign, Character, Image, Member, Page, PageVersion
from turnpost.table.models.accounts import GM_ROLES, PLAYING_ROLES
from turnpost.table.permissions import shared_with
from turnpost.table.prepared import prepared

_PAGE_TAG = re.compile(r"\\.|`[^`\n]*`|\[page\](?P<title>[^\n]{1,200}?)\[/page\]", re.I)


@dataclass(frozen=True, slots=True)
class PageSettings:
    """What only a GM can change."""

    title: str
    characters: Sequence[Character] | None = None
    """None for everyone. The GMs read every page, so an empty list is for them alone."""
    is_pinned: bool = False
    players_may_edit: bool = False


def pages_of(campaign: Campaign, member: Member | None) -> QuerySet[Page]:
    """The pages that this member knows of, the pinned ones first."""
    return shared_with(campaign.pages.order_by("-is_pinned", Lower("title")), member)


@prepared
def pinned_pages(campaign: Campaign, member: Member | None) -> QuerySet[Page]:
    return pages_of(campaign, member).filter(is_pinned=True).only("key", "title", "campaign")


def find_page(campaign: Campaign, member: Member | None, key: str) -> Page | None:
    return pages_of(campaign, member).filter(key=storable(key)).first()


def versions_of(page: Page, member: Member | None) -> list[PageVersion]:
    """The newest first."""
    versions = page.versions.select_related("author__user").order_by("-pk")
    return list(versions if member and member.is_gm else versions.filter(is_for_gms=False))


def may_edit_page(member: Member | None, page: Page) -> bool:
    return member is not None and (member.is_gm or (member.plays and page.players_may_edit))


def create_page(member: Member, settings: PageSettings, text: str) -> Page:
    with write_as(member, GM_ROLES, "make a page"):
        if member.campaign.pages.count() >= limits.PAGES:
            raise Refused(f"A campaign can have {limits.PAGES} pages. Delete one first.")
        page = member.campaign.pages.create()
        edit_page(member, page, text, settings)
        return page


def edit_page(member: Member, page: Page, text: str, settings: PageSettings | None = None) -> None:
    text = link_pages(member, clean_text(text, "A page", limits.PAGE_CHARACTERS))
    html = markdown.render_html(refuse_private_lines(text, "A page's text"), rolls=None)
    with write_as(member, GM_ROLES if settings else PLAYING_ROLES, "change a page"):
        _reload_to_edit(member, page)
        has_new_readers = _apply_settings(member, page, settings) if settings else False
        page.text, page.html = text, html
        _save_with_words(page)
        latest = page.versions.order_by("pk").last()
        if has_new_readers:
            page.versions.update(is_for_gms=True)
        if has_new_readers or not latest or (latest.title, latest.text) != (page.title, text):
            page.versions.create(author=member, title=page.title, text=text)
            oldest = page.versions.order_by("-pk").values_list("pk", flat=True)
            page.versions.filter(pk__in=list(oldest[limits.VERSIONS_A_PAGE :])).delete()


def add_picture(member: Member, page: Page, picture: Picture, description: str = "") -> None:
    with write_as(member, PLAYING_ROLES, "add a picture"):
        _reload_to_edit(member, page)
        if page.pictures.count() >= limits.PICTURES_A_PAGE:
            raise Refused(f"A page can have {limits.PICTURES_A_PAGE} pictures. Remove one first.")
        refuse_private_lines(description, "An image's description")
        page.pictures.add(save_image(member.campaign, picture, description))
        _save_with_words(page)


def remove_pictures(member: Member, page: Page, keys: Sequence[str]) -> None:
    with write_as(member, GM_ROLES, "remove a picture"):
        _reload_to_edit(member, page)
        page.pictures.filter(key__in=keys).only("pk").delete()
        _save_with_words(page)


def pictures_of(page: Page) -> QuerySet[Image]:
    return page.pictures.defer("data").order_by("pk")


def delete_page(member: Member, page: Page) -> None:
    """Deletes it for good, with its history and pictures."""
    with write_as(member, GM_ROLES, "delete a page"):
        _reload_to_edit(member, page)
        page.pictures.only("pk").delete()
        page.delete()


def link_pages(author: Member, text: str) -> str:
    """ "[page]Loot[/page]" gives "[Loot](/c/KEY/pages/KEY/)", which a new title cannot break."""
    if "[page]" not in text.lower():
        return text
    pages = pages_of(author.campaign, author).values_list("title", "key")
    keys = {title.casefold(): key for title, key in pages}

    def link(tag: re.Match[str]) -> str:
        if not tag["title"]:
            return tag[0]
        title = " ".join(tag["title"].split())
        if title.casefold() not in keys:
            raise Refused(f"No page is called {quoted(title)}. Write its whole title.")
        label = re.sub(r"[][\\*_`]", r"\\\g<0>", title)
        return f"[{label}]({reverse('page', args=[author.campaign.key, keys[title.casefold()]])})"

    return _PAGE_TAG.sub(link, text)


def _reload_to_edit(member: Member, page: Page) -> None:
    if find_page(member.campaign, member, page.key) is None:
        raise Refused("That page is no longer there.")
    page.refresh_from_db()
    if not may_edit_page(member, page):
        raise Forbidden("Only the GMs can edit this page.")


def _apply_settings(gm: Member, page: Page, settings: PageSettings) -> bool:
    """Returns whether the page has gained any readers."""
    others = gm.campaign.pages.exclude(pk=page.pk)
    title = clean_line(settings.title, "A title", 100)
    if title.casefold() in map(str.casefold, others.values_list("title", flat=True)):
        raise Refused(f"Another page is called {quoted(title)}. Give this its own title.")
    if settings.is_pinned and others.filter(is_pinned=True).count() >= limits.PINNED_PAGES:
        raise Refused(f"{limits.PINNED_PAGES} pages can be pinned. Unpin one first.")
    readers = settings.characters
    gains = page.is_private and (readers is None or not {*readers} <= {*page.characters.all()})
    page.title, page.is_pinned = title, settings.is_pinned
    page.players_may_edit = settings.players_may_edit
    share(gm, page, readers)
    return gains


def _save_with_words(page: Page) -> None:
    described = page.pictures.values_list("description", flat=True)
    page.searchable = " ".join([page.title, markdown.strip_html(page.html), *described]).casefold()
    page.save()
