"""Making a fifth-edition hero of the first level."""

from dataclasses import replace
from random import Random

from markupsafe import Markup

from campaign.campaigns.stored import Document
from campaign.creation.maker import Maker, Outline, Step, tables
from campaign.creation.words import points_words, rated
from campaign.presenters.stress.traits import ABILITIES as ABILITY_LABELS
from campaign.words.translation import label, label_in, say_plural
from sanity_rules.stress.class_names import classes_named
from sanity_rules.stress.creation import MAX_STARTING_SCORE, points_left, skills_left
from sanity_rules.stress.hero import ABILITIES, CLASSES, DEX, SKILLS, Hero
from sanity_rules.stress.options import Options
from sanity_rules.stress.sheet import Sheet
from sanity_rules.stress.weapon import Weapon

FILE = "stress"
SCORES = (16, 14, 14, 12, 10, 10)  # what a random hero aims at, from the best ability down
STRENGTHS = 3


def _kit(hero: Hero) -> Document:
    """What suits the hero's class, or for any other class, what suits anyone."""
    first_class = next(iter(classes_named(hero.class_name)), "")
    kit: Document = tables(FILE)["classes"].get(first_class, tables(FILE)["any_class"])
    return kit


def _who(sheet: Sheet, options: Options, chance: Random) -> Sheet:
    hero, lists = sheet.hero, tables(FILE)
    hero = replace(
        hero,
        class_name=hero.class_name or chance.choice(list(CLASSES)),
        ancestry=hero.ancestry or chance.choice(lists["ancestries"]),
        background=hero.background or chance.choice(lists["backgrounds"]),
    )
    return replace(sheet, hero=hero)


def _abilities(sheet: Sheet, options: Options, chance: Random) -> Sheet:
    hero, best = sheet.hero, _kit(sheet.hero)["best"]
    others = [name for name in ABILITIES if name not in best]
    order = [*best, *chance.sample(others, len(others))]
    leftovers = [(name, MAX_STARTING_SCORE) for name in reversed(order)]
    for name, aim in (*zip(order, SCORES, strict=True), *leftovers):
        while hero.abilities[name] < aim:
            raised = replace(hero, abilities=hero.abilities | {name: hero.abilities[name] + 1})
            if points_left(raised) < 0:
                break
            hero = raised
    return replace(sheet, hero=hero)


def _skills(sheet: Sheet, options: Options, chance: Random) -> Sheet:
    hero = sheet.hero
    for _ in range(skills_left(hero)):
        untrained = [name for name in SKILLS if not hero.skills.get(name)]
        weights = [max(hero.skill(name), 0) ** 2 + 1 for name in untrained]
        hero = replace(hero, skills=hero.skills | {chance.choices(untrained, weights)[0]: 1})
    return replace(sheet, hero=hero)


def _equipped(sheet: Sheet) -> Sheet:
    """With the weapon, armour and gear of the class, wherever the sheet has none."""
    hero, kit = sheet.hero, _kit(sheet.hero)
    name, ability, dice, kind = kit["weapon"]
    bonus = 0 if kit.get("is_spell") else hero.modifier(ability)
    damage = f"{dice}{bonus:+} {kind}" if bonus else f"{dice} {kind}"
    hero = replace(
        hero,
        weapons=hero.weapons or (Weapon(name, 1, ability, damage=damage),),
        gear=hero.gear or kit["gear"],
        features=hero.features or kit["features"],
    )
    if hero.armor_class == Hero().armor_class:
        dexterity = min(hero.modifier(DEX), kit["most_dexterity"]) if kit["most_dexterity"] else 0
        unarmoured = hero.modifier(kit["defence"]) if "defence" in kit else 0
        hero = replace(hero, armor_class=kit["armour"] + dexterity + unarmoured)
    return replace(sheet, hero=hero)


def _skills_left(sheet: Sheet, options: Options) -> Markup:
    if (left := skills_left(sheet.hero)) < 0:
        return say_plural("<b>%(num)s skill</b> over", "<b>%(num)s skills</b> over", -left)
    return say_plural("<b>%(num)s skill</b> to pick", "<b>%(num)s skills</b> to pick", left)


def _points_left(sheet: Sheet, options: Options) -> list[int]:
    """Later levels raise scores, so only the first is counted."""
    hero = sheet.hero
    return [points_left(hero), skills_left(hero)] if hero.level == 1 else [0]


def _outline(sheet: Sheet, options: Options) -> Outline:
    hero = sheet.hero
    best = sorted(ABILITIES, key=hero.abilities.__getitem__, reverse=True)[:STRENGTHS]
    return Outline(
        " · ".join(filter(None, (hero.ancestry, hero.class_name, hero.background))),
        [rated(ABILITY_LABELS[name], hero.abilities[name]) for name in best],
        [weapon.name for weapon in hero.weapons],
    )


MAKER = Maker[Sheet, Options](
    FILE,
    notes="hero.notes",
    outline=_outline,
    points_left=_points_left,
    fit=lambda sheet, options, entry: _equipped(sheet),
    steps=(
        Step("who", label("Who they are"), label("The class sets the hit die and saves."), _who),
        Step(
            "abilities",
            label_in("fifth edition", "Abilities"),
            label("A step up costs 1 point as far as 13, and then 2. One +2 and one +1 are free."),
            _abilities,
            lambda sheet, options: points_words(points_left(sheet.hero)),
        ),
        Step("skills", label("Skills"), label("What are they trained in?"), _skills, _skills_left),
        Step(
            "gear",
            label("Gear"),
            label("What do they carry?"),
            lambda sheet, options, chance: _equipped(sheet),
        ),
    ),
)
