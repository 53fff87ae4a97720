"""Making a WaRP character."""

from dataclasses import replace
from random import Random

from campaign.creation.maker import Maker, Outline, Step, tables
from campaign.creation.words import rated
from campaign.presenters.dice import dice_to_place
from campaign.words.translation import label
from sanity_rules.warp.creation import FRINGE_COST, dice_left
from sanity_rules.warp.options import Options
from sanity_rules.warp.sheet import CENTRAL, Flaw, Sheet, Weapon

FILE = "warp"
FRINGE_CHANCE = 0.25


def _who(sheet: Sheet, options: Options, chance: Random) -> Sheet:
    person, lists = sheet.person, tables(FILE)
    person = replace(
        person,
        concept=person.concept or chance.choice(list(lists["callings"])),
        motivation=person.motivation or chance.choice(lists["motivations"]),
        important_person=person.important_person or chance.choice(lists["important_people"]),
    )
    return replace(sheet, person=person)


def _traits(sheet: Sheet, options: Options, chance: Random) -> Sheet:
    """Name each Trait that has no name, while the dice last."""
    for key in (CENTRAL, *sheet.sides):
        trait = sheet.traits[key]
        dice = min(trait.dice + FRINGE_COST * trait.fringe, dice_left(sheet))
        if trait.name or dice < 1:
            continue
        has_fringe = any(each.fringe for each in sheet.traits.values())
        by_chance = key != CENTRAL and not has_fringe and chance.random() < FRINGE_CHANCE
        is_fringe = dice > FRINGE_COST and (trait.fringe or by_chance)
        signs = _signs(sheet, key, is_fringe=is_fringe)
        used = {each.name.casefold() for each in sheet.traits.values()}
        if names := [name for name in signs if name.casefold() not in used]:
            name, dice = chance.choice(names), dice - FRINGE_COST * is_fringe
            sign = trait.sign or signs[name]
            trait = replace(trait, name=name, sign=sign, dice=dice, fringe=is_fringe)
            sheet = replace(sheet, traits=sheet.traits | {key: trait})
    return sheet


def _signs(sheet: Sheet, key: str, *, is_fringe: bool) -> dict[str, str]:
    """The Traits that could go in this place, each with its sign."""
    lists, concept = tables(FILE), sheet.person.concept
    if key == CENTRAL and not is_fringe:
        return {concept: lists["callings"].get(concept, "")} if concept else dict(lists["callings"])
    return dict(lists["fringe_powers" if is_fringe else "side_traits"])


def _flaw(sheet: Sheet, options: Options, chance: Random) -> Sheet:
    if sheet.person.flaw.name:
        return sheet
    name, sign = chance.choice(list(tables(FILE)["flaws"].items()))
    flaw = Flaw(name, sheet.person.flaw.sign or sign)
    return replace(sheet, person=replace(sheet.person, flaw=flaw))


def _gear(sheet: Sheet, options: Options, chance: Random) -> Sheet:
    person, lists = sheet.person, tables(FILE)
    name, factor = chance.choice(list(lists["weapons"].items()))
    gear = person.gear or "\n".join(chance.sample(lists["gear"], 3))
    weapons = person.weapons or (Weapon(name, 1, factor),)
    return replace(sheet, person=replace(person, gear=gear, weapons=weapons))


def _outline(sheet: Sheet, options: Options) -> Outline:
    traits = [rated(each.name, each.dice) for each in sheet.traits_in_order.values() if each.name]
    return Outline(sheet.person.concept, traits, [each.name for each in sheet.person.weapons])


MAKER = Maker[Sheet, Options](
    FILE,
    notes="person.notes",
    outline=_outline,
    points_left=lambda sheet, options: [dice_left(sheet)],
    steps=(
        Step("who", label("Who they are"), label("A few words for each will do."), _who),
        Step(
            "traits",
            label("Traits"),
            label("Name three. One has 4 dice, and the others 3. A fringe power has two fewer."),
            _traits,
            lambda sheet, options: dice_to_place(dice_left(sheet)),
        ),
        Step("flaw", label("Flaw"), label("What gets them into trouble?"), _flaw),
        Step("gear", label("Gear"), label("What do they carry?"), _gear),
    ),
)
