from campaign.bestiary.search import search
from campaign.campaigns.models import Campaign
from tests.game import mortal, text_of

FAILS, SCORES_TWO, BLIND = [2] * 7, [9, 9, 2, 2, 2, 2], [2, 3]


def test_a_retry_resolves_once(game, ada):
    game.dice.load([8])
    for _ in range(2):
        reply = game.player.act(ada, "sanity.ordinary_roll", attribute="Strength", key="one")
        assert "Ada scores 1 success" in text_of(reply)
    assert ada.entries.filter(topic="roll").count() == 1


def test_a_retry_is_sent_where_the_first_request_was(game):
    first, second = (
        game.player.post("characters:create", name="Cora", key="one") for _ in range(2)
    )
    assert first["HX-Redirect"] == second["HX-Redirect"]
    assert game.campaign.characters.count() == 1


def test_a_change_needs_a_key(game, ada):
    response = game.player.client.post(
        game.player.url("play:edit", ada), {"field": "person.gear", "value": "x"}
    )
    assert response.status_code == 422


def test_nobody_answers_for_another_player(game, ada, deep_one):
    game.call(deep_one, ada)
    prompt = ada.prompts.get()
    game.other.refusal("play:answer", prompt, stage=prompt.stage)
    assert ada.prompts.get().state == "called"


def test_queued_rolls_resolve_in_order_and_one_at_the_cap_drops_out(game, ada):
    corpse = game.horror("Corpse", factor="0/2")
    game.call(corpse, ada)
    game.call(corpse, ada)
    second = ada.prompts.latest("pk")
    assert "1 more roll after this one" in game.player.reads("characters:log")
    assert "earlier roll" in game.player.refusal("play:answer", second, stage=second.stage)
    game.dice.load([1] * 7, [9, 9], BLIND)
    assert "Ada need not roll." in text_of(game.player.answer(ada))
    assert not ada.prompts.exists()


def test_an_award_with_no_dice_is_not_counted_as_a_roll_to_come(game, ada, deep_one):
    game.call(deep_one, ada)
    game.call(None, ada, action="storyteller.grant_willpower")
    assert ada.prompts.count() == 2
    assert "more roll" not in game.player.reads("play:table")
    game.call(deep_one, ada)
    assert "1 more roll after this one" in game.player.reads("play:table")


def test_rolling_for_all_takes_earlier_rolls_first(game, ada, ben):
    game.call(game.horror("First", factor="0/2"), ada)
    game.call(game.horror("Second", factor="0/3"), ada, ben)
    game.dice.load([9] * 7, [9] * 7, [9] * 3)
    game.storyteller.for_all(ben.prompts.get())
    rolls = game.campaign.entries.filter(topic="horror").order_by("pk")
    assert [each.horror["name"] for each in rolls] == ["First", "Second", "Second"]


def test_cancelling_changes_nothing(game, ada, ben, deep_one):
    game.call(deep_one, ada, ben)
    game.storyteller.for_all(ben.prompts.get(), word="cancel")
    assert not game.campaign.prompts.exists()
    assert not game.campaign.entries.filter(topic="horror").exists()


def test_real_dice_at_every_step(game, ada):
    game.call(game.horror(factor="1/6", revealed=True), ada, real_dice="true")
    prompt = ada.prompts.get()
    refusal = game.player.refusal("play:answer", prompt, stage=prompt.stage, faces="2 2")
    assert refusal == "This roll needs 7 dice; you gave 2."
    assert "Waiting for the Storyteller" in text_of(game.player.answer(ada, faces="2,2,2,2,2,2,2"))
    game.player.answer(ada)  # The loss is not theirs to roll.
    game.storyteller.answer(ada, faces="0 9 2 2 2 2")
    game.player.answer(ada, faces="2 3")
    assert game.sheet(ada).mind.current == 5
    assert game.player.reads("characters:log").count("typed") == 3


def test_under_a_veil_the_player_still_types_their_wits(game, ada, deep_one):
    game.call(deep_one, ada)
    game.dice.load(SCORES_TWO)
    game.player.answer(ada, faces="2222222")
    game.player.answer(ada, faces="32")
    assert game.sheet(ada).mind.current == 5


def test_under_a_veil_the_server_rolls_the_rest_for_one_who_has_lore(game, ada, deep_one):
    game.storyteller.edit(ada, "person.abilities.Mythos Lore", 1)
    game.call(deep_one, ada)
    game.dice.load(SCORES_TWO, [*BLIND, 2])
    game.player.answer(ada, faces="2222222")
    assert game.sheet(ada).mind.current == 5


def test_faces_typed_for_a_step_that_willpower_skips_answer_no_other(game, ada):
    game.call(game.horror(factor="1/6", revealed=True), ada)
    game.dice.load([9], BLIND)
    game.player.answer(ada, offer=1, faces="8 8", step="sanity.resist")
    assert game.last_entry(ada).trace[1]["faces"] == BLIND


def test_typed_dice_can_be_switched_off_for_players(game, ada, deep_one):
    Campaign.objects.update(typed_dice=False)
    game.call(deep_one, ada)
    assert "Real dice" not in game.player.reads("characters:sheet", ada)
    prompt = ada.prompts.get()
    assert "server rolls" in game.player.refusal(
        "play:answer", prompt, stage=prompt.stage, faces="9" * 7
    )


def test_a_half_finished_roll_is_asked_again_if_its_pool_changes(game, ada):
    game.call(game.horror(factor="1/6", revealed=True), ada, real_dice="true")
    game.player.answer(ada, faces="2" * 7)
    game.storyteller.edit(ada, "mind.current", 4)
    assert "Step 1, Sanity: 4 dice" in game.player.reads("characters:sheet", ada)


def doom(game, ben, deep_one):
    game.call(deep_one, ben)
    game.dice.load([2] * 3, [9] * 6)
    return text_of(game.other.answer(ben))


def test_the_end_waits_for_the_storyteller(game, ben, deep_one):
    seen = doom(game, ben, deep_one)
    assert "Waiting for the Storyteller" in seen
    assert "Insane" not in seen
    game.other.answer(ben)
    game.other.refusal("play:rule_on", ben.prompts.get(), stage="1.2", word="confirm")
    assert "This would end Ben" in game.storyteller.reads("characters:log")
    assert game.sheet(ben).mind.current == 3
    game.storyteller.rule_on(ben, "confirm")
    assert game.sheet(ben).mind.is_lost
    game.other.refusal("play:edit", ben, field="person.notes", value="Help")
    game.storyteller.post("characters:mark", ben, field="stays_with_player", value="true")
    game.other.edit(ben, "person.notes", "I am quite well")


def test_the_end_can_be_changed(game, ben, deep_one):
    doom(game, ben, deep_one)
    game.storyteller.rule_on(ben, "again", throw=1)
    game.dice.load(BLIND)
    game.storyteller.answer(ben, faces="9 9 2 2 2 2")
    assert game.sheet(ben).mind.current == 1


def test_the_end_can_be_spared(game, ben, deep_one):
    doom(game, ben, deep_one)
    assert "is told only that smaller loss" in game.storyteller.reads("play:table")
    game.dice.load([9, 9])
    game.storyteller.rule_on(ben, "spare")
    mind = game.sheet(ben).mind
    assert (mind.current, mind.lost_to, mind.tallies) == (1, None, {deep_one.key: 2})
    told = game.other.reads("characters:log")
    assert "Ben fails, and loses 2 Sanity. Ben understands, and is Insane" in told
    assert "Permanently Insane" not in told
    assert "Permanently Insane" in game.storyteller.reads("characters:log")


def test_only_a_mind_not_lost_to_the_mythos_comes_back(game, ada, ben, deep_one):
    game.set_options(recoverable=True)
    doom(game, ben, deep_one)
    game.storyteller.edit(ada, "mind.current", 0)
    for character in (ada, ben):
        game.storyteller.rule_on(character, "confirm")
        game.storyteller.send("play:act", character, action="sanity.bring_back")
    assert [game.sheet(each).mind.current for each in (ada, ben)] == [1, 0]


def test_an_exemption_is_shown_and_can_be_overruled(game, deep_one):
    bob = game.character("Bob", mortal(), game.player)
    game.storyteller.edit(bob, "mind.schedule", 1)
    form = game.storyteller.reads("play:call_form", entity=deep_one.pk)
    assert "No roll: it is of their own Schedule" in form
    game.call(deep_one, forced=bob.pk)
    assert bob.prompts.get().inputs["overruled"] == ["schedule"]


def test_an_improvised_horror_is_tallied_by_its_name(game, ada):
    game.dice.load([1] * 7, [9, 9], BLIND)
    game.call(
        None, ada, improvised="true", name="An autopsy", now="true", **{"rating.factor": "0 / 2"}
    )
    game.call(
        None, ada, improvised="true", name="an  AUTOPSY", keep="true", **{"rating.factor": "0/2"}
    )
    assert "Ada need not roll: it has taken all" in game.storyteller.reads("characters:log")
    assert game.campaign.entities.get().status == "listed"


def test_search_finds_every_word_and_puts_beginnings_first(game):
    for name, form in [("Servant of the Deep", ""), ("Deep One", "Élder"), ("Dhole", "")]:
        game.horror(name, form=form, factor="1/6")
    found = game.storyteller.reads("play:table", q="DEEP")
    assert found.index("Deep One") < found.index("Servant")
    assert "Servant" not in game.storyteller.reads("play:table", q="éld deep")
    for wildcard in ("%", "d___e", "\\"):
        assert "Dhole" not in game.storyteller.reads("play:table", q=wildcard)


def test_search_fills_its_places_with_beginnings_and_then_the_rest(game):
    starting = [f"Worm {letter}" for letter in "abc"]
    within = [f"Bookworm {letter}" for letter in "abcdefghij"]
    for name in (*within, *starting):
        game.horror(name, factor="1/6")
    game.horror("Worm archived", factor="1/6", status="archived")
    game.horror("Worm deleted", factor="1/6", status="deleted")
    assert [str(each) for each in search(game.campaign, "WORM")] == [*starting, *within[:5]]
