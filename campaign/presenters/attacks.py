"""Words for weapons and attacks, in any system."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Protocol

from markupsafe import Markup

from campaign.presenters.foes import foe_in_sentence
from campaign.presenters.results import Subject, sentence
from campaign.words.joining import listed, listed_with_and, sentences
from campaign.words.numbers import percent, tenths
from campaign.words.refusals import refusal
from campaign.words.translation import Text, label, say
from sanity_rules import refusals, targets
from sanity_rules.attacks import Miss, Missed, Wound
from sanity_rules.foes import Condition
from sanity_rules.odds.attack import AttackOdds
from sanity_rules.weapons import WeaponRemoved, WeaponSaved

KINDS = {
    "bashing": label("Bashing"),
    "lethal": label("Lethal"),
    "aggravated": label("Aggravated"),
    "hit_points": label("Hit points"),
    "stress_points": label("Stress Points"),
    "damage": label("Damage"),
    "wounds": label("Wounds"),
}
NO_DEFENCE = label("No defence")


class WeaponLine(NamedTuple):
    value: int | str  # as it is posted
    name: Text
    figures: Text
    notes: str = ""


class AttackWords(Protocol):
    """A system's words for attacks. A `view` is the system's own, as are a strike's figures."""

    @property
    def template(self) -> str:
        """It has the macros `in_sight(c)`, `options(c)`, `foe_options()` and `guard_options()`."""

    @property
    def weapon_field(self) -> str:
        """The field of the system's attack that names a weapon."""

    @property
    def defences(self) -> Mapping[str, Text]:
        """What anyone can declare. Empty if a target has no choice."""

    def can_attack(self, view: Any) -> bool:
        """False where the rules would refuse any attack, as they do the unconscious."""

    def weapons(self, view: Any) -> list[WeaponLine]:
        """All that a character can attack with, the likeliest first."""

    def figures(self, strike: Any) -> Markup: ...

    def defence(self, key: str, view: Any) -> Text:
        """The button with which a character declares one."""


def odds_words(odds: AttackOdds, *, undefended: bool = False) -> Markup:
    if undefended:
        return say("<b>%(chance)s</b> to hit, before any defence", chance=percent(odds.hit))
    parts = [say("<b>%(chance)s</b> to hit", chance=percent(odds.hit))]
    if odds.wound is not None and odds.mean is not None:
        parts.append(say("<b>%(chance)s</b> to wound", chance=percent(odds.wound)))
        parts.append(say("%(damage)s damage on average", damage=tenths(odds.mean)))
    return listed(parts, " · ")


def brief_odds(odds: AttackOdds) -> Markup:
    """For a cell of a table."""
    if odds.wound is None or odds.mean is None:
        return say("<b>%(chance)s</b> to hit", chance=percent(odds.hit))
    return say(
        "<b>%(chance)s</b> to wound <small>(average %(damage)s)</small>",
        chance=percent(odds.wound),
        damage=tenths(odds.mean),
    )


@sentence.register
def attacked_foe(fact: targets.AttackedFoe, who: Subject) -> Markup:
    return _attacks(who.name, foe_in_sentence(fact.foe), fact.weapon)


@sentence.register
def attacked_by(fact: targets.AttackedBy, who: Subject) -> Markup:
    return _attacks(fact.attacker, who.name, fact.weapon)


@sentence.register
def attacked_by_foe(fact: targets.AttackedByFoe, who: Subject) -> Markup:
    return _attacks(foe_in_sentence(fact.foe), who.name, fact.weapon)


def _attacks(attacker: str, target: str, weapon: str | None) -> Markup:
    values = {"attacker": attacker, "target": target, "weapon": weapon}
    if weapon:
        return say("%(attacker)s attacks %(target)s: %(weapon)s.", **values)
    return say("%(attacker)s attacks %(target)s.", **values)


@sentence.register
def attack_paid(fact: targets.AttackPaid, who: Subject) -> Markup:
    return say("%(name)s makes an attack on another character.", name=who.name)


@sentence.register
def missed(fact: Missed, who: Subject) -> Markup:
    match fact.how:
        case Miss.WIDE:
            return say("The attack <strong>misses</strong>.")
        case Miss.BOTCHED:
            return say("The attack is <strong>botched</strong>.")
        case Miss.DEFENDED:
            return say("The attack is <strong>warded off</strong>.")


@sentence.register
def foe_struck(fact: targets.FoeStruck, who: Subject) -> Markup:
    foe = foe_in_sentence(fact.foe)
    if not fact.is_harmed:
        return say("It hits, and does %(foe)s <strong>no harm</strong>.", foe=foe)
    hit = say("It is a critical hit.") if fact.critical else say("It hits.")
    figures = fact.left and say(
        "<small>Taken: %(wounds)s. Health left: %(left)s of %(full)s.</small>",
        wounds=_wounds(fact.wounds or ()),
        left=fact.left[0],
        full=fact.left[1],
    )
    return sentences(hit, _looks(foe, fact.condition), figures)


def _looks(foe: str, condition: Condition) -> Markup:
    match condition:
        case Condition.DOWN:
            return say("%(foe)s is <strong>down</strong>.", foe=foe)
        case Condition.BADLY_HURT:
            return say("%(foe)s is <strong>badly hurt</strong>.", foe=foe)
        case Condition.HURT:
            return say("%(foe)s is <strong>hurt</strong>.", foe=foe)
        case Condition.UNHURT:
            return say("%(foe)s flinches.", foe=foe)


def _wounds(wounds: Iterable[Wound]) -> Markup:
    """`Lethal 2`, or `Hit points 7 and Stress Points 4`."""
    parts = (
        say("%(kind)s %(amount)s", kind=KINDS.get(each.kind, each.kind), amount=each.amount)
        for each in wounds
        if each.amount > 0
    )
    return listed_with_and(parts) or say("No damage")


@sentence.register
def landed(fact: targets.Landed, who: Subject) -> Markup:
    if not fact.is_overruled:
        return Markup()
    return say(
        "<small>The Storyteller changes the wounds. As rolled: %(wounds)s.</small>",
        wounds=_wounds(fact.wounds),
    )


@sentence.register
def unharmed(fact: targets.Unharmed, who: Subject) -> Markup:
    return say("It hits, and does %(name)s <strong>no harm</strong>.", name=who.name)


@sentence.register
def weapon_saved(fact: WeaponSaved, who: Subject) -> Markup:
    if fact.is_new:
        return say("%(name)s has a new weapon: %(weapon)s.", name=who.name, weapon=fact.name)
    return say("%(name)s's weapon is changed: %(weapon)s.", name=who.name, weapon=fact.name)


@sentence.register
def weapon_removed(fact: WeaponRemoved, who: Subject) -> Markup:
    return say("%(name)s no longer has a weapon: %(weapon)s.", name=who.name, weapon=fact.name)


@refusal.register
def no_such_weapon(error: refusals.NoSuchWeapon) -> Markup:
    return say("That weapon is no longer on the sheet.")


@refusal.register
def too_many_weapons(error: refusals.TooManyWeapons) -> Markup:
    return say("A sheet holds %(limit)s weapons at most. Remove one first.", limit=error.limit)


@refusal.register
def no_such_defence(error: refusals.NoSuchDefence) -> Markup:
    return say("The target cannot defend in that way.")


@refusal.register
def no_such_wound(error: refusals.NoSuchWound) -> Markup:
    return say("This game has no such kind of damage.")
