import pytest


@pytest.mark.parametrize(
    ("audience", "open_sheets", "readers"),
    [
        ("", False, (True, False)),
        ("", True, (True, True)),
        ("table", False, (True, True)),
        ("player", True, (True, False)),
        ("storyteller", True, (False, False)),
    ],
)
def test_the_storyteller_says_who_sees_a_called_roll(
    game, ada, deep_one, audience, open_sheets, readers
):
    game.storyteller.post("campaigns:set_option", field="open_sheets", value=open_sheets)
    form = game.storyteller.get("play:call_form", entity=deep_one.pk).content.decode()
    assert f'value="{audience}"' in form.partition('name="audience"')[2].partition("</label>")[0]
    game.dice.load([2] * 7, [10, 2, 2, 2, 2, 2], [2, 2])
    game.call(deep_one, ada, now="true", audience=audience)
    own, other = (each.reads("characters:log") for each in (game.player, game.other))
    assert ("Ada fails" in own, "Ada fails" in other) == readers
    assert ("Sanity 6" in other) == (open_sheets and readers[1])
