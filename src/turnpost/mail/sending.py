"""Mail's Transport: makes a letter into a MIME message for one reader, and sends it by SMTP."""

import re
import smtplib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from email import policy
from email.header import Header
from email.message import EmailMessage
from email.utils import format_datetime, formataddr

from django.conf import settings

from turnpost.mail.commands import explain_replying
from turnpost.mail.config import MailServer
from turnpost.mail.connections import deliver, explain_fault, is_refused_for_good, open_smtp
from turnpost.mail.mime import header_text
from turnpost.mail.senders import FOOTER_MARK, OUR_HEADER, campaign_tag, make_message_id
from turnpost.maps.listing import MapList
from turnpost.markup import Block, Format, Heading, Link, Paragraph, write
from turnpost.messages.notices import Notice
from turnpost.messages.transport import ChannelDown, LetterRefused, send_letters
from turnpost.table.boards.maps import map_png
from turnpost.table.links import link
from turnpost.table.models import Campaign, Letter
from turnpost.table.models.outbox import Channel, LetterKind
from turnpost.table.outbox.addresses import (
    address_of,
    ascii_address,
    issue_token,
    reply_address,
    subject_tag,
    takes_mail,
    unsubscribe_link,
)

LONGEST_SUBJECT = 200
LONGEST_NAME = 60
MOST_MAPS = 5
"""A digest has pictures of its latest rounds' maps, and only the lists of the rest."""

# Refolding a raw header would break a long Message-ID or link into encoded words.
_POLICY = policy.SMTP.clone(cte_type="7bit", refold_source="none")

# Many mail programs drop style sheets, so each element carries its own. None sets a text or
# background colour, which leaves a dark theme to the reader's program.
_CELL = "text-align:left;vertical-align:top;padding:4px 12px 4px 0;border-bottom:1px solid #8884"
_STYLES = {
    "h1": "font:bold 22px/1.3 Georgia,serif;margin:0 0 12px",
    "h2": "font:bold 18px/1.3 Georgia,serif;margin:24px 0 6px",
    "h3": "font:bold 16px/1.3 Georgia,serif;margin:18px 0 6px",
    "p": "margin:8px 0",
    "ul": "margin:4px 0;padding-left:24px",
    "ol": "margin:4px 0;padding-left:28px",
    "blockquote": "margin:12px 0;padding:0 0 0 12px;border-left:3px solid #b08d57",
    "pre": "font:14px/1.4 Menlo,Consolas,monospace;white-space:pre-wrap;padding:10px;"
    "border:1px solid #8886;border-radius:4px",
    "table": "border-collapse:collapse;font-size:14px",
    "th": _CELL,
    "td": _CELL,
}
_OPENING_TAG = re.compile(rf"<({'|'.join(_STYLES)})\b")
_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark"></head>
<body><div style="max-width:640px;font:16px/1.5 system-ui,Arial,sans-serif;\
overflow-wrap:break-word">
{body}<div style="margin-top:28px;border-top:1px solid #8886;font-size:13px;opacity:.8">
{footer}</div></div></body></html>
"""
_MAP = (
    '<p><img src="cid:{content_id}" alt="The map, which the list after it puts in words" '
    'width="480" style="max-width:100%;height:auto;border-radius:6px"></p>\n'
)


def send_mail() -> None:
    if settings.TURNPOST_SMTP:
        send_letters(MailTransport(settings.TURNPOST_SMTP))


class MailTransport:
    channel = Channel.MAIL

    def __init__(self, server: MailServer) -> None:
        self._server = server
        self._smtp: smtplib.SMTP | None = None

    def send(self, letter: Letter, notice: Notice) -> None:
        sender, recipient = settings.TURNPOST_MAIL_ADDRESS, ascii_address(address_of(letter))
        if not recipient.isascii():
            raise LetterRefused("This address has a character that mail cannot be sent to.")
        data = _compose(letter, notice).as_bytes()
        try:
            self._smtp = self._smtp or open_smtp(self._server, sender.partition("@")[2])
            deliver(self._smtp, sender, recipient, data)
        except OSError as fault:
            failure = LetterRefused if is_refused_for_good(fault) else ChannelDown
            raise failure(explain_fault(fault, self._server)) from None

    def close(self) -> None:
        if self._smtp:
            with suppress(OSError):
                self._smtp.quit()
            self._smtp.close()
            self._smtp = None


def _compose(letter: Letter, notice: Notice) -> EmailMessage:
    token = issue_token(letter.member) if letter.member else letter.proof or ""
    message = EmailMessage(_POLICY)
    _add_addresses(message, letter, notice.subject, token)
    _add_thread_headers(message, letter, token)
    _mark_as_automatic(message, letter, token)
    body = [*notice.blocks, *(explain_replying(letter, token) if takes_mail() else ())]
    if letter.kind != LetterKind.ANSWER:
        body.insert(0, Heading(notice.subject))
    footer = list(_footer(letter))
    message.set_content(_text_body(body, footer), cte="quoted-printable")
    _add_html(message, letter, body, footer)
    return message


def _campaign_of(letter: Letter) -> Campaign | None:
    place = letter.member or letter.invitation
    return place.campaign if place else None


def _add_addresses(message: EmailMessage, letter: Letter, subject: str, token: str) -> None:
    campaign = _campaign_of(letter)
    name = header_text(campaign.name) if campaign else "Turnpost"
    message.set_raw("From", _from_header(name))
    message.set_raw("To", ascii_address(address_of(letter)))
    subject = header_text(subject)[:LONGEST_SUBJECT]
    # A dice request's #T is the whole subject, and an answer keeps the one that it was sent.
    if campaign and letter.kind not in (LetterKind.DICE, LetterKind.ANSWER):
        subject = f"{campaign_tag(campaign.name)} {subject}"
    if takes_mail() and letter.kind != LetterKind.PASSWORD_RESET:
        message.set_raw("Reply-To", reply_address(token))
        subject = f"{subject} {subject_tag(token)}".strip()
    message["Subject"] = subject
    message["Date"] = format_datetime(letter.created_at)


def _from_header(name: str) -> str:
    """Written here, because Python 3.11 can lose a name's quotation marks as it folds the line."""
    name, address = name[:LONGEST_NAME].rstrip(), settings.TURNPOST_MAIL_ADDRESS
    if name.isascii():
        return formataddr((name, address))
    return f"{Header(name, 'utf-8').encode(linesep='')} <{address}>"


def _add_thread_headers(message: EmailMessage, letter: Letter, token: str) -> None:
    """All of a campaign's mail refers to one root. Headers set raw are ours, or checked."""
    domain, campaign = settings.TURNPOST_MAIL_ADDRESS.partition("@")[2], _campaign_of(letter)
    own_id, thread = make_message_id(letter.key, token, domain), []
    message.set_raw("Message-ID", own_id)
    if campaign:
        thread = [f"<campaign.{campaign.key}@{domain}>", *filter(None, [letter.in_reply_to])]
        message.set_raw("In-Reply-To", thread[-1])
    # Amazon SES and Outlook replace the Message-ID. A reply still brings the references back.
    message.set_raw("References", " ".join([*thread, own_id]))


def _mark_as_automatic(message: EmailMessage, letter: Letter, token: str) -> None:
    """RFC 3834, and one-click unsubscribing by RFC 8058, which needs HTTPS."""
    is_reply = letter.kind == LetterKind.ANSWER or letter.in_reply_to
    message["Auto-Submitted"] = "auto-replied" if is_reply else "auto-generated"
    message["X-Auto-Response-Suppress"] = "OOF, AutoReply"
    message[OUR_HEADER] = str(letter.kind)
    if letter.member:
        message.set_raw("List-Unsubscribe", f"<{unsubscribe_link(letter.member)}>")
    if letter.member and settings.TURNPOST_URL.startswith("https:"):
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"


def _footer(letter: Letter) -> Iterator[Block]:
    member = letter.member
    can_reply = member and takes_mail()
    more = ': its reply address is your key to the game. Reply "help" to see what you can do'
    yield Paragraph(f"{FOOTER_MARK}{more if can_reply else ''}.")
    if member:
        yield Link(f"{member.campaign.name} on the web", link("campaign", member.campaign.key))
        yield Link("Unsubscribe", unsubscribe_link(member))


def _text_body(body: Sequence[Block], footer: Sequence[Block]) -> str:
    readable = [b for b in body if not (isinstance(b, Link) and b.url.startswith("mailto:"))]
    ending = write(footer, Format.TEXT).replace("\n\n", "\n")
    return f"{write(readable, Format.TEXT)}\n{'_' * 40}\n{ending}"


def _add_html(
    message: EmailMessage, letter: Letter, body: Sequence[Block], footer: Sequence[Block]
) -> None:
    """Adds the HTML part, with a picture above each map's list. Pictures go by Content-ID."""
    campaign, domain = _campaign_of(letter), settings.TURNPOST_MAIL_ADDRESS.partition("@")[2]
    parts, pictures = [_styled_html([block]) for block in body], {}
    maps = [(n, block.map) for n, block in enumerate(body) if isinstance(block, MapList)]
    for number, view in maps[-MOST_MAPS:]:
        assert campaign
        content_id = f"map{number}.{letter.key}@{domain}"
        pictures[content_id] = map_png(campaign, view)
        parts[number] = _MAP.format(content_id=content_id) + parts[number]
    page = _PAGE.format(body="\n".join(filter(None, parts)), footer=_styled_html(footer))
    message.add_alternative(page, subtype="html", cte="quoted-printable")
    *_, html = message.iter_parts()
    for content_id, png in pictures.items():
        html.add_related(
            png, "image", "png", cid=f"<{content_id}>", disposition="inline", filename="map.png"
        )


def _styled_html(blocks: Sequence[Block]) -> str:
    html = write(blocks, Format.HTML)
    return _OPENING_TAG.sub(lambda tag: f'{tag[0]} style="{_STYLES[tag[1]]}"', html)
