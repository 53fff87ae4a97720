"""The Sanity Roll, in its three steps, with what a tome or a spell costs besides."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Annotated, Any

from sanity_rules.action import Encounter, Horror, Kind
from sanity_rules.dice import Faces, Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.sanity.ceiling import hold_to_ceiling
from sanity_rules.sanity.lore import pay_for_lore
from sanity_rules.sanity.mind import TRACK, Derangement, Episode, Mind, Shaken, Source, State
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.rating import Factor, Rating
from sanity_rules.sanity.refusals import WillpowerForbidden
from sanity_rules.sanity.sheet import LORE, SanityTable, Sheet
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.pool import Passes, PoolWorking, Successes

RESIST = Step("sanity.resist", PoolWorking, secret=Secret.MIND, secret_working=Secret.HORROR)
LOSS = Step("sanity.loss", PoolWorking, by_storyteller=True, secret=Secret.MIND | Secret.HORROR)
WITS = Step("sanity.wits", PoolWorking)
WITS_DIFFICULTY = 6


@dataclass(frozen=True, slots=True)
class LoreWorking(PoolWorking):
    wits: int = 0  # the first dice. Any after them are Lore's.

    @property
    def open_dice(self) -> int:
        return self.wits


# Step 3 for a character who has Lore. The size of its pool tells whether a horror is of the Mythos.
WITS_AND_LORE = Step("sanity.understand", LoreWorking, secret=Secret.HORROR)


@dataclass(frozen=True, slots=True)
class PassesWithLore(Passes):
    wits: int

    def working(self, faces: Faces | None) -> LoreWorking:
        successes = None if faces is None else self.successes(faces)
        return LoreWorking(self.target, successes, self.wits)


class Exemption(StrEnum):
    SCHEDULE = "schedule"
    KIND = "kind"
    HUMANITY = "humanity"
    INURED = "inured"
    CAP = "cap"
    ALREADY_READ = "already_read"


@dataclass(frozen=True, slots=True)
class Exempted(Fact):
    id = "sanity.exempted"

    reasons: Annotated[tuple[Exemption, ...] | None, Secret.STORYTELLER]


@dataclass(frozen=True, slots=True)
class LoreGained(Fact):
    id = "sanity.lore_gained"

    lore: int
    ceiling: Annotated[int | None, Secret.MIND]


@dataclass(frozen=True, slots=True)
class FlatLoss(Fact):
    id = "sanity.flat_loss"

    dots: Annotated[int | None, Secret.MIND]
    current: Annotated[int | None, Secret.MIND]
    ended: bool


@dataclass(frozen=True, slots=True)
class Faced(Fact):
    """The result of one Sanity Roll."""

    id = "sanity.faced"

    passed: bool
    willpower: bool
    dots: Annotated[int | None, Secret.MIND]
    current: Annotated[int | None, Secret.MIND]
    capped: Annotated[bool | None, Secret.HORROR, Secret.MIND]
    understood: bool | None = None  # None where there was no Step 3
    state: State = State.SANE
    penalty: int = 0
    turns: int = 0
    until: date | None = None


def resist(current: int, y: int, willpower: bool) -> Procedure[bool]:
    """Step 1: Current dice at difficulty Y. Willpower is a success that nothing cancels."""
    return willpower or bool((yield Passes(RESIST, current, y)))


def loss_dice(factor: Factor, passed: bool) -> int:
    """Y after a failure. After a pass X, unless an automatic loss takes its place."""
    if not passed:
        return factor.y
    return 0 if factor.automatic else factor.x


def score(dice: int, current: int) -> Procedure[int]:
    """Step 2: the Storyteller rolls at difficulty Current."""
    successes: int = (yield Successes(LOSS, dice, current)) if dice else 0
    return successes


def with_automatic_loss(factor: Factor, successes: int) -> int:
    """The dots scored: the successes, but never fewer than the automatic loss."""
    return successes if successes > factor.automatic else factor.automatic


def understand(
    dots: int, left: int, base: int, wits: Passes
) -> Procedure[tuple[bool | None, State]]:
    """Step 3, after a loss that leaves a dot: Wits at difficulty 6. Success is the bad result."""
    if not left:
        return None, State.PERMANENTLY_INSANE
    if not dots:
        return None, State.SANE
    understood = yield wits
    return understood, state_on_understanding(base, dots) if understood else State.SANE


def state_on_understanding(base: int, dots: int) -> State:
    """The table of Step 3. A Base over 5 bears one more dot at each stage."""
    strain = dots - (base > 5)
    return State.INSANE if strain >= 2 else State.SHAKEN if strain == 1 else State.SANE


@dataclass(frozen=True, slots=True)
class SanityRoll(Encounter[Sheet, Options]):
    horror: Horror[Rating]
    willpower: bool = False

    id = "sanity.sanity_roll"
    choices = ("willpower",)

    @property
    def rating(self) -> Rating:
        """Every spell is Mythos Magic, and can always cost Sanity: its X is at least 1."""
        rating = self.horror.rating
        if self.horror.kind is not Kind.SPELL:
            return rating
        factor = rating.factor and replace(rating.factor, x=max(rating.factor.x, 1))
        return replace(rating, factor=factor, mythos=True)

    def offers(self, sheet: Sheet, table: SanityTable) -> list[dict[str, Any]]:
        may_spend = table.options.willpower_on_sanity and sheet.person.temporary_willpower
        return [{}, {"willpower": True}] if may_spend and self.horror.rating.factor else [{}]

    def exemptions(self, sheet: Sheet, table: SanityTable) -> tuple[Exemption, ...]:
        if self.horror.kind is Kind.SPELL:  # nobody gets used to Mythos Magic
            return ()
        rating, key, mind = self.horror.rating, self.horror.key, sheet.mind
        reasons = []
        schedule = rating.schedule if self.horror.kind is Kind.BEING else None
        if schedule is not None and schedule <= mind.schedule:
            reasons.append(Exemption.SCHEDULE)
        if rating.harmless_to and sheet.person.is_called(*rating.harmless_to.split(",")):
            reasons.append(Exemption.KIND)
        humanity = None if self._is_mythos(table) else rating.harmless_at_humanity
        if humanity is not None and sheet.person.humanity <= humanity:
            reasons.append(Exemption.HUMANITY)
        if key in mind.inured:
            reasons.append(Exemption.INURED)
        if self._left_under_cap(mind, table) == 0:
            reasons.append(Exemption.CAP)
        if key in mind.tomes_read:
            reasons.append(Exemption.ALREADY_READ)
        return tuple(reasons)

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        if sheet.mind.is_lost:
            return sheet
        if reasons := [r for r in self.exemptions(sheet, table) if r not in self.overruled]:
            yield Exempted(tuple(reasons))
            return sheet
        rating = self.rating
        if rating.lore and table.options.mythos and self.horror.key not in sheet.mind.tomes_read:
            sheet = yield from self._learn(sheet, table)
        if rating.flat_loss and not sheet.mind.is_lost:
            dots = min(rating.flat_loss, self.at_stake(sheet.mind, table))
            sheet = sheet.with_mind(self.lose(sheet.mind, dots, table))
            yield FlatLoss(dots, sheet.mind.current, sheet.mind.is_lost)
        if rating.factor and self._allowance(sheet.mind, table) and not sheet.mind.is_lost:
            sheet = yield from self._roll(sheet, rating.factor, table)
        return sheet

    def _roll(self, sheet: Sheet, factor: Factor, table: SanityTable) -> Procedure[Sheet]:
        person, mind = sheet.person, sheet.mind
        if self.willpower:
            if not table.options.willpower_on_sanity:
                raise WillpowerForbidden
            person = person.spend_willpower()

        passed = yield from resist(mind.current, factor.y, self.willpower)
        successes = yield from score(loss_dice(factor, passed), mind.current)
        scored = with_automatic_loss(factor, successes)
        allowance = self._allowance(mind, table)
        dots = min(scored, self.at_stake(mind, table))
        if table.spares and dots < min(scored, allowance):
            scored = dots  # At the brink, the roll goes on as if it had fallen so.
        capped = dots == allowance < scored
        mind = self.lose(mind, dots, table)
        wits = self._wits_roll(sheet, table)
        understood, state = yield from understand(dots, mind.current, mind.base, wits)

        loss = (passed, self.willpower, dots, mind.current, capped)
        length = max(1, factor.y - mind.base)
        if state is State.SHAKEN:
            mind = replace(mind, shaken=(*mind.shaken, Shaken(dots, length)))
            yield Faced(*loss, understood, state, penalty=dots, turns=length)
        elif state is State.INSANE:
            episode = Episode(table.today, length, scored, table.options.fading_penalty)
            derangement = Derangement(table.today, episode=episode, horror=self.horror.key)
            mind = mind.with_derangement(derangement)
            yield Faced(*loss, understood, state, penalty=scored, until=episode.end)
        else:
            yield Faced(*loss, understood, state)
        return Sheet(person, mind)

    def _learn(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        """A tome's Lore crosses out its dots before any loss is taken.

        Each dot then costs one, which the cap cannot cut, unless a flat loss takes its place.
        """
        known = sheet.lore(table.options)
        lore = min(known + self.horror.rating.lore, 5)
        mind = replace(sheet.mind, tomes_read=(*sheet.mind.tomes_read, self.horror.key))
        sheet = Sheet(sheet.person.with_ability(LORE, lore), mind)
        yield LoreGained(lore, sheet.ceiling(table.options))
        sheet = yield from hold_to_ceiling(sheet, table)
        if self.horror.rating.flat_loss or lore == known:
            return sheet
        paid = yield from pay_for_lore(sheet, lore - known, table, self.horror.key)
        return paid.with_mind(self._tallied(paid.mind, sheet.mind.current - paid.mind.current))

    def _is_mythos(self, table: SanityTable) -> bool:
        return self.rating.mythos and table.options.mythos

    def _left_under_cap(self, mind: Mind, table: SanityTable) -> int:
        """In one story, one horror takes at most its Y."""
        factor = self.horror.rating.factor
        if not (factor and table.options.story_cap) or self.horror.kind is Kind.SPELL:
            return TRACK
        return max(factor.y - mind.tallies.get(self.horror.key, 0), 0)

    def _allowance(self, mind: Mind, table: SanityTable) -> int:
        """What the story cap lets this horror take. Overruling the exemption lifts the cap."""
        return TRACK if Exemption.CAP in self.overruled else self._left_under_cap(mind, table)

    def at_stake(self, mind: Mind, table: SanityTable) -> int:
        """The most dots that can be lost."""
        return min(self._allowance(mind, table), mind.max_loss(table.spares))

    def wits(self, sheet: Sheet, table: SanityTable) -> int:
        """Lore helps a character to understand what is of the Mythos."""
        lore = sheet.lore(table.options) if self._is_mythos(table) else 0
        return sheet.person.attributes["Wits"] + lore

    def _wits_roll(self, sheet: Sheet, table: SanityTable) -> Passes:
        dice, own = self.wits(sheet, table), sheet.person.attributes["Wits"]
        if sheet.lore(table.options):
            return PassesWithLore(WITS_AND_LORE, dice, WITS_DIFFICULTY, own)
        return Passes(WITS, dice, WITS_DIFFICULTY)

    def lose(self, mind: Mind, dots: int, table: SanityTable) -> Mind:
        if not dots:
            return mind
        for_good = self.horror.rating.lost_for_good
        source = Source("horror", self.horror.key, self._is_mythos(table), for_good)
        return self._tallied(mind.lose(dots, source), dots)

    def _tallied(self, mind: Mind, dots: int) -> Mind:
        if self.horror.kind is Kind.SPELL or not dots:
            return mind
        key = self.horror.key
        tally = min(mind.tallies.get(key, 0) + dots, TRACK)
        return replace(mind, tallies={**mind.tallies, key: tally})
