"""The odds, against models written in icepool from the rules page, and against play."""

from collections import Counter
from itertools import product
from math import sqrt
from random import Random

import icepool
import pytest
from icepool import d, d20

from sanity_rules.dice import merged
from sanity_rules.odds import odds
from sanity_rules.odds.systems.stress import SHORTCUTS
from sanity_rules.procedure import play
from sanity_rules.stress.aftermath import follow
from sanity_rules.stress.brink import save
from sanity_rules.stress.checks import Check
from sanity_rules.stress.d20 import Edge
from sanity_rules.stress.hero import Defence
from sanity_rules.stress.options import Psychic
from sanity_rules.stress.rest import ShortRest
from sanity_rules.stress.side import Side
from sanity_rules.stress.system import SYSTEM
from tests.sanity_rules.stress.cast import attack, counted, hero, points, run, table

D20 = {Edge.NONE: d20, Edge.ADVANTAGE: d20.highest(2), Edge.DISADVANTAGE: d20.lowest(2)}
BITE = "2d6+3 piercing plus 1d8 psychic plus 1d4 stress"


def chances(die):
    return {outcome: float(die.probability(outcome)) for outcome in die if die.quantity(outcome)}


def same(expected):
    return pytest.approx(expected, abs=1e-9)


def forecast(action, sheet, at, read):
    """The chance of each reading of an attack's outcome and of the Stress Points that it leaves."""
    return merged(
        (read(SYSTEM.outcomes[rank], values[0]), chance)
        for (rank, values), chance in SHORTCUTS.fast_odds(action, at)(sheet).items()
    )


def outcomes(action, sheet, at):
    return forecast(action, sheet, at, lambda outcome, _: outcome)


def fall_and_stress(outcome, left):
    """0 on their feet, 1 unconscious or 2 dead, and the Stress Points left."""
    return {"unconscious": 1, "lost": 2}.get(outcome, 0), left


def bite_model(hp, sp, edge, critical, psychic, defence):
    times = 2 if critical else 1
    guard = {"none": lambda n: n, "resistant": lambda n: n // 2, "vulnerable": lambda n: n * 2}

    def left(saved, teeth, whisper, dread):
        by = 2 if saved else 1
        wound, strain = guard[defence](teeth // by), guard[defence]((2 * times + 3) // by)
        wound += 0 if psychic == "stress" else whisper // by
        strain += (times if psychic == "ordinary" else whisper) // by + dread // by
        return max(hp - wound, 0), max(sp - strain, 0), wound - hp >= 30

    dice = (2 * times) @ d(6) + 3, times @ d(8), times @ d(4)
    return icepool.map(left, D20[edge] + 2 >= 14, *dice)


@pytest.mark.parametrize("psychic", Psychic)
@pytest.mark.parametrize("defence", [Defence.NONE, Defence.RESISTANT, Defence.VULNERABLE])
def test_an_attack_matches_icepool(psychic, defence):
    grid = zip(product([(30, 25), (12, 9), (1, 1)], [False, True]), [*Edge, *Edge], strict=True)
    for ((hp, sp), critical), edge in grid:
        sheet = hero(hp, sp, most_hit_points=30, Wisdom=14, defences={"piercing": defence})
        action, at = (
            attack(BITE, "Wisdom", 14, edge=edge, critical=critical),
            table(psychic=psychic),
        )
        model = bite_model(hp, sp, edge, critical, psychic, defence)
        found = forecast(action, sheet, at, fall_and_stress)
        assert found == same(chances(model.map(lambda hp, sp, dead: ((not hp) + dead, sp))))


@pytest.mark.parametrize("psychic", Psychic)
def test_the_hit_points_left_match_icepool(psychic):
    sheet = hero(12, 9, most_hit_points=30, Wisdom=14, defences={"piercing": Defence.VULNERABLE})
    ends = odds(lambda: SYSTEM.resolve(attack(BITE, "Wisdom", 14), sheet, table(psychic=psychic)))
    found = merged(((*points(end), end.is_lost), chance) for end, chance in ends.items())
    assert found == same(chances(bite_model(12, 9, Edge.NONE, False, psychic, "vulnerable")))


SHEETS = [
    hero(hp=9, sp=6, temporary=3, most_hit_points=12, raging=True),
    hero(hp=0, sp=3, temporary=8, most_hit_points=9),
    counted(hero(hp=11, sp=0, most_hit_points=11), failures=2),
    counted(hero(sp=0), hours=2),
    hero(defences={"piercing": Defence.IMMUNE, "psychic": Defence.IMMUNE}),
]


@pytest.mark.parametrize("sheet", SHEETS)
@pytest.mark.parametrize("psychic", Psychic)
def test_merged_odds_are_those_of_walking_every_path(sheet, psychic):
    at = table(psychic=psychic)
    for action in (
        attack("1d4+1d6-4 piercing plus 1d6 psychic", "Dexterity", 11),
        attack("1d6 piercing plus 3 psychic stress", critical=True),
    ):
        walked = odds(lambda: SYSTEM.resolve(action, sheet, at))  # noqa: B023
        brief = merged(
            ((SYSTEM.outcome(sheet, end), end.mind.points), p) for end, p in walked.items()
        )
        assert forecast(action, sheet, at, lambda *end: end) == same(brief)


@pytest.mark.parametrize("defence", [Defence.NONE, Defence.VULNERABLE])
def test_a_huge_critical_in_full_to_both_matches_icepool(defence):
    sheet = hero(most_hit_points=200, level=20, Charisma=20, defences={"fire": defence})
    action = attack("2d100 psychic plus 1d60 fire plus 1d20 cold plus 1d12 stress", critical=True)
    wounds = (2 @ d(60)) * (2 if defence is Defence.VULNERABLE else 1) + 2 @ d(20)
    strain = 2 @ d(12) + 2 + (4 if defence is Defence.VULNERABLE else 2)

    def left(psychic):
        body = (wounds + psychic).map(lambda points: (points >= 200) + (points >= 400))
        mind = (sheet.mind.points - psychic - strain).clip(0, None)
        return icepool.map(lambda fallen, sp: (fallen, sp), body, mind)

    found = forecast(action, sheet, table(psychic=Psychic.BOTH), fall_and_stress)
    assert found == same(chances((4 @ d(100)).map(left)))


def test_an_attack_has_a_handful_of_ends_however_many_dice():
    action = attack("8d12+6 slashing plus 10d6 fire plus 4d8 psychic", "Dexterity", 15)
    assert len(SHORTCUTS.fast_odds(action, table())(hero())) <= 6


@pytest.mark.parametrize(
    ("damage", "outcome"),
    [
        ("1d4-1", "steady"),
        ("1", "stressed"),
        ("1d20+3", "unconscious"),
        ("5 stress", "fugue"),
        ("10", "unconscious"),
        ("70", "lost"),
    ],
)
def test_the_worst_outcome_of_an_attack(damage, outcome):
    sheet = hero(hp=10, sp=5)
    found = outcomes(attack(damage), sheet, table())
    assert max(found, key=SYSTEM.outcomes.index) == outcome


def test_seeded_play_matches_the_odds():
    sheet, action, at = hero(hp=16, sp=8), attack(BITE, "Wisdom", 12), table()
    dice, games = Random(5), 3000
    ends = (play(SYSTEM.resolve(action, sheet, at), dice).result for _ in range(games))
    seen = Counter(SYSTEM.outcome(sheet, end) for end in ends)
    expected = outcomes(action, sheet, at)
    assert seen.keys() == expected.keys()
    for outcome, chance in expected.items():
        assert abs(seen[outcome] / games - chance) < 4 * sqrt(chance * (1 - chance) / games)


@pytest.mark.parametrize("edge", Edge)
def test_checks_match_icepool(edge):
    for score, dc in product((3, 10, 20), (1, 10, 17, 26)):
        roll = run(Check("Wisdom", edge, dc=dc), hero(Wisdom=score)).awaiting
        model = D20[edge] + (score - 10) // 2 >= dc
        assert roll.chances()["success"] == same(float(model.probability(True)))
        assert roll.readings() == same(chances(D20[edge]))


def fugue_model(successes, failures):
    def turn(good, bad, face):
        if good >= 3 or bad >= 3:
            return good, bad
        return good + (9 if face == 20 else face >= 10), bad + (face < 10) + (face == 1)

    state = icepool.Die([(successes, failures)])
    for _ in range(5):
        state = icepool.map(lambda counts, face: turn(*counts, face), state, d20)
    return state.map(lambda good, bad: "breakdown" if bad >= 3 else "up" if good > 8 else "stable")


def fugue_odds(sheet):
    def to_the_end(now):
        while now.must_save(Side.MIND):
            now = yield from follow((yield from save(now, Side.MIND)), table())
        return "breakdown" if now.breakdown else "up" if now.mind.points else "stable"

    return odds(lambda: to_the_end(sheet))


@pytest.mark.parametrize(("successes", "failures"), list(product(range(3), repeat=2)))
def test_a_fugue_matches_icepool(successes, failures):
    sheet = counted(hero(sp=0), successes=successes, failures=failures)
    assert fugue_odds(sheet) == same(chances(fugue_model(successes, failures)))


def test_an_untended_fugue_ends_in_a_breakdown_two_times_in_five():
    assert fugue_odds(hero(sp=0))["breakdown"] == same(0.404875)


@pytest.mark.parametrize(("charisma", "dice"), list(product((4, 8, 16), (1, 3, 8))))
def test_a_short_rest_matches_icepool(charisma, dice):
    sheet = hero(sp=2, Charisma=charisma)
    one = (d(4) + (charisma - 10) // 2).clip(0, None)
    model = (dice @ one + 2).clip(None, sheet.hero.max_stress_points)
    paths = SHORTCUTS.paths(ShortRest(0, dice), sheet, table())
    found = merged((path.result.mind.points, path.chance) for path in paths)
    assert found == same(chances(model))
