from dataclasses import dataclass, field, replace

from sanity_rules.action import Table
from sanity_rules.sanity.mind import TRACK, Mind, Pending
from sanity_rules.sanity.options import Options
from sanity_rules.storyteller.sheet import PersonSheet

LORE = "Mythos Lore"

SanityTable = Table[Options]


@dataclass(frozen=True, slots=True)
class Sheet(PersonSheet):
    mind: Mind = field(default_factory=Mind)

    def lore(self, options: Options) -> int:
        return self.person.abilities.get(LORE, 0) if options.mythos else 0

    def crossed(self, options: Options) -> int:
        """Each dot of Mythos Lore crosses out a dot for good, even if the Lore is later lost."""
        return max(self.mind.crossed, self.lore(options)) if options.mythos else 0

    def ceiling(self, options: Options) -> int:
        return min(self.person.willpower, TRACK - self.crossed(options))

    def therapy_limit(self, options: Options) -> int:
        """Where therapy and the archetype roll stop."""
        return min(self.mind.base, self.ceiling(options))

    def with_mind(self, mind: Mind) -> "Sheet":
        return self if mind is self.mind else Sheet(self.person, mind)

    def with_pending(self, pending: Pending) -> "Sheet":
        if pending == self.mind.pending:
            return self
        return self.with_mind(replace(self.mind, pending=pending))
