import re

import pytest

from campaign.bestiary import deletion
from campaign.downtime.models import CharacterMonth
from campaign.upgrades.finished_rolls import hold_finished_rolls
from tests.campaign.exchange.samples import exported, moved
from tests.game import mortal


@pytest.fixture
def codex(game):
    return game.horror(
        "The Pale Codex", kind="tome", alias="a damp ledger", factor="1/6", lore=1, mythos=True
    )


@pytest.fixture
def reading(game, downtime, ada, codex):
    """Ada plans to read the Codex in the second of three months."""
    downtime.open()
    offer = downtime.offer(codex)
    downtime.plan(game.player, ada, month=2, activity="study", tome=offer)
    return offer


def test_a_tome_is_read_once_in_its_month_by_the_sanity_rolls_own_steps(
    game, downtime, ada, codex, reading
):
    assert "Month 2 Study Reads a damp ledger." in game.player.reads("downtime:current")
    downtime.resolve()
    downtime.resolve([2] * 6, [9, 2, 2, 2, 2, 2], [2] * 3)
    downtime.resolve()
    sheet = game.sheet(ada)
    assert (sheet.person.rating("Mythos Lore"), sheet.mind.current) == (1, 5)
    assert sheet.mind.tomes_read == (codex.key,)
    assert "The Pale Codex · 1/6" in game.storyteller.reads("downtime:report", downtime.row)
    seen = game.player.reads("downtime:current") + game.player.reads("characters:log")
    assert "a damp ledger" in seen
    assert not re.search("Codex|1/6|difficulty 6", seen)
    downtime.undo(3)
    downtime.undo(2)
    assert game.sheet(ada).mind.tomes_read == ()


def test_veiled_tomes_that_share_an_alias_can_be_told_apart(game, downtime, ada, reading):
    twin = game.horror("The Red Codex", kind="tome", alias="a damp ledger", factor="0/3")
    downtime.plan(game.player, ada, month=3, activity="study", tome=downtime.offer(twin))
    seen = game.player.reads("downtime:current")
    assert "Month 2 Study Reads a damp ledger (1)." in seen
    assert "Month 3 Study Reads a damp ledger (2)." in seen
    assert "Players see “a damp ledger (2)”" in game.storyteller.reads("downtime:current")


def test_nothing_on_a_players_page_depends_on_a_veiled_tome(game, ada, codex, reading):
    def seen():
        page = game.player.get("downtime:current").content.decode()
        return re.sub(r'data-(csrf|key|cue)="\w+"', "", page)

    before, true_odds = seen(), game.storyteller.reads("downtime:current", character=ada.pk)
    codex.name, codex.factor, codex.lore, codex.flat_loss = "Worse", "", 5, 3
    codex.save()
    assert seen() == before
    assert "These odds leave out the tome" in before
    assert "leave out" not in true_odds
    assert "3 2.0 0%" in game.storyteller.reads("downtime:current", character=ada.pk)


def test_a_revealed_tome_is_in_the_players_odds(game, codex, reading):
    codex.revealed, codex.factor, codex.flat_loss = True, "", 1
    codex.save()
    page = game.player.reads("downtime:current")
    assert "Reads The Pale Codex. flat loss 1" in page
    assert "1 7.0 100% 100% 100% 2 6.0 0%" in page


def test_willpower_passes_the_roll_and_a_reader_without_any_just_rolls(
    game, downtime, ada, reading
):
    downtime.plan(game.player, ada, month=1, activity="study", tome=reading, willpower="true")
    downtime.resolve([2])
    assert game.sheet(ada).person.temporary_willpower == 6
    assert "has read this tome before" in game.storyteller.reads("downtime:current")
    downtime.undo(1)
    game.storyteller.edit(ada, "person.willpower_spent", 7)
    downtime.resolve([9] * 6, [2])
    assert game.sheet(ada).mind.current == 6


@pytest.mark.parametrize("way", ["withdrawn", "deleted"])
def test_a_tome_that_leaves_the_offer_leaves_the_plan(game, downtime, ada, codex, reading, way):
    if way == "withdrawn":
        game.storyteller.post("downtime:offer_tome", downtime.row, withdraw=reading)
    else:
        deletion.delete(game.campaign.entities.all())
    assert "ledger" not in game.player.reads("downtime:current")
    asked = {"month": 1, "activity": "study", "tome": reading}
    assert "no longer on offer" in game.player.refusal("downtime:plan", downtime.row, ada, **asked)
    downtime.resolve(all="true")
    assert game.sheet(ada).mind.tomes_read == ()


def test_only_a_tome_can_be_offered_and_only_once(game, downtime, codex, deep_one):
    downtime.open()
    refusal = game.storyteller.refusal("downtime:offer_tome", downtime.row, entity=deep_one.pk)
    assert "Pick a tome" in refusal
    assert downtime.offer(codex) == downtime.offer(codex)


@pytest.fixture
def doomed(game, downtime, codex):
    """Eli's reading in the first of two months would end him, and is held."""
    eli = game.character("Eli", mortal(3), game.player)
    downtime.open(2)
    downtime.plan(game.player, eli, activity="study", tome=downtime.offer(codex))
    downtime.resolve([2, 2], [9] * 6, all="true")
    return eli


def test_a_held_month_is_what_was_rolled_and_stops_the_date(game, downtime, codex, doomed):
    st = game.storyteller
    assert downtime.schedule.coming == [2]
    for refusal in (
        st.refusal("play:edit", doomed, field="person.willpower", value=9),
        st.refusal("downtime:resolve", downtime.row, month=2),
        st.refusal("characters:undo", downtime.schedule.months[1].entry_id),
        st.refusal("characters:retire", doomed),
    ):
        assert "waiting for your word" in refusal
    assert "Permanently Insane" not in game.player.reads("downtime:current")
    codex.factor = "0/1"
    codex.save()
    downtime.answer(st, doomed, word="confirm")
    assert game.sheet(doomed).mind.is_lost
    assert "1/6" in st.reads("downtime:report", downtime.row)


def test_any_throw_of_a_held_month_can_be_changed(game, downtime, doomed):
    st, stage = game.storyteller, downtime.stage(doomed)
    downtime.answer(st, doomed, word="again", throw=0)
    downtime.answer(st, doomed, word="confirm", stage=stage)
    downtime.answer(st, doomed, faces="9 9")
    downtime.answer(st, doomed, faces="1")
    assert (game.sheet(doomed).mind.current, downtime.schedule.due(doomed)) == (2, [])


def test_a_held_month_that_is_discarded_can_be_planned_again(game, downtime, doomed):
    downtime.answer(game.storyteller, doomed, word="cancel")
    downtime.plan(game.player, doomed, activity="work")
    downtime.answer(game.storyteller, doomed, word="roll")
    assert (game.sheet(doomed).mind.current, downtime.schedule.due(doomed)) == (3, [])


def test_a_held_month_and_its_tome_move_with_the_campaign(game, doomed):
    arrived = moved(game.outsider, exported(game.storyteller))
    row = CharacterMonth.objects.get(character__campaign=arrived.campaign)
    asked = {"word": "confirm", "stage": row.stage}
    arrived.post("downtime:answer", row.month.downtime, row.character, **asked)
    assert game.sheet(row.character).mind.is_lost
    assert "The Pale Codex" in arrived.reads("downtime:report", row.month.downtime)


def test_a_month_that_was_stored_as_only_its_dice_is_held_again(game, downtime, doomed):
    game.campaign.characters.update(held_result=None)
    CharacterMonth.objects.update(held=False)
    hold_finished_rolls(game.campaign)
    downtime.answer(game.storyteller, doomed, word="confirm")
    assert game.sheet(doomed).mind.is_lost


def test_a_reader_left_at_the_brink_goes_on_to_understand_or_not(game, downtime, doomed):
    downtime.answer(game.storyteller, doomed, [2] * 3, word="spare")
    assert game.sheet(doomed).mind.current == 1
    assert "Permanently Insane" not in game.player.reads("characters:log")
    assert "Permanently Insane" in game.storyteller.reads("characters:log")


@pytest.mark.parametrize("taught", [0, 2])
def test_a_dot_of_lore_costs_what_the_plan_showed(game, downtime, ada, codex, taught):
    codex.lore, codex.factor = taught, "0/1"
    codex.save()
    game.storyteller.edit(ada, "person.experience", 3)
    downtime.open()
    plan = {"activity": "study", "tome": downtime.offer(codex), "purchases": ["Mythos Lore"]}
    downtime.plan(game.player, ada, **plan)
    page = game.player.reads("downtime:current")
    assert "Mythos Lore 1, for 3" in page
    assert "rises if a tome teaches Lore in an earlier month" in page
    game.dice.is_free = True
    downtime.resolve()
    person = game.sheet(ada).person
    assert (person.rating("Mythos Lore"), person.experience) == (1 + taught, 0)
