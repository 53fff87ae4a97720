from dataclasses import astuple, replace
from functools import partial
from itertools import product

import pytest

from sanity_rules.action import Horror, Kind
from sanity_rules.dice import merged
from sanity_rules.odds.advice import Wish, closest, rating_odds
from sanity_rules.odds.encounter import anyone, encounter_odds
from sanity_rules.odds.refusals import TooManyStates, TooManySteps
from sanity_rules.odds.story import MAX_STEPS, anyone_lost, story_odds
from sanity_rules.odds.systems.sanity import SHORTCUTS
from sanity_rules.odds.walk import branches
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.rating import Rating
from sanity_rules.sanity.roll import SanityRoll
from sanity_rules.sanity.system import SYSTEM
from tests.sanity_rules.sanity import icepool_model as model
from tests.sanity_rules.sanity import minds
from tests.sanity_rules.sanity.icepool_model import Gain, Meet, Mortal
from tests.sanity_rules.sanity.problems import (
    SIX_MORTALS,
    TABLE,
    TWELVE_HORRORS,
    action_of,
    sheet_of,
)

GHOUL, BAT, DAGON = Meet("ghoul", 1, 6), Meet("bat", 0, 2), Meet("dagon", 0, 10, 2, mythos=True)


def exactly(chances):
    return pytest.approx(chances, abs=1e-9, rel=0)


def told(mortal, steps, table=TABLE, **mind):
    return story_odds(SYSTEM, sheet_of(mortal, **mind), [action_of(step) for step in steps], table)


def facing(mortal, step, **choices):
    return encounter_odds(SYSTEM, action_of(step, **choices), sheet_of(mortal), TABLE)


@pytest.mark.parametrize("current", range(1, 11))
def test_one_roll_agrees_with_icepool(current):
    factors = [(0, 1, 0), (0, 2, 0), (1, 6, 0), (4, 4, 0), (2, 8, 1), (0, 10, 2), (0, 2, 3)]
    for factor, base, wits, spends in product(factors, (5, 6), (1, 4), (False, True)):
        roll = model.sanity_roll(current, base, wits, *factor, factor[1], spends)
        expected = {(state, current - dots): p for (dots, state), p in model.chances(roll).items()}
        found = facing(Mortal(current, base, wits), Meet("it", *factor), willpower=spends)
        assert found.distribution.chances == exactly(expected)
        assert found.change == exactly(-float(roll.marginals[0].mean()))


@pytest.mark.parametrize("spends", [False, True])
@pytest.mark.parametrize("x", [0, 2])
def test_a_spell_agrees_with_icepool(x, spends):
    mortal, spell = Mortal(5, 5, lore=2), minds.horror(f"{x}/3", kind=Kind.SPELL)
    roll = model.chances(model.spell(mortal, x, 3, spends))
    found = encounter_odds(SYSTEM, SanityRoll(spell, willpower=spends), sheet_of(mortal), TABLE)
    assert found.distribution.chances == exactly({(s, 5 - d): p for (d, s), p in roll.items()})
    assert found.change < 0


@pytest.mark.parametrize("mortal", [Mortal(2, 4), Mortal(9, 9), Mortal(5, 6, lore=4)])
@pytest.mark.parametrize("y", [2, 6])
def test_a_tome_agrees_with_icepool(mortal, y):
    tome = minds.horror(f"1/{y}", kind=Kind.TOME, lore=2, mythos=True)
    roll = model.chances(model.tome(mortal, 2, 1, y))
    found = encounter_odds(SYSTEM, SanityRoll(tome), sheet_of(mortal), TABLE)
    assert found.distribution.chances == exactly({(s, left): p for (left, s), p in roll.items()})


@pytest.mark.parametrize("mortal", [Mortal(3, 4, willpower=5), Mortal(8, 7, 3, lore=2)])
@pytest.mark.parametrize(
    "steps",
    [
        TWELVE_HORRORS,
        [GHOUL, GHOUL, GHOUL],
        [GHOUL, Meet("another", 1, 6), GHOUL],
        [BAT, GHOUL, Gain(3), BAT, DAGON, GHOUL, Gain(2), BAT],
        [Gain(5), DAGON, Gain(10), DAGON],
    ],
)
def test_a_story_agrees_with_icepool(mortal, steps):
    assert told(mortal, steps).end.chances == exactly(model.story(mortal, steps))


@pytest.mark.parametrize("options", [{}, {"story_cap": False}, {"mythos": False}])
@pytest.mark.parametrize("kind", Kind)
def test_the_three_steps_chained_are_the_whole_roll_walked(kind, options):
    table = minds.table(**options)
    sheets = [
        *(minds.sheet(4, 1), minds.sheet(7, 6, lore=2), minds.sheet(9, tallies={"it": 4})),
        minds.sheet(5, tallies={"it": 6}, derangements=minds.insane(2), schedule=2),
        minds.sheet(8, willpower=5),  # over the ceiling, as after a change of options
    ]
    horrors = [
        *(minds.horror(factor, kind=kind) for factor in ("1/6", "0/2+3", "3/8+1")),
        minds.horror("2/5", kind=kind, mythos=True, schedule=1),
        minds.horror("1/4", kind=kind, flat_loss=1),
        minds.horror("1/4", kind=kind, lore=2),
    ]

    def kept(after):
        return SHORTCUTS.odds_state(after), SHORTCUTS.horror_history(after, "it", table)

    chained = 0
    for sheet, horror, spends, overruled in product(sheets, horrors, (False, True), ((), ("cap",))):
        roll = SanityRoll(horror, overruled, spends)
        walked = [
            (SYSTEM.outcomes.index(SYSTEM.outcome(sheet, after)), after, chance)
            for after, chance in branches(partial(SYSTEM.resolve, roll, sheet, table))
        ]
        expected = merged(((rank, after.mind.current), p) for rank, after, p in walked)
        assert encounter_odds(SYSTEM, roll, sheet, table).distribution.chances == exactly(expected)
        if SHORTCUTS.fast_odds(roll, table)(sheet) and not spends:
            chained += 1
            for _, after, _ in walked:
                left = SHORTCUTS.sheet_at((after.mind.current,), roll, sheet, table)
                assert kept(left) == kept(after)
    assert chained > 20


def test_willpower_that_cannot_be_spent_has_no_odds_of_its_own():
    roll = SanityRoll(minds.horror("4/6"), willpower=True)
    found = encounter_odds(SYSTEM, roll, minds.sheet(), minds.table(willpower_on_sanity=False))
    assert found.distribution.values == {5: 1}


def test_a_story_with_no_cap_agrees_with_icepool_however_many_horrors_recur():
    steps = [*TWELVE_HORRORS, Gain(6)] * 2
    found = told(Mortal(9, 9), steps, replace(TABLE, options=Options(story_cap=False)))
    assert found.end.chances == exactly(model.story(Mortal(9, 9), steps, cap=False))


def test_each_steps_risk_is_that_of_the_story_so_far():
    steps = [BAT, GHOUL, Gain(2), GHOUL, BAT]
    for done, risk in enumerate(told(Mortal(6, 6), steps).risks):
        so_far = told(Mortal(6, 6), steps[:done]).end
        assert so_far.chances == exactly(model.story(Mortal(6, 6), steps[:done]))
        assert risk == exactly(so_far.lost)


@pytest.mark.parametrize(
    ("current", "horror", "lost"), [(3, GHOUL, 0.22), (2, BAT, 0.15), (1, BAT, 0.08)]
)
def test_the_odds_that_the_rules_reference_quotes(current, horror, lost):
    assert round(facing(Mortal(current, 5), horror).distribution.lost, 2) == lost


def test_what_was_lost_earlier_in_the_story_counts_toward_the_cap():
    assert set(told(Mortal(4, 4), [GHOUL] * 3, tallies={"ghoul": 5}).end.values) == {3, 4}


def test_being_inured_spares_a_character_that_horror_alone():
    found = told(Mortal(4, 4), [GHOUL, Meet("another", 1, 6), GHOUL], inured=("ghoul",))
    assert told(Mortal(4, 4), [GHOUL], inured=("ghoul",)).end.values == {4: 1}
    assert found.end.chances == exactly(model.story(Mortal(4, 4), [GHOUL]))


def test_a_tome_teaches_once_and_lowers_the_ceiling_for_later_gains():
    tome = SanityRoll(Horror("tome", Rating(lore=2, flat_loss=1), Kind.TOME))
    sheet, steps = sheet_of(Mortal(10, 10)), [tome, tome, action_of(Gain(9))]
    ends = [story_odds(SYSTEM, sheet, steps[:done], TABLE).end for done in range(4)]
    assert [set(end.values) for end in ends] == [{10}, {7}, {7}, {7, 8}]


def test_a_lost_character_stays_lost():
    assert told(Mortal(0, 4), [Gain(9), GHOUL]).risks == (1, 1, 1)


def test_a_partys_chance_is_of_at_least_one_of_them():
    spared = 1.0
    for mortal in SIX_MORTALS:
        ends = model.story(mortal, [GHOUL])
        spared *= sum(p for (worst, _), p in ends.items() if worst < model.LOST)
    party = [facing(mortal, GHOUL) for mortal in SIX_MORTALS]
    assert anyone(party, "permanently_insane") == exactly(1 - spared)
    assert anyone_lost([told(each, [GHOUL]) for each in SIX_MORTALS]) == exactly([0, 1 - spared])


def test_thirty_encounters_of_twelve_kinds_with_three_always_to_recur():
    kinds = [Meet(f"kind {n}", 3, 10) for n in range(12)]
    order = [n for first in range(0, 12, 3) for n in (*range(first, first + 3),) * 3][:27]
    steps = [step for n in (*order, 9, 10, 11) for step in (kinds[n], Gain(4))]
    end = told(Mortal(10, 10), steps).end
    assert sum(end.chances.values()) == exactly(1)
    assert 0 < end.lost < 1


def test_too_many_recurring_horrors_are_refused():
    steps = [step for n in range(24) for step in (Meet(str(n % 12), 1, 6), Gain(4))]
    with pytest.raises(TooManyStates) as refused:
        told(Mortal(10, 10), steps)
    assert refused.value.limit == 50_000
    assert refused.value.recurring > 3


def test_too_many_steps_are_refused():
    with pytest.raises(TooManySteps) as refused:
        told(Mortal(5, 5), [BAT] * (MAX_STEPS + 1))
    assert refused.value.limit == 100


class TestAdvice:
    party = (Mortal(7, 5, 3), Mortal(6, 5), Mortal(8, 8, 2, lore=2))

    def tried(self, *more, **flags):
        return rating_odds(
            SYSTEM, [sheet_of(mortal) for mortal in (*self.party, *more)], TABLE, **flags
        )

    def by_icepool(self, factor, least, mythos=False):
        spared = 1.0
        for mortal in self.party:
            ends = model.story(mortal, [Meet("it", *astuple(factor), mythos)])
            spared *= sum(p for (worst, _), p in ends.items() if worst < least)
        return 1 - spared

    def test_it_picks_the_nearest_factor_within_the_limit(self):
        factors = [rating.factor for rating in SYSTEM.ratings]
        safe = [each for each in factors if self.by_icepool(each, model.LOST) <= 0.002]
        nearest = min(safe, key=lambda each: abs(self.by_icepool(each, model.INSANE) - 1 / 3))
        best = closest(self.tried(), Wish("insane", 1 / 3, 0.002))[0]
        assert best.rating.factor == nearest
        assert best.anyone["insane"] == exactly(self.by_icepool(nearest, model.INSANE))
        assert closest(self.tried(), Wish("insane", 1 / 3))[0] != best

    def test_a_mythos_horror_is_understood_more_often(self):
        rated = self.tried(mythos=True)[40]
        expected = self.by_icepool(rated.rating.factor, model.INSANE, mythos=True)
        assert rated.anyone["insane"] == exactly(expected)
        assert expected > self.tried()[40].anyone["insane"]

    def test_where_no_factor_is_safe_enough_the_safest_comes_first(self):
        ranked = closest(self.tried(Mortal(1, 5)), Wish("insane", 0.9, 0))
        assert 0 < ranked[0].lost == min(rated.lost for rated in ranked)

    def test_those_already_lost_do_not_count(self):
        assert self.tried(Mortal(0, 5)) == self.tried()
