"""The two actions that aim an attack: at a foe, and at a character."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Generic

from sanity_rules.action import Action, O, S, Table
from sanity_rules.attacks import (
    AttackRules,
    BaseStrike,
    Blow,
    Bonus,
    FoeAction,
    Role,
    Stance,
    WeaponAction,
    Wound,
)
from sanity_rules.bases import BaseOptions, BaseSheet
from sanity_rules.bounds import AtMost, Between, Line, Name
from sanity_rules.errors import Hindrance
from sanity_rules.fight import Foe, FoeName
from sanity_rules.foes import Condition, FoeRules
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.refusals import NoSuchDefence, NoSuchWound
from sanity_rules.secrecy import Secret

MAX_RULED = 999

Amounts = Annotated[dict[Name, Annotated[int, Between(0, MAX_RULED)]], AtMost(10)]  # by kind


@dataclass(frozen=True, slots=True, kw_only=True)
class Targeted(Action[S, O]):
    defence: Line = ""
    defence_bonus: Bonus = 0
    soak_bonus: Bonus = 0

    rules: ClassVar[AttackRules[Any, Any, Any, Any, Any, Any]]
    topic = "fight"
    public = True

    @property
    def stance(self) -> Stance:
        return Stance(self.defence, self.defence_bonus, self.soak_bonus)


@dataclass(frozen=True, slots=True)
class AttackedFoe(Fact):
    id = "attacks.attacked_foe"

    foe: FoeName
    weapon: str


@dataclass(frozen=True, slots=True)
class FoeStruck(Fact):
    """Players learn only how it looks afterwards."""

    id = "attacks.foe_struck"

    foe: FoeName
    condition: Condition
    is_harmed: bool
    critical: bool
    wounds: Annotated[tuple[Wound, ...] | None, Secret.STORYTELLER]  # to be added to its harm
    left: Annotated[tuple[int, int] | None, Secret.STORYTELLER]  # of its health, and of how much


def struck(foes: FoeRules[Any, Any, Any], foe: Foe[Any, Any], wounds: tuple[Wound, ...]) -> Any:
    """The foe's harm after these wounds."""
    harm = foe.harm
    for wound in wounds:
        harm = foes.hurt(foe.stats, harm, wound.kind, wound.amount)
    return harm


@dataclass(frozen=True, slots=True)
class AttackOnFoe(Targeted[S, O]):
    """It is run on the attacker's sheet. What becomes of the foe is in `FoeStruck`."""

    # Each system declares these again, with its own kinds.
    attack: WeaponAction[S, O]
    foe: Foe[Any, Any]

    foes: ClassVar[FoeRules[Any, Any, Any]]

    def hindrance(self, sheet: S, table: Table[O]) -> Hindrance | None:
        return self.attack.hindrance(sheet, table)

    def guard(self, options: O) -> Any:
        return self.rules.foes_guard(self.foe.stats, self.foe.harm, self.stance, options)

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        foe, options = self.foe, table.options
        strike, sheet = yield from self.attack.declare(sheet, table)
        yield AttackedFoe(foe.called, strike.weapon)
        if blow := (yield from self.rules.exchange(strike, Role.OWN, self.guard(options), options)):
            taken = yield from self.rules.wound_foe(foe.stats, foe.harm, blow, options)
            harm = struck(self.foes, foe, taken.wounds)
            health = self.foes.health(foe.stats, harm)
            yield FoeStruck(
                foe.called,
                self.foes.condition(foe.stats, harm),
                not blow.is_harmless,
                blow.critical,
                taken.wounds,
                (health.left, health.full),
            )
        return sheet


@dataclass(frozen=True, slots=True)
class AttackedByFoe(Fact):
    id = "attacks.attacked_by_foe"

    foe: FoeName
    weapon: Annotated[str | None, Secret.STORYTELLER]  # its name might lift a veil


@dataclass(frozen=True, slots=True)
class AttackedBy(Fact):
    id = "attacks.attacked_by"

    attacker: str
    weapon: str


@dataclass(frozen=True, slots=True)
class AttackPaid(Fact):
    """On the attacker's sheet, where an attack on another character has cost shots or the like."""

    id = "attacks.paid"

    weapon: str


@dataclass(frozen=True, slots=True)
class Landed(Fact):
    """The wounds that a character is about to take, which the Storyteller may change."""

    id = "attacks.landed"
    secret = Secret.STORYTELLER

    wounds: tuple[Wound, ...]
    is_overruled: bool


@dataclass(frozen=True, slots=True)
class Unharmed(Fact):
    id = "attacks.unharmed"


@dataclass(frozen=True, slots=True)
class AttackOnCharacter(Targeted[S, O]):
    """It is run on the target's sheet, whether a foe attacks or another character."""

    strike: BaseStrike  # each system declares it again, with its own kind
    foe: FoeName | None = None
    attacker: Line = ""  # or the character's name
    ruled: Amounts | None = field(default=None, hash=False)  # in place of the wounds as rolled

    in_play = False
    choices = ("defence",)

    @property
    def role(self) -> Role:
        return Role.FOE if self.foe else Role.OTHER

    @property
    def declaration(self) -> Fact:
        weapon = self.strike.weapon
        return AttackedByFoe(self.foe, weapon) if self.foe else AttackedBy(self.attacker, weapon)

    def offers(self, sheet: S, table: Table[O]) -> list[dict[str, Any]]:
        return [{"defence": each} for each in self.rules.defences(sheet)]

    def needs_confirming(self) -> bool:
        return self.ruled is None

    def guard(self, sheet: S, table: Table[O]) -> Any:
        if self.defence and self.defence not in self.rules.defences(sheet):
            raise NoSuchDefence
        return self.rules.sheets_guard(sheet, self.stance, table)

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        yield self.declaration
        guard = self.guard(sheet, table)
        blow = yield from self.rules.exchange(self.strike, self.role, guard, table.options)
        if blow is None:
            return sheet
        yield Landed(blow.wounds, is_overruled=self.ruled is not None)
        if self.ruled is not None:
            if not self.ruled.keys() <= set(self.rules.kinds):
                raise NoSuchWound
            blow = Blow(tuple(Wound(*each) for each in self.ruled.items()), blow.critical)
        if blow.is_harmless:
            yield Unharmed()
            return sheet
        wounded: S = yield from self.rules.wound_sheet(sheet, blow, table)
        return wounded


@dataclass(frozen=True, slots=True)
class Attacks(Generic[S, O]):
    """A system's parts of an attack."""

    by_character: type[WeaponAction[S, O]]
    by_foe: type[FoeAction[Any, Any, O, Any]]
    on_foe: type[AttackOnFoe[S, O]]
    on_character: type[AttackOnCharacter[S, O]]


# For code that serves every system.
AnyAttackOnFoe = AttackOnFoe[BaseSheet, BaseOptions]
AnyAttackOnCharacter = AttackOnCharacter[BaseSheet, BaseOptions]
