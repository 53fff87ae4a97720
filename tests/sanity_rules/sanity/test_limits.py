"""When an episode runs, and when the archetype roll is on offer."""

from datetime import date, timedelta

import pytest

from sanity_rules.procedure import replay
from sanity_rules.sanity.archetype import LiveByNature
from sanity_rules.sanity.mind import Episode, State
from sanity_rules.sanity.passage import EpisodeEnded
from sanity_rules.sanity.refusals import NoArchetypeRoll
from sanity_rules.sanity.rulings import WorkOff
from sanity_rules.sanity.system import SYSTEM
from tests.sanity_rules.sanity.minds import TODAY, insane, resolve, sheet, table

EVE = TODAY - timedelta(1)
INSANE = sheet(derangements=insane(2))


def test_an_episode_does_not_run_before_its_start():
    assert [INSANE.mind.state(day) for day in (EVE, TODAY)] == [State.SANE, State.INSANE]
    assert Episode(TODAY, 2, 3, fades=True).penalty_on(EVE) == 0


@pytest.mark.parametrize(("since", "today", "ends"), [(TODAY, EVE, 0), (EVE, date(1927, 1, 1), 1)])
def test_only_passing_its_last_day_ends_an_episode(since, today, ends):
    assert len(replay(SYSTEM.pass_days(INSANE, since, table(today))).facts(EpisodeEnded)) == ends


def test_an_episode_worked_off_before_its_start_never_runs():
    assert resolve(WorkOff("1"), INSANE, today=EVE).result.mind.state(TODAY) is State.SANE


def test_no_archetype_roll_at_full_willpower():
    assert LiveByNature().offers(sheet(5, 2), table(archetype_roll=True)) == [{}]
    with pytest.raises(NoArchetypeRoll):
        resolve(LiveByNature(archetype=True), sheet(5, 2), archetype_roll=True)


def test_the_point_given_up_is_one_that_would_have_been_regained():
    before = sheet(5, 2, person={"willpower_spent": 1})
    done = resolve(LiveByNature(3, archetype=True), before, [9] * 4, archetype_roll=True)
    assert (done.result.person.temporary_willpower, done.result.mind.current) == (4, 3)
