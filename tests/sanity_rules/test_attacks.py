from dataclasses import replace
from datetime import date
from functools import partial

import pytest

from sanity_rules import registry
from sanity_rules.action import Table
from sanity_rules.attacks import Miss, Missed, Role, Stance, Wound
from sanity_rules.chance import chance_that
from sanity_rules.fight import Foe
from sanity_rules.odds import odds
from sanity_rules.odds.attack import attack_odds
from sanity_rules.procedure import replay, without_dice
from sanity_rules.sanity.mind import Derangement, Episode, Mind, Shaken, Touches
from sanity_rules.storyteller import attacks as wod
from sanity_rules.storyteller.combat import Guard, Strike
from sanity_rules.storyteller.foe import FoeAttack, Stats
from sanity_rules.storyteller.health import DamageKind, Wounds
from sanity_rules.storyteller.weapon import AttackAbility, Weapon
from sanity_rules.stress.damage import Damage
from sanity_rules.stress.hero import Defence
from sanity_rules.targets import FoeStruck
from sanity_rules.warhawks.foe import Injuries
from sanity_rules.warp.traits import StripTrait
from tests.fighters import FIGHTERS, attack_fields
from tests.game import mortal

TODAY = date(1926, 3, 3)
BASHING, LETHAL, AGGRAVATED = DamageKind
SANITY = registry.system("sanity")
KNIFE = Weapon("Knife", 1, damage=1)
PISTOL = Weapon("Pistol", 2, AttackAbility.FIREARMS, 4, adds_strength=False)


def table(key="sanity", **options):
    return Table(registry.system(key).options(**options), TODAY)


def fighter(**person):
    attributes = {"Dexterity": 3, "Strength": 3, "Stamina": 2}
    abilities = {"Melee": 2, "Firearms": 1, "Athletics": 1}
    return mortal(attributes=attributes, abilities=abilities, weapons=(KNIFE, PISTOL), **person)


def pools(sheet, weapon_id):
    strike, _ = without_dice(SANITY.attacks.by_character(weapon_id).declare(sheet, table()))
    return strike.dice, strike.damage, strike.kind


def against_foe(key, *throws, stats=None, harm=None, defence="", **changes):
    system, fighters = registry.system(key), FIGHTERS[key]
    foe = Foe("k", "Foe", stats or fighters.stats, harm or system.foes.harm())
    attack = system.attacks.by_character(**attack_fields(key), **changes)
    action = system.attacks.on_foe(attack, foe, defence=defence)
    resolution = replay(action.run(fighters.sheet, table(key)), *throws)
    assert resolution.result
    return resolution


class TestWorldOfDarkness:
    def test_a_fist_is_always_there(self):
        assert pools(fighter(), 0) == (3, 3, BASHING)

    def test_wounds_take_dice_from_attacks_and_strength_but_not_from_a_guns_damage(self):
        wounded = fighter(wounds=Wounds(lethal=4))
        assert [pools(fighter(), n)[:2] for n in (1, 2)] == [(5, 4), (4, 4)]
        assert [pools(wounded, n)[:2] for n in (1, 2)] == [(3, 2), (2, 4)]

    def test_wounds_take_dice_from_a_dodge_and_never_from_soak(self):
        sheet = fighter(wounds=Wounds(lethal=4), armour=1)
        guard = SANITY.attacks.on_character.rules.sheets_guard(sheet, Stance("dodge"), table())
        assert (guard.defence, [guard.soak(kind) for kind in DamageKind]) == (2, [3, 1, 0])

    def test_a_foes_wounds_count_in_the_same_way(self):
        stats = Stats(attacks=(FoeAttack("Claws", 6, 5), FoeAttack("Gun", 6, 5, gun=True)))
        strikes = wod.FoesAttack().strikes(stats, Wounds(lethal=2), table().options)
        assert [(each.dice, each.damage) for each in strikes] == [(5, 4), (5, 5)]

    @pytest.mark.parametrize(("touches", "lost"), [(Touches.MENTAL, 0), (Touches.PHYSICAL, 2)])
    def test_being_shaken_takes_nothing_and_insanity_may(self, touches, lost):
        derangement = Derangement(TODAY, "Palsy", Episode(TODAY, 1, 2), touches)
        mind = Mind(5, 5, shaken=(Shaken(3, 2),), derangements={"1": derangement})
        sheet = fighter().with_mind(mind)
        guard = SANITY.attacks.on_character.rules.sheets_guard(sheet, Stance("dodge"), table())
        assert (pools(sheet, 1)[:2], guard.defence) == ((5 - lost, 4), 4 - lost)

    @pytest.mark.parametrize(("ones_cancel", "levels"), [(True, 0), (False, 2)])
    def test_the_option_for_ones_on_damage(self, ones_cancel, levels):
        options = table(ones_cancel_damage=ones_cancel).options
        exchange = wod.COMBAT.exchange(Strike("", 1, 6, 4, LETHAL), Role.OWN, Guard(), options)
        assert replay(exchange, [6], [8, 7, 1, 1]).result.total(LETHAL) == levels

    def test_an_attack_can_botch(self):
        exchange = wod.COMBAT.exchange(
            Strike("", 2, 6, 4, LETHAL), Role.OWN, Guard(), table().options
        )
        assert replay(exchange, [1, 3]).facts(Missed) == [Missed(Miss.BOTCHED)]

    def test_odds_by_hand(self):
        """One die hits half the time, one of damage half of that, and one of soak saves half."""
        strike, guard = Strike("", 1, 6, 1, BASHING), Guard(stamina=1)
        found = attack_odds(wod.COMBAT, strike, guard, table().options)
        assert (found.hit, found.wound, found.mean) == pytest.approx((0.5, 0.125, 0.125))


class TestStress:
    def test_a_total_equal_to_armor_class_hits_and_a_natural_1_never_does(self):
        stats = replace(FIGHTERS["stress"].stats, armor_class=35)
        assert against_foe("stress", [5], [2], stats=stats).facts(FoeStruck)
        assert against_foe("stress", [4], stats=stats).facts(Missed)
        assert against_foe("stress", [1]).facts(Missed)

    def test_a_critical_doubles_the_dice_and_resistance_halves_damage_and_stress(self):
        stats = replace(FIGHTERS["stress"].stats, defences={"slashing": Defence.RESISTANT})
        sneak = Damage.parse("1d6")
        result = against_foe("stress", [20], [5, 6], [1, 2], stats=stats, extra_damage=sneak)
        assert result.facts(FoeStruck)[0].wounds == (
            Wound("hit_points", 7),
            Wound("stress_points", 2),
        )

    def test_no_throw_records_the_armor_class(self):
        throw = against_foe("stress", [1]).throws[0]
        assert throw.roll.record(throw.faces).working.target is None


class TestWarhawks:
    def test_a_foe_that_fails_its_body_test_trades_its_damage_for_a_wound(self):
        result = against_foe("warhawks", [2] * 5, [4], [4, 4], harm=Injuries(damage=3))
        assert result.facts(FoeStruck)[0].wounds == (Wound("wounds", 1), Wound("damage", -3))
        assert result.result.guns["g01"].fired == 1

    def test_a_dodge_has_to_beat_the_attack(self):
        stats = replace(FIGHTERS["warhawks"].stats, reflexes=2)
        dodging = partial(against_foe, "warhawks", [2] * 5, stats=stats, defence="dodge")
        assert dodging([5, 6]).facts(Missed) == [Missed(Miss.DEFENDED)]
        assert dodging([5, 5], [1], [6, 6]).facts(FoeStruck)


class TestWarp:
    def test_damage_is_the_lead_times_the_factor_and_a_draw_does_none(self):
        [struck] = against_foe("warp", [2] * 6, [5]).facts(FoeStruck)
        assert struck.wounds == (Wound("hit_points", 14),)
        assert against_foe("warp", [1] * 6, [6]).facts(Missed)

    def test_a_removed_trait_is_no_longer_fought_with(self):
        sheet = registry.system("warp").sheet()
        sheet = replace(sheet, person=replace(sheet.person, fights_with="2"))
        assert without_dice(StripTrait("2").run(sheet, table("warp"))).person.fights_with == ""


@pytest.mark.parametrize("key", ["sanity", "stress", "warhawks", "warp"])
def test_the_odds_by_stages_are_those_of_the_whole_rule(key):
    system, fighters, options = registry.system(key), FIGHTERS[key], table(key).options
    rules = system.attacks.on_foe.rules
    attack = system.attacks.by_character(**attack_fields(key))
    strike, _ = without_dice(attack.declare(fighters.sheet, table(key)))
    guard = rules.foes_guard(fighters.tough, system.foes.harm(), Stance("dodge"), options)
    whole = odds(partial(rules.exchange, strike, Role.OWN, guard, options))
    staged = attack_odds(rules, strike, guard, options)
    assert 0 < staged.hit == pytest.approx(chance_that(lambda blow: blow is not None, whole))
    if staged.wound is not None:
        wounds = chance_that(lambda blow: blow and not blow.is_harmless, whole)
        assert staged.wound == pytest.approx(wounds)
