from datetime import date

import pytest

from sanity_rules.action import Kind
from sanity_rules.odds import odds
from sanity_rules.sanity import refusals
from sanity_rules.sanity.mind import Shaken, State
from sanity_rules.sanity.rating import Factor
from sanity_rules.sanity.roll import Exempted, Faced, SanityRoll, state_on_understanding
from sanity_rules.sanity.sheet import LORE
from sanity_rules.storyteller.kinds import CharacterKind
from sanity_rules.storyteller.refusals import NoWillpowerLeft
from tests.sanity_rules.refusing import refused
from tests.sanity_rules.sanity.minds import TODAY, horror, resolve, sheet, table

UNDERSTANDS, BLIND = [8, 3], [2, 3]


def exemptions(seen, by, **options):
    return SanityRoll(seen).exemptions(by, table(**options))


def test_barney_breaks():
    barney = sheet(4, 7, willpower=7)
    done = resolve(
        SanityRoll(horror(mythos=True)), barney, [2] * 7, [7, 8, 9, 10, 2, 2], UNDERSTANDS
    )
    mind = done.result.mind
    assert (mind.current, mind.state(TODAY)) == (3, State.INSANE)
    [episode] = mind.running(TODAY).values()
    assert (episode.months, episode.penalty, episode.end) == (2, 4, date(1926, 5, 17))


def test_jerry_rolls_no_more_for_one_horror_but_still_for_another():
    jerry = sheet(9, 3, tallies={"it": 6})
    assert resolve(SanityRoll(horror()), jerry).facts(Exempted) == [Exempted(("cap",))]
    assert exemptions(horror(key="another"), jerry) == ()
    assert exemptions(horror(), jerry, story_cap=False) == ()


def test_bob_rolls_only_for_a_higher_schedule():
    hidden, fanged, zulo = (horror(schedule=rank) for rank in range(3))
    mortal, vampire = sheet(), sheet(schedule=1)
    meetings = [(hidden, mortal), (fanged, mortal), (fanged, vampire), (zulo, vampire)]
    assert [not exemptions(*meeting) for meeting in meetings] == [False, True, False, True]


@pytest.mark.parametrize(
    ("factor", "current", "percent"),
    [("1/6", 3, 22), ("0/2", 2, 15), ("0/2", 1, 8), ("2/8", 3, 43)],
)
def test_the_chance_of_being_ended(factor, current, percent):
    results = odds(lambda: SanityRoll(horror(factor)).run(sheet(7, current), table()))
    assert round(100 * sum(p for after, p in results.items() if after.mind.is_lost)) == percent


@pytest.mark.parametrize(
    ("base", "states"),
    [
        (1, "shaken insane insane"),
        (5, "shaken insane insane"),
        (6, "sane shaken insane"),
        (10, "sane shaken insane"),
    ],
)
def test_the_table_of_step_three(base, states):
    assert [state_on_understanding(base, dots) for dots in (1, 2, 3)] == states.split()


def test_a_pass_with_no_x_ends_the_roll():
    assert resolve(SanityRoll(horror("0/3")), sheet(1), [3]).result == sheet(1)


def test_a_pass_with_an_automatic_loss_skips_step_two():
    done = resolve(SanityRoll(horror("0/10+2")), sheet(3), [10, 2, 2], UNDERSTANDS)
    [faced] = done.facts(Faced)
    assert (faced.current, faced.state, faced.penalty) == (1, State.INSANE, 2)
    assert faced.until == date(1926, 10, 17)


def test_a_failure_loses_at_least_the_automatic_loss():
    done = resolve(SanityRoll(horror("0/4+2")), sheet(5), [2] * 5, [9, 2, 2, 2], BLIND)
    assert done.result.mind.current == 3


def test_failing_to_understand_keeps_the_loss_and_any_state():
    before = sheet(5, shaken=(Shaken(1, 2),))
    mind = resolve(SanityRoll(horror()), before, [2] * 5, [9, 9, 9, 2, 2, 2], BLIND).result.mind
    assert (mind.current, mind.shaken, mind.derangements) == (2, (Shaken(1, 2),), {})


def test_the_cap_cuts_the_loss_that_the_table_reads_but_not_the_insane_penalty():
    before = sheet(5, tallies={"it": 4})
    [faced] = resolve(SanityRoll(horror()), before, [2] * 5, [9] * 6, UNDERSTANDS).facts(Faced)
    assert (faced.dots, faced.capped, faced.state, faced.penalty) == (2, True, State.INSANE, 6)


def test_a_roll_forced_at_the_cap_is_not_held_to_it():
    forced = SanityRoll(horror(), overruled=("cap",))
    done = resolve(forced, sheet(5, tallies={"it": 6}), [2] * 5, [9, 2, 2, 2, 2, 2], BLIND)
    assert done.result.mind.current == 4


def test_the_last_dot_has_no_step_three_and_records_its_source():
    mind = resolve(SanityRoll(horror(mythos=True)), sheet(2), [2, 2], [9] * 6).result.mind
    assert (mind.state(TODAY), mind.tallies) == (State.PERMANENTLY_INSANE, {"it": 2})
    assert (mind.lost_to.horror, mind.lost_to.mythos) == ("it", True)


@pytest.mark.parametrize(
    ("mythos", "option", "dice"), [(True, True, 4), (False, True, 2), (True, False, 2)]
)
def test_lore_helps_to_understand_only_the_mythos(mythos, option, dice):
    roll = SanityRoll(horror(mythos=mythos), willpower=True)
    done = resolve(roll, sheet(5, lore=2), [9], [2] * dice, mythos=option)
    assert done.throws[-1].roll.count == dice


def test_willpower_is_a_sure_pass_where_it_is_allowed_and_there_is_some():
    roll = SanityRoll(horror("0/10"), willpower=True)
    assert resolve(roll, sheet(3)).result.person.temporary_willpower == 2
    with pytest.raises(refusals.WillpowerForbidden):
        resolve(roll, sheet(3), willpower_on_sanity=False)
    with pytest.raises(NoWillpowerLeft):
        resolve(roll, sheet(3, person={"willpower_spent": 3}))


def test_a_tome_crosses_out_before_its_loss_and_teaches_once():
    tome = horror(None, kind=Kind.TOME, lore=2, flat_loss=1)
    after = resolve(SanityRoll(tome), sheet(8, lore=1)).result
    assert (after.person.abilities[LORE], after.mind.crossed, after.mind.current) == (3, 3, 6)
    assert exemptions(tome, after) == ("already_read",)
    again = resolve(SanityRoll(tome, overruled=("already_read",)), after).result
    assert (again.person.abilities[LORE], again.mind.current) == (3, 5)


def test_magic_ignores_the_cap_being_inured_and_schedules():
    spell = horror("0/2", kind=Kind.SPELL, schedule=0)
    before = sheet(5, tallies={"it": 2}, inured=("it",))
    assert resolve(SanityRoll(spell), before, [1] * 5, [9, 9], BLIND).result.mind.current == 3


def test_other_exemptions():
    redcap = horror(schedule=1, harmless_to="Changeling, Fae")
    assert exemptions(redcap, sheet(person={"kind": CharacterKind.CHANGELING})) == ("kind",)
    assert exemptions(redcap, sheet()) == ()
    assert exemptions(redcap, sheet(inured=("it",))) == ("inured",)
    assert exemptions(horror(kind=Kind.SITUATION, schedule=0), sheet()) == ()
    callous = sheet(person={"humanity": 3})
    assert exemptions(horror(harmless_at_humanity=3), callous) == ("humanity",)
    assert exemptions(horror(harmless_at_humanity=2), callous) == ()
    assert exemptions(horror(harmless_at_humanity=3, mythos=True), callous) == ()


@pytest.mark.parametrize(
    ("text", "factor"),
    [("1/6", (1, 6, 0)), (" 1 / 6 ", (1, 6, 0)), ("0/10+2", (0, 10, 2)), ("0/10 + 2", (0, 10, 2))],
)
def test_factors_as_people_write_them(text, factor):
    assert Factor.parse(text) == Factor(*factor)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((text, refusals.NotAFactor(text)) for text in ("", "6", "-1/6", "1/d6")),
        pytest.param("9" * 9000, refusals.NotAFactor("9" * 30), id="long"),
        ("7/3", refusals.BadFirstNumber("7/3")),
        ("0/0", refusals.BadSecondNumber("0/0")),
        ("1/11", refusals.BadSecondNumber("1/11")),
        ("1/6+11", refusals.BadAutomaticLoss("1/6+11")),
    ],
)
def test_text_that_is_no_factor(text, reason):
    with refused(reason):
        Factor.parse(text)
