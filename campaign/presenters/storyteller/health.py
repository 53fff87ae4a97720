"""Health levels on a card, and the sentence for a wound."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from campaign.presenters.health import Amounts, Health
from campaign.presenters.results import Subject, sentence
from campaign.presenters.storyteller.labels import HEALTH_LEVELS
from campaign.words.joining import listed, sentences
from campaign.words.numbers import signed
from campaign.words.translation import label, say, say_plural
from sanity_rules.storyteller.health import DamageKind
from sanity_rules.storyteller.wounding import HealWounds, Hurt, TakeWounds

KINDS = {
    DamageKind.BASHING: label("Bashing"),
    DamageKind.LETHAL: label("Lethal"),
    DamageKind.AGGRAVATED: label("Aggravated"),
}
GRAVE_PENALTY = 2


def level_track(levels: Sequence[tuple[str, int | None, str]]) -> Health:
    """From each level's name, its penalty, and the kind of wound that fills it."""
    boxes = [wound for *_, wound in levels]
    left = boxes.count("")
    if left == len(boxes):
        return Health(label("Unhurt"), left, left, boxes)
    name, penalty, _ = levels[len(boxes) - left - 1]
    reading = listed([HEALTH_LEVELS[name], penalty and signed(-penalty)], " ")
    return Health(reading, left, len(boxes), boxes, penalty is None or penalty >= GRAVE_PENALTY)


def level_amounts(hurting: Mapping[str, str], healing: Mapping[str, str]) -> list[Amounts]:
    """A row for each kind of wound, which posts `kind` too, and one for healing."""
    rows = [Amounts(name, "levels", {**hurting, "kind": kind}) for kind, name in KINDS.items()]
    return [*rows, Amounts(label("Heal"), "levels", healing)]


HEALTH_AMOUNTS: Sequence[Amounts] = level_amounts(
    {"action": TakeWounds.id}, {"action": HealWounds.id}
)


@sentence.register
def hurt(fact: Hurt, who: Subject) -> Markup:
    match fact.kind:
        case DamageKind.BASHING:
            taken = say_plural(
                "%(name)s takes <strong>%(num)s level of bashing damage</strong>.",
                "%(name)s takes <strong>%(num)s levels of bashing damage</strong>.",
                fact.levels,
                name=who.name,
            )
        case DamageKind.LETHAL:
            taken = say_plural(
                "%(name)s takes <strong>%(num)s level of lethal damage</strong>.",
                "%(name)s takes <strong>%(num)s levels of lethal damage</strong>.",
                fact.levels,
                name=who.name,
            )
        case DamageKind.AGGRAVATED:
            taken = say_plural(
                "%(name)s takes <strong>%(num)s level of aggravated damage</strong>.",
                "%(name)s takes <strong>%(num)s levels of aggravated damage</strong>.",
                fact.levels,
                name=who.name,
            )
    if not fact.health:
        return taken
    level = HEALTH_LEVELS.get(fact.health, fact.health)
    return sentences(taken, say("<small>Now %(health)s.</small>", health=level))
