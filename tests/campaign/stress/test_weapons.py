from tests.sanity_rules.stress.cast import hero
from tests.undoing import undo_with_the_rest


def form(**fields):
    return {f"weapon.{name}": value for name, value in fields.items()}


def test_a_weapon_is_added_rolled_changed_and_removed(game):
    ada, player = game.character("Ada", hero(Dexterity=16), game.player), game.player
    bow = form(name="Longbow", ability="Dexterity", bonus="1", damage="1d8+3 piercing")
    player.act(ada, "stress.save_weapon", **bow)
    player.act(ada, "stress.weapon_attack", weapon_id=1, faces="10")
    player.act(ada, "stress.save_weapon", **form(id=1, name="Bow", bonus=5, notes="yew"))
    player.act(ada, "stress.weapon_attack", weapon_id=1, edge="advantage", faces="3 11")
    log = game.other.reads("characters:log")
    assert "Ada rolls 17 on Longbow." in log
    assert "Ada rolls 16 on Bow." in log

    assert "Bow +5 yew" in player.reads("exchange:print_sheet", ada)

    kept = game.sheet(ada).hero.weapons
    player.act(ada, "stress.remove_weapon", weapon_id=1)
    assert "no longer" in player.refusal(
        "play:act", ada, action="stress.remove_weapon", weapon_id=1
    )
    assert undo_with_the_rest(game, ada.entries.latest("pk"))
    assert game.sheet(ada).hero.weapons == kept


def test_a_weapon_that_cannot_be_rolled_is_refused(game):
    ada = game.character("Ada", hero(), game.player)
    for fields, cause in (({"damage": "2d6 frie"}, "mean fire?"), ({"ability": "Luck"}, "Luck")):
        bad = form(name="Torch", **fields)
        assert cause in game.player.refusal("play:act", ada, action="stress.save_weapon", **bad)
