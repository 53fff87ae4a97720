"""Labels for stored keys, and the words that no page of the example shows."""

import pytest

from campaign.presenters.registry import PRESENTERS
from campaign.presenters.results import Subject, sentence
from campaign.presenters.stress import labels, traits
from campaign.words.refusals import explain
from campaign.words.translation import plain
from sanity_rules.secrecy import Secret, disclose
from sanity_rules.stress import damage, hero, refusals
from sanity_rules.stress.checks import Dealt, modifiers
from sanity_rules.stress.harm import Reckoned, Struck
from sanity_rules.stress.outcome import Outcome
from sanity_rules.stress.rating import Rating
from sanity_rules.stress.side import Side
from sanity_rules.stress.view import State

PRESENTER = PRESENTERS["stress"]


def said(fact):
    return plain(sentence(fact, Subject("Ada", reader=None, field=PRESENTER.field, roll=None)))


@pytest.mark.parametrize(
    ("table", "keys"),
    [
        (traits.ABILITIES, hero.ABILITIES),
        (traits.SHORT_ABILITIES, hero.ABILITIES),
        (traits.SKILLS, hero.SKILLS),
        (traits.DAMAGE_TYPES, damage.TYPES),
        (traits.DAMAGE_HEADINGS, damage.TYPES),
        (labels.DEFENCES, hero.Defence),
        (labels.STAMPS, State),
        (labels.ODDS.outcomes, Outcome),
    ],
)
def test_every_key_has_a_label_in_the_order_of_the_rules(table, keys):
    assert list(table) == list(keys)


def test_in_english_a_rolls_label_is_its_stored_key():
    keys = list(modifiers(hero.Hero()))
    assert [traits.roll_label(key) for key in keys] == keys


def test_a_rating_reads_as_a_stat_block_writes_it():
    rating = Rating(damage.Damage.parse("2d6+1 psychic, 1d4 stress, 3"), "wis", 13)
    words = "2d6+1 psychic plus 1d4 stress plus 3, DC 13 Wis for half"
    assert PRESENTER.brief_rating(rating) == words


def test_the_points_left_are_told_only_to_those_who_may_read_the_sheet():
    struck = Struck(5, 4, False, absorbed=1, hit_points_left=125, stress_points_left=21)
    public = "Ada takes 5 damage and 4 stress. Temporary hit points take 1."
    assert said(struck) == f"{public} 21 SP and 125 HP left."
    assert said(disclose(struck, Secret.SHEET | Secret.MIND)) == public


@pytest.mark.parametrize(
    ("by_type", "words"),
    [
        ({"": 7}, "7 damage"),
        ({"fire": 7}, "7 fire damage"),
        ({"": 5, "fire": 2}, "7 damage (5 untyped, 2 fire)"),
    ],
)
def test_damage_dealt_names_its_types(by_type, words):
    assert said(Dealt("", False, 7, 2, by_type)) == f"Ada deals {words} and 2 stress."


def test_stored_damage_that_cannot_be_read_is_shown_as_it_is():
    fact = Reckoned("a lot", 0, True, True, hero.Defence.BOTH, 0, 0)
    working = "a lot, critical, rolled 0, halved by the save, resistant and vulnerable"
    assert said(fact) == f"{working}: 0 damage, 0 stress"


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("mind.points", "count of Stress Points"),
        ("body.hours", "wait in hours"),
        ("hero.abilities.Wisdom", "Wisdom"),
        ("hero.saves.Wisdom", "proficiency in Wisdom saves"),
        ("hero.skills.Stealth", "proficiency in Stealth"),
        ("hero.defences.fire", "defence against fire damage"),
        ("hero.stress_rolls.3", "stress die for level 3"),
        ("breakdown.entry.name", "Breakdown"),
    ],
)
def test_the_log_names_a_field_that_was_set_by_hand(path, words):
    assert PRESENTER.field(path.split(".")) == words


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (refusals.OverMaximum(Side.MIND, 25), "The character can have 25 Stress Points at most."),
        (refusals.OverMaximum(Side.BODY, 1), "The character can have 1 hit point at most."),
        (refusals.NothingToRestore(Side.BODY), "The character is not dead."),
        (refusals.NothingToRestore(Side.MIND), "The character is not in a Breakdown."),
        (
            refusals.NoSuchDamageType("holy", types=("acid", "cold")),
            "“holy” is not a type of damage. The types are acid, cold.",
        ),
    ],
)
def test_a_refusal_says_why(error, words):
    assert explain(error) == words
