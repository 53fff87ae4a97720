import pytest

from campaign.forecast.party import effect_on_party
from sanity_rules.chance import percent
from sanity_rules.storyteller.kinds import CharacterKind
from tests.game import mortal
from tests.sanity_rules.sanity import icepool_model as model
from tests.sanity_rules.sanity.icepool_model import Meet, Mortal


def form(game, entity, **query):
    return game.storyteller.reads("play:call_form", entity=entity.pk, **query)


def lost_to_dagon(current):
    return model.story(Mortal(current, current), [Meet("Dagon", 2, 8)])[model.LOST, 0]


def test_each_state_and_the_expected_loss_with_and_without_willpower(game, ben, dagon):
    assert (
        "Without Willpower Sanity \N{MINUS SIGN}2.12 expected "
        "27% Sane 6% Shaken 24% Insane 43% Permanently Insane "
        "With Willpower Sanity \N{MINUS SIGN}1.44 expected 48% Sane 10% Shaken 42% Insane"
    ) in form(game, dagon)


def test_willpower_that_cannot_be_spent_has_no_odds(game, ben, dagon):
    game.set_options(willpower_on_sanity=False)
    assert "With Willpower" not in form(game, dagon)


def test_the_cap_counts(game, ben, dagon):
    game.storyteller.edit(ben, f"mind.tallies.{dagon.key}", "7")
    assert "Shaken" in form(game, dagon)
    assert "Insane" not in form(game, dagon)


def test_the_exempt_have_odds_only_once_overruled(game, ben, dagon):
    game.storyteller.edit(ben, "mind.schedule", "2")
    assert "%" not in form(game, dagon)
    assert "43% Permanently Insane" in form(game, dagon, ticked="true", forced=ben.pk)


def test_the_partys_chance_follows_the_ticks(game, ada, ben, dagon):
    eli = game.character("Eli", mortal(willpower=4))
    for who, currents in (([ada, ben, eli], (7, 3, 4)), ([ada, eli], (7, 4))):
        spared = 1
        for current in currents:
            spared *= 1 - lost_to_dagon(current)
        page = form(game, dagon, ticked="true", characters=[each.pk for each in who])
        assert f"or worse, {percent(1 - spared)} Permanently Insane." in page


def test_a_factor_has_odds_before_the_horror_has_a_name(game, ben):
    page = game.storyteller.reads("play:call_form", **{"rating.factor": "1/6"})
    assert "22% Permanently Insane" in page


def test_odds_cost_no_query_for_each_character(game, ada, dagon, django_assert_num_queries):
    for name in "BCDEF":
        game.character(name, mortal())
    with django_assert_num_queries(6):
        form(game, dagon)


@pytest.mark.parametrize("route", ["play:call_form", "forecast:planner", "forecast:advice"])
def test_odds_are_for_storytellers(game, ada, dagon, route):
    assert game.player.get(route, entity=dagon.pk).status_code == 403
    assert game.outsider.get(route, entity=dagon.pk).status_code == 404


def test_an_entry_against_the_present_party(game, ada, ben, dagon):
    game.character("<i>Vlad</i>", mortal(kind=CharacterKind.VAMPIRE))
    game.character("The butler", mortal(), is_npc=True)
    game.campaign.characters.filter(pk=ada.pk).update(absent=True)
    dagon.harmless_to, dagon.campaign.gentle_words = "vampire", True
    shown = effect_on_party(dagon)
    assert "<b>43%</b> Lost" in shown
    assert "&lt;i&gt;Vlad" in shown
    assert "No roll: it is harmless to their kind." in shown
    assert "Ada" not in shown
    assert "butler" not in shown
