"""The chances of a called roll, against every way in which its dice can fall."""

from datetime import date
from itertools import product

import pytest

from sanity_rules.action import Table
from sanity_rules.called_roll import Resisted, Scored
from sanity_rules.odds import called_roll as odds
from sanity_rules.procedure import replay
from sanity_rules.sanity.called_roll import CalledRoll
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.sheet import Sheet
from sanity_rules.scores import Score, Verdict, extended, together

TABLE, SHEET = Table(Options(), date(1926, 3, 3)), Sheet()  # with one dot in each Attribute
FACES = range(1, 11)


def played(roll, kind, *throws):
    return replay(roll.run(SHEET, TABLE), *throws).facts(kind)[0]


def share(results):
    results = list(results)
    return pytest.approx(sum(results) / len(results))


def test_two_against_one_roll_of_the_other_side():
    roll = CalledRoll(("Wits",), 7, against_dice=1)
    leads = {(a, b): played(roll, Resisted, [a], [b]).lead for a, b in product(FACES, FACES)}
    party = [odds.scores_of(roll, SHEET, TABLE)] * 2
    assert odds.anyone_wins(party, odds.resistance_of(roll, 1, TABLE)) == share(
        max(leads[theirs, ada], leads[theirs, ben]) > 0
        for theirs, ada, ben in product(FACES, repeat=3)
    )


def test_a_team_of_two_over_two_rolls():
    roll = CalledRoll(("Wits",), 5, teamwork=True)
    scores = [played(roll, Scored, [face]).score for face in FACES]
    rounds = [together(pair) for pair in product(scores, scores)]
    team = odds.team_scores([odds.scores_of(roll, SHEET, TABLE)] * 2)
    assert odds.anyone_reaches([team], 2, 2) == share(
        extended(extended(0, first, 2), second, 2) >= 2 for first, second in product(rounds, rounds)
    )


def test_a_botch_loses_all_unless_the_work_is_done():
    botch = Score(0, Verdict.BOTCH)
    assert [extended(so_far, botch, 5) for so_far in (4, 5)] == [0, 5]


def test_only_the_impossible_is_0_and_only_the_certain_1():
    def chance(**fields):
        return odds.anyone_succeeds([odds.scores_of(CalledRoll(**fields), SHEET, TABLE)] * 30)

    assert chance(traits=("Occult",)) == 0
    assert chance(traits=("Occult",), willpower=True) == 1
    assert chance(traits=("Wits",), difficulty=2, extra=10) < 1
