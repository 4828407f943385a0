import pytest


@pytest.fixture
def fake_discord(monkeypatch):
    """The stand-in, with discord.py pointed at it. A request that breaks a rule fails the test."""
    # Imported here, so that other tests do not wait for discord.py to load.
    import yarl

    from tests.discord.standin.people import PATIENCE
    from tests.discord.standin.server import FakeDiscord

    fake = FakeDiscord()
    # A busy machine must not fail a test. One about answering in time sets this back to 3.
    fake.seconds_to_answer = PATIENCE
    rest, gateway = fake.addresses
    monkeypatch.setattr("discord.http.Route.BASE", rest)
    monkeypatch.setattr("discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY", yarl.URL(gateway))
    yield fake
    fake.close()
    assert fake.mistakes == []
