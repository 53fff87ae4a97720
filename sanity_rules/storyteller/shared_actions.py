"""The base game's actions that both World of Darkness systems take as they are."""

from typing import Any

from sanity_rules.action import Action
from sanity_rules.storyteller.actions import AddTrait, AwardExperience, DropTrait, GrantWillpower
from sanity_rules.storyteller.point_pools import ChangePoints, RemovePool, SavePool
from sanity_rules.storyteller.rated_items import RemoveItem, SaveItem, UseItem
from sanity_rules.storyteller.weapons import RemoveWeapon, SaveWeapon
from sanity_rules.storyteller.wounding import HealWounds, TakeWounds

SHARED_ACTIONS: tuple[type[Action[Any, Any]], ...] = (
    *(GrantWillpower, AwardExperience, AddTrait, DropTrait),
    *(SaveItem, RemoveItem, UseItem),
    *(SavePool, RemovePool, ChangePoints),
    *(SaveWeapon, RemoveWeapon, TakeWounds, HealWounds),
)
