"""The parts of an actor that Brink reads, in each of the three shapes that Foundry has saved."""

from collections.abc import Iterator
from typing import Annotated

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, field_validator, model_validator

from campaign.campaigns.stored import Json
from campaign.exchange.documents import validate
from campaign.words.refusals import Refusal

MAX_ITEMS = 2000
ABILITY_GROUPS = ("talent", "skill", "knowledge")

Number = Annotated[int, Field(ge=-9999, le=9999)]


class Part(BaseModel, coerce_numbers_to_str=True):
    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Json) -> Json:
        """Foundry saves an emptied field as null or as "", whatever its type."""
        if not isinstance(data, dict):
            return data
        return {name: value for name, value in data.items() if value not in (None, "")}


class Trait(Part):
    """Jsonthing rated: an entry among the actor's own fields, or the body of an item."""

    id: str = ""
    type: str = ""
    label: str = ""
    altlabel: str = ""
    speciality: str = ""
    value: Number = 0
    level: str = ""
    permanent: Number | None = None
    temporary: Number | None = None
    amount: Number = 0
    isspent: bool = False
    isnatural: bool = False


class Item(Part):
    name: str = ""
    type: str = ""
    system: Trait = Trait()

    @field_validator("type")
    @classmethod
    def _as_foundry_spells_it(cls, text: str) -> str:
        return text.strip().title()


class Biography(Part):
    concept: str = ""
    nature: str = ""
    demeanor: str = ""
    appearance: str = ""
    background: str = ""
    derangement: str = ""
    roleplaytip: str = ""
    notes: str = ""
    splatfields: dict[str, Json] = {}


class Gear(Part):
    notes: str = ""
    money: dict[str, Json] = {}


class Damage(Part):
    bashing: Number = 0
    lethal: Number = 0
    aggravated: Number = 0


class Health(Part):
    damage: Damage = Damage()


class Settings(Part):
    splat: str = ""
    variant: str = ""


class Fields(Biography, extra="allow"):
    """The older shapes keep the biography here, beside their game's own fields, such as a clan."""

    attributes: Annotated[dict[str, Trait], Field(max_length=100)]
    abilities: Annotated[dict[str, Trait], Field(max_length=500)] = {}
    advantages: Annotated[dict[str, Trait], Field(max_length=100)] = {}
    bio: Biography | None = None
    gear: Gear = Gear()
    health: Health = Health()
    settings: Settings = Settings()

    @model_validator(mode="before")
    @classmethod
    def _flattened(cls, data: Json) -> Json:
        if not isinstance(data, dict):
            return data
        gear = data.get("gear")
        return data | {
            "abilities": _ungrouped(data.get("abilities"), ABILITY_GROUPS),
            "advantages": _ungrouped(data.get("advantages"), ("virtues",)),
            "gear": {"notes": gear} if isinstance(gear, str) else gear or {},
        }


def _ungrouped(traits: Json, groups: tuple[str, ...]) -> Json:
    """Lift traits out of their groups. Technology is in two, so each keeps its group's name."""
    if not isinstance(traits, dict):
        return traits or {}
    flat: dict[str, Json] = {}
    for key, trait in traits.items():
        if key in groups and isinstance(trait, dict):
            flat |= {f"{key}.{name}": each for name, each in trait.items()}
        else:
            flat[key] = trait
    return {key: trait for key, trait in flat.items() if isinstance(trait, dict)}


class Actor(Part):
    name: str = ""
    type: str = ""
    system: Fields
    items: Annotated[list[Item], Field(max_length=MAX_ITEMS)] = []
    effects: list[Json] = []

    def abilities(self) -> Iterator[tuple[str, Trait]]:
        """Each Ability, by its id or, for one that the player added, by its name."""
        for key, trait in self.system.abilities.items():
            yield trait.altlabel or key.rpartition(".")[2], trait
        for item in self.items:
            if is_ability(item):
                is_stock = item.system.label.startswith("wod.") and item.system.id
                yield item.system.id if is_stock else item.name or item.system.id, item.system

    def advantages(self) -> dict[str, Trait]:
        own = {key.rpartition(".")[2]: trait for key, trait in self.system.advantages.items()}
        items = (item for item in self.items if item.type == "Advantage")
        return own | {item.system.id or item.name: item.system for item in items}

    def kind(self) -> str:
        settings = self.system.settings
        if settings.variant == "ghoul":
            return "Ghoul"
        return (settings.splat.title() if self.type == "PC" else self.type) or "Mortal"

    def particulars(self) -> Iterator[tuple[str, str]]:
        """What belongs to the actor's own game, such as a clan and a generation."""
        own = self.system.bio.splatfields if self.system.bio else self.system.model_extra or {}
        for name, field in own.items():
            value = field.get("value") if self.system.bio and isinstance(field, dict) else field
            if type(value) in (str, int) and value not in ("", 0, "0"):
                yield name.title(), str(value).removeprefix("wod.bio.")


def is_ability(item: Item) -> bool:
    return item.type == "Ability" or item.system.type.endswith("secondability")


def actor_of(document: Json) -> Actor:
    system = document.get("system") if isinstance(document, dict) else None
    if not isinstance(system, dict):
        if isinstance(document, dict) and "data" in document and "items" in document:
            raise Refusal(
                _("It was saved by Foundry 9 or earlier. Export it from a later version.")
            )
        raise Refusal(_("It is neither a Brink character nor an actor exported from Foundry VTT."))
    if document.get("type") == "Splat":
        reason = _(
            "It is a Foundry template, not a character. In Foundry, right-click the character "
            "in the Actors tab and choose Export Data."
        )
        raise Refusal(reason)
    attributes = system.get("attributes")
    if not isinstance(attributes, dict) or not {"strength", "wits"} & attributes.keys():
        raise Refusal(_("It is from Foundry, but is not a WoD20 character: it has no Attributes."))
    return validate(Actor, document)
