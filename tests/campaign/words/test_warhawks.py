"""The wordings of Warhawks' results that depend on their values."""

import pytest

from campaign.presenters.registry import PRESENTERS
from campaign.presenters.results import Subject, caption, sentence
from campaign.words.refusals import explain
from campaign.words.translation import plain
from sanity_rules.dice import RollRecord
from sanity_rules.totals import SumWorking
from sanity_rules.warhawks.ordinary import Rolled
from sanity_rules.warhawks.refusals import StatTooHigh, TooFewShots
from sanity_rules.warhawks.rest import Rested
from sanity_rules.warhawks.shooting import DAMAGE, Fired
from sanity_rules.warhawks.strain import WILL_TEST, Damaged, Snapped, Stressed, Wounded

INES = Subject("Ines", reader=None, field=PRESENTERS["warhawks"].field, roll=None)


@pytest.mark.parametrize(
    ("fact", "words"),
    [
        (Stressed(3, 7, passed=True, ruled=False), "Ines takes 3 stress and holds. Stress 7."),
        (Stressed(3, 7, passed=False, ruled=False), "Ines takes 3 stress and snaps under 7."),
        (
            Stressed(None, None, passed=True, ruled=True),
            "Ines takes the stress and holds. By the Storyteller's word.",
        ),
        (Damaged(4, None, passed=False, ruled=False), "Ines takes 4 damage and buckles."),
        (Wounded(1, 1, down=False), "The damage becomes a Wound. 1 Wound: 1 die off every stat."),
        (Wounded(2, 0, down=False), "The damage becomes a Wound. 2 Wounds."),
        (Wounded(None, None, down=True), "The damage becomes a Wound, and Ines is down."),
        (Rested(3, 2), "Ines sleeps off 3 stress and 2 damage."),
        (Rested(None, 0), "Ines gets a night's rest."),
        (Fired("Vera", 1, 0, 5, 9, (), {}), "Ines fires Vera and misses. Empty."),
        (
            Fired("Vera", 2, 1, None, None, (4, 6), {"nonlethal": 1, "Blast": 2}),
            "Ines fires Vera twice for 4 and 6 damage. "
            "Blast \N{MULTIPLICATION SIGN}2, nonlethal. 1 shot left.",
        ),
        (
            Fired("Vera", 3, 5, 12, 9, (4, 6, 2), {}),
            "Ines fires Vera 3 times and hits for 4, 6 and 2 damage. 5 shots left.",
        ),
    ],
)
def test_a_result_says_as_much_as_its_reader_may_know(fact, words):
    assert plain(sentence(fact, INES)) == words


@pytest.mark.parametrize(
    "fact", [Snapped("<hr>", 1, out=False), Fired("<hr>", 1, 0, None, None, (1,), {"<hr>": 2})]
)
def test_what_users_named_stays_text(fact):
    assert "<hr>" not in sentence(fact, INES)
    assert "<hr>" in plain(sentence(fact, INES))


@pytest.mark.parametrize(
    ("step", "working", "words"),
    [
        (WILL_TEST, None, "Against stress, 3d6"),
        (WILL_TEST, SumWorking(target=10), "Against stress, 3d6, needing 10"),
        (WILL_TEST, SumWorking(target=10, total=12), "Against stress, 3d6, needing 10: 12"),
        (DAMAGE, SumWorking(modifier=1, total=9), "Damage, 3d6+1: 9"),
    ],
)
def test_a_caption_has_the_target_and_the_total_once_they_are_known(step, working, words):
    assert caption(RollRecord(step, 3, 6, working)) == words


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (TooFewShots("Vera", 0), "Vera has none of its shots left. Reload it."),
        (TooFewShots("Vera", 1), "Vera has 1 of its shots left. Reload it."),
        (StatTooHigh(1), "In this campaign a stat has at most 1 die."),
    ],
)
def test_a_refusal_suits_its_count(error, words):
    assert explain(error) == words


def test_a_stats_name_is_translated_unless_the_campaign_chose_it(pseudo_language):
    assert "Will" not in sentence(Rolled("Will", 7, None, None, 0), INES)
    assert "Nerve" in sentence(Rolled("Nerve", 7, None, None, 0), INES)
