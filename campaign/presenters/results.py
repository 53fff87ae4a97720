"""Results in words: a sentence for each kind of fact, and a caption for each step's dice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import singledispatch
from typing import Protocol

from markupsafe import Markup

from campaign.words.translation import Text, say
from sanity_rules.dice import RollRecord, Step, W, Working
from sanity_rules.procedure import Fact


class Reader(Protocol):
    """As much of a seat as a sentence needs."""

    @property
    def is_storyteller(self) -> bool: ...

    def url(self, name: str, *args: int | str) -> str: ...


@dataclass(frozen=True, slots=True)
class Subject:
    """Whom a result is about, and who reads it."""

    name: str  # empty for the campaign's clock
    reader: Reader
    field: Callable[[Sequence[str]], Text]  # the system's label for a field of its sheet
    roll: Callable[[tuple[str, ...]], Text]  # the system's title for a roll of these traits


@singledispatch
def sentence(fact: Fact, who: Subject) -> Markup:
    """A projected fact, as HTML that `plain` turns into text. `@sentence.register` adds a kind.

    A withheld field is None, and the sentence then does without it. It may be empty.
    """
    raise NotImplementedError(f"The fact {fact.id} has no sentence.")


Caption = Callable[[RollRecord[W]], Markup]
CAPTIONS: dict[str, Callable[..., Markup]] = {}  # by step id


def captions(*steps: Step[W]) -> Callable[[Caption[W]], Caption[W]]:
    """`@captions(RESIST)` gives a step's dice their caption, both before and after they fall."""

    def register(function: Caption[W]) -> Caption[W]:
        CAPTIONS.update((step.id, function) for step in steps)
        return function

    return register


def caption(roll: RollRecord[Working]) -> Markup:
    return CAPTIONS[roll.step.id](roll)


@singledispatch
def recollection(fact: Fact, name: str) -> Markup:
    """A projected fact as a recap tells it: in the past tense, and without its dice or numbers.

    Most facts are not worth telling a week later, and have none.
    """
    return Markup()


def toll_on(names: str) -> Markup:
    """The commonest recollection, which a recap says once for all who share it."""
    return say("It took its toll on %(names)s.", names=names)
