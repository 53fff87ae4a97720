"""Words for a called roll of the base game: one trait or two."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from markupsafe import Markup

from campaign.presenters.actions import TITLES
from campaign.presenters.called_rolls import VERDICTS, RolledItem, RollWords, Scale, Traits
from campaign.presenters.results import captions
from campaign.presenters.storyteller.labels import trait_label
from campaign.presenters.storyteller.pool import pool, successes
from campaign.presenters.storyteller.rated import cost_of
from campaign.words.joining import listed
from campaign.words.translation import Text, label, say
from sanity_rules.bases import BaseView
from sanity_rules.called_roll import AnyCalledRoll
from sanity_rules.dice import RollRecord
from sanity_rules.scores import Score, Verdict
from sanity_rules.storyteller.called_roll import RESISTANCE, CalledRoll
from sanity_rules.storyteller.pool import (
    MAX_DIFFICULTY,
    MIN_DIFFICULTY,
    USUAL_DIFFICULTY,
    PoolWorking,
)
from sanity_rules.storyteller.sheet import EditionOptions, PersonSheet
from sanity_rules.storyteller.traits import ABILITIES, ATTRIBUTE_NAMES, PRINTED_TRAITS

TITLES[CalledRoll.id] = label("A roll")

# What the search suggests with an Ability that is typed alone.
USUAL_ATTRIBUTES = {
    **dict.fromkeys(ABILITIES["Knowledges"], "Intelligence"),
    **dict.fromkeys(ABILITIES["Skills"], "Dexterity"),
    **dict.fromkeys(("Athletics", "Brawl"), "Dexterity"),
    **dict.fromkeys(("Alertness", "Awareness", "Empathy", "Investigation"), "Perception"),
    **dict.fromkeys(("Animal Ken", "Etiquette", "Expression", "Leadership"), "Charisma"),
    **dict.fromkeys(("Intimidation", "Subterfuge"), "Manipulation"),
    **dict.fromkeys(("Streetwise", "Survival"), "Wits"),
    "Performance": "Charisma",
}


class PoolWords(RollWords[PersonSheet, EditionOptions, BaseView]):
    difficulty = Scale(label("Difficulty"), MIN_DIFFICULTY, MAX_DIFFICULTY)
    difficulties = range(MIN_DIFFICULTY, MAX_DIFFICULTY + 1)
    loose_example = label("5 for a pool, or 2d6+3")
    example = label("per aler")
    trait_fields = ("attribute", "ability")
    usual_difficulty = USUAL_DIFFICULTY

    def __init__(self, lore: str, fields: str, sheet_roll: str) -> None:
        self.lore, self.fields, self.sheet_roll = lore, fields, sheet_roll

    def traits(self, options: EditionOptions, sheets: Iterable[PersonSheet]) -> Mapping[str, Text]:
        added = {
            name
            for person in (each.person for each in sheets)
            for name in person.abilities | person.backgrounds | person.other_ratings
        }
        return {name: trait_label(name) for name in (*PRINTED_TRAITS, self.lore, *sorted(added))}

    def rolls_with(self, trait: str) -> list[Traits]:
        attribute = "Intelligence" if trait == self.lore else USUAL_ATTRIBUTES.get(trait)
        return [(attribute, trait), (trait,)] if attribute else [(trait,)]

    def pairs(self, first: Sequence[str], second: Sequence[str]) -> list[Traits]:
        """An Attribute comes first. Two of a kind are offered only if nothing else fits."""
        every = [(a, b) for a, b in product(first, second) if a != b]
        usual = [(a, b) for a, b in every if a in ATTRIBUTE_NAMES and b not in ATTRIBUTE_NAMES]
        usual += [(b, a) for a, b in every if b in ATTRIBUTE_NAMES and a not in ATTRIBUTE_NAMES]
        return [*(usual or every)]

    def title(self, traits: Traits, options: EditionOptions) -> Markup:
        return listed(map(trait_label, traits), " + ")

    def item(self, key: str, sheet: PersonSheet) -> RolledItem | None:
        item = sheet.person.rated.get(key)
        return RolledItem(item.name, cost_of(item, sheet.person), item.difficulty) if item else None

    def points(self, points: int) -> Markup:
        return successes(points)

    def outcome(self, score: Score) -> Markup:
        is_counted = score.verdict is Verdict.SUCCESS
        return successes(score.points) if is_counted else listed([VERDICTS[score.verdict]])

    def offer(self, roll: AnyCalledRoll, offer: Mapping[str, object], view: BaseView) -> Text:
        assert isinstance(roll, CalledRoll)
        adds_specialty = offer["specialty"] and not roll.specialty
        if offer["willpower"]:
            return say("Specialty and Willpower") if adds_specialty else say("Spend Willpower")
        return say("Use the specialty") if adds_specialty else say("Roll")


@captions(RESISTANCE)
def resistance(roll: RollRecord[PoolWorking]) -> Markup:
    return say("The other side, once for everyone: %(pool)s", pool=pool(roll))
