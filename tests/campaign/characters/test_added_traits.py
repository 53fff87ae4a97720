import re

import pytest

from campaign.words.accents import fold
from tests.game import Game, mortal


@pytest.mark.django_db
@pytest.mark.parametrize(("system", "part"), [("sanity", "backgrounds"), ("virtue", "abilities")])
def test_a_mistyped_trait_can_be_taken_off_the_sheet(monkeypatch, system, part):
    game = Game(monkeypatch, system)
    player = game.player
    draft = game.character(player=player, approved=False)
    player.act(draft, "storyteller.add_trait", name="Contcts", background=part == "backgrounds")
    player.edit(draft, f"person.{part}.Contcts", 2)
    refusal = player.refusal("play:act", draft, action="storyteller.drop_trait", name="Contcts")
    assert "has dots" in refusal
    player.edit(draft, f"person.{part}.Contcts", 0)
    assert "Remove Contcts" in player.reads("characters:sheet", draft)
    player.act(draft, "storyteller.drop_trait", name="Contcts")
    assert "Contcts" not in player.reads("characters:sheet", draft)
    assert "Contcts is taken off" in player.reads("characters:log")


def test_the_experience_menu_is_in_the_readers_order(game):
    ada = game.character("Ada", mortal(experience=9), game.player)
    game.player.client.post("/language/", {"language": "de"})
    page = game.player.get("characters:sheet", ada).text
    talents = re.search(r'<optgroup label="Talente">(.*?)</optgroup>', page, re.DOTALL)[1]
    names = [fold(name) for name in re.findall(r">([^<]+?) \d, ", talents)]
    assert len(names) > 5
    assert names == sorted(names)


@pytest.mark.parametrize("again", ["Contacts", " contacts ", "Kontakte"])
def test_a_second_background_of_one_name_is_refused(game, again):
    draft = game.character(player=game.player, approved=False)
    game.player.client.post("/language/", {"language": "de"})
    asked = {"action": "storyteller.add_trait", "background": "true"}
    game.player.post("play:act", draft, name="Contacts", **asked)
    assert "Kontakte" in game.player.refusal("play:act", draft, name=again, **asked)
