"""Writing a post, with its preview and draft; and editing, hiding or marking one."""

from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.html import escape
from django.views.decorators.http import require_POST, require_safe

from turnpost.errors import TurnpostError
from turnpost.table.accounts.members import members_of, playable_characters
from turnpost.table.boards import posts
from turnpost.table.boards.drafts import Editor, discard_drafts, drafts_of, save_draft
from turnpost.table.boards.images import read_picture
from turnpost.table.boards.posts import NewPost, preview_post, write_post
from turnpost.table.boards.private_lines import wording_for
from turnpost.table.boards.reading import PostPager, find_post, quotation_of, revisions_of
from turnpost.table.boards.scenes import (
    current_scene,
    find_scene,
    main_among,
    open_or_main,
    open_scenes,
)
from turnpost.table.boards.unread import mark_unread
from turnpost.table.boards.visibility import whisper_participants
from turnpost.table.errors import Refused
from turnpost.table.models import Board, Draft, Member, Post, Scene
from turnpost.table.models.keys import new_key
from turnpost.web.access import Access, Visit, campaign_page, or_404
from turnpost.web.boards.threads import thread_url
from turnpost.web.form_handling import (
    PictureField,
    choose_many_field,
    choose_one_field,
    confirm_saved,
    form_data,
    submit,
    submit_button,
)
from turnpost.web.merging import merge_or_ask
from turnpost.web.navigation import BOARD_ROUTES


class WhisperChoice(NamedTuple):
    """A choice under "Whisper to" that is not one member."""

    key: str
    name: str


THE_GMS = WhisperChoice("gm", "The GMs")


class Composer:
    """The box for a new post: the choices that it offers a member, and what they have typed."""

    def __init__(self, member: Member, board: str, scene: Scene | None, is_main: bool) -> None:
        self.member, self.board, self.scene, self.is_main = member, board, scene, is_main
        self.thread = scene.key if scene else ""
        self.characters = playable_characters(member) if board == Board.IG else []
        others = (other for other in members_of(member.campaign) if other != member)
        inside = list(scene.characters.all()) if scene and scene.is_private else None
        if inside is not None:
            others = (other for other in others if any(c.member_id == other.pk for c in inside))
        self.recipients: list[WhisperChoice | Member] = [
            THE_GMS,
            *(m for m in others if not m.is_gm),
        ]
        own = [c.key for c in self.characters if c.present and not (member.is_gm or c.hidden)]
        own = [c.key for c in inside or () if c.member_id == member.pk] or own
        self.text, self.character, self.needs_gm = "", own[0] if own else "", False
        self.to: list[str] = []
        self.description, self.editor = "", Editor(new_key())
        self.other_drafts: list[Draft] = []

    def with_draft(self, version: str = "", quoting: Post | None = None) -> "Composer":
        """Opens the draft of this version, or the newest, and adds a quotation to it."""
        self.other_drafts = drafts = drafts_of(self.member, self.board, self.scene, self.is_main)
        if quoting and quoting.scene and quoting.scene.is_private and quoting.scene != self.scene:
            quoting = None
        if quoting and (quoting.is_whisper or quoting.hidden_at):
            # It starts afresh, since a draft may be meant for people who did not hear this.
            heard = [] if quoting.hidden_at else whisper_participants(quoting)
            self.to = [THE_GMS.key, *(member.key for member in heard)]
        elif drafts:
            draft = next((draft for draft in drafts if draft.version == version), drafts[0])
            drafts.remove(draft)
            self.editor = self.editor._replace(opened_with=draft.version)
            self.text, self.needs_gm = draft.text, draft.needs_gm
            self.character = next(
                (c.key for c in self.characters if c.pk == draft.character_id), ""
            )
            if draft.is_whisper:
                self.to = [THE_GMS.key, *draft.recipients.values_list("key", flat=True)]
        if quoting and (quotation := quotation_of(quoting)).strip() not in self.text:
            self.text = f"{self.text}\n\n{quotation}".lstrip()
        return self

    def with_typed(self, form: "PostForm") -> "Composer":
        self.text, self.character = form["text"].data or "", form["character"].data
        self.needs_gm, self.description = form["needs_gm"].data, form["description"].data or ""
        self.editor = form.sent_from()
        # Even if its only recipient has just left, a whisper must come back as a whisper.
        self.to = [*form["to"].data, THE_GMS.key] if form["to"].data else []
        return self


class PostForm(forms.Form):
    text = forms.CharField(required=False)
    needs_gm = forms.BooleanField(required=False)
    image = PictureField(read_picture, required=False)
    description = forms.CharField(required=False)
    editor = forms.CharField(required=False, max_length=36)
    opened_with = forms.CharField(required=False)

    def __init__(self, composer: Composer, *args: Any) -> None:
        super().__init__(*args)
        self.composer = composer
        self.fields["character"] = choose_one_field(
            composer.characters, "Yourself", label="Post as"
        )
        self.fields["to"] = choose_many_field(composer.recipients, label="Whisper to")

    def sent_from(self) -> Editor:
        return Editor(self["editor"].data or "", self["opened_with"].data or "")

    def new_post(self) -> NewPost:
        if self.composer.thread and not self.composer.scene:
            raise Refused("You are no longer in that thread, so nothing was posted.")
        data = self.cleaned_data
        to = [member for member in data["to"] if isinstance(member, Member)] if data["to"] else None
        return NewPost(
            data["text"],
            data["character"],
            to,
            data["needs_gm"],
            data["image"],
            data["description"],
            self.composer.scene,
        )


class EditPostForm(forms.Form):
    text = forms.CharField(
        label="Your post",
        required=False,
        widget=forms.Textarea({"rows": 12, "class": "writing"}),
        help_text="Readers can see the earlier versions. Rolls must stay just as they are.",
    )


@campaign_page(Access.PLAYERS)
def new_post(visit: Visit, board: Board) -> HttpResponse:
    request, member = visit.request, visit.actor
    composer = _composer_that_sent(visit, board)
    end_of_board = thread_url(visit.campaign, board, composer.scene) + "?page=latest#write"
    if request.method != "POST":
        return redirect(end_of_board)
    if "discard" in request.POST:
        only_it = Editor(new_key(), request.POST["discard"])
        return submit_button(
            request, lambda: discard_drafts(member, board, composer.scene, only_it), end_of_board
        )
    form = PostForm(composer, *form_data(request))

    def post(_: object) -> str:
        written = write_post(member, board, form.new_post())
        discard_drafts(member, board, composer.scene, form.sent_from(), form.cleaned_data["text"])
        return visit.url("post", written.key)

    def render() -> dict[str, Any]:
        posts.render_ahead(member, form.cleaned_data["text"], form.cleaned_data.get("character"))
        return {}

    def keep_draft(_: object) -> str:
        save_draft(member, board, form.new_post(), form.sent_from())
        messages.success(request, "Your draft is saved.")
        return end_of_board

    act, parse = (keep_draft, dict) if "draft" in request.POST else (post, render)
    if "preview" in request.POST:
        shown = _preview(visit)
    elif response := submit(request, form, act, parse):
        return response
    else:
        shown = {}
    return visit.render(
        "boards/write.html",
        BOARD_ROUTES[board],
        board=board,
        form=form,
        composer=composer.with_typed(form),
        lost_image="image" in request.FILES,
        preview=shown,
    )


def _composer_that_sent(visit: Visit, board: Board) -> Composer:
    """A post for a scene that has ended meanwhile goes to the main thread, unless it is private."""
    key = visit.request.POST.get("thread", "")
    found = find_scene(visit.campaign, visit.member, key) if key else None
    scene = open_or_main(found)
    composer = Composer(visit.actor, board, scene, scene in (None, current_scene(visit.campaign)))
    if key and not found:  # It must stay bound there, however often it is sent again.
        composer.thread, composer.is_main = key, False
    return composer


@require_POST
@campaign_page(Access.PLAYERS)
def autosave(visit: Visit, board: Board) -> HttpResponse:
    form = PostForm(_composer_that_sent(visit, board), visit.request.POST)
    if not form.is_valid():
        return HttpResponse("Not saved: this page is out of date.")
    try:
        save_draft(visit.actor, board, form.new_post(), form.sent_from())
    except TurnpostError as error:
        return HttpResponse(escape(f"Not saved. {error}"))
    answer = HttpResponse("Draft saved." if form.cleaned_data["text"] else "")
    return confirm_saved(visit.request, answer)


@require_POST
@campaign_page(Access.PLAYERS)
def live_preview(visit: Visit) -> HttpResponse:
    shown = _preview(visit)
    return visit.render("boards/preview.html", "", preview=shown)


def _preview(visit: Visit) -> dict[str, str]:
    typed = visit.request.POST
    speakers = (c for c in playable_characters(visit.actor) if c.key == typed.get("character"))
    try:
        return {"html": preview_post(visit.actor, typed.get("text", ""), next(speakers, None))}
    except TurnpostError as error:
        return {"error": str(error)}


@require_safe
@campaign_page(Access.READERS)
def go_to_post(visit: Visit, key: str) -> HttpResponse:
    """Leads to its thread, or to the whole board while that is all one thread."""
    post = _find_post(visit, key)
    scene = open_or_main(post.scene)
    public = open_scenes(visit.campaign, None)
    if public == [scene]:
        scene = None
    if "quote" in visit.request.GET:
        if scene is None and len(public) > 1:  # The whole board then has no box to write in.
            scene = main_among(public)
        return redirect(
            f"{thread_url(visit.campaign, post.board, scene)}?page=latest&quote={key}#write"
        )
    return redirect(f"{thread_url(visit.campaign, post.board, scene)}?at={key}#post-{key}")


@campaign_page(Access.READERS)
def post_details(visit: Visit, key: str) -> HttpResponse:
    """The post with its history. Its author edits it here."""
    request, member, post = visit.request, visit.member, _find_post(visit, key)
    initial = {"text": wording_for(post, member).text}
    form = merge_or_ask(EditPostForm(*form_data(request), initial=initial))

    def edit(data: dict[str, Any]) -> str:
        posts.edit_post(visit.actor, post, data["text"])
        return visit.url("post", key)

    def render() -> dict[str, Any]:
        posts.render_ahead(visit.actor, form.cleaned_data["text"], post.character)
        return {}

    wants_preview = "preview" in request.POST
    if not wants_preview and (response := submit(request, form, edit, render)):
        return response
    return visit.render(
        "boards/details.html",
        BOARD_ROUTES[post.board],
        post=PostPager(visit.campaign, member).one(post),
        revisions=revisions_of(post, member),
        form=form,
        preview=_preview(visit) if wants_preview else {},
        may_edit=member and posts.may_edit(member, post),
        may_mark=member and posts.may_mark(member, post),
        may_hide=member and not posts.why_not_hide(member, post),
    )


@require_POST
@campaign_page(Access.PLAYERS)
def hide_post(visit: Visit, key: str) -> HttpResponse:
    post, hidden = _find_post(visit, key), "show" not in visit.request.POST
    return submit_button(
        visit.request,
        lambda: posts.set_hidden(visit.actor, post, hidden),
        visit.url("post-details", key),
        "Only its author and the GMs can see it now." if hidden else "The post is back.",
    )


@require_POST
@campaign_page(Access.PLAYERS)
def mark_for_gm(visit: Visit, key: str) -> HttpResponse:
    post, needed = _find_post(visit, key), "answered" not in visit.request.POST
    return submit_button(
        visit.request,
        lambda: posts.set_needs_gm(visit.actor, post, needed),
        visit.url("needs-gm") if visit.actor.is_gm and not needed else visit.url("post", key),
    )


@require_POST
@campaign_page(Access.PLAYERS)
def remove_image(visit: Visit, key: str) -> HttpResponse:
    post = _find_post(visit, key)
    return submit_button(
        visit.request,
        lambda: posts.remove_image(visit.actor, post),
        visit.url("post-details", key),
        "The image is deleted.",
    )


@require_POST
@campaign_page(Access.MEMBERS)
def mark_as_unread(visit: Visit, key: str) -> HttpResponse:
    """Goes back to the post's own page, since its board would at once mark it as read again."""
    post = _find_post(visit, key)
    return submit_button(
        visit.request,
        lambda: mark_unread(visit.actor, post),
        visit.url("post-details", key),
        "It is unread until you next see it on its board.",
    )


def _find_post(visit: Visit, key: str) -> Post:
    return or_404(find_post(visit.campaign, visit.member, key))
