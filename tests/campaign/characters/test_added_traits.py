import pytest

from tests.game import Game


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
