from tests.table.helpers import make_table


def test_smoke(bot):
    table = make_table()
    story, ann = bot.bind(table.gm, "ig"), bot.link(table.ann)
    bot.has_read(ann.say(story, "Hello"))
    bot.fake.go_offline()
    missed = ann.say(ann.direct, "status")
    bot.fake.go_online()
    bot.has_read(missed)
