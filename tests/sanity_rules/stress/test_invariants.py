"""Whatever is done to a character, in whatever order."""

from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter

from sanity_rules.errors import Illegal
from sanity_rules.procedure import play, replay
from sanity_rules.stress.brink import BreakdownSave, DeathSave, Restore, Stabilise, Wait
from sanity_rules.stress.damage import Amount
from sanity_rules.stress.harm import Struck
from sanity_rules.stress.hero import Defence
from sanity_rules.stress.levels import LevelUp
from sanity_rules.stress.options import Psychic
from sanity_rules.stress.rest import Heal, LongRest, ShortRest
from sanity_rules.stress.sheet import Sheet
from sanity_rules.stress.side import Side
from sanity_rules.stress.system import SYSTEM
from sanity_rules.system import Moment
from tests.sanity_rules.stress.cast import attack, hero, table, take

STORED = TypeAdapter(Sheet)
ACTIONS = (
    *(take("1d6+2 slashing"), take("1d4-2 fire"), take("1d8 psychic", critical=True)),
    *(take("2d4 stress"), attack("2d6 fire plus 1d4 psychic", "Dexterity", 12)),
    *(Heal(Amount.parse("1d4-2"), side) for side in Side),
    *(kind(side) for kind in (Stabilise, Restore) for side in Side),
    *(BreakdownSave(), DeathSave()) * 2,
    *(Wait(2), ShortRest(2, 2), LongRest(), LevelUp(True, True), Moment.SCENE_END, "Charisma"),
)


def step(action, sheet, at, dice):
    if action is Moment.SCENE_END:
        return SYSTEM.mark(sheet, action, at)
    if action == "Charisma":
        scores = {**sheet.hero.abilities, action: dice.randint(1, 20)}
        return SYSTEM.settle(sheet, replace(sheet, hero=replace(sheet.hero, abilities=scores)), at)
    return SYSTEM.resolve(action, sheet, at)


@pytest.mark.parametrize("seed", range(30))
def test_a_sheet_stays_sound_through_any_play(seed):
    dice = Random(seed)
    at = table(psychic=dice.choice(list(Psychic)), damage_deals_stress=dice.random() < 0.8)
    sheet = hero(level=2, most_hit_points=25, defences={"fire": dice.choice(list(Defence))})
    for action in dice.choices(ACTIONS, k=150):
        try:
            resolution = play(step(action, sheet, at, dice), dice)
        except Illegal:
            continue
        before, sheet = sheet, resolution.result
        for side in Side:
            track = sheet.track(side)
            assert 0 <= track.points <= sheet.maximum(side)
            assert 0 <= sheet.dice_left(side) <= sheet.hero.level
            assert track.successes < 3
            assert not ((track.points or track.hours) and (track.successes or track.failures))
            assert not (track.points and track.hours)
            assert (track.emptied is None) == (track.points > 0)
            if before.track(side).is_over and action != Restore(side):
                assert track.is_over
        assert sheet.hero.max_stress_points >= sheet.hero.level
        assert (sheet.breakdown is not None) == sheet.mind.is_over
        assert all(min(fact.hit_points, fact.stress) >= 0 for fact in resolution.facts(Struck))
        assert STORED.validate_json(STORED.dump_json(sheet)) == sheet
        again = replay(SYSTEM.settle(sheet, sheet, at))
        assert (again.result, again.trace) == (sheet, ())


@pytest.mark.parametrize("seed", range(5))
def test_ordinary_damage_never_deals_more_stress_than_it_takes_hit_points(seed):
    dice = Random(seed)
    for _ in range(100):
        text = f"{dice.randint(1, 4)}d{dice.choice((4, 6, 12))}{dice.randint(-6, 6):+} cold"
        blow = take(text, critical=dice.random() < 0.3, saved=dice.random() < 0.5)
        sheet = hero(defences={"cold": dice.choice(list(Defence))})
        [struck] = play(SYSTEM.resolve(blow, sheet, table()), dice).facts(Struck)
        assert 0 <= struck.stress <= struck.hit_points
