"""The connection: who holds it, when it is tried again, and when it is given up."""

import subprocess
import sys
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.cli.running import run
from tests.databases import with_database
from tests.discord.conftest import RunningBot
from tests.server.processes import Server
from tests.table.helpers import make_table
from turnpost.discord import connection, lease
from turnpost.server.doctor import examine
from turnpost.table.models import DiscordConnection
from turnpost.table.outbox.discord import connection_trouble


def has_stopped():
    return DiscordConnection.objects.filter(holder="").exclude(trouble="").exists()


def test_it_connects_once_the_network_is_there(idle_bot):
    idle_bot.fake.go_offline()
    idle_bot.start(wait=False)
    idle_bot.wait_until(lambda: connection_trouble() == "Discord cannot be reached.")
    idle_bot.fake.go_online()
    idle_bot.wait_until(lambda: not connection_trouble())
    assert idle_bot.fake.gateway.identifies == 1


def test_it_stops_when_its_token_is_revoked(bot):
    bot.fake.revoke_token()
    bot.wait_until(has_stopped)
    assert ("token" in connection_trouble(), bot.fake.gateway.identifies) == (True, 1)
    bot.stop()
    bot.start(wait=False)
    bot.wait_until(lambda: bot.fake.calls[-1].status == 401 and has_stopped())
    assert "token" in connection_trouble()


def test_it_stops_when_it_may_not_read_messages(idle_bot):
    idle_bot.fake.world.has_message_intent = False
    idle_bot.start(wait=False)
    idle_bot.wait_until(has_stopped)
    assert "Message Content Intent" in connection_trouble()
    assert idle_bot.fake.gateway.identifies == 1


def test_one_worker_holds_it_and_another_takes_over(idle_bot, monkeypatch):
    monkeypatch.setattr(connection, "RENEW_EVERY", 0.1)
    idle_bot.start()
    second, row = RunningBot(idle_bot.fake), DiscordConnection.objects.all()
    second.start()
    try:
        until = row.get().held_until + timedelta(seconds=1)
        idle_bot.wait_until(row.filter(held_until__gt=until).exists)
        assert idle_bot.fake.gateway.identifies == 1
        idle_bot.stop()
        idle_bot.wait_until(lambda: idle_bot.fake.gateway.identifies == 2)
    finally:
        second.stop()
    idle_bot.wait_until(lambda: not idle_bot.fake.is_connected)


def test_a_worker_that_has_lost_its_lease_lets_go(idle_bot, monkeypatch):
    monkeypatch.setattr(connection, "RENEW_EVERY", 0.1)
    idle_bot.start()
    DiscordConnection.objects.update(holder="another")
    idle_bot.wait_until(lambda: not idle_bot.fake.is_connected)
    DiscordConnection.objects.update(held_until=timezone.now())  # That one has died.
    idle_bot.fake.wait_until_connected()


def test_the_librarys_own_new_sessions_are_held_back_too(bot):
    DiscordConnection.objects.update(next_attempt_at=timezone.now() + timedelta(minutes=10))
    bot.fake.in_turn(bot.fake.gateway.drop, forget_sessions=True)
    bot.wait_until(lambda: "keeps dropping" in connection_trouble())
    assert bot.fake.gateway.identifies == 1


@pytest.mark.parametrize(("is_forgiven", "most"), [(False, 110), (True, 400)])
def test_no_loop_of_restarts_comes_near_discords_limit(db, monkeypatch, is_forgiven, most):
    now = start = timezone.now().replace(hour=12)
    monkeypatch.setattr(timezone, "now", lambda: now)
    sessions = 0
    while now < start + timedelta(days=1):
        worker = lease.Lease()
        assert worker.take()
        sessions += (has_started := lease.start_session())
        assert not lease.start_session()
        if is_forgiven and has_started:
            worker.forgive()
        worker.release()
        now += timedelta(seconds=lease.wait_for_session())
    assert 90 < sessions <= most


def test_commands_are_given_to_discord_only_when_they_change(bot):
    bot.wait_until(DiscordConnection.objects.exclude(commands_digest="").exists)
    bot.stop()
    table = make_table()
    ann = bot.link(table.ann)
    bot.start()
    bot.has_read(ann.say(ann.direct, "help"))
    assert [call.method for call in bot.fake.calls].count("PUT") == 1


def test_the_server_connects_and_stops_cleanly_with_no_token_in_its_log(fake_discord, tmp_path):
    env = fake_discord.env | {"DATABASE_URL": "", "TURNPOST_LOG": "debug"}
    server = Server("--only", "worker", "--data", with_database(tmp_path), env=env)
    try:
        server.logs("Connected to Discord")
        assert server.stop() == 0
    finally:
        server.kill()
    assert not any(
        word in server.log for word in (fake_discord.token, "Traceback", "ERROR", "WARNING")
    ), server.log


def test_the_server_loads_without_the_library_and_asks_for_it_if_there_is_a_token(tmp_path):
    script = "import sys; sys.modules['discord'] = None; from turnpost.cli import main; main()"
    command, options = (
        [sys.executable, "-c", script],
        ("--port", 0, "--data", with_database(tmp_path)),
    )
    server = Server(*options, command=command, env={"DATABASE_URL": ""})
    try:
        assert server.ready().stop() == 0
    finally:
        server.kill()
    env = {"TURNPOST_DISCORD_TOKEN": "a.b.c", "TURNPOST_DATA": str(tmp_path)}
    for words in (["serve", "--port", "0"], ["doctor"]):
        done = subprocess.run([*command, *words], env=env, capture_output=True, text=True)
        assert done.returncode
        assert 'pip install "turnpost[discord]"' in done.stdout + done.stderr


def findings():
    return [(found.text, found.is_fault) for found in examine() if found.topic == "Discord"]


def test_the_doctor_checks_the_intent_and_each_channel_without_a_session(idle_bot):
    gm, fake = make_table().gm, idle_bot.fake
    story = idle_bot.bind(gm, "ig")
    idle_bot.bind(gm, "oog", inside=story)
    assert [is_fault for _, is_fault in findings()] == [False] * 5
    fake.world.has_message_intent = False
    fake.deny(story, embed_links=True, send_messages_in_threads=True)
    _, intent, (invite, _), channel, thread = findings()
    assert ("Message Content Intent" in intent[0], intent[1]) == (True, True)
    assert f"client_id={fake.world.bot.id}&scope=bot+applications.commands&permissions=" in invite
    assert channel == (f"#ig, in {gm.campaign.name}: The bot lacks Embed Links there.", True)
    assert "lacks Send Messages in Threads and Embed Links" in thread[0]
    fake.delete_channel(story)
    assert "deleted" in findings()[3][0]
    assert fake.gateway.identifies == 0


def test_the_doctor_tells_a_bad_token_from_a_dead_network(idle_bot):
    idle_bot.fake.revoke_token()
    [(text, is_fault)] = findings()
    assert ("refuses the bot's token" in text, is_fault) == (True, True)
    idle_bot.fake.go_offline()
    assert findings() == [("Discord cannot be reached.", True)]


def test_the_doctor_gives_the_link_before_there_is_a_database(fake_discord, tmp_path, monkeypatch):
    for name, value in (fake_discord.env | {"DATABASE_URL": ""}).items():
        monkeypatch.setenv(name, value)
    done = run("doctor", "--data", str(tmp_path))
    assert (done.returncode, "oauth2/authorize" in done.stdout) == (0, True)
    assert not list(tmp_path.glob("*.sqlite3"))
