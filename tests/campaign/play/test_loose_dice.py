import pytest

from tests.game import Game


@pytest.mark.parametrize(
    ("system", "form", "faces", "result"),
    [
        ("sanity", {"dice": "2d6+3"}, [2, 6], "rolls 11 on 2d6+3."),
        ("sanity", {"dice": "3"}, [6, 6, 5], "scores 2 successes."),
        ("virtue", {"dice": "2d10", "difficulty": 8}, [7, 1], "botches."),
        ("sanity", {"dice": "2 dice at 8"}, [7, 8], "scores 1 success."),
        ("sanity", {"dice": "2d10"}, [7, 1], "rolls 8 on 2d10."),
        (
            "stress",
            {"dice": "D20 \N{MINUS SIGN} 1d4 + 2", "difficulty": 9},
            [10, 3],
            "9, that succ",
        ),
        ("stress", {"dice": "d%"}, [100], "rolls 100 on 1d100."),
        ("warhawks", {"dice": "2", "difficulty": 9}, [2, 6], "8 on 2d6. Against 9, that fails."),
        ("warp", {"dice": "2", "difficulty": 8}, [2, 6], "that is a draw."),
    ],
)
@pytest.mark.parametrize("is_typed", [False, True])
def test_a_player_with_no_character_rolls(db, monkeypatch, system, form, faces, result, is_typed):
    game = Game(monkeypatch, system)
    game.dice.load([] if is_typed else faces)
    typed = " ".join(map(str, faces)) if is_typed else ""
    game.player.post("play:roll_loose", label="<Luck>", own_faces=typed, **form)
    page = game.other.reads("play:table")
    assert f"<Luck> {game.player.user}" in page
    assert result in page
    assert ("typed" in page) == is_typed


def test_private_dice_reach_only_their_roller_and_the_storyteller(game):
    game.player.post("play:roll_loose", dice="d6", own_faces="4", label="Mine", private="true")
    game.storyteller.post("play:roll_loose", dice="d6", own_faces="4", label="Fate", private="true")
    logs = [each.reads("characters:log") for each in (game.storyteller, game.player, game.other)]
    assert ["Mine" in log for log in logs] == [True, True, False]
    assert ["Fate" in log for log in logs] == [True, False, False]


def test_loose_dice_are_undone_alone(game):
    for face in (1, 2):
        game.player.post("play:roll_loose", dice="d6", own_faces=face)
    first, _ = rolls = game.campaign.entries.filter(topic="roll").order_by("pk")
    game.storyteller.post("characters:undo", first)
    assert [each.undone for each in rolls.all()] == [True, False]


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({"dice": "lots"}, "“lots” is not dice"),
        ({"dice": "2d6+"}, "is not dice"),
        ({"dice": "3+4"}, "is not dice"),
        *(({"dice": dice}, "1 to 100 dice") for dice in ("0", "101", "60d6+41d4", "d1", "d6+1000")),
        ({"dice": "d6+" * 30 + "1"}, "60 characters"),
        ({"dice": "5", "difficulty": 11}, "from 2 to 10"),
        ({"dice": "5 at 7", "difficulty": 8}, "two difficulties"),
        ({"dice": "d8+2d6", "own_faces": "8 6"}, "needs 3 dice"),
        ({"dice": "d8+d6", "own_faces": "6 8"}, "A d6 cannot show 8"),
    ],
)
def test_bad_dice_are_refused(game, form, reason):
    assert reason in game.player.refusal("play:roll_loose", **form)


def test_the_house_rule_against_real_dice_holds(game):
    game.storyteller.post("campaigns:set_option", field="typed_dice", value="false")
    assert "server rolls" in game.player.refusal("play:roll_loose", dice="d6", own_faces="6")
