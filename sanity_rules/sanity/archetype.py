"""Living up to one's Nature, and the optional roll that trades its Willpower for Sanity."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from sanity_rules.action import Action
from sanity_rules.bounds import Between
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.sanity.mind import Source
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.refusals import NoArchetypeRoll
from sanity_rules.sanity.sheet import SanityTable, Sheet
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.actions import regain_willpower
from sanity_rules.storyteller.pool import Attempt, Outcome, PoolWorking

ARCHETYPE = Step("sanity.archetype", PoolWorking, secret=Secret.MIND)


@dataclass(frozen=True, slots=True)
class ArchetypeRolled(Fact):
    id = "sanity.archetype_rolled"

    change: Annotated[int | None, Secret.MIND]
    current: Annotated[int | None, Secret.MIND]
    ended: bool


def is_offered(sheet: Sheet, options: Options) -> bool:
    """It costs a regained point, and at full Willpower none is regained."""
    can_rise = 0 < sheet.mind.current < sheet.therapy_limit(options)
    return options.archetype_roll and can_rise and sheet.person.willpower_spent > 0


@dataclass(frozen=True, slots=True)
class LiveByNature(Action[Sheet, Options]):
    points: Annotated[int, Between(1, 10)] = 1
    archetype: bool = False  # give up one of the points for the roll

    id = "sanity.live_by_nature"
    topic = "award"
    choices = ("archetype",)

    def offers(self, sheet: Sheet, table: SanityTable) -> list[dict[str, Any]]:
        return [{}, {"archetype": True}] if is_offered(sheet, table.options) else [{}]

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        if self.archetype and not is_offered(sheet, table.options):
            raise NoArchetypeRoll
        if not self.archetype:
            return (yield from regain_willpower(sheet, self.points))
        if kept := min(self.points, sheet.person.willpower_spent) - 1:
            sheet = yield from regain_willpower(sheet, kept)
        mind = sheet.mind
        outcome: Outcome = yield Attempt(
            ARCHETYPE, sheet.person.temporary_willpower, mind.current, table.options.edition
        )
        if outcome.successes:
            mind = replace(mind, current=mind.current + 1)
        elif outcome.botched and mind.max_loss(table.spares):
            mind = mind.lose(1, Source("archetype"))
        yield ArchetypeRolled(mind.current - sheet.mind.current, mind.current, mind.is_lost)
        return sheet.with_mind(mind)
