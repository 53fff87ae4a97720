import pytest

from sanity_rules.storyteller.health import Wounds
from tests.campaign.fights.scene import Scene, example_sheet
from tests.campaign.test_query_counts import queries_of
from tests.game import Game, mortal
from tests.undoing import last_undo, undo_with_the_rest


@pytest.fixture
def ben(game):
    sheet = mortal(wits=3, attributes={"Dexterity": 3}, wounds=Wounds(bashing=4))
    return game.character("Ben", sheet, game.other)


def test_the_order_is_a_die_with_dexterity_and_wits_less_wounds(game, scene, ben):
    scene.foe(initiative="5", alias="a shape")
    scene.foe("Rat", initiative="7", hidden="true")
    game.dice.load([5], [4], [10])
    scene.post("fights:begin")
    scene.post("fights:begin")  # A second tap rolls nothing.

    # Ben ties with the ghoul at 9, and has the higher rating.
    order = "Rat A at 17 (rolled 10) , Ben at 9 (rolled 5) , Ghoul at 9 (rolled 4) ."
    assert f"A fight begins. In order: {order}" in game.storyteller.reads("play:table")
    table = game.player.reads("play:table")
    assert "A fight begins. In order: Ben at 9 (rolled 5) , A shape." in table
    assert "Turn order Ben 9 A shape You face" in table


@pytest.mark.parametrize(
    ("system", "stats", "faces", "total"),
    [
        ("stress", {"initiative": "-1"}, [20], 19),
        ("warhawks", {"reflexes": "3"}, [1, 2, 6], 9),
        ("warp", {}, [3, 4], 7),
    ],
)
def test_each_system_rolls_its_own_dice(db, monkeypatch, system, stats, faces, total):
    scene = Scene(game := Game(monkeypatch, system))
    scene.foe(**stats)
    game.dice.load(faces)
    scene.post("fights:begin")
    assert scene.fight.up.total == total


def test_a_fitting_trait_is_kept_for_the_next_roll(db, monkeypatch):
    scene = Scene(game := Game(monkeypatch, "warp"))
    pim = game.character("Pim", sheet := example_sheet("warp"))
    scene.begin(pim)
    trait = sheet.traits["central"]
    scene.post("fights:set_place", fighter=pim.key, trait=trait.name)
    game.dice.load([2] * trait.dice)
    scene.post("fights:roll_again")
    assert scene.fight.up.total == 2 * trait.dice > 4


def test_next_turn_skips_the_fallen_and_moves_the_clock_once_a_round(game, scene, ada, ben):
    ghoul, rat = scene.foe(), scene.foe("Rat")
    scene.begin(ada, ghoul, ben, rat)
    scene.hurt(ghoul, 7)
    scene.post("play:act", ada, action="storyteller.take_wounds", levels=7)
    turns = [scene.next_turn() for _ in range(4)]
    assert turns == [(1, ben.key), (1, rat), (2, ben.key), (2, rat)]


def test_what_lasts_a_turn_ends_with_the_round(db, monkeypatch):
    scene = Scene(game := Game(monkeypatch, "stress"))
    sheet = example_sheet("stress")
    dying, well = game.character("Ada", sheet), game.character("Ben", sheet)
    ghoul = scene.foe()
    scene.begin(well, dying, ghoul)
    game.storyteller.edit(dying, "body.points", 0)
    assert scene.next_turn() == (1, ghoul)
    assert not dying.prompts.exists()
    assert scene.next_turn() == (2, well.key)
    assert dying.prompts.get().action == "stress.death_save"


def test_a_phone_says_when_it_is_your_turn_whatever_is_hidden(game, scene, ada, ben):
    first, between = scene.foe(hidden="true"), scene.foe(hidden="true")
    scene.begin(first, ada, between, ben)
    told = []
    for _ in range(5):
        pages = game.player.reads("characters:sheet", ada), game.other.reads("characters:log")
        told.append(["Your turn" in page for page in pages])
        scene.next_turn()
    assert told == [[True, False]] * 3 + [[False, True], [True, False]]


def test_latecomers_take_their_places_and_nobody_loses_a_turn(game, scene, ada, ben):
    scene.begin(ada, ben)
    scene.next_turn()
    cora = game.character("Cora", mortal())
    assert "Cora joins" in game.storyteller.reads("play:table")
    scene.post("fights:set_place", fighter=cora.key, total=85)
    ghoul = scene.foe()
    scene.post("fights:take_out", fighter=ben.key)
    turns = [scene.next_turn() for _ in range(4)]
    assert turns == [(1, ghoul), (2, ada.key), (2, cora.key), (2, ghoul)]


def test_a_player_types_real_dice_for_their_own_place_before_the_first_turn(game, scene, ada, ben):
    game.dice.load([1], [5])
    scene.post("fights:begin")
    assert scene.fight.up.key == ben.key
    assert "Only a Storyteller" in game.player.refusal(
        "fights:type_place", fighter=ben.key, faces=1
    )
    game.player.post("fights:type_place", fighter=ada.key, faces="10")
    assert scene.fight.up.key == ada.key
    scene.next_turn()
    assert "under way" in game.player.refusal("fights:type_place", fighter=ada.key, faces="9")


def test_undoing_a_new_round_goes_back_to_its_last_fighter(game, scene, ada, ben):
    scene.begin(ada, ben)
    scene.next_turn()
    scene.next_turn()
    round_two = game.campaign.entries.filter(topic="time", character=None).latest("pk")
    assert "Undo all" not in game.storyteller.reads("characters:undo_page", round_two)
    scene.post("characters:undo", round_two)
    assert (scene.campaign.turn, scene.fight.up.key) == (1, ben.key)
    assert "up to date" not in game.storyteller.reads("characters:log")
    assert undo_with_the_rest(game, last_undo(game))
    assert (scene.campaign.turn, scene.fight.up.key) == (2, ada.key)


def test_the_fallen_leave_as_the_fight_ends_and_next_turn_is_a_turn_again(game, scene, ada):
    fallen, standing = scene.foe(), scene.foe()
    scene.begin(ada)
    scene.hurt(fallen, 7)
    scene.post("fights:end")
    assert list(scene.fight.foes) == [standing]
    assert "Your turn" not in game.player.reads("play:table")
    assert "The fight is over." in game.storyteller.refusal("fights:roll_again")
    scene.post("play:next_turn")
    assert scene.campaign.turn == 2


def test_a_scenes_end_ends_the_order(game, scene, ada):
    scene.begin(ada, scene.foe())
    scene.post("play:end_scene")
    assert (scene.fight.is_on, len(scene.fight.foes)) == (False, 1)


def test_a_fight_costs_the_table_one_query(game, scene, ada):
    def counts():
        pages = [
            lambda: game.storyteller.get("play:table"),
            lambda: game.player.get("play:table"),
            lambda: game.player.get("characters:sheet", ada),
        ]
        return [queries_of(page) for page in pages]

    met = [game.horror(name, factor="1/4", met_in_story=1) for name in ("Ghoul", "Byakhee")]
    idle = counts()
    for horror in met:
        scene.post("fights:place", entity=horror.pk, count=2)
    scene.begin(ada)
    # One asks which horrors are revealed. Away from the Table, one asks whose character is up.
    assert [now - before for now, before in zip(counts(), idle, strict=True)] == [1, 1, 2]
