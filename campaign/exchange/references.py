"""A sheet refers to horrors and powers by key. Between campaigns they are matched by name."""

from dataclasses import dataclass, field
from typing import TypeVar

from django.utils.translation import gettext as _

from campaign.accounts.models import name_key
from campaign.bestiary.models import Entity, lookup_key
from campaign.campaigns.models import Campaign
from campaign.exchange.parsed import Names, Referent
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal
from sanity_rules.campaign_lists import items_of
from sanity_rules.references import HORRORS, relinked

T = TypeVar("T")

MAX_REFERENCES = 2000


def names_in(campaign: Campaign, sheet: object) -> Names:
    """Give it the sheet as its reader may know it, so that no withheld key gets a name."""
    names: Names = {}
    for collection, keys in _keys_in(sheet).items():
        if collection == HORRORS:
            horrors = campaign.entities.filter(key__in=keys).values_list("key", "name", "form")
            names[collection] = {key: Referent(name, form) for key, name, form in horrors}
        else:
            items = items_of(campaign.options, collection)
            names[collection] = {i.id: Referent(i.name) for i in items if i.id in keys}
    return names


@dataclass
class Matching:
    """Finds in a campaign what a sheet from elsewhere refers to, and keeps an account."""

    campaign: Campaign
    names: Names
    horrors: dict[str, Entity] = field(default_factory=dict)  # those found, by their key here
    not_found: list[str] = field(default_factory=list)

    def relink(self, sheet: T) -> T:
        found = {
            collection: self._horrors(keys)
            if collection == HORRORS
            else self._items(collection, keys)
            for collection, keys in _keys_in(sheet).items()
        }
        return relinked(sheet, lambda collection, key: found[collection].get(key))

    def _horrors(self, keys: list[str]) -> dict[str, str]:
        """A horror's key is unique anywhere, and finds it even after it has been renamed."""
        names, entities = self.names.get(HORRORS, {}), self.campaign.entities
        lookups = {key: lookup_key(names[key].name, names[key].form) for key in names.keys() & keys}
        by_key = {each.key: each for each in entities.filter(key__in=keys)}
        namesakes = entities.existing().filter(lookup__in=lookups.values())
        by_lookup = {each.lookup: each for each in namesakes}
        by_name = {Referent(each.name, each.form): each for each in namesakes}  # accents and all
        found = {}
        for key in keys:
            namesake = key in names and (by_name.get(names[key]) or by_lookup.get(lookups[key]))
            if entity := by_key.get(key) or namesake:
                found[key], self.horrors[entity.key] = entity.key, entity
            elif key in names:
                note = _("Their history with %(horror)s, which is not in this bestiary")
                self.not_found.append(note % {"horror": names[key]})
            else:
                found[key] = key
                self.not_found.append(
                    _("The names of horrors, which this older file does not hold")
                )
        return found

    def _items(self, collection: str, keys: list[str]) -> dict[str, str]:
        items, names = items_of(self.campaign.options, collection), self.names.get(collection, {})
        by_key = {item.id: item for item in items}
        by_name = {name_key(item.name): item for item in items}
        found = {}
        for key in keys:
            name = names[key].name if key in names else key
            if item := by_name.get(name_key(name)) or (key not in names and by_key.get(key)):
                found[key] = item.id
            else:
                note = _("%(name)s, which is not on this campaign's list")
                self.not_found.append(note % {"name": name})
        return found


def _keys_in(sheet: object) -> dict[str, list[str]]:
    keys: dict[str, dict[str, None]] = {}

    def note(collection: str, key: str) -> str:
        keys.setdefault(collection, {})[key] = None
        return key

    relinked(sheet, note)
    if sum(map(len, keys.values())) > MAX_REFERENCES:
        reason = _("A sheet can refer to %(limit)s horrors and powers at most.")
        raise Refusal(reason % {"limit": grouped(MAX_REFERENCES)})
    return {collection: list(found) for collection, found in keys.items()}
