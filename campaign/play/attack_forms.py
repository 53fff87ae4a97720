"""What the forms for an attack offer: weapons or a foe's attacks, targets, and defences."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from campaign.campaigns.access import Seat
from campaign.characters.foes import get_foe, shown_foes
from campaign.characters.projection import ShownCharacter
from campaign.play.attacks import ASK
from campaign.presenters.attacks import WeaponLine
from campaign.presenters.foes import CONDITIONS
from campaign.words.translation import Text, label
from sanity_rules.foes import Condition

FOE, CHARACTER, NOBODY = "foe", "character", "nobody"


class Target(NamedTuple):
    value: str  # as it is posted, such as "character:12"
    name: Text
    note: Text = ""


@dataclass(frozen=True)
class AttackForm:
    character: ShownCharacter
    weapons: list[WeaponLine]
    targets: list[Target]
    is_whole: bool  # it lists the other characters too
    is_unable: bool  # a Storyteller, who can overrule that, is offered the form anyway


def attack_form(
    character: ShownCharacter, others: Iterable[tuple[int, str]] | None = None
) -> AttackForm | None:
    """None unless there is a foe to attack, or `others` are given, which takes a query."""
    seat = character.seat
    if not (character.may_roll and character.sheet):
        return None
    foes = shown_foes(seat)  # The fallen keep their rows, so that none moves under a finger.
    if others is None and all(foe.is_down for foe in foes):
        return None
    targets = [Target(f"{FOE}:{foe.key}", foe.name, CONDITIONS[foe.condition]) for foe in foes]
    if others is not None:
        targets += [Target(f"{CHARACTER}:{pk}", name) for pk, name in others]
        targets.append(Target(NOBODY, label("Nobody in particular")))
    weapons = seat.presenter.attacks.weapons(character.sheet)
    is_unable = not (seat.is_storyteller or seat.presenter.attacks.can_attack(character.sheet))
    return AttackForm(character, weapons, targets, others is not None, is_unable)


@dataclass(frozen=True)
class FoeAttackForm:
    key: str
    attacks: list[WeaponLine]
    defences: Mapping[str, Text]


def foe_attack_form(seat: Seat, key: str) -> FoeAttackForm | None:
    """None for a foe that is down, or has no attack. The figures count its wounds."""
    foe, system, words = get_foe(seat, key), seat.system, seat.presenter.attacks
    if system.foes.condition(foe.stats, foe.harm) is Condition.DOWN:
        return None
    strikes = system.attacks.by_foe().strikes(foe.stats, foe.harm, seat.campaign.options)
    attacks = [WeaponLine(n, each.weapon, words.figures(each)) for n, each in enumerate(strikes)]
    defences = words.defences and {**words.defences, ASK: label("Ask the player")}
    return FoeAttackForm(key, attacks, defences) if attacks else None
