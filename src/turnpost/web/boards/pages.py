"""A campaign's pages: the list, reading one, its history, and editing it."""

from collections import Counter
from itertools import zip_longest
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.db.models import prefetch_related_objects
from django.http import HttpResponse
from django.views.decorators.http import require_safe

from turnpost.table.boards import pages
from turnpost.table.boards.images import read_picture
from turnpost.table.boards.scenes import with_known_characters
from turnpost.table.models import Page
from turnpost.web.access import Access, Visit, campaign_page, or_404
from turnpost.web.boards.threads import ReadersForm
from turnpost.web.form_handling import PictureField, confirmation_page, form_data, form_page
from turnpost.web.merging import merge_or_ask


class PageTextForm(forms.Form):
    text = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 16, "class": "writing"}),
        help_text="Written as a post is, without rolls. [page]Title[/page] links to another page.",
    )
    image = PictureField(read_picture, label="Add a picture", required=False)
    description = forms.CharField(label="What it shows", required=False, max_length=200)


class PageForm(PageTextForm, ReadersForm):
    """The GM's form, which has the page's settings too."""

    is_pinned = forms.BooleanField(label="Pin it above the boards", required=False)
    players_may_edit = forms.BooleanField(label="Its readers may edit it", required=False)
    field_order = ("title", "text", "image", "description", "is_pinned", "players_may_edit")

    def settings(self) -> pages.PageSettings:
        data = self.cleaned_data
        return pages.PageSettings(
            data["title"], self.chosen(), data["is_pinned"], data["players_may_edit"]
        )


@require_safe
@campaign_page(Access.READERS)
def page_list(visit: Visit) -> HttpResponse:
    known = pages.pages_of(visit.campaign, visit.member).defer("text", "html", "searchable")
    known = known.prefetch_related(with_known_characters(visit.campaign, visit.member))
    return visit.render("pages/list.html", "story", pages=known)


@require_safe
@campaign_page(Access.READERS)
def read_page(visit: Visit, key: str) -> HttpResponse:
    page = _find_page(visit, key)
    prefetch_related_objects([page], with_known_characters(visit.campaign, visit.member))
    return visit.render(
        "pages/page.html",
        "story",
        page=page,
        pictures=pages.pictures_of(page),
        may_edit=pages.may_edit_page(visit.member, page),
    )


@require_safe
@campaign_page(Access.READERS)
def page_history(visit: Visit, key: str) -> HttpResponse:
    """Each version with the lines that it added and removed, and its whole text to copy back."""
    page = _find_page(visit, key)
    versions = pages.versions_of(page, visit.member)
    earlier = [version.text for version in versions[1:]]
    changes = [_changed_lines(old, new.text) for old, new in zip(earlier, versions, strict=False)]
    return visit.render(
        "pages/history.html", "story", page=page, versions=list(zip_longest(versions, changes))
    )


def _changed_lines(old: str, new: str) -> dict[str, list[str]]:
    before, after = (Counter(filter(str.strip, text.split("\n"))) for text in (old, new))
    return {"removed": list(before - after), "added": list(after - before)}


@campaign_page(Access.GMS)
def new_page(visit: Visit) -> HttpResponse:
    form = PageForm(visit.campaign, None, *form_data(visit.request))

    def act(data: dict[str, Any]) -> str:
        page = pages.create_page(visit.actor, form.settings(), data["text"])
        return _add_picture_and_show(visit, page, data)

    return form_page(visit, form, act, tab="story", title="Write a page", button="Save")


@campaign_page(Access.PLAYERS)
def edit_page(visit: Visit, key: str) -> HttpResponse:
    member, page, sent = visit.actor, _find_page(visit, key), form_data(visit.request)
    if not pages.may_edit_page(member, page):
        raise PermissionDenied("Only the GMs can edit this page.")
    stored = {
        name: getattr(page, name) for name in ("title", "text", "is_pinned", "players_may_edit")
    }
    form = (
        PageForm(visit.campaign, page, *sent, initial=stored)
        if member.is_gm
        else PageTextForm(*sent, initial=stored)
    )
    if member.is_gm and (pictures := pages.pictures_of(page)):
        form.fields["remove"] = forms.MultipleChoiceField(
            label="Delete pictures",
            choices=[(p.key, p.description or f"Picture {n}") for n, p in enumerate(pictures, 1)],
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )

    def act(data: dict[str, Any]) -> str:
        settings = form.settings() if isinstance(form, PageForm) else None
        pages.edit_page(member, page, data["text"], settings)
        if data.get("remove"):
            pages.remove_pictures(member, page, data["remove"])
        return _add_picture_and_show(visit, page, data)

    title = f"Edit {page.title}"
    return form_page(visit, merge_or_ask(form), act, tab="story", title=title, button="Save")


@campaign_page(Access.GMS)
def delete_page(visit: Visit, key: str) -> HttpResponse:
    page = _find_page(visit, key)
    return confirmation_page(
        visit,
        lambda: pages.delete_page(visit.actor, page),
        visit.url("pages"),
        tab="story",
        title=f"Delete {page.title}?",
        intro="It goes for good, with its history and pictures. You could keep it for the GMs.",
        button="Delete it",
    )


def _add_picture_and_show(visit: Visit, page: Page, data: dict[str, Any]) -> str:
    if data["image"]:
        pages.add_picture(visit.actor, page, data["image"], data["description"])
    return visit.url("page", page.key)


def _find_page(visit: Visit, key: str) -> Page:
    return or_404(pages.find_page(visit.campaign, visit.member, key))
