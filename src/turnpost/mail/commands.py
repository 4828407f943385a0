"""What can be written by mail: the commands that only mail has, and what a letter says of them."""

from collections.abc import Iterator
from urllib.parse import quote, urlencode

from turnpost.engine.order_checks import legal_actions
from turnpost.engine.orders import Order
from turnpost.mail import dice_rolls
from turnpost.mail.dice_server import REQUEST_LINE, plain_dice
from turnpost.markup import Block, Heading, Link, Paragraph, Verbatim
from turnpost.messages.commands import ANYONE, COMMANDS, LINE, PLAYERS, WORD
from turnpost.messages.exchange import Exchange, Instruction, Syntax, TextCommand
from turnpost.messages.personal import describe_commands
from turnpost.messages.status import mission_of
from turnpost.table.discord.seats import CODE_LASTS, issue_code
from turnpost.table.errors import Refused
from turnpost.table.models import Letter, Member
from turnpost.table.models.outbox import LetterKind, Wants
from turnpost.table.outbox.addresses import choose_mail, renew_token, reply_address, subject_tag
from turnpost.table.outbox.delivery import calls_for_orders
from turnpost.table.outbox.discord import has_bot
from turnpost.table.play import Play, load_play_for
from turnpost.table.rounds.fight_view import fight_view

_WANTS = {
    "everything": Wants.EVERYTHING,
    "all": Wants.EVERYTHING,
    "my turn": Wants.MY_TURN,
    "only my turn": Wants.MY_TURN,
    "digest": Wants.DIGEST,
    "daily digest": Wants.DIGEST,
    "nothing": Wants.NOTHING,
    "none": Wants.NOTHING,
}
_SHORT_EXPLANATIONS: dict[str, str] = {
    LetterKind.INVITATION: 'Or play by mail alone: reply with the word "accept". You may add lines '
    'such as "Name: Ana" and "Time zone: Europe/Lisbon". To decline, do nothing.',
    LetterKind.CONFIRMATION: 'Or reply with the word "confirm". If this was not you, do nothing.',
    LetterKind.SECOND_ADDRESS: 'Or reply with the word "confirm", from either address.',
    LetterKind.ROLL_CALLED: 'Or reply with the words "roll it".',
    LetterKind.GM_NEEDED: 'Reply with "preview" or "publish". Before that word you may put '
    'orders, as in "NAME: pass", and "Accept: NAME" or "Decline: NAME".',
}


def _choose_mail(exchange: Exchange, instruction: Instruction) -> list[Block]:
    wants = _WANTS.get(instruction.text.lower().strip('".'))
    if wants is None:
        raise Refused('After "Mail:" put "everything", "my turn", "digest" or "nothing".')
    choose_mail(exchange.member, wants)
    undo = ' To start again, write "Mail: everything".' if wants == Wants.NOTHING else ""
    return [Paragraph(f"{wants.label.lower()}.{undo}", "From now on this game mails you:")]


def _unsubscribe(exchange: Exchange, instruction: Instruction) -> list[Block]:
    return _choose_mail(exchange, Instruction(instruction.command, text="nothing"))


def _renew_address(exchange: Exchange, instruction: Instruction) -> list[Block]:
    renew_token(exchange.member)
    return [Paragraph("Your address for this game is new. Replies to earlier mail do nothing.")]


def _give_discord_code(exchange: Exchange, instruction: Instruction) -> list[Block]:
    if not has_bot():
        raise Refused("This server has no Discord bot.")
    how = f"On Discord, give this to the command /link within {CODE_LASTS.seconds // 60} minutes."
    return [Paragraph(issue_code(exchange.member), "Your code:"), Paragraph(how)]


MAIL_COMMANDS = (
    TextCommand("link discord", WORD, _give_discord_code),
    TextCommand("mail", LINE, _choose_mail,
        help={ANYONE: ("Mail: digest",
            'How much you get: "everything", "my turn", "digest" or "nothing".')}),
    TextCommand("new address", WORD, _renew_address, "new (?:address|token)",
        help={ANYONE: ("new address",
            "Replaces your address for this game, if others have seen it.")}),
    TextCommand("unsubscribe", WORD, _unsubscribe),
    *COMMANDS,
    TextCommand("dice request", Syntax.OWN_FORMAT, dice_rolls.roll_request, REQUEST_LINE.pattern,
        read_ahead=dice_rolls.read_request,
        help={PLAYERS: ("#S 6",
            "A dice request. Add #D dice, #R rolls, #L a line, #P who, #C comment, #T subject.")}),
)  # fmt: skip


def explain_replying(letter: Letter, token: str) -> Iterator[Block]:
    """What a reply to this letter can say, and what it would do."""
    member, post = letter.member, letter.post
    if letter.kind in _SHORT_EXPLANATIONS:
        yield Paragraph(_SHORT_EXPLANATIONS[letter.kind])
    elif member is None:
        return
    elif letter.kind == LetterKind.WELCOME:
        tag = f", with {subject_tag(token)} in the subject" if subject_tag(token) else ""
        yield Paragraph(f"Your own address for this game is {reply_address(token)}{tag}.")
        yield from describe_commands(MAIL_COMMANDS, member)
    elif post and not post.report and member.plays:
        where = "whispered to the same people" if post.is_whisper else "posted on the same board"
        yield Paragraph(f"A reply to this is {where}.")
    elif calls_for_orders(letter):
        yield from _explain_ordering(load_play_for(member), member, token)


def _explain_ordering(play: Play, member: Member, token: str) -> Iterator[Block]:
    names = [own.character.name for own in fight_view(play, member).own if own.is_up]
    yield Heading("How to answer", 2)
    if names:
        whose = f', each after its name, as in "{names[0]}: pass"' if names[1:] else ""
        yield Paragraph(
            f"Reply with your post, story and actions together, or only the order{whose}. "
            'Add the word "lock" on a line of its own to make it final and see your dice.'
        )
        yield from _offer_dice_request(play, member, names, token)
    if member.is_gm:
        yield Paragraph(
            'To change an order, reply with a line such as "NAME: pass". '
            'When you are ready, reply with "close", "preview" or "publish".'
        )


def _offer_dice_request(
    play: Play, member: Member, names: list[str], token: str
) -> Iterator[Block]:
    """A request that would count as the roll for one of this fighter's actions (M10, M11)."""
    mission, fighter = mission_of(play.campaign, play.scene), play.fight.fighters[names[0]]
    for action in legal_actions(play.fight, fighter.name) if mission is not None else ():
        order = Order((action,))
        own = play.rules.own_dice(order, fighter, play.fight)
        if own and (dice := plain_dice(own[0].dice)):
            whose = f"{fighter.name}: " if names[1:] else ""
            attempt = f"Mission {mission}: {whose}{play.rules.write_order(order)}"
            request = (
                f"#P {member.user.email}\n#S {dice[1]}\n#D {dice[0]}\n#R 1\n#L 1\n"
                f"#C {attempt}\n#T Mission {mission}: {action.verb.capitalize()}"
            )
            yield Paragraph(
                "Or send this to the dice server, with your own action on the #C and #T lines. "
                "It locks that order, and its roll counts."
            )
            yield Verbatim(request)
            subject = f"Mission {mission} {subject_tag(token)}".strip()
            fields = {"subject": subject, "body": request.replace("\n", "\r\n")}
            query = urlencode(fields, quote_via=quote)
            yield Link("Open this request", f"mailto:{quote(reply_address(token), '@')}?{query}")
            return
