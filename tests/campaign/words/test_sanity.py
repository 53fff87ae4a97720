"""The wordings of Sanity, and of its base game, that depend on their values."""

from datetime import date

import pytest

from campaign.presenters.registry import PRESENTERS
from campaign.presenters.results import Subject, sentence
from campaign.words.refusals import explain
from campaign.words.translation import plain
from sanity_rules.sanity.downtime import Activity, AtLimit, Limit, Plan
from sanity_rules.sanity.gain import Gained, Occasion
from sanity_rules.sanity.mind import State
from sanity_rules.sanity.refusals import AboveCeiling, BadFirstNumber
from sanity_rules.sanity.roll import Faced
from sanity_rules.sanity.rulings import Deranged
from sanity_rules.storyteller.actions import Pooled
from sanity_rules.storyteller.healing import Healed
from sanity_rules.storyteller.person import Wounds
from sanity_rules.storyteller.refusals import TooExpensive, TooManyWounds

PRESENTER = PRESENTERS["sanity"]
ADA = Subject("Ada", reader=None, field=PRESENTER.field, roll=None)
JUNE = date(1926, 6, 3)


def faced(dots, current, *, passed=False, willpower=False, capped=False, **step_3):
    return Faced(passed, willpower, dots, current, capped, **step_3)


@pytest.mark.parametrize(
    ("fact", "words"),
    [
        (faced(0, 5), "Ada fails, but loses nothing."),
        (
            faced(0, 5, passed=True, willpower=True),
            "Ada spends Willpower, passes and loses nothing.",
        ),
        (
            faced(1, 4, passed=True, capped=True, understood=True),
            "Ada passes, yet loses 1 Sanity. Ada understands it all, but bears it. Sanity 4. "
            "The story cap cut the loss short.",
        ),
        (
            faced(None, None, understood=False),
            "Ada fails, and is worn down. Ada is spared understanding.",
        ),
        (
            faced(5, 0, state=State.PERMANENTLY_INSANE),
            "Ada fails, loses the last of their Sanity and is Permanently Insane.",
        ),
        (Gained(Occasion.REST, None, None), "From rest, Ada has a chance to heal."),
        (
            Gained(Occasion.VICTORY, 0, 5, 1, JUNE),
            "For the victory, Ada gains no Sanity. "
            "Being Insane is cut by 1 month, to 3 June 1926. Sanity 5.",
        ),
        (Deranged("", 0, None), "Ada gains a Derangement."),
        (
            Deranged("Fugue", 1, JUNE),
            "Ada gains a Derangement, Fugue, and is Insane: \N{MINUS SIGN}1 die until 3 June 1926.",
        ),
        (
            AtLimit(Activity.THERAPY, Limit.BASE, cuts_months=True),
            "Already at Base: therapy adds no dots. "
            "But each success takes a month off being Insane.",
        ),
        (
            Pooled(("Wits", "Sailing"), 1, {"shaken": 2}, specialty=True, willpower=False),
            "Wits + Sailing, +1 extra, \N{MINUS SIGN}2 Shaken, specialty",
        ),
        (Pooled((), 3, None, specialty=False, willpower=True), "Dice, +3 extra, Willpower"),
        (
            Healed(Wounds(bashing=2, lethal=1), left=1),
            "Ada heals 2 bashing and 1 lethal damage, with 1 level still to mend.",
        ),
    ],
)
def test_a_result_says_as_much_as_its_reader_may_know(fact, words):
    assert plain(sentence(fact, ADA)) == words


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (AboveCeiling(7), "Sanity cannot rise past the ceiling, which is 7."),
        (
            BadFirstNumber("7/3"),
            "In the Factor 7/3, the first number must be from 0 to the second.",
        ),
        (TooManyWounds(7), "There are only 7 health levels. Clear a wound first."),
        (TooExpensive("Wits", 8, 3), "A dot of Wits costs 8 experience, with 3 to spend."),
    ],
)
def test_a_refusal_gives_its_values(error, words):
    assert explain(error) == words


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("mind.derangements.1.episode.months", "episode's length in months"),
        ("mind.tallies.12", "story tally for one horror"),
        ("person.specialties.Wits", "specialty in Wits"),
        ("person.wounds.lethal", "lethal damage"),
        ("person.backgrounds.base", "base"),
    ],
)
def test_the_log_names_a_field(path, words):
    assert PRESENTER.field(path.split(".")) == words


@pytest.mark.parametrize(
    ("plan", "carer", "words"),
    [
        (Plan(subject="Left over", purchases=("Wits", "Law")), "", "Rest; buy Wits, Law"),
        (Plan(Activity.STUDY, subject="Tides"), "", "Study: Tides"),
        (Plan(Activity.THERAPY), "Cora", "Psychoanalysis with Cora"),
        (Plan(Activity.THERAPY), "", "Psychoanalysis with an outside analyst (5 dice)"),
    ],
)
def test_a_plan_in_a_line(plan, carer, words):
    assert PRESENTER.plan(plan, carer) == words
