"""A story's odds, which carry wounds and stress, against a walk of whole sheets."""

from functools import partial
from random import Random

import pytest
from icepool import d

from sanity_rules.dice import merged
from sanity_rules.odds.encounter import plainest, results_of
from sanity_rules.odds.refusals import TooManyStates
from sanity_rules.odds.story import story_odds
from sanity_rules.odds.systems import stress_story
from sanity_rules.stress.attack import Attack
from sanity_rules.stress.damage import Amount
from sanity_rules.stress.hero import Defence
from sanity_rules.stress.options import Psychic
from sanity_rules.stress.rest import Heal, LongRest, ShortRest
from sanity_rules.stress.side import Side
from sanity_rules.stress.system import SYSTEM
from tests.sanity_rules.stress.cast import attack, counted, hero, table

small = partial(hero, level=2, most_hit_points=7, hit_die=6)
SHEETS = [
    small(),
    small(hp=4, sp=3, temporary=3, Charisma=6, defences={"cold": Defence.IMMUNE}),
    counted(small(hp=0, sp=2, temporary=2), "body", hours=1),
    counted(small(sp=0), failures=1, successes=2),
    counted(small(sp=0), hours=2, dice_spent=1),
]
ATTACKS = [
    attack("1d4-1 fire", "Dexterity", 11),
    attack("1d3 psychic plus 1d2 cold", "Wisdom", 12),
    attack("1d3 stress", "Charisma", 9),
    attack("1d2 cold", critical=True),
    attack("1d2+7"),
]
AWARDS = [
    *(ShortRest(), ShortRest(), LongRest()),
    *(Heal(Amount.parse("1d4-2")), Heal(Amount.parse("1d2"), Side.MIND)),
]


def walked(sheet, steps, at):
    def ends(before, worst, action):
        for after, paths in results_of(SYSTEM, plainest(action, before, at), before, at):
            rank = SYSTEM.outcomes.index(SYSTEM.outcome(before, after))
            reached = max(worst, rank) if isinstance(action, Attack) else worst
            yield (after, reached), sum(path.chance for path in paths)

    states, risks = {(sheet, 0): 1.0}, [0]
    for action in steps:
        states = merged(
            (end, chance * share)
            for state, chance in states.items()
            for end, share in ends(*state, action)
        )
        risks.append(sum(chance for (after, _), chance in states.items() if after.is_lost))
    return merged(((worst, end.mind.points), p) for (end, worst), p in states.items()), risks


@pytest.mark.parametrize("seed", range(15))
def test_a_story_is_that_of_walking_whole_sheets(seed):
    dice, sheet = Random(seed), SHEETS[seed % len(SHEETS)]
    at = table(psychic=list(Psychic)[seed % len(Psychic)])
    steps = [dice.choice(AWARDS if n % 3 == 1 else ATTACKS) for n in range(7)]
    found, (chances, risks) = story_odds(SYSTEM, sheet, steps, at), walked(sheet, steps, at)
    assert found.end.chances == pytest.approx(chances, abs=1e-12)
    assert found.risks == pytest.approx(risks, abs=1e-12)


@pytest.mark.parametrize("batch", [10, stress_story.BATCH])
def test_dice_spent_in_one_short_rest_are_missed_in_the_next(monkeypatch, batch):
    monkeypatch.setattr(stress_story, "BATCH", batch)
    steps = [ATTACKS[0], ATTACKS[1], ShortRest()] * 2 + [ATTACKS[0]]
    chances, risks = walked(small(), steps, table())
    found = story_odds(SYSTEM, small(), steps, table())
    assert (found.end.chances, found.risks) == (pytest.approx(chances), pytest.approx(risks))


def test_wounds_carry_over_until_they_are_healed():
    blow, sheet = attack("4d10 fire"), hero(most_hit_points=45)

    def falls(*steps):
        return story_odds(SYSTEM, sheet, steps, table()).end.at_least("unconscious")

    assert falls(blow, None, blow) == pytest.approx(float((8 @ d(10)).probability(">=", 45)))
    assert falls(blow, Heal(Amount.parse("40")), blow) == 0


def test_the_lost_stay_as_they_are():
    dead = counted(hero(hp=0, sp=5), "body", failures=3)
    found = story_odds(SYSTEM, dead, [ATTACKS[2], LongRest()], table())
    assert (found.risks, found.end.values) == ((1, 1, 1), {5: 1})


@pytest.mark.parametrize("level", [1, 20])
def test_twelve_horrors_can_be_followed_at_any_level(level):
    horror = attack(f"{level // 10 + 1}d6 fire", "Dexterity", 13)
    sheet = hero(level=level, most_hit_points=9 * level)
    steps = [*[horror] * 4, ShortRest(), *[horror] * 4, ShortRest(), *[horror] * 4]
    assert sum(story_odds(SYSTEM, sheet, steps, table()).end.chances.values()) == pytest.approx(1)


def test_a_story_with_too_many_states_is_refused(monkeypatch):
    monkeypatch.setattr(stress_story, "MAX_STATES", 20)
    with pytest.raises(TooManyStates):
        story_odds(SYSTEM, hero(), [attack("1d8", "Wisdom", 11)] * 5, table())
