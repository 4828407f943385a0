"""Campaigns with enough in them for each part of a page to be shown."""

from tests.maps.hosted import add_places
from tests.table.fights import EXAMPLES, make_party
from tests.table.helpers import make_user
from tests.web.routes import furnish
from turnpost.files.parsing import load_yaml
from turnpost.table.boards.pages import PageSettings, create_page
from turnpost.table.boards.posts import NewPost, edit_post, write_post
from turnpost.table.boards.scenes import open_thread
from turnpost.table.models import Campaign
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.orders import read_order
from turnpost.table.rounds.proposals import save_proposal

EVERY_KIND_OF_MARKUP = """# The pier

"Wait," she says, *softly*, to @Bob. ((Back on Monday.)) [[Climb: 1d20+5]] See [page]Loot[/page].

[spoiler=Rolls]It is a [color=red]trap[/color], says [the log](https://example.org/log).[/spoiler]

> Nobody said that it would `hum`.

- a rope
- a lamp

| Who | Carries |
|---|---|
| Wren | the crate |

```
a line of code that is too long for the screen of a phone, and has to be scrolled sideways
```
"""
# The colour of a name, its avatar and its speech is one of these too.
EVERY_COLOUR = " ".join(f"[color=hsl({hue},90%,50%)]Hue[/color]" for hue in range(0, 360, 15))
PRIVATE_LINE = "\n[private=Bob]The crate is humming.[/private]"
WHOLE_CHARACTER = {
    "profile": {"Focus": 12, "Will": 14, "Past": "Raised in a *laboratory*.", "Debt (private)": 3},
    "gear": [{"name": "grenade", "count": 2}, {"name": "rope"}],
}
AXE = {"name": "axe", "roll": "1d20+4", "against": 12, "hit": {"damage": "1d4"}}
FREEFORM = [
    {"name": "Torvald", "player": "Ana", "side": "party", "moves": [AXE]},
    {"name": "Isaude", "player": "Ben", "side": "party"},
    {"name": "Chief", "side": "bandits"},
]


def fighters_of(rules):
    if rules == "freeform":
        return list(FREEFORM)
    return load_yaml((EXAMPLES / f"{rules}-moves.yaml").read_text())["fighters"]


def busy_campaign(rules="narnia"):
    """A fight on a map, in its second round: Ann's post is a proposal, and Bob's a stunt."""
    fighters = fighters_of(rules)
    hers, his, *_, foe = (sheet["name"] for sheet in fighters)
    move = fighters[0]["moves"][0]["name"]
    fighters[0] = fighters[0] | WHOLE_CHARACTER
    table = make_party(rules, fighters)
    table.hers, table.his, table.foe = table.seat(hers), table.seat(his), table.seat(foe)
    add_places(table)

    def give_first_orders(table):
        table.order(hers, f"use {move} on {foe}", "She does not wait to be asked.")

    if rules == "narnia":
        furnish(table, give_first_orders, fighters[1] | {"name": "Wren", "player": "Ann"})
        table.outsider = make_user("Olive")
        write_posts(table)
    else:
        start_fight(table.gm)
        give_first_orders(table)
        table.publish()
    table.wren = table.hers  # so that the routes of a sheet show a whole one
    table.order(his, "do swing from the crane")
    order = read_order(table.ann, table.hers, f"use {move} on {foe}", table.round.key)
    save_proposal(table.ann, table.round.key, table.hers, "She tries it again.", order)
    Campaign.objects.update(open_to_read=True)
    return table


def write_posts(table):
    table.page = create_page(table.gm, PageSettings("Rules"), EVERY_KIND_OF_MARKUP)
    open_thread(table.gm, "The cellar", [table.hers])
    write_post(table.ann, "ig", NewPost(EVERY_KIND_OF_MARKUP + PRIVATE_LINE, table.hers))
    write_post(table.ann, "ig", NewPost("Psst.", table.hers, whisper_to=[table.bob]))
    write_post(table.bob, "oog", NewPost(f"Is it heavy? {EVERY_COLOUR}", needs_gm=True))
    edit_post(table.ann, table.post, "Look at *this*")
