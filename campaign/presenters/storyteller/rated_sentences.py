"""What the log and the refusals say of Merits, Flaws, powers and pools."""

from markupsafe import Markup

from campaign.presenters.actions import TITLES
from campaign.presenters.results import Subject, sentence
from campaign.presenters.storyteller.labels import trait_label
from campaign.words.joining import sentences
from campaign.words.refusals import refusal
from campaign.words.translation import label, say
from sanity_rules.storyteller import point_pools, rated_items, refusals
from sanity_rules.storyteller.rated_item import ItemKind

TITLES |= {
    rated_items.SaveItem.id: label("A Merit, Flaw or power"),
    rated_items.RemoveItem.id: label("A Merit, Flaw or power"),
    rated_items.UseItem.id: label("Using a power"),
    point_pools.SavePool.id: label("A pool"),
    point_pools.RemovePool.id: label("A pool"),
    point_pools.ChangePoints.id: label("A pool"),
}


@sentence.register
def item_saved(fact: rated_items.ItemSaved, who: Subject) -> Markup:
    values = {"name": who.name, "item": fact.name, "dots": fact.rating}
    if not fact.is_new:
        return say("%(name)s's %(item)s is changed, and rated %(dots)s.", **values)
    match fact.kind:
        case ItemKind.MERIT:
            return say("%(name)s has a new Merit: %(item)s %(dots)s.", **values)
        case ItemKind.FLAW:
            return say("%(name)s has a new Flaw: %(item)s %(dots)s.", **values)
        case ItemKind.POWER:
            return say("%(name)s has a new power: %(item)s %(dots)s.", **values)


@sentence.register
def item_removed(fact: rated_items.ItemRemoved, who: Subject) -> Markup:
    return say("%(trait)s is taken off %(name)s's sheet.", trait=fact.name, name=who.name)


@sentence.register
def item_used(fact: rated_items.ItemUsed, who: Subject) -> Markup:
    return say("%(name)s uses <strong>%(item)s</strong>.", name=who.name, item=fact.name)


@sentence.register
def pool_saved(fact: point_pools.PoolSaved, who: Subject) -> Markup:
    return say(
        "%(name)s has %(current)s of %(maximum)s %(pool)s.",
        name=who.name,
        pool=fact.name,
        current=fact.current,
        maximum=fact.maximum,
    )


@sentence.register
def pool_removed(fact: point_pools.PoolRemoved, who: Subject) -> Markup:
    return say("%(trait)s is taken off %(name)s's sheet.", trait=fact.name, name=who.name)


@sentence.register
def points_changed(fact: point_pools.PointsChanged, who: Subject) -> Markup:
    values = {"name": who.name, "points": abs(fact.points), "pool": trait_label(fact.pool)}
    if fact.points < 0:
        spent = say("%(name)s spends %(points)s %(pool)s.", **values)
        return sentences(spent, say("<small>%(points)s left.</small>", points=fact.left))
    gained = say("%(name)s gains %(points)s %(pool)s.", **values)
    return sentences(gained, say("<small>Now %(points)s.</small>", points=fact.left))


@refusal.register
def no_such_item(error: refusals.NoSuchItem) -> Markup:
    return say("That Merit, Flaw or power is no longer on the sheet.")


@refusal.register
def no_such_pool(error: refusals.NoSuchPool) -> Markup:
    return say("That pool is no longer on the sheet.")


@refusal.register
def too_many_items(error: refusals.TooManyItems) -> Markup:
    return say(
        "A sheet holds %(limit)s Merits, Flaws and powers at most. Remove one first.",
        limit=error.limit,
    )


@refusal.register
def too_many_pools(error: refusals.TooManyPools) -> Markup:
    return say("A sheet holds %(limit)s pools at most. Remove one first.", limit=error.limit)


@refusal.register
def cost_needs_pool(error: refusals.CostNeedsPool) -> Markup:
    return say("Pick what the cost is paid from, or set the cost to 0.")


@refusal.register
def too_few_points(error: refusals.TooFewPoints) -> Markup:
    return say(
        "That takes %(cost)s %(pool)s, with %(left)s to spend.",
        pool=trait_label(error.pool),
        cost=error.cost,
        left=error.left,
    )


@refusal.register
def pool_overflows(error: refusals.PoolOverflows) -> Markup:
    return say("%(pool)s holds %(maximum)s at most.", pool=error.pool, maximum=error.maximum)
