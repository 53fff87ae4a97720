import html
import re

import pytest

from tests.game import text_of


def advice(game, **wish):
    return game.storyteller.reads("forecast:advice", **wish)


def test_the_nearest_factor_comes_first_and_leads_to_its_odds(game, ben):
    wish = {"outcome": "permanently_insane", "chance": "22.4", "limit": "100"}
    page = game.storyteller.get("forecast:advice", **wish)
    assert "Anyone lost 0/6 22% 22%" in text_of(page)
    link = re.search(r'href="([^"]+)"\s+aria-label="Use', page.content.decode())[1]
    assert "22% Permanently Insane" in text_of(game.storyteller.client.get(html.unescape(link)))


def test_a_limit_that_nothing_meets_is_said_to_be_so(game, ben):
    game.storyteller.edit(ben, "mind.current", "1")
    assert "No rating is that safe" in advice(game, limit="0")


def test_the_mythos_is_offered_only_where_it_is_in_play(game, ben):
    assert "Of the Mythos" in advice(game)
    game.set_options(mythos=False)
    assert "Of the Mythos" not in advice(game)


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"chance": "101"}, "Chance must be at most 100."),
        ({"limit": "nan"}, "Limit must be"),
        ({"outcome": "sane"}, "Pick an outcome from the list."),
    ],
)
def test_a_bad_wish_names_its_cause(game, ben, wish, cause):
    assert cause in advice(game, **wish)


def test_with_no_party_there_is_no_advice(game):
    assert "Nobody is in play yet" in advice(game)
