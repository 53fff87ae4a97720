from dataclasses import dataclass
from typing import Annotated

from sanity_rules.bases import BaseOptions
from sanity_rules.bounds import Between


@dataclass(frozen=True, slots=True)
class Options(BaseOptions):
    fringe_cracks: bool = True  # a fringe power starts with one crack
    care: bool = False  # downtime can ease Madness and mend cracks
    healing: Annotated[int, Between(0, 99)] = 1  # hit points in a day of downtime
