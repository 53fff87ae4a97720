"""The shapes beside results, and the wear on a sheet, say only what the reader may know."""

import re

import pytest


def found(attribute, response):
    return re.findall(f'data-{attribute}="(\\w*)"', response.content.decode())


@pytest.mark.parametrize(("current", "strain"), [(6, ""), (3, "frayed"), (1, "brink")])
def test_a_sheet_wears_as_the_mind_goes(game, ada, current, strain):
    game.storyteller.edit(ada, "mind.current", current)
    assert found("strain", game.player.get("characters:sheet", ada)) == [strain]


@pytest.mark.parametrize(("face", "mark"), [(9, "success"), (3, "failure"), (1, "botch")])
def test_a_roll_is_marked_with_its_verdict(game, ada, face, mark):
    game.dice.load([face])
    game.player.act(ada, "sanity.ordinary_roll", attribute="Strength")
    assert found("mark", game.player.get("characters:sheet", ada))[0] == mark


def test_losses_and_gains_are_marked_unless_the_mind_is_hidden(game, ada):
    for current in (1, 2, 1):
        game.storyteller.edit(ada, "mind.current", current)
    assert found("mark", game.player.get("characters:log"))[:2] == ["loss", "gain"]

    game.set_options(hidden_sanity=True)
    assert found("strain", game.player.get("characters:sheet", ada)) == [""]
    assert not {"loss", "gain"} & {*found("mark", game.player.get("characters:log"))}
