from campaign.campaigns.models import Campaign
from tests.game import mortal


def set_option(game, field, value):
    game.storyteller.post("campaigns:set_option", field=field, value=value)
    return Campaign.objects.get(pk=game.campaign.pk)


def test_players_read_what_the_storyteller_sets(game):
    set_option(game, "options.edition", "second")
    campaign = set_option(game, "options.derangements", "Dread\r\n\r\n Awe ")
    assert campaign.options.derangements == ("Dread", "Awe")
    assert "Edition Second" in game.player.reads("campaigns:house_rules")


def test_a_bad_value_names_its_field(game):
    refusal = game.storyteller.refusal("campaigns:set_option", field="options.rest_dice", value=11)
    assert refusal == "Rest dice must be at most 10."
    assert "no field" in game.storyteller.refusal("campaigns:set_option", field="today", value="")


def test_turning_the_mythos_off_hides_lore_and_on_again_lowers_the_ceiling(game):
    set_option(game, "options.mythos", "false")
    dev = game.character("Dev", mortal(9, abilities={"Mythos Lore": 3}), game.player)
    assert game.sheet(dev).mind.current == 9
    assert "Mythos" not in game.player.reads("characters:sheet", dev)
    set_option(game, "options.mythos", "true")
    assert game.sheet(dev).mind.current == 7


def test_gentler_words_reach_every_page_and_leave_what_people_wrote(game, ada, ben):
    game.storyteller.act(ada, "sanity.derange", months=2, penalty=1)
    game.storyteller.edit(ben, "mind.current", 0)
    game.storyteller.rule_on(ben, "confirm")
    set_option(game, "gentle_words", "true")
    routes = [
        ("play:table",),
        ("characters:log",),
        ("characters:sheet", ada),
        ("campaigns:rules",),
        ("campaigns:house_rules",),
    ]
    for route in routes:
        text = game.storyteller.reads(*route)
        assert "Overwhelmed" in text
        assert "insan" not in text.lower()
        assert "derange" not in text.lower()
    game.player.edit(ada, "person.notes", "The Insane Asylum")
    assert "The Insane Asylum" in game.player.reads("characters:sheet", ada)
