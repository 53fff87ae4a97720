"""An actor's pools of points, such as Blood and Rage."""

from django.utils.translation import gettext as _

from campaign.campaigns.stored import Document
from campaign.exchange.foundry.actor import Actor
from campaign.exchange.foundry.fitting import Fitting
from campaign.exchange.foundry.node import Node
from sanity_rules.storyteller.keys import numbered
from sanity_rules.storyteller.point_pool import MAX_POINTS, MAX_POOLS

# Each pool's id, with its name and the most points that it holds where the actor does not say.
POOLS = {
    "bloodpool": ("Blood", 10),
    "quintessence": ("Quintessence", 20),
    "paradox": ("Paradox", 20),
    **{
        name.lower(): (name, 10)
        for name in (
            *("Rage", "Gnosis", "Glamour", "Banality", "Nightmare", "Pathos", "Corpus", "Angst"),
            *("Conviction", "Faith", "Torment", "Essence"),
        )
    },
}
UP_TO_RATING = ("gnosis", "glamour", "faith", "corpus")  # Their dots are also their most points.


def take_pools(actor: Actor, fit: Fitting) -> dict[str, Document]:
    """The older shapes keep every game's pools on every actor, at 0 where they are not in use."""
    places = [*actor.take_advantages(), *actor.fields.children().items()]
    shown = {key for key in POOLS if actor.fields["settings"].data.get(f"has{key}") is True}
    pools: dict[str, Document] = {}
    for key, node in places:
        if key not in POOLS or key in pools:
            continue
        has_points = any(node.text(each) not in ("", "0") for each in ("permanent", "temporary"))
        if not (has_points or key in shown or node.path[0] == "items"):
            continue
        if len(pools) < MAX_POOLS:
            pools[key] = _pool(key, node, fit)
        else:
            note = _("%(pool)s: a sheet holds %(limit)s pools at most")
            fit.changed.append(note % {"pool": POOLS[key][0], "limit": MAX_POOLS})
    return numbered(*pools.values())


def _pool(key: str, node: Node, fit: Fitting) -> Document:
    name, usual = POOLS[key]
    rating = fit.clamp(name, node.take_number("permanent") or 0, 0, 10)
    current = fit.clamp(name, node.take_number("temporary") or 0, 0, MAX_POINTS)
    stated = node.take_number("max") or usual
    maximum = rating if rating and key in UP_TO_RATING else fit.clamp(name, stated, 1, MAX_POINTS)
    return {"name": name, "current": current, "maximum": max(maximum, current), "rating": rating}
