"""An attack is one entry with one undo, and a foe's numbers stay with the Storyteller."""

import re
from dataclasses import replace

import pytest

from campaign.campaigns.models import Campaign
from campaign.characters.foes import record_foe
from campaign.play.models import State
from sanity_rules import registry
from sanity_rules.fight import Foe
from sanity_rules.storyteller.foe import FoeAttack, Stats
from sanity_rules.storyteller.health import DamageKind, Wounds
from sanity_rules.storyteller.weapon import Weapon
from tests.fighters import FIGHTERS, attack_fields
from tests.game import Game, mortal, text_of

CLAWS = FoeAttack("Claws", 4, 3, DamageKind.LETHAL)
GHOUL = Stats(attacks=(CLAWS,), dodge=3, soak=2, soaks=DamageKind.LETHAL)
HIT, MISS = 8, 2


def place(game, stats, **terms):
    foe = Foe("k1", "Ghoul", stats, game.campaign.system.foes.harm(), alias="a shape", **terms)
    with game.locked() as seat:
        record_foe(seat, foe)
    return foe


def harm(game):
    return Campaign.objects.get(pk=game.campaign.pk).fight.foes["k1"].harm


def results(visitor):
    return visitor.get("play:table").text.count('<article class="entry')


def undo(game, topic):
    entries = game.campaign.entries.filter(topic=topic, character__isnull=False)
    game.storyteller.post("characters:undo", entries.latest("pk"))


def stab(visitor, attacker, **fields):
    return visitor.post("play:attack", attacker, **{"weapon_id": 1, "target": "foe:k1", **fields})


def claw(game, target, **fields):
    return game.storyteller.post("play:foe_attack", foe="k1", aim=f"0:{target.pk}", **fields)


@pytest.fixture
def ada(game):
    """She has 3 dice with her knife, which deals 3, and 2 to dodge."""
    traits = {"attributes": {"Dexterity": 2, "Strength": 2}, "abilities": {"Melee": 1}}
    sheet = mortal(weapons=(Weapon("Knife", 1, damage=1),), armour=1, **traits)
    return game.character("Ada", sheet, game.player)


@pytest.fixture
def ghoul(game):
    return place(game, GHOUL)


@pytest.mark.usefixtures("ghoul")
class TestOnAFoe:
    def test_it_is_one_entry_with_one_undo_and_one_redo(self, game, ada):
        before = results(game.storyteller)
        game.dice.load([HIT, HIT, HIT], [HIT, MISS, MISS], [HIT] * 4, [HIT, MISS])
        stab(game.player, ada, defence="dodge")
        assert (harm(game), results(game.storyteller)) == (Wounds(lethal=3), before + 1)
        assert "Lethal 3. Health left: 4 of 7." in game.storyteller.reads("play:table")
        undo(game, "fight")
        assert harm(game) == Wounds()
        undo(game, "undo")
        assert harm(game) == Wounds(lethal=3)

    def test_a_player_sees_their_own_dice_and_a_rough_condition(self, game, ada):
        game.dice.load([HIT, HIT, HIT], [HIT, MISS, MISS], [HIT] * 4, [HIT, MISS])
        words = text_of(stab(game.player, ada, defence="dodge"))
        assert "Ada attacks a shape: Knife. It hits. A shape is hurt. Attack, 3 dice" in words
        assert "Damage, 4 dice" in words
        assert not [each for each in ("Ghoul", "Soak,", "Defence,", "Lethal 3") if each in words]

    def test_a_player_cannot_change_its_pools(self, game, ada):
        game.dice.load([HIT, MISS, MISS], [HIT, HIT, MISS], [HIT, HIT])
        assert "no harm" in text_of(stab(game.player, ada, soak_bonus=-20))

    def test_real_dice_meet_the_foe_as_it_is_when_they_are_finished(self, game, ada, ghoul):
        stab(game.player, ada, faces="8 2 2")
        assert ada.prompts.get().state == State.ROLLING
        with game.locked() as seat:
            record_foe(seat, replace(ghoul, harm=Wounds(lethal=5)))
        game.dice.load([MISS, MISS])
        assert "A shape is down" in text_of(game.player.answer(ada, faces="9 9 2"))
        assert harm(game) == Wounds(lethal=7)

    def test_real_dice_for_a_foe_that_has_gone_can_be_cancelled(self, game, ada):
        stab(game.player, ada, faces="8 2 2")
        Campaign.objects.update(stored_fight={})
        assert "no longer on the table" in game.storyteller.reads("play:table")
        game.storyteller.rule_on(ada, "cancel")
        assert not ada.prompts.exists()

    def test_a_hidden_foe_is_no_target_for_a_player(self, game, ada):
        place(game, GHOUL, hidden=True)
        assert "attack-form" not in game.player.get("characters:sheet", ada).text
        assert "no longer on" in game.player.refusal("play:attack", ada, target="foe:k1")

    def test_nobody_attacks_with_anothers_character(self, game, ada):
        game.storyteller.post("campaigns:set_option", field="open_sheets", value="true")
        assert "Only a Storyteller" in game.other.refusal("play:attack", ada, target="foe:k1")

    def test_a_player_cannot_make_up_a_foe(self, game, ada):
        made_up = {"action": "storyteller.attack_on_foe"}
        assert "Only a Storyteller" in game.player.refusal("play:act", ada, **made_up)


@pytest.mark.usefixtures("ghoul")
class TestByAFoe:
    TWO_LEVELS = ([HIT, MISS, MISS, MISS], [HIT] * 3, [HIT])

    def test_wounds_wait_for_the_storyteller(self, game, ada):
        game.dice.load(*self.TWO_LEVELS)
        words = text_of(claw(game, ada))
        assert "Ghoul attacks Ada: Claws. Ada takes 2 levels of lethal" in words
        assert "brink" not in words
        assert game.sheet(ada).person.wounds == Wounds()
        assert "lethal damage" not in game.player.reads("play:table")
        game.storyteller.rule_on(ada, "confirm")
        words = game.other.reads("play:table")
        assert "A shape attacks Ada. Ada takes 2 levels of lethal damage. Soak, 1 die" in words
        assert not [each for each in ("Claws", "Attack,", "Damage,") if each in words]
        undo(game, "fight")
        assert game.sheet(ada).person.wounds == Wounds()

    def test_the_storyteller_changes_them_first(self, game, ada):
        game.dice.load(*self.TWO_LEVELS)
        claw(game, ada)
        game.storyteller.rule_on(ada, "wounds", **{"ruled.bashing": 1, "ruled.lethal": 0})
        assert (game.sheet(ada).person.wounds, ada.prompts.exists()) == (Wounds(bashing=1), False)
        assert "As rolled: Lethal 2" in game.storyteller.reads("play:table")
        assert "As rolled" not in game.player.reads("play:table")

    def test_a_miss_waits_for_nobody(self, game, ada):
        game.dice.load([MISS] * 4)
        assert "The attack misses" in text_of(claw(game, ada, defence="ask"))
        assert not ada.prompts.exists()

    def test_its_target_can_be_asked_and_dodge_with_real_dice(self, game, ada):
        game.dice.load([HIT, MISS, MISS, MISS])
        claw(game, ada, defence="ask")
        words = game.player.reads("characters:sheet", ada)
        assert "Defence for Ada A shape attacks Ada. No defence Dodge Block Parry Real" in words
        assert "warded off" in text_of(game.player.answer(ada, offer=1, faces="9 2"))

    def test_each_side_types_its_own_real_dice(self, game, ada):
        claw(game, ada, faces="8 2 2 2")
        game.storyteller.answer(ada, faces="8 8 8")
        game.player.answer(ada, faces="2")
        game.storyteller.rule_on(ada, "confirm")
        assert game.sheet(ada).person.wounds == Wounds(lethal=3)

    def test_others_fight_on_while_wounds_wait(self, game, ada, ben):
        game.dice.load(*self.TWO_LEVELS)
        claw(game, ada)
        game.dice.load([HIT], [HIT], [MISS, MISS])
        stab(game.other, ben, weapon_id=0)
        assert harm(game) == Wounds(bashing=1)

    def test_a_hidden_foe_is_only_someone(self, game, ada):
        place(game, GHOUL, hidden=True, mark="2")
        game.dice.load([MISS] * 4)
        claw(game, ada)
        assert "Someone attacks Ada." in game.player.reads("play:table")
        assert "Ghoul 2 attacks Ada" in game.storyteller.reads("play:table")

    def test_a_foe_that_is_down_does_not_attack(self, game, ada, ghoul):
        with game.locked() as seat:
            record_foe(seat, replace(ghoul, harm=Wounds(lethal=7)))
        assert "is down" in game.storyteller.refusal("play:foe_attack", foe="k1", aim=f"0:{ada.pk}")


class TestOnACharacter:
    def test_the_target_defends_and_one_undo_gives_back_what_it_cost(self, game, ada, ben):
        before = results(game.storyteller)
        game.dice.load([MISS] * 3)
        stab(game.player, ada, target=f"character:{ben.pk}", willpower="true", defence="block")
        game.dice.load([HIT, HIT, MISS])
        game.other.answer(ben, offer=0)
        game.storyteller.rule_on(ben, "confirm")
        assert "Ada attacks Ben: Knife. Ben takes 2 levels" in game.player.reads("play:table")
        assert results(game.storyteller) == before + 1

        def state():
            return game.sheet(ada).person.willpower_spent, game.sheet(ben).person.wounds.lethal

        assert state() == (1, 2)
        undo(game, "fight")
        assert state() == (0, 0)
        undo(game, "undo")
        assert state() == (1, 2)

    def test_a_non_player_character_is_wounded_at_once_and_in_secret(self, game, ada):
        priest = game.character("Priest", mortal(), is_npc=True)
        target = f"character:{priest.pk}"
        assert "not there" in game.player.refusal("play:attack", ada, target=target)
        game.dice.load([HIT, MISS, MISS], [HIT, MISS, MISS])
        stab(game.storyteller, ada, target=target)
        assert game.sheet(priest).person.wounds == Wounds(lethal=1)
        game.dice.load([MISS])
        stab(game.storyteller, priest, weapon_id=0, target=f"character:{ada.pk}")
        words = game.player.reads("characters:log")
        assert "Someone attacks Ada" in words
        assert "Priest" not in words

    def test_one_who_is_on_the_table_is_wounded_there_and_on_their_sheet(self, game, ada):
        priest = game.character("Priest", mortal(), is_npc=True)
        game.storyteller.post("fights:place", character=priest.pk)
        game.dice.load([HIT, MISS, MISS], [HIT, MISS, MISS])
        stab(game.storyteller, ada, target=f"character:{priest.pk}")

        def wounds():
            [foe] = Campaign.objects.get(pk=game.campaign.pk).fight.lineup
            return {foe.harm, game.sheet(priest).person.wounds}

        assert wounds() == {Wounds(lethal=1)}
        undo(game, "fight")
        assert wounds() == {Wounds()}


@pytest.mark.parametrize("key", registry.KEYS)
class TestEverySystem:
    @pytest.fixture
    def game(self, db, monkeypatch, key):
        game = Game(monkeypatch, key)
        game.dice.is_free = True
        place(game, FIGHTERS[key].stats)
        return game

    @pytest.fixture
    def ada(self, game, key):
        return game.character("Ada", FIGHTERS[key].sheet, game.player)

    def test_a_character_wounds_a_foe(self, game, ada, key):
        sheet, unhurt = game.sheet(ada), harm(game)
        words = text_of(game.player.post("play:attack", ada, target="foe:k1", **attack_fields(key)))
        assert "Ada attacks a shape" in words
        assert harm(game) != unhurt
        undo(game, "fight")
        assert (game.sheet(ada), harm(game)) == (sheet, unhurt)

    def test_a_foes_wounds_are_held_and_can_be_changed(self, game, ada):
        sheet = game.sheet(ada)
        assert "Change the wounds" in text_of(claw(game, ada))
        game.storyteller.rule_on(ada, "wounds")
        assert (game.sheet(ada), ada.prompts.exists()) == (sheet, False)
        claw(game, ada)
        game.storyteller.rule_on(ada, "confirm")
        assert game.sheet(ada) != sheet
        assert "Talons" not in game.player.reads("characters:log")

    def test_a_players_odds_are_the_same_against_any_foe(self, game, ada, key):
        def odds(visitor):
            asked = attack_fields(key) | {"target": "foe:k1", "defence": "dodge"}
            return visitor.reads("play:attack_odds", ada, **asked)

        told, known = odds(game.player), odds(game.storyteller)
        place(game, FIGHTERS[key].tough)
        assert odds(game.player) == told
        assert odds(game.storyteller) != known
        assert re.match(
            r"Talons Ada .*% to", game.storyteller.reads("play:foe_attack_odds", foe="k1")
        )

    def test_the_form_offers_foes_and_on_request_everyone(self, game, ada, key):
        game.character("Ben", FIGHTERS[key].sheet)
        assert "Target A shape unhurt Someone else" in game.player.reads("characters:sheet", ada)
        whole = game.player.reads("characters:sheet", ada, open="attack")
        assert "Target A shape unhurt Ben Nobody in particular" in whole
        game.player.post("play:attack", ada, target="nobody", **attack_fields(key))
        assert game.last_entry(ada).trace


@pytest.mark.parametrize("system", registry.KEYS)
def test_a_players_draft_cannot_attack(db, monkeypatch, system):
    game = Game(monkeypatch, system)
    sheet = FIGHTERS[system].sheet
    draft = game.character("Ada", sheet, game.player, approved=False)
    victim = game.character("Ben", sheet, game.other)
    place(game, game.campaign.system.foes.stats())
    game.dice.is_free = True
    for target in ("foe:k1", f"character:{victim.pk}"):
        reason = game.player.refusal("play:attack", draft, target=target, **attack_fields(system))
        assert reason == "Ada has not been approved."


def test_an_alias_has_a_capital_only_where_it_opens_a_sentence(game, ada, ghoul):
    game.dice.load([HIT] * 3, [HIT] * 5, [MISS] * 2)
    stab(game.player, ada)
    page = game.player.reads("characters:log")
    assert "Ada attacks a shape: Knife." in page
    assert "It hits. A shape is" in page


def test_the_incapacitated_are_offered_no_attack(game, ghoul):
    game.character("Ada", mortal(wounds=Wounds(lethal=7)), game.player)
    assert "Ada is in no state to attack." in game.player.reads("play:table")
