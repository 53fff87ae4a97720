"""With the date already past, no month changes the clock, so only their order ties them."""

from tests.campaign.downtime.conftest import START
from tests.campaign.fights.scene import Scene
from tests.undoing import last_undo, undo_with_the_rest


def resolve_with_the_date_past(game, downtime, months):
    game.dice.is_free = True
    downtime.open(3)
    game.storyteller.post("play:set_date", date="1 January 1927")
    for month in range(1, months + 1):
        game.storyteller.post("downtime:resolve", downtime.row, month=month)
    return downtime.schedule.months[1].entry


def test_undoing_a_month_takes_the_later_ones_with_it(game, downtime, ada):
    undo_with_the_rest(game, resolve_with_the_date_past(game, downtime, 3))
    assert (downtime.schedule.months, downtime.schedule.coming) == ({}, [1, 2, 3])


def test_a_month_that_comes_back_replaces_its_second_try(game, downtime, ada):
    first = resolve_with_the_date_past(game, downtime, 1)
    undo_with_the_rest(game, first)
    the_undo = last_undo(game)
    game.storyteller.post("downtime:resolve", downtime.row, month=1)
    assert "2 later entries" in game.storyteller.reads("characters:undo_page", the_undo)
    undo_with_the_rest(game, the_undo)
    standing = game.campaign.entries.filter(topic="downtime", undone=False)
    assert [each.key for each in standing] == [first.key] * 2


def test_a_month_clears_the_table_of_all_but_hidden_foes_until_it_is_undone(game, downtime, ada):
    scene = Scene(game)
    seen, hidden = scene.foe(), scene.foe("Rat", hidden="true")
    scene.hurt(seen, 2)
    before = scene.fight
    downtime.open(3)
    downtime.resolve()
    assert list(scene.fight.foes) == [hidden]
    downtime.undo(1)
    assert scene.fight == before


def test_undoing_a_wound_from_before_a_month_asks_first_and_brings_the_foe_back(
    game, downtime, ada
):
    scene = Scene(game)
    key = scene.foe()
    unhurt, wound = scene.harm(key), scene.hurt(key, 2)
    downtime.open(3)
    downtime.resolve()
    assert "built on it" in game.storyteller.reads("characters:undo_page", wound)
    downtime.undo_entry(wound)
    assert (scene.harm(key), downtime.today) == (unhurt, START)


def test_a_month_ends_a_fight_and_its_undo_brings_the_fight_back(game, downtime, ada):
    game.dice.is_free = True
    game.storyteller.post("fights:begin")
    downtime.open(3)
    assert "Your turn" in game.player.reads("play:table")
    downtime.resolve()
    assert "Your turn" not in game.player.reads("play:table")
    undo_with_the_rest(game, downtime.schedule.months[1].entry)
    assert "Your turn" in game.player.reads("play:table")
