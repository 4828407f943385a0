"""A plug-in that is missing, will not load, or raises."""

from copy import deepcopy
from datetime import timedelta

import pytest
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

import turnpost
from tests.cli.running import run
from tests.mail.office import reply
from tests.plugins.faulty import METHODS, SECRET, STARTER
from tests.table.fights import make_fight, set_standing_order, tick
from tests.table.helpers import client_of, url
from tests.web.routes import ROUTES, furnish
from tests.web.test_access import PATHS, address
from turnpost.engine import plugins
from turnpost.engine.fight import BaseRuleset
from turnpost.errors import RulesetError
from turnpost.files.parsing import load_yaml
from turnpost.mail.arrivals import act_on_mail
from turnpost.mail.sending import send_mail
from turnpost.ruleset import Ruleset
from turnpost.rulesets import load_ruleset
from turnpost.table.models import Arrival, Campaign, Round, Stage
from turnpost.table.outbox.notices import was_told
from turnpost.table.rounds.pace import Pace, set_pace
from turnpost.table.rounds.steps import take_gm_step

FILE = f"rules: faulty\nseed: s\n{STARTER}"
FIGHTERS = load_yaml(STARTER)["fighters"]
BROKEN = {
    "no_such_module:Game": "ModuleNotFoundError: No module named 'no_such_module'",
    "exits:Game": "SystemExit: 3",
    "tests.plugins.faulty:Nothing": "AttributeError",
    "tests.plugins.faulty:trip": "is no subclass of turnpost.ruleset.Ruleset",
    "tests.plugins.faulty:Unfinished": "abstract",
    "tests.plugins.faulty:Untitled": "its `title` should be text",
    "tests.plugins.faulty:Faulty": "should match its entry point",
}


@pytest.mark.parametrize(("target", "why"), BROKEN.items())
def test_a_plug_in_that_cannot_load_is_named_and_logged_once(offer, tmp_path, caplog, target, why):
    (tmp_path / "exits.py").write_text("raise SystemExit(3)")
    offer(broken=target)
    for _ in range(2):
        with pytest.raises(
            RulesetError, match='The ruleset "broken" could not be loaded'
        ) as raised:
            load_ruleset("broken")
    assert why in str(raised.value)
    assert [bool(record.exc_info) for record in caplog.records] == [True]


def test_a_broken_plug_in_leaves_the_other_games_on_the_command_line(offer):
    offer(broken="no_such_module:Game")
    assert run("new", "freeform").returncode == 0
    done = run("new", "broken")
    assert (done.returncode, done.stdout) == (2, "")
    assert 'The ruleset "broken" could not be loaded' in done.stderr
    assert "Traceback" not in done.stderr


def test_a_broken_plug_in_is_named_on_the_new_campaign_form_but_not_offered(offer, table):
    offer(broken="no_such_module:Game")
    client, path = client_of(table.gm), reverse("new-campaign")
    page = client.get(path).text
    assert "The ruleset &quot;broken&quot; could not be loaded" in page
    assert 'value="broken"' not in page
    assert client.post(path, {"name": "New", "rules": "freeform"}).status_code == 302


def test_no_plug_in_takes_the_place_of_ours_and_two_of_one_name_are_refused(offer):
    offer("one", freeform="no_such_module:Game", faulty="tests.plugins.faulty:Faulty")
    offer("two", faulty="tests.plugins.faulty:Faulty")
    assert load_ruleset("freeform").name == "freeform"
    with pytest.raises(RulesetError, match="offered by one and two"):
        load_ruleset("faulty")


def test_every_method_of_the_protocol_is_guarded_and_tried_here():
    public = {
        name
        for name, value in (vars(BaseRuleset) | vars(Ruleset)).items()
        if hasattr(value, "__code__")
    }
    assert public == set(plugins._METHODS) == set(METHODS)


@pytest.mark.parametrize(
    "part", ["sheet", "fresh", "read_order", "resolve", "events", "status", "summary", "step"]
)
def test_whatever_raises_in_a_file_is_an_error_by_name_with_a_traceback_in_the_log(
    fail_in, caplog, part
):
    assert turnpost.play(load_yaml(FILE)).as_dict()["orders"] == {"Wren": "poke Orc"}
    fail_in(part)
    with pytest.raises(turnpost.TurnpostError, match=r'ruleset "faulty" failed while .*KeyError'):
        turnpost.play(load_yaml(FILE)).as_dict()
    assert SECRET in caplog.text
    assert "in trip" in caplog.text


def test_the_command_line_gives_the_place_and_the_cause_and_a_traceback_if_asked(fail_in):
    fail_in("resolve")
    done = run("play", "-", stdin=FILE)
    assert (done.returncode, done.stdout) == (2, "")
    assert '(step 1): The ruleset "faulty" failed while playing a round' in done.stderr
    assert SECRET in done.stderr
    assert "Traceback" not in done.stderr
    assert "in trip" in run("play", "-", stdin=FILE, env={"TURNPOST_LOG": "debug"}).stderr


def everything_of(table):
    campaign = table.campaign
    counts = (campaign.log, campaign.record, campaign.posts, campaign.seeds, campaign.rounds)
    return [rows.count() for rows in counts]


@pytest.mark.parametrize("part", ["resolve", "events", "status", "initiative_dice", "check_order"])
def test_a_round_that_fails_is_rolled_back_and_other_campaigns_go_on(db, fail_in, part):
    tables = sick, well = make_fight("faulty", FIGHTERS), make_fight("3d6")
    set_standing_order(sick.ann, sick.seat("Wren"), "poke Orc")
    for table in tables:
        set_pace(table.gm, Pace(24, None, False, "UTC", True, False))
    before, past = everything_of(sick), timezone.now() - timedelta(minutes=1)
    Round.objects.update(deadline=past, due_at=past, remind_at=None)
    fail_in(part)
    tick()
    assert everything_of(sick) == before
    assert was_told(sick.round, 'The ruleset "faulty" failed')
    assert well.campaign.rounds.filter(stage=Stage.PUBLISHED).count() == 1

    fail_in("nothing")
    sick.publish()
    assert "Wren pokes Orc." in sick.last_post()


def test_an_order_by_mail_is_tried_again_and_then_answered_with_the_name_of_the_ruleset(
    office, fail_in
):
    table = make_fight("faulty", FIGHTERS)
    office.settle()
    fail_in("read_order")
    office.post(reply(office.inbox(table.ann)[-1], "poke Orc"))
    while Arrival.objects.exclude(due_at=None).update(due_at=timezone.now()):
        act_on_mail()
    send_mail()
    answer = office.smtp.received[-1]
    assert 'The ruleset "faulty" failed while reading an order' in " ".join(answer.text.split())
    assert SECRET not in answer


@pytest.mark.parametrize("part", [*METHODS, "sheet", "events", "step"])
def test_no_part_that_raises_gives_a_500_or_a_secret_on_the_fight_s_pages(db, fail_in, part):
    table = make_fight("faulty", FIGHTERS)
    table.order("Wren", "poke Orc", lock=True)
    if part in ("reach_of", "closing_actions"):  # These are asked only about a foe elsewhere.
        take_gm_step(table.gm, "add_place", {"name": "dock"})
        take_gm_step(table.gm, "add_place", {"name": "yard", "near": {"dock": 40}})
        take_gm_step(table.gm, "move_to", {"fighter": "Orc", "place": "yard"})
    wren, round = table.seat("Wren").key, {"round": table.round.key}
    gm, ann = client_of(table.gm), client_of(table.ann)
    fail_in(part)
    sheet = {"name": "Wren", "side": "us", "player": "Ann", "hp": 9, "skills": "Climb: 3"}
    pages = [
        *(ann.get(url(route, table)) for route in ("fight", "story", "sheets")),
        *(gm.get(reverse(route)) for route in ("home", "mailbox")),
        gm.get(url("new-sheet", table)),
        gm.get(url("order", table, wren)),
        gm.post(url("order", table, wren), round | {"text": "sweep Orc"}),
        gm.post(url("new-sheet", table), sheet | {"name": "Moss"}),
        gm.post(url("edit-sheet", table, wren), sheet),
        gm.post(url("step", table, "shrug")),
        gm.post(url("step", table, "add_condition"), {"fighter": "Orc", "condition": "prone"}),
        gm.post(url("step", table, "check"), {"fighter": "Wren", "skill": "Climb"}),
        gm.post(url("step", table, "adjust"), {"fighter": "Orc", "by": "-1"}),
        gm.post(url("step", table, "award"), {"number": "Bruises", "by": "1"}),
        gm.post(url("edit-sheet", table, wren), sheet | {"skills": "CLIMB: 3"}),
        gm.post(url("desk", table), round | {"preview": ""}, follow=True),
    ]
    assert all(page.status_code < 500 and SECRET not in page.text for page in pages)
    told = any("ruleset &quot;faulty&quot; failed" in page.text for page in pages)
    assert told == (part != "summary")  # No page uses that.


STILL_READABLE = {
    *("story", "talk", "post", "search", "scenes", "fights", "round", "dice", "dice-record"),
    *("people", "settings", "gm-log", "home", "mailbox", "new-campaign"),
}


@pytest.mark.parametrize(
    ("rules", "says"),
    [
        ("gone", "The ruleset &quot;gone&quot; is not installed."),
        ("broken", "The ruleset &quot;broken&quot; could not be loaded"),
        ("freeform", "The ruleset &quot;freeform&quot; failed while loading"),
    ],
    ids=["missing", "broken", "unable to read its state"],
)
def test_without_its_rules_a_campaign_can_be_read_and_other_pages_say_why_not(
    table, offer, rules, says
):
    offer(broken="no_such_module:Game")
    furnish(table)
    table.outsider = table.bob.user
    Campaign.objects.update(rules=rules)
    explained = set()
    for who in ("gm", "ann"):
        client = client_of(getattr(table, who))
        signed_in = client.cookies
        for name, method in ((n, m) for n in PATHS for m in ("get", "post")):
            if who in getattr(ROUTES[name], method):
                with transaction.atomic():
                    client.cookies = deepcopy(signed_in)  # One of the routes signs them out.
                    page = getattr(client, method)(address(name, table), follow=True)
                    transaction.set_rollback(True)
                assert page.status_code < 500, name
                text = "" if page.streaming else page.content.decode(errors="replace")
                if "rules are missing or broken" in text:
                    assert says in text
                    explained.add(name)
                elif name in STILL_READABLE and method == "get":
                    assert page.status_code == 200, name
    assert not explained & STILL_READABLE
    assert explained >= {
        "fight",
        "desk",
        "order",
        "sheets",
        "sheet",
        "step",
        "house-rules",
        "clock",
    }
