"""Campaign pages beside a bare Django page, and in a long campaign beside a short one.

One granian process serves them all on loopback, with the threads that `turnpost serve` gives it.
"""

import multiprocessing
import os
import re
import socket
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import yaml
from granian import Granian
from granian.constants import Interfaces

from benchmarks.results import Result, cpu_time, in_turns
from turnpost.server.startup import setup
from turnpost.server.web_server import THREADS, ListenAddress, find_free_address

PAGES = {"fight": "The fight page", "talk": "A board page"}
LABELLED = Path(__file__).parent.parent / "tests/engine/reader/posts/batch2.yaml"
ROUNDS = 1_000
SECONDS = 1
CONNECTIONS = 4
TURNS = 11
BARE = ("/bare/", "")


def measure() -> list[Result]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)  # never fill a real database
        os.environ["TURNPOST_LOG"] = "warning"
        setup(Path(folder))
        from benchmarks import _site
        from turnpost.server.database import migrate

        migrate()
        players = _site.player_after(ROUNDS // 10), _site.player_after(ROUNDS)
        visits = {name: [_site.visit(route, p) for p in players] for route, name in PAGES.items()}
        with _serving() as place:
            results = [r for name, both in visits.items() for r in _compare(place, name, *both)]
            results += [_far_behind(place, name, visits[name][1], players[1]) for name in visits]
        return [*results, _reading_a_post(players[0])]


def _reading_a_post(player) -> Result:
    """A post is read again as its writer types, so it must cost no more than a page."""
    from django.test import Client

    from benchmarks import _site
    from turnpost.engine.reader import read_post
    from turnpost.table.play import load_play

    fight, (address, cookies) = load_play(player.campaign).fight, _site.visit("fight", player)
    fighter, client = next(iter(fight.fighters.values())), Client(headers={"cookie": cookies})
    texts = (case["text"] for case in yaml.safe_load(LABELLED.read_text("utf-8"))["posts"])
    story = " ".join(" ".join(text for text in texts if "\n" not in text).split()[:293])
    post = f"{story}\n\nOOC: shoot the Trooper, 3d6 = 11"
    assert client.get(address).status_code == 200
    ours, page = in_turns(
        lambda: cpu_time(lambda: read_post(post, fighter, fight), repeats=3),
        lambda: cpu_time(lambda: client.get(address), repeats=3),
    )
    detail = f"{1000 * ours:.1f} against {1000 * page:.1f} ms"
    return Result("Reading a 300-word post", "the fight page", ours / page, 1, True, detail)


def _compare(place: ListenAddress, name: str, short, long) -> Iterator[Result]:
    in_short, in_long, bare = (partial(_rate, place, *visit) for visit in (short, long, BARE))
    for warm_up in (in_short, in_long, bare):
        warm_up()
    ours, theirs = in_turns(in_long, bare, TURNS)
    detail = f"{ours:,.0f} against {theirs:,.0f} requests a second"
    yield Result(name, "a bare page of 20 rows", ours / theirs, 0.3, detail=detail)
    ours, theirs = in_turns(in_long, in_short, TURNS)
    work = f"{name} at {ROUNDS * 10:,} posts and {ROUNDS:,} rounds"
    detail = f"{1000 / ours:.1f} against {1000 / theirs:.1f} ms"
    yield Result(work, "the same at a tenth the size", theirs / ours, 1.2, True, detail)


def _far_behind(place: ListenAddress, name: str, visit, player) -> Result:
    from benchmarks._site import set_marks

    def rate(has_read: bool) -> float:
        set_marks(player, has_read)
        return _rate(place, *visit)

    ours, theirs = in_turns(partial(rate, False), partial(rate, True), TURNS)
    detail = f"{1000 / ours:.1f} against {1000 / theirs:.1f} ms"
    work = f"{name} for somebody who has read nothing"
    return Result(work, "the same for one who has read it all", theirs / ours, 1.5, True, detail)


def _rate(place: ListenAddress, address: str, cookies: str) -> float:
    """Requests a second. A client as heavy as http.client would narrow every ratio."""
    request = f"GET {address} HTTP/1.1\r\nHost: {place.ip}\r\nCookie: {cookies}\r\n\r\n".encode()
    start = time.perf_counter()

    def ask_until_time_is_up(_: int) -> int:
        answered = 0
        with socket.create_connection(place, 30) as connection, connection.makefile("rb") as answer:
            while time.perf_counter() - start < SECONDS:
                connection.sendall(request)
                head = b"".join(iter(answer.readline, b"\r\n")) if answer.peek(1) else b""
                length = re.search(rb"(?i)content-length: (\d+)", head)
                if not (length and head.startswith(b"HTTP/1.1 200")):
                    raise RuntimeError(f"{address} answered {head!r}")
                answer.read(int(length[1]))
                answered += 1
        return answered

    with ThreadPoolExecutor(CONNECTIONS) as pool:
        answered = sum(pool.map(ask_until_time_is_up, range(CONNECTIONS)))
    return answered / (time.perf_counter() - start)


@contextmanager
def _serving() -> Iterator[ListenAddress]:
    place = find_free_address("127.0.0.1", 0)
    server = multiprocessing.get_context("spawn").Process(target=_serve, args=(place,))
    server.start()
    try:
        while server.is_alive():
            with suppress(OSError), socket.create_connection(place, 1):
                break
            time.sleep(0.1)
        yield place
    finally:
        server.terminate()
        server.join()


def _serve(place: ListenAddress) -> None:
    options = {"blocking_threads": THREADS, "log_enabled": False, "workers_kill_timeout": 5}
    server = Granian("site", place.ip, place.port, interface=Interfaces.WSGI, **options)
    server.serve(target_loader=_load, wrap_loader=False)


def _load():
    setup()
    from benchmarks._site import application

    return application
