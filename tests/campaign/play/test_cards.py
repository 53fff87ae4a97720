"""Every card says what it is, every button acts on that card alone, and every end is told."""

import pytest

from campaign.characters.edits import Edit
from campaign.play.models import State
from campaign.presenters.actions import REQUESTS, TITLES
from sanity_rules import registry
from sanity_rules.storyteller.refusals import NotForSale
from tests.game import Game, mortal, text_of
from tests.sanity_rules.stress.cast import counted, hero
from tests.sanity_rules.virtue import cast as virtue
from tests.sanity_rules.warhawks.squad import soldier
from tests.sanity_rules.warp import cast as warp

GAIN, REFILL = "sanity.gain_roll", "storyteller.grant_willpower"


@pytest.fixture
def game_of(db, monkeypatch):
    return lambda system: Game(monkeypatch, system)


@pytest.mark.parametrize("key", registry.KEYS)
def test_every_action_has_a_title_and_every_request_a_sentence(key):
    system = registry.system(key)
    actions = [system.encounter, *system.actions, Edit]
    actions += [system.attacks.on_foe, system.attacks.on_character]
    assert [each.id for each in actions if each.id not in TITLES] == []
    assert [each.id for each in actions if each.needs_approval and each.id not in REQUESTS] == []


def test_cancel_all_cancels_one_card_of_a_storys_awards(game, ada):
    game.storyteller.edit(ada, "mind.current", 3)
    game.storyteller.edit(ada, "person.willpower_spent", 2)
    awards = {"awards": [GAIN, REFILL], "characters": ada.pk, f"{GAIN}:dice": 2}
    game.storyteller.post("play:end_story", story=1, **awards)
    assert "Regaining Willpower" in game.storyteller.reads("play:table")
    game.storyteller.for_all(ada.prompts.get(action=REFILL), word="cancel")
    assert ada.prompts.get().action == GAIN
    assert game.sheet(ada).person.willpower_spent == 2
    assert "cancels “Regaining Willpower” for Ada" in game.player.reads("characters:log")


def test_a_cancelled_roll_is_told_only_to_those_who_knew_of_it(game, ada, deep_one):
    game.call(deep_one, ada, audience="storyteller")
    game.storyteller.rule_on(ada, "cancel")
    assert "cancels" in game.storyteller.reads("characters:log")
    assert "cancels" not in game.player.reads("characters:log")
    game.call(deep_one, ada, audience="table")
    game.storyteller.rule_on(ada, "cancel")
    assert "cancels “Sanity Roll” for Ada" in game.player.reads("characters:log")
    assert "Deep One" not in game.player.reads("characters:log")
    assert "cancels" not in game.other.reads("characters:log")


def test_retirement_and_undo_say_which_rolls_they_drop(game, ada, ben, deep_one):
    game.call(deep_one, ada)
    game.storyteller.post("characters:retire", ada)
    assert "“Sanity Roll” is dropped, as Ada is out of play" in game.player.reads("characters:log")
    game.storyteller.edit(ben, "mind.current", 2)
    awards = {"awards": GAIN, "characters": ben.pk, f"{GAIN}:dice": 2}
    game.storyteller.post("play:end_story", story=1, **awards)
    game.storyteller.post("characters:undo", game.last_entry())
    assert "“Gain Roll” is dropped for Ben" in game.other.reads("characters:log")
    assert not game.campaign.prompts.exists()


def test_a_stale_button_does_not_answer_the_next_step(game, ada):
    game.call(game.horror(factor="1/6", revealed=True), ada, real_dice="true")
    prompt = ada.prompts.get()
    answer = {"stage": prompt.stage, "faces": "2" * 7}
    game.storyteller.post("play:answer", prompt, **answer)
    assert "already answered" in game.storyteller.refusal("play:answer", prompt, **answer)
    assert len(ada.prompts.get().throws) == 1


def test_use_these_dice_does_not_roll_the_servers(game, ada, deep_one):
    game.call(deep_one, ada)
    prompt = ada.prompts.get()
    assert "Type the" in game.player.refusal(
        "play:answer", prompt, stage=prompt.stage, dice="typed"
    )


def test_choosing_willpower_stops_for_the_storytellers_own_dice(game, ada):
    game.call(game.horror(factor="1/6", revealed=True), ada, real_dice="true")
    game.storyteller.answer(ada, offer=1)
    assert (ada.prompts.get().state, ada.prompts.get().throws) == (State.ROLLING, [])
    game.dice.load([2])
    game.storyteller.answer(ada)
    assert not ada.prompts.exists()


def test_the_groups_real_dice_are_asked_for_once(game_of):
    game = game_of("warp")
    ada, ben = (game.character(name, warp.sheet(started=False)) for name in ("Ada", "Ben"))
    game.call(game.horror(factor="", dice=2), ada, ben, real_dice="true")
    for _ in range(2):
        page = game.storyteller.get("play:table")
        assert page.text.count('name="faces"') == 1
        assert "The horror, once for everyone, 2 dice Use these dice" in text_of(page)
        game.storyteller.for_all(ada.prompts.get())
    game.dice.load([6] * 4, [6] * 4)
    game.storyteller.answer(ada, faces="1 2", step="warp.horror", dice="typed")
    assert not game.campaign.prompts.exists()
    assert game.storyteller.reads("characters:log").count("24 against 3") == 2


def test_one_who_cannot_roll_does_not_stop_the_rest(game, ada, ben):
    game.storyteller.edit(ada, "person.willpower_spent", 7)
    roll = {"attribute": "Strength", "willpower": "true"}
    game.call(None, ada, ben, action="sanity.ordinary_roll", **roll)
    game.dice.load([8])
    game.storyteller.for_all(ada.prompts.get())
    assert game.campaign.prompts.get().character == ada
    assert "Willpower" in game.storyteller.reads("play:table")


def test_one_who_is_down_is_exempt_from_a_roll_for_all(game_of):
    game = game_of("warhawks")
    ada, ben = game.character("Ada", soldier(), game.player), game.character("Ben", soldier())
    game.storyteller.edit(ada, "wounds", 9)
    game.call(None, ada, ben, action="warhawks.stat_roll", stat="body")
    assert "cannot act. Allow it" in game.storyteller.reads("play:table")
    game.dice.is_free = True
    game.storyteller.for_all(ada.prompts.get())
    assert not game.campaign.prompts.exists()
    assert ben.entries.filter(topic="roll").exists()
    told = "Ada is exempt from “A roll”. A character who is down from Wounds cannot act."
    assert told in game.player.reads("characters:log")


@pytest.mark.parametrize("word", ["confirm", "spare"])
def test_the_death_of_a_hero_in_a_breakdown_is_held(game_of, word):
    game = game_of("stress")
    ada = game.character("Ada", counted(hero(sp=0), failures=2), game.player)
    game.dice.load([4], [1])
    game.player.act(ada, "stress.breakdown_save")
    game.storyteller.rule_on(ada, "confirm")
    game.storyteller.post("characters:mark", ada, field="stays_with_player", value="true")
    game.dice.is_free = True
    game.storyteller.act(ada, "stress.take_damage", damage="400 fire")
    assert (ada.prompts.get().state, game.sheet(ada).body.is_over) == (State.HELD, False)
    game.storyteller.rule_on(ada, word)
    ada, is_dead = game.campaign.characters.get(), word == "confirm"
    assert (ada.sheet.body.is_over, ada.is_in_play) == (is_dead, not is_dead)
    assert ada.sheet.mind.is_over


def test_a_save_from_the_sheet_answers_the_turns_call(game_of):
    game = game_of("stress")
    ada = game.character("Ada", hero(sp=0), game.player)
    game.storyteller.post("play:next_turn")
    game.dice.load([12])
    game.player.act(ada, "stress.breakdown_save")
    assert (game.sheet(ada).mind.successes, ada.prompts.exists()) == (1, False)


def test_a_held_save_cannot_be_rolled_again_or_healed_away(game_of):
    game = game_of("stress")
    ada = game.character("Ada", counted(hero(sp=0), failures=2), game.player)
    game.dice.is_free = True
    game.dice.load([4], [1])
    game.player.act(ada, "stress.breakdown_save")
    for action in ({"action": "stress.breakdown_save"}, {"action": "stress.heal", "amount": 5}):
        refusal = game.player.refusal("play:act", ada, side="mind", **action)
        assert "waiting for the Storyteller" in refusal
    game.storyteller.rule_on(ada, "again", throw=0)
    game.storyteller.answer(ada, faces="15")
    assert (game.sheet(ada).mind.successes, game.sheet(ada).breakdown) == (1, None)


def test_a_player_is_told_of_the_failure_that_asks_for_a_collapse_roll(game_of):
    game = game_of("virtue")
    ada = game.character("Ada", virtue.sheet(4, wits=2, charisma=2), game.player)
    game.call(game.horror(factor="", difficulty=9, loss=6), ada)
    words = text_of(game.player.answer(ada, faces="2 2 3 4"))
    assert words.index("Ada fails") < words.index("Collapse: ")


class TestOverrulingARule:
    ROLL = {"action": "sanity.ordinary_roll", "attribute": "Strength"}

    @pytest.fixture(autouse=True)
    def forbid_rolls(self, game, monkeypatch):
        [roll] = (each for each in game.campaign.system.actions if each.id == self.ROLL["action"])
        monkeypatch.setattr(roll, "hindrance", lambda *_: NotForSale("Luck"), raising=False)

    def test_a_player_is_refused_with_the_reason(self, game, ada):
        refusal = game.player.refusal("play:act", ada, **self.ROLL)
        assert "Luck" in refusal
        assert refusal.endswith("The Storyteller can overrule this.")

    def test_the_storyteller_allows_it_with_the_dice_that_they_typed(self, game, ada):
        assert "Allow it" in text_of(game.storyteller.post("play:act", ada, faces="8", **self.ROLL))
        game.storyteller.rule_on(ada, "confirm")
        log = game.player.reads("characters:log")
        assert "allows what the rules would not. Strength Ada scores 1 success" in log

    def test_a_call_reaches_its_player_only_once_allowed(self, game, ada):
        game.call(None, ada, **self.ROLL)
        game.player.answer(ada)
        assert ada.prompts.get().state == State.HINDERED
        game.storyteller.rule_on(ada, "confirm")
        game.dice.load([8])
        assert "Ada scores 1 success" in text_of(game.player.answer(ada))


class TestRequests:
    @pytest.fixture
    def ada(self, game):
        sheet = mortal(attributes={"Strength": 2}, experience=40)
        return game.character("Ada", sheet, game.player)

    def ask(self, game, ada, trait="Strength"):
        return game.player.send("play:act", ada, action="sanity.spend_experience", trait=trait)

    def test_it_says_what_and_how_much_and_is_asked_once(self, game, ada):
        self.ask(game, ada)
        assert "already asked" in text_of(self.ask(game, ada))
        for visitor in (game.player, game.storyteller):
            assert "asks to raise Strength to 3, for 8 experience" in visitor.reads("play:table")

    def test_each_buys_its_own_dot_and_stops_no_play(self, game, ada):
        self.ask(game, ada)
        self.ask(game, ada, "Wits")
        assert game.player.get("play:table").text.count('class="prompt ') == 1
        game.storyteller.post("play:next_turn")
        for _ in range(2):
            game.storyteller.rule_on(ada, "confirm")
        person = game.sheet(ada).person
        assert (person.rating("Strength"), person.rating("Wits"), person.experience) == (3, 3, 24)

    def test_it_never_buys_another_dot(self, game, ada):
        self.ask(game, ada)
        game.storyteller.edit(ada, "person.attributes.Strength", 3)
        prompt = ada.prompts.get()
        assert "would buy something else" in game.storyteller.reads("play:table")
        game.storyteller.refusal("play:rule_on", prompt, stage=prompt.stage, word="confirm")
        game.player.post("play:withdraw", prompt, stage=prompt.stage)
        assert "8 experience. Ada withdraws the request" in game.player.reads("characters:log")

    def test_a_refusal_is_told(self, game, ada):
        self.ask(game, ada)
        game.storyteller.rule_on(ada, "cancel")
        told = "Strength to 3, for 8 experience. The Storyteller refuses Ada's request"
        assert told in game.player.reads("characters:sheet", ada)

    def test_no_die_falls_until_it_is_approved(self, game_of):
        game = game_of("stress")
        ada = game.character("Ada", hero(), game.player)
        game.player.act(ada, "stress.level_up", roll_hit_die="true")
        assert "asks to reach level 9. Withdraw" in game.player.reads("play:table")
        game.dice.load([7])
        game.storyteller.rule_on(ada, "confirm")
        assert game.sheet(ada).hero.most_hit_points == 67


def test_roll_for_all_is_offered_only_while_it_would_do_something(game, ada, ben):
    game.call(game.horror(factor="1/6", revealed=True), ada, ben, real_dice="true")
    game.storyteller.answer(ada, offer=1)
    game.call(game.horror("Ghoul", factor="1/4"), ada)  # It waits behind her first.
    assert game.storyteller.reads("play:table").count("Roll for all") == 1
    game.storyteller.answer(ben, offer=1)
    page = game.storyteller.reads("play:table")
    assert (page.count("Roll for all"), page.count("Cancel all")) == (0, 2)


def test_dice_that_an_edit_has_spoilt_are_asked_for_again_with_the_reason(game, ada):
    game.call(game.horror(factor="1/6", revealed=True), ada, real_dice="true")
    game.player.answer(ada, faces="2" * 7)
    assert "no longer fit" not in game.player.reads("play:table")
    game.storyteller.edit(ada, "mind.current", 5)
    for visitor in (game.player, game.storyteller):
        assert "no longer fit" in visitor.reads("play:table")
    game.player.answer(ada, faces="2" * 5)
    assert "no longer fit" not in game.player.reads("play:table")
