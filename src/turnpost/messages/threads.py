"""The commands that choose a thread, and those with which the GM starts or closes one."""

import re

from turnpost.engine.validation import named
from turnpost.errors import listed, quoted
from turnpost.markup import Block, Paragraph
from turnpost.messages.exchange import Exchange, Instruction
from turnpost.table.boards import scenes
from turnpost.table.errors import Refused
from turnpost.table.models import Member, Scene

_NUMBER_AND_TITLE = re.compile(r"(?:(\d{1,9})[,.:] +)?(.*)", re.S)


def choose_thread(exchange: Exchange, instruction: Instruction) -> list[Block]:
    if instruction.text.casefold().rstrip(".") == "everyone":
        return _go_to(exchange, scenes.current_scene(exchange.member.campaign))
    return _go_to(exchange, find_open_thread(exchange.member, instruction.text))


def find_open_thread(member: Member, title: str) -> Scene:
    known = scenes.open_scenes(member.campaign, member)
    title = named("open thread", title, [scene.title for scene in known])
    scene, *namesakes = (each for each in known if each.title.casefold() == title.casefold())
    if namesakes:
        raise Refused(
            f"Two threads are called {quoted(title)}. Reply to a post in the one you mean."
        )
    return scene


def start_scene(exchange: Exchange, instruction: Instruction) -> list[Block]:
    """ "12, The relay" starts number 12 with that title, and "The relay" the next."""
    if instruction.who:
        raise Refused(
            f'That is for everyone. For a private one, write "New thread for {instruction.who}:".'
        )
    [(number, title), *_] = _NUMBER_AND_TITLE.findall(instruction.text)
    scene = scenes.start_scene(exchange.member, title, int(number) if number else None)
    word = scenes.scene_word(scene.campaign).capitalize()
    return _go_to(exchange, scene, f"{word} {scene.number} has begun:")


def open_thread(exchange: Exchange, instruction: Instruction) -> list[Block]:
    characters = exchange.find_characters(instruction.who) if instruction.who else None
    scene = scenes.open_thread(exchange.member, instruction.text, characters)
    readers = listed([*(c.name for c in characters), "the GMs"]) if characters else "everyone"
    return _go_to(exchange, scene, f"A thread is open for {readers}:")


def close_thread(exchange: Exchange, instruction: Instruction) -> list[Block]:
    scene = exchange.scene
    if scene is None:
        raise Refused('Say which, with a line such as "In thread: The cellar".')
    scenes.set_closed(exchange.member, scene, True)
    return [Paragraph(scene.title, "Closed:")]


def _go_to(exchange: Exchange, scene: Scene | None, news: str = "") -> list[Block]:
    exchange.scene, exchange.knows_thread = scene, True
    return [Paragraph(scene.title, news)] if scene and news else []
