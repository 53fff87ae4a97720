"""Three months after the banishing of Father Dagon, from the opening to the reports."""

import re
from datetime import date

import pytest

from tests.game import mortal


@pytest.fixture
def party(game, downtime):
    st, third = game.storyteller, game.join()
    analyst = mortal(5, attributes={"Intelligence": 4}, abilities={"Psychoanalysis": 3})
    occultist = mortal(8, abilities={"Occult": 3, "Mythos Lore": 3}, experience=12)
    ada = game.character("Ada", mortal(7), game.player)
    cora = game.character("Cora", analyst, game.other)
    dev = game.character("Dev", occultist, third)
    eli = game.character("Eli", mortal(4, experience=4), third)
    for character, current in ((ada, 1), (cora, 2), (dev, 5)):
        st.edit(character, "mind.current", current)
    st.post("play:set_date", date="10 March 1926")
    st.act(cora, "sanity.derange", name="Dread of water", months=1, penalty=3)
    st.post("play:set_date", date="17 March 1926")
    st.act(eli, "sanity.derange", name="Tremors", months=2, penalty=2)
    downtime.open(3)
    return ada, cora, dev, eli, third


def test_the_downtime(game, downtime, party):
    ada, cora, dev, eli, third = party
    st, player = game.storyteller, game.player

    # Silent, Ada rests. Nine months of it are nine Gain dice, which leave her at 1 39% of the time.
    odds = st.reads("downtime:current", character=ada.pk)
    assert "no plan sent Rest" in odds
    assert re.search(r" 9 \d\.\d 39% ", odds)

    downtime.plan(player, ada, activity="therapy", carer=cora.pk)
    assert "these odds suppose 5 dice" in player.reads("downtime:current")
    assert "Cora's penalty of \N{MINUS SIGN}3 applies" in st.reads("downtime:current")
    st.post("downtime:penalty", downtime.row, plan=downtime.row.plans.get().pk, applies="true")

    downtime.plan(third, dev, activity="study", purchases=["Occult"])
    downtime.plan(third, eli, activity="therapy", purchases=["Willpower"])
    assert "Already at Base: therapy adds no dots" in third.reads("downtime:current")
    downtime.plan(third, eli, activity="rest", purchases=["Willpower"])
    assert "until the new Willpower lifts it" in third.reads("downtime:current")

    # Cora's seven dice less three; therapy; Ada's rest; Cora's; Dev's fourth dot; Eli's rest.
    downtime.resolve([9, 8, 3, 2], [1, 2], [9], [7], [5, 9, 9], [9])
    assert downtime.today == date(1926, 4, 17)
    assert [game.sheet(each).mind.current for each in (ada, cora, dev, eli)] == [3, 2, 6, 4]
    assert (game.sheet(eli).person.willpower, game.sheet(eli).person.experience) == (5, 0)
    assert game.sheet(eli).mind.base == 4
    assert "Cora's time Insane ends on 10 April 1926" in game.other.reads("downtime:current")

    # A scene between months, in which Dev's Occult goes down and up, for no dice.
    st.edit(dev, "person.abilities.Occult", 3)
    st.edit(dev, "person.abilities.Occult", 4)
    st.post("play:set_date", date="20 April 1926")

    # Cora has all seven dice now. Eli's player is late.
    whole_pool = [6, 2, 2, 2, 2, 2, 2]
    month = (whole_pool, [9], [9], [9])
    downtime.resolve(*month, *month, all="true", held_out=[eli.pk])
    assert downtime.today == date(1926, 6, 17)
    downtime.answer(st, eli, [9], [4], word="roll")
    assert downtime.today == date(1926, 6, 17)
    assert game.sheet(eli).mind.current == 5
    assert game.sheet(dev).person.experience == 6

    board = st.reads("downtime:board")
    assert "Insane: Tremors 17 March to 17 May 1926" in board
    assert "Derangement: Tremors since 17 March 1926" in board
    assert "Derangement: Dread of water since 10 March 1926" in board
    assert "Treated by Cora 17 March to 17 June 1926" in board

    own, everyone = (
        player.reads("downtime:report", downtime.row),
        st.reads("downtime:report", downtime.row),
    )
    assert "Sanity went from 1 to 3" in own
    assert "Eli" not in own
    assert "Eli's time Insane ends on 17 May 1926" in everyone
    assert "Dev raises Occult to 4 for 6 experience" in everyone
