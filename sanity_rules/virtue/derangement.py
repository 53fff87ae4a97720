"""Derangements that the Storyteller gives or lifts, and those that pass with the scene."""

from dataclasses import dataclass, replace

from sanity_rules.action import Action
from sanity_rules.bounds import Line, Name
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.storyteller.derangements import find_name
from sanity_rules.virtue import refusals
from sanity_rules.virtue.mind import Derangement, Scenes
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.sheet import Sheet, VirtueTable


@dataclass(frozen=True, slots=True)
class Deranged(Fact):
    id = "virtue.deranged"

    name: str
    scenes: int


@dataclass(frozen=True, slots=True)
class Derange(Action[Sheet, Options]):
    """Give a Derangement for some scenes, or with none, for good."""

    name: Line = ""
    scenes: Scenes = 0

    id = "virtue.derange"
    in_play = False

    def run(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        yield Deranged(self.name, self.scenes)
        derangement = Derangement(table.today, self.name, self.scenes)
        return sheet.with_mind(sheet.mind.with_derangement(derangement))


@dataclass(frozen=True, slots=True)
class NameDerangement(Action[Sheet, Options]):
    """Name one that came without a name. Given none, it rolls on the campaign's list."""

    derangement: Name
    name: Line = ""

    id = "virtue.name_derangement"
    topic = "horror"
    in_play = False

    def run(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        mind, key = sheet.mind, self.derangement
        name = yield from find_name(mind.derangements, key, self.name, table.options.derangements)
        named = replace(mind.derangements[key], name=name)
        return sheet.with_mind(mind.with_derangement(named, key))


@dataclass(frozen=True, slots=True)
class Lifted(Fact):
    id = "virtue.lifted"

    name: str
    permanent: bool


@dataclass(frozen=True, slots=True)
class Lift(Action[Sheet, Options]):
    """End a Derangement. A permanent one stays in the character's history, as worked off."""

    derangement: Name

    id = "virtue.lift"
    in_play = False

    def run(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        mind, key = sheet.mind, self.derangement
        if not (lifted := mind.carried.get(key)):
            raise refusals.NoSuchDerangement
        yield Lifted(lifted.name, lifted.is_permanent)
        if not lifted.is_permanent:
            return sheet.with_mind(mind.without_derangement(key))
        return sheet.with_mind(mind.with_derangement(replace(lifted, worked_off=table.today), key))


def brought_on_by(horror: str, before: Sheet, after: Sheet) -> Sheet:
    """Note the horror's key on each Derangement that is new."""
    mind = after.mind
    for key in mind.derangements.keys() - before.mind.derangements.keys():
        mind = mind.with_derangement(replace(mind.derangements[key], horror=horror), key)
    return after if mind is after.mind else after.with_mind(mind)


def end_scenes(sheet: Sheet, scenes: int) -> Procedure[Sheet]:
    mind = sheet.mind
    for key, each in sheet.mind.derangements.items():
        if each.scenes > scenes:
            mind = mind.with_derangement(replace(each, scenes=each.scenes - scenes), key)
        elif not each.is_permanent:
            yield Lifted(each.name, permanent=False)
            mind = mind.without_derangement(key)
    return sheet if mind is sheet.mind else sheet.with_mind(mind)
