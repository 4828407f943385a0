"""The commands that give, describe and lock orders, and text that has no label at all.

A post that is sure is saved as an order. Any other is kept as a proposal or a question, for a reply
that `confirming` takes. These commands return no blocks for either: each leaves its receipt in the
exchange, and the answer shows the last one.
"""

from turnpost.engine.moves.kit import has_moves
from turnpost.engine.orders import Order, OrderError, Takes
from turnpost.engine.reader import Reading
from turnpost.errors import TurnpostError, quoted
from turnpost.markup import Block, Paragraph
from turnpost.messages import confirming, talk
from turnpost.messages.exchange import Exchange, Instruction, OrderReader
from turnpost.messages.story import split_story, story_of
from turnpost.table.boards.private_lines import wording_for
from turnpost.table.errors import Refused
from turnpost.table.models import Character
from turnpost.table.outbox.inbox import note_order_written_at
from turnpost.table.play import Play
from turnpost.table.rounds import orders, proposals
from turnpost.table.rounds.orders import Receipt
from turnpost.table.rounds.resolution import given_orders
from turnpost.text.inline_rolls import INLINE_ROLL

_NO_STANDING_ORDER = ("none", "clear", "off", "cancel")
_USE_A_LABEL = f"Start it with {confirming.LABELS}."
_UNKNOWN_LETTER = (
    "Your reply does not say which letter it answers, so text with no label may be private. "
    + _USE_A_LABEL
)
_ANSWERS_A_PRIVATE_LINE = (
    f"That post has a private line, so a reply with no label may be private too. {_USE_A_LABEL}"
)


def read_labelled_order(exchange: Exchange, instruction: Instruction) -> None:
    _read_ahead(exchange, [exchange.find_character(instruction.who, "{}: pass")], instruction.text)


def read_unlabelled(exchange: Exchange, instruction: Instruction) -> None:
    _join_order_out_of_character(exchange, instruction)
    _read_ahead(exchange, exchange.own_fighters(), instruction.text)


def _join_order_out_of_character(exchange: Exchange, story: Instruction) -> None:
    """Story above "OOC: attack Sarge" is one post, as on a forum, and its end is no table talk."""
    play, own = exchange.load_play(), exchange.own_fighters()
    asides = [each for each in exchange.instructions if each.command.name == "oog" and not each.who]
    if not (play.round and len(own) == len(asides) == 1) or exchange.message.reply_to:
        return
    reader, given = exchange.order_reader(play, own[0]), given_orders(play).get(own[0].pk)
    if (given and given.is_locked) or reader.post(story.text).sure:
        return
    post = f"{story.text}\n\nOOC: {asides[0].text}"
    if not (reader.post(asides[0].text).is_table_talk or reader.post(post).is_table_talk):
        story.text = post
        exchange.instructions = [each for each in exchange.instructions if each is not asides[0]]


def _read_ahead(exchange: Exchange, characters: list[Character], text: str) -> None:
    play = exchange.load_play()
    for character in characters if play.round else ():
        exchange.order_reader(play, character).post(text)
    for character, proposal in confirming.waiting_posts(exchange, characters).items():
        exchange.order_reader(play, character).post(text.partition("\n")[2].strip())
        confirming.read_reply(exchange, character, proposal, text)


def give_order(exchange: Exchange, instruction: Instruction) -> list[Block]:
    exchange.current_round()
    character = exchange.find_character(instruction.who, "{}: pass")
    if character in exchange.receipts or character in exchange.proposals:
        raise Refused(f"This message has two orders for {character.name}. Send one.")
    if (blocks := confirming.take_reply(exchange, [character], instruction.text)) is not None:
        return blocks
    save_post(exchange, character, instruction.text)
    return []


def take_unlabelled(exchange: Exchange, instruction: Instruction) -> list[Block]:
    """It is a reply to a post or to a receipt, a locked order's description, an order, or talk."""
    play, post, text = exchange.load_play(), exchange.message.reply_to, instruction.text
    # People reply to whatever they were sent last, so a reply to a post may be an order.
    if post and not post.report and not _is_only_an_order(exchange, play, text, ask_if_mixed=True):
        if not post.is_whisper and wording_for(post, exchange.member).private_lines:
            raise Refused(_ANSWERS_A_PRIVATE_LINE)
        return talk.reply_to_post(exchange, post, text)
    own = exchange.own_fighters()
    if (blocks := confirming.take_reply(exchange, own, text)) is not None:
        return blocks
    if exchange.message.answers_unknown and not (
        play.rules.verbs and _is_only_an_order(exchange, play, text, ask_if_mixed=False)
    ):
        raise Refused(_UNKNOWN_LETTER)
    if confirming.is_bare_reply(text):
        raise Refused(f'Nothing is waiting for {quoted(text)}. Write "status" to see what stands.')
    if play.round is None or not own:
        hint = ' An order starts with its fighter\'s name, as in "NAME: pass".'
        why = f"It is not clear what {quoted(text)} is for." + hint * exchange.member.is_gm
        return _take_talk(
            exchange, text, why if play.round else "No fight is on, so it is no order."
        )
    readings = [exchange.order_reader(play, character).post(text) for character in own]
    is_talk = all(reading.is_table_talk for reading in readings)
    if is_talk and (own[1:] or not _awaits_description(play, own[0])):
        return _take_talk(exchange, text, "No order was found in it.")
    character = exchange.find_character("", "{}: pass")
    exchange.current_round()
    if _awaits_description(play, character) and not _is_only_an_order(
        exchange, play, text, ask_if_mixed=False
    ):
        return _describe_unlabelled(exchange, character, text)
    save_post(exchange, character, text)
    return []


def _awaits_description(play: Play, character: Character) -> bool:
    """Locking shows a player their dice, so that they can write their description."""
    given = given_orders(play).get(character.pk)
    return given is not None and given.is_locked and not given.description


def _take_talk(exchange: Exchange, text: str, why: str) -> list[Block]:
    # Beside "lock" or "publish" it may be an order that was not understood, so they must not act.
    if len(exchange.instructions) > 1:
        raise Refused(f"{quoted(text)} has no label. {why} {_USE_A_LABEL}")
    return confirming.offer_as_talk(exchange, text, why)


def _describe_unlabelled(exchange: Exchange, character: Character, text: str) -> list[Block]:
    story, private = split_story(text, _known_names(exchange, character), is_invited=True)
    if not story:
        return _take_talk(exchange, text, "It may not be story, so it is not your description.")
    _save_description(exchange, character, story)
    exchange.kept_private += filter(None, [private])
    return []


def describe(exchange: Exchange, instruction: Instruction) -> list[Block]:
    """With no name, it is for the one order in this message, or the writer's only character."""
    if instruction.label_is_guessed and exchange.message.answers_unknown:
        raise Refused(_UNKNOWN_LETTER)
    touched = [character.name for character in (*exchange.receipts, *exchange.proposals)]
    who = instruction.who or (touched[0] if len(touched) == 1 else "")
    character, story = exchange.find_character(who, "Description for {}: ..."), instruction.text
    if instruction.label_is_guessed:
        above = exchange.message.text.rpartition(":")[0]  # As far as the order's label, or so.
        story, private = split_story(story, _known_names(exchange, character), above_order=above)
        exchange.kept_private += filter(None, [private])
    if story or not instruction.label_is_guessed:
        _save_description(exchange, character, story)
    return []


def lock(exchange: Exchange, instruction: Instruction) -> list[Block]:
    """Locks the orders in this message, or else all of the writer's own. A proposal stays open."""
    exchange.current_round()
    given, receipts = given_orders(exchange.load_play()), exchange.receipts
    characters = [*receipts, *exchange.proposals] or exchange.own_fighters()
    exchange.proposals |= confirming.waiting_posts(exchange, characters)
    ready = [c for c in characters if c.pk in given and c not in exchange.proposals]
    if not (ready or receipts or exchange.proposals):
        raise Refused('There is no order to lock. Put your order above the word "lock".')
    for character in ready:
        if not (character in receipts and receipts[character].is_late):
            lock_order(exchange, character)
    unsure = (character.name for character in exchange.proposals)
    return [Paragraph(f"{name}'s order is not locked, and no dice are rolled.") for name in unsure]


def read_standing_order(
    exchange: Exchange, instruction: Instruction
) -> tuple[Character, Order | None]:
    character = exchange.find_character(instruction.who, "Standing order for {}: pass")
    if not instruction.text or instruction.text.lower().rstrip(".") in _NO_STANDING_ORDER:
        return character, None
    reader = exchange.order_reader(exchange.load_play(), character)
    return character, _read_whole(reader, instruction.text)


def set_standing_order(exchange: Exchange, instruction: Instruction) -> list[Block]:
    character, order = read_standing_order(exchange, instruction)
    understood = orders.save_standing_order(exchange.member, character, order)
    return [Paragraph(understood or "none", f"{character.name}'s standing order:")]


def save_post(exchange: Exchange, character: Character, text: str) -> None:
    """Saves a post as an order if its reading is sure, or else as a proposal or a question."""
    play = exchange.load_play()
    reading = exchange.order_reader(play, character).post(text)
    is_own = character.member_id == exchange.member.pk
    if not (reading.sure or is_own):  # A GM has nobody else to wait for.
        meant = play.rules.write_order(reading.order) if reading.order else ""
        raise Refused(reading.question or f'If you mean "{character.name}: {meant}", send that.')
    story, private = story_of(reading, text, _known_names(exchange, character))
    if exchange.message.answers_unknown:
        story, private = "", reading.description
    if reading.order is not None and reading.sure:
        save_order(exchange, character, reading.order, story or None, text if is_own else "")
    else:
        exchange.proposals[character] = proposals.save_proposal(
            exchange.member,
            exchange.round_to_change(character).key,
            character,
            text,
            reading.order,
            question=reading.question,
            answers=[answer.label for answer in reading.answers],
            description=story,
            written_at=exchange.message.written_at,
        )
    exchange.readings[character] = text, reading
    exchange.kept_private += filter(None, [private])
    exchange.not_posted += filter(None, [reading.remarks])


def save_order(
    exchange: Exchange,
    character: Character,
    order: Order,
    description: str | None = None,
    words: str = "",
) -> None:
    round = exchange.round_to_change(character)
    exchange.receipts[character] = orders.save_order(
        exchange.member, round.key, character, order, description, words=words
    )
    note_order_written_at(round, character, exchange.message.written_at)


def lock_order(exchange: Exchange, character: Character) -> Receipt:
    round = exchange.round_to_change(character)
    exchange.receipts[character] = orders.lock_order(exchange.member, round.key, character)
    return exchange.receipts[character]


def _save_description(exchange: Exchange, character: Character, text: str) -> None:
    member, key = exchange.member, exchange.round_to_change(character).key
    if confirming.waiting_posts(exchange, [character]):
        exchange.proposals[character] = proposals.describe_proposal(member, key, character, text)
    else:
        exchange.receipts[character] = orders.describe_order(member, key, character, text)


def _known_names(exchange: Exchange, character: Character) -> list[str]:
    play = exchange.load_play()
    known = filter(play.fighter_of(character).knows_of, play.fight.fighters.values())
    return [name for other in known for name in (other.name, other.short_name)]


def _read_whole(reader: OrderReader, text: str) -> Order:
    order = reader.read(text)
    if isinstance(order, OrderError):
        raise order
    return order


def _is_only_an_order(exchange: Exchange, play: Play, text: str, *, ask_if_mixed: bool) -> bool:
    """Whether the text is an order with no prose around it."""
    if not play.rules.verbs:  # Any prose could be one, and a post can have rolls too.
        for character in exchange.own_characters() if play.round and has_moves(play.fight) else ():
            reading = exchange.order_reader(play, character).post(text)
            if reading.sure and reading.order and reading.order.has_moves:
                return not (reading.description or reading.remarks)
        return not ask_if_mixed and bool(INLINE_ROLL.search(text))
    for character in exchange.own_fighters() if play.round else ():
        reading = exchange.order_reader(play, character).post(text)
        if reading.sure and not (reading.description or reading.remarks):
            return True
        if ask_if_mixed and has_a_verb_of_the_game(reading, play):
            raise Refused(f"{quoted(text)} could be an order or a post. {_USE_A_LABEL}")
    return False


def could_be_orders(exchange: Exchange, *, surely: bool) -> bool:
    """Whether a message may hold only orders for the live round, or a reply about them.

    For telling which of several campaigns it is meant for. `surely` asks for orders with no doubt.
    """
    play = exchange.load_play()
    try:
        named = [
            exchange.find_character(each.who, "") for each in exchange.instructions if each.who
        ]
    except TurnpostError:
        return False
    own = [one for one in named if one.name in play.fight.fighters] or exchange.own_fighters()
    if not (play.round and own and exchange.instructions):
        return False
    for each in exchange.instructions:
        if each.command.name in ("pass", "lock", "description"):
            continue
        if each.command.name not in ("unlabelled", "order"):
            return False
        if confirming.is_bare_reply(each.text):
            fits = bool(confirming.waiting_posts(exchange, own))
        else:
            readings = [exchange.order_reader(play, one).post(each.text) for one in own]
            fits = any(
                one.sure if surely else has_a_verb_of_the_game(one, play) for one in readings
            )
        if not fits:
            return False
    return True


def has_a_verb_of_the_game(reading: Reading, play: Play) -> bool:
    """Almost any post could be proposed as a stunt, which alone does not make it an order."""
    if reading.order is None or reading.sure:
        return not reading.is_table_talk
    free = {verb.name for verb in play.rules.verbs if verb.takes is Takes.TEXT}
    return any(action.verb not in free for action in reading.order.actions)
