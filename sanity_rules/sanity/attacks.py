"""Attacks and defences are fight or flight, so being Shaken does not touch them. Insanity may."""

from dataclasses import dataclass, field
from typing import Annotated

from sanity_rules.bounds import AtMost
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.ordinary import OrdinaryRoll
from sanity_rules.sanity.sheet import Sheet
from sanity_rules.storyteller import attacks, combat
from sanity_rules.targets import Attacks


class Combat(combat.Combat[Sheet, Options]):
    def fighting_roll(self, ability: str) -> OrdinaryRoll:
        return OrdinaryRoll("Dexterity", ability, fight_or_flight=True)


@dataclass(frozen=True, slots=True)
class WeaponAttack(attacks.WeaponAttack[Sheet, Options]):
    # Whether it touches each Derangement, by key. One left out follows its preset.
    touching: Annotated[dict[str, bool], AtMost(500)] = field(default_factory=dict, hash=False)

    id = "sanity.weapon_attack"

    def fighting_roll(self, ability: str) -> OrdinaryRoll:
        return OrdinaryRoll("Dexterity", ability, fight_or_flight=True, touching=self.touching)


@dataclass(frozen=True, slots=True)
class OnFoe(attacks.OnFoe[Sheet, Options]):
    attack: WeaponAttack


@dataclass(frozen=True, slots=True)
class OnCharacter(attacks.OnCharacter[Sheet, Options]):
    rules = Combat()


ATTACKS = Attacks(WeaponAttack, attacks.FoesAttack, OnFoe, OnCharacter)
