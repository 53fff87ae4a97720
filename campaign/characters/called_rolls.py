"""A called roll as the ledger keeps it: a heading, and each character's entry under its key."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from pydantic import JsonValue

from campaign.characters import records
from campaign.characters.chains import Undone
from campaign.characters.models import Audience, Entry
from sanity_rules.bounds import Between
from sanity_rules.called_roll import Scored
from sanity_rules.procedure import F, Fact
from sanity_rules.scores import MAX_TARGET, Score, extended, together
from sanity_rules.secrecy import Secret

TOPIC = "roll"

Target = Annotated[int, Between(1, MAX_TARGET)] | None


@dataclass(frozen=True)
class RollCalled(Fact):
    """The heading. It has no character, so undoing it takes the whole call back."""

    id = "play.roll_called"

    traits: tuple[str, ...]
    difficulty: int | None
    teamwork: bool
    target: Target  # of an extended roll
    is_resisted: bool
    called: int  # how many characters, of those whose rolls the whole audience sees
    called_unseen: Annotated[int | None, Secret.STORYTELLER]
    opponent: Annotated[str | None, Secret.STORYTELLER]
    opponent_traits: Annotated[tuple[str, ...] | None, Secret.STORYTELLER]
    # What is needed to call the next roll of an extended one.
    action: str  # its id
    inputs: Annotated[JsonValue | None, Secret.STORYTELLER]
    audience: Annotated[Audience | None, Secret.STORYTELLER]
    at_once: bool


def fact_in(entry: Entry, kind: type[F]) -> F | None:
    found = (records.load(each) for each in entry.trace if each.get("fact") == kind.id)
    return next((each for each in found if isinstance(each, kind)), None)


def is_part_of_call(entry: Entry) -> bool:
    return any(each.get("fact") in (RollCalled.id, Scored.id) for each in entry.trace)


def is_undo_of_roll(entry: Entry) -> bool:
    undone = fact_in(entry, Undone) if entry.reverses_id else None
    return undone is not None and undone.topic == TOPIC


def progress(rolls: Iterable[Scored], target: int) -> int:
    """The successes of an extended roll. Those of one round count as one roll."""
    rounds = defaultdict[int, list[Score]](list)
    for roll in rolls:
        rounds[roll.round].append(roll.score)
    so_far = 0
    for number in sorted(rounds):
        so_far = extended(so_far, together(rounds[number]), target)
    return so_far
