"""Exact odds beside icepool's, on problems where the tests show that the two agree."""

from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.bench import medians, timed
from benchmarks.caches import forget_odds
from benchmarks.figures import Figure, Target
from sanity_rules.odds.encounter import encounter_odds
from sanity_rules.odds.story import story_odds
from sanity_rules.sanity.system import SYSTEM
from tests.sanity_rules.sanity import icepool_model as model
from tests.sanity_rules.sanity import problems

MORTAL, HORROR = model.Mortal(6, 6, 3), model.Meet("ghoul", 1, 6)


def beside_icepool(samples: int) -> Iterator[Figure]:
    sheet, roll = problems.sheet_of(MORTAL), problems.action_of(HORROR)
    yield _compared(
        "odds of one Sanity Roll, cold",
        lambda: encounter_odds(SYSTEM, roll, sheet, problems.TABLE),
        lambda: model.sanity_roll(MORTAL.current, MORTAL.base, MORTAL.wits, HORROR.x, HORROR.y),
        samples,
    )
    party = [problems.sheet_of(mortal) for mortal in problems.SIX_MORTALS]
    steps = [problems.action_of(horror) for horror in problems.TWELVE_HORRORS]
    yield _compared(
        "a forecast of six characters through twelve horrors, cold",
        lambda: [story_odds(SYSTEM, each, steps, problems.TABLE) for each in party],
        lambda: [model.story(each, problems.TWELVE_HORRORS) for each in problems.SIX_MORTALS],
        min(samples, 5),
    )


def _compared(
    what: str, ours: Callable[[], object], theirs: Callable[[], object], samples: int
) -> Figure:
    brink, icepool = medians([partial(_cold, ours), partial(_cold, theirs)], samples)
    detail = f"{brink * 1000:.2f} ms; icepool {icepool * 1000:.2f} ms"
    return Figure(Target(what, 5, "x faster", is_least=True), icepool / brink, detail)


def _cold(work: Callable[[], object]) -> float:
    forget_odds()
    model.forget()
    return timed(work)
