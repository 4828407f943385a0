"""`python -m tests.installed ENVIRONMENT [discord]` has the Turnpost in that folder serve the demo.

Given a token it must connect to the stand-in for Discord, or else ask for the extra.
"""

import re
import subprocess
import sys
from pathlib import Path

from tests.discord.standin.server import FakeDiscord
from tests.server.processes import Server, Visitor

NOTHING_OF_OURS = {"PYTHONPATH": "", "DATABASE_URL": "", "TURNPOST_URL": ""}


def check(place):
    where = [place / "bin/python", "-I", "-c", "import turnpost; print(turnpost.__file__)"]
    assert subprocess.check_output(where, text=True).startswith(str(place))
    options = "--demo", "--port", 0, "--data", place / "data"
    server = Server(*options, command=[place / "bin/turnpost"], cwd=place, env=NOTHING_OF_OURS)
    try:
        visit_the_demo(server.ready())
        assert server.stop() == 0
        assert "Traceback" not in server.log, server.log
    finally:
        server.kill()


def check_discord(place, has_extra):
    fake, options = FakeDiscord(), ("--only", "worker", "--data", place / "data")
    env = NOTHING_OF_OURS | fake.env
    server = Server(*options, command=[place / "bin/turnpost"], cwd=place, env=env)
    try:
        server.logs("Connected to Discord" if has_extra else "turnpost[discord]")
    finally:
        server.kill()
        fake.close()


def visit_the_demo(server):
    player = Visitor()
    assert player.get(f"{server.url}/healthz") == "ok\n"
    player.submit([link for link in server.links if "/sign-in/" in link][1])
    home = player.get(f"{server.url}/")
    campaigns = set(re.findall(r'href="(/c/\w+/)', home))
    assert len(campaigns) >= 2, home
    for campaign in campaigns:
        page = player.get(f"{server.url}{campaign}fight/")
        assert "What happened in" in page
        assert "<meter" in page
        files = re.findall(r'"(/static/[^"]+)"', page)
        assert {Path(file).suffix for file in files} >= {".css", ".js"}
        assert all(player.get(server.url + file) for file in files)


if __name__ == "__main__":
    check(Path(sys.argv[1]))
    check_discord(Path(sys.argv[1]), has_extra="discord" in sys.argv[2:])
