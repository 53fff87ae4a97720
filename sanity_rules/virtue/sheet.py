from dataclasses import dataclass, field
from typing import Annotated

from sanity_rules.action import Table
from sanity_rules.recovery import Banked
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.sheet import PersonSheet
from sanity_rules.virtue.mind import TRACK, Mind
from sanity_rules.virtue.options import Options

LORE = "Cthonic Lore"

VirtueTable = Table[Options]


@dataclass(frozen=True, slots=True)
class Sheet(PersonSheet):
    mind: Annotated[Mind, Secret.MIND] = field(default_factory=Mind)
    banked: Banked = field(default_factory=dict, hash=False)

    @property
    def lore(self) -> int:
        return self.person.abilities.get(LORE, 0)

    @property
    def ceiling(self) -> int:
        return TRACK - self.lore

    @property
    def aptitude(self) -> int:
        """Wits + Charisma. The sheet holds each to 5, so no Mega-Attribute can count."""
        return self.person.attributes["Wits"] + self.person.attributes["Charisma"]

    @property
    def starting_sanity(self) -> int:
        return max(self.aptitude - self.lore, 0)

    @property
    def meditation_dice(self) -> int:
        return self.person.attributes["Wits"] + self.person.rating("Enigmas")

    def with_mind(self, mind: Mind) -> "Sheet":
        return Sheet(self.person, mind, self.banked)
