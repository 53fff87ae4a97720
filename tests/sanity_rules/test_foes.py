import pytest

from sanity_rules import registry
from sanity_rules.foes import Condition
from sanity_rules.storyteller.health import DamageKind, Wounds, soak_dice, track_of
from sanity_rules.storyteller.person import Person

BASHING, LETHAL, AGGRAVATED = DamageKind


@pytest.mark.parametrize("key", registry.KEYS)
def test_a_foe_falls_by_stages_and_heals_again(key):
    foes = registry.system(key).foes
    stats, harm, kind = foes.stats(), foes.harm(), foes.kinds[0]
    seen = [foes.condition(stats, harm)]
    for _ in range(foes.health(stats, harm).full):
        harm = foes.hurt(stats, harm, kind, 1)
        seen.append(foes.condition(stats, harm))
    assert seen == sorted(seen, key=list(Condition).index)
    assert (seen.count(Condition.UNHURT), seen.count(Condition.DOWN)) == (1, 1)
    assert foes.hurt(stats, harm, kind, 500) == harm
    assert foes.hurt(stats, harm, kind, -500) == foes.harm()


@pytest.mark.parametrize(
    ("levels", "penalties"),
    [
        (1, [None]),
        (4, [0, 1, 1, None]),
        (7, [0, 1, 1, 2, 2, 5, None]),
        (9, [0, 0, 0, 1, 1, 2, 2, 5, None]),
    ],
)
def test_a_track_of_any_length_ends_at_incapacitated(levels, penalties):
    assert [penalty for _, penalty in track_of(levels)] == penalties


def test_extra_bruised_levels_put_off_the_penalties():
    assert Person(extra_bruised=2).wounded(LETHAL, 3).wound_penalty == 0
    assert Person(extra_bruised=2).wounded(LETHAL, 8).wound_penalty == 5


@pytest.mark.parametrize(
    ("before", "kind", "levels", "after"),
    [
        (Wounds(5), BASHING, 4, Wounds(5, 2)),
        (Wounds(6), LETHAL, 3, Wounds(4, 3)),
        (Wounds(1, 6), AGGRAVATED, 2, Wounds(0, 5, 2)),
        (Wounds(0, 7), LETHAL, 2, Wounds(0, 7)),
    ],
)
def test_on_a_full_track_a_wound_replaces_a_milder_one(before, kind, levels, after):
    assert before.plus(kind, levels, track_of(7)) == after


def test_what_stamina_and_armour_soak():
    assert [soak_dice(kind, 3, 2, BASHING) for kind in DamageKind] == [5, 2, 0]
    assert [soak_dice(kind, 3, 2, AGGRAVATED) for kind in DamageKind] == [5, 5, 3]
