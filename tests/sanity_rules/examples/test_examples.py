import re

import pytest

from sanity_rules.odds import odds
from sanity_rules.sanity.gain import GainRoll
from sanity_rules.sanity.system import SYSTEM
from tests.sanity_rules.examples import fights, stress, warhawks, warp, world_of_darkness  # noqa: F401
from tests.sanity_rules.examples.reading import PAGES, PLAYED, Play, written
from tests.sanity_rules.sanity.minds import sheet, table

WRITTEN = written()


@pytest.mark.parametrize(("system", "title"), sorted(WRITTEN.keys() | PLAYED.keys()))
def test_an_example_comes_out_as_it_says(system, title):
    play = Play(system, WRITTEN[system, title])
    assert list(map(str, PLAYED[system, title](play))) == play.claims
    assert play.dice == []


def test_the_scale_of_awards_gives_the_true_averages():
    page = (PAGES / "sanity.md").read_text("utf-8")
    rows = re.findall(r"(\d+) \| (\d\.\d) \| (\d\.\d) \|$", page, re.M)

    def average(dice, current):
        before = sheet(10, current)
        chances = odds(lambda: SYSTEM.resolve(GainRoll(dice), before, table()))
        return f"{sum((after.mind.current - current) * p for after, p in chances.items()):.1f}"

    assert len(rows) == 4
    assert rows == [(dice, average(int(dice), 2), average(int(dice), 5)) for dice, *_ in rows]
