"""Keeping a sheet's Merits, Flaws and powers, and using one that needs no roll."""

from dataclasses import dataclass, replace

from sanity_rules.action import Action, Table
from sanity_rules.bounds import Line, Name
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.storyteller import refusals
from sanity_rules.storyteller.keys import next_key
from sanity_rules.storyteller.point_pools import pay_for
from sanity_rules.storyteller.rated_item import MAX_ITEMS, ItemKind, RatedItem
from sanity_rules.storyteller.sheet import O, S


@dataclass(frozen=True, slots=True)
class ItemSaved(Fact):
    id = "storyteller.item_saved"

    name: str
    kind: ItemKind
    rating: int
    is_new: bool


@dataclass(frozen=True, slots=True)
class SaveItem(Action[S, O]):
    """Change the item that has this id, or with no id add one."""

    item: RatedItem
    item_id: Line = ""

    id = "storyteller.save_item"
    by_player = True
    sets = "person.rated"
    in_play = False

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        person, item = sheet.person, self.item
        old = person.item(self.item_id) if self.item_id else None
        if not old and len(person.rated) >= MAX_ITEMS:
            raise refusals.TooManyItems(MAX_ITEMS)
        if item.cost and not person.has_cost(item):
            raise refusals.CostNeedsPool
        if item == old:
            return sheet
        yield ItemSaved(item.name, item.kind, item.rating, is_new=not old)
        person = replace(
            person, rated={**person.rated, self.item_id or next_key(person.rated): item}
        )
        return sheet.with_person(person.after_rename(old.name, item.name) if old else person)


@dataclass(frozen=True, slots=True)
class ItemRemoved(Fact):
    id = "storyteller.item_removed"

    name: str


@dataclass(frozen=True, slots=True)
class RemoveItem(Action[S, O]):
    item_id: Name

    id = "storyteller.remove_item"
    by_player = True
    sets = "person.rated"
    in_play = False

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        person = sheet.person
        yield ItemRemoved(person.item(self.item_id).name)
        rated = {key: item for key, item in person.rated.items() if key != self.item_id}
        return sheet.with_person(replace(person, rated=rated))


@dataclass(frozen=True, slots=True)
class ItemUsed(Fact):
    id = "storyteller.item_used"

    name: str


@dataclass(frozen=True, slots=True)
class UseItem(Action[S, O]):
    """Pay an item's cost, with no roll."""

    item_id: Name

    id = "storyteller.use_item"
    by_player = True

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        item = sheet.person.item(self.item_id)
        person, payment = pay_for(sheet.person, item)
        yield ItemUsed(item.name)
        yield from payment
        return sheet.with_person(person)
