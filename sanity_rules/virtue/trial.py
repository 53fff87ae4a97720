"""A pool read only as finely as these rules need, which keeps their odds quick."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from sanity_rules.dice import Faces, merged
from sanity_rules.storyteller.pool import Attempt, Edition, Outcome, Pool

BOTCH = -1


@dataclass(frozen=True, slots=True)
class Trial(Pool[int]):
    """Read as its successes, up to as many as can matter, or as `BOTCH`."""

    edition: Edition
    max_successes: int = 1
    willpower: bool = False

    @property
    def attempt(self) -> Attempt:
        return Attempt(self.step, self.count, self.target, self.edition, willpower=self.willpower)

    def grade(self, outcome: Outcome) -> int:
        return BOTCH if outcome.botched else min(outcome.successes, self.max_successes)

    def successes(self, faces: Faces) -> int:
        return self.attempt.successes(faces)

    def read(self, faces: Faces) -> int:
        return self.grade(self.attempt.read(faces))

    def readings(self) -> Mapping[int, float]:
        return _grades(self)

    def chances(self) -> dict[str, float]:
        return self.attempt.chances()


@lru_cache(maxsize=1024)
def _grades(trial: Trial) -> dict[int, float]:
    readings = trial.attempt.readings().items()
    return merged((trial.grade(outcome), chance) for outcome, chance in readings)
