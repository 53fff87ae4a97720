"""An actor's Merits, Flaws and powers, with the rolls that Foundry keeps for them."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaign.campaigns.stored import Document
from campaign.exchange.foundry.actor import Actor, Item
from campaign.exchange.foundry.fitting import NAME, PROSE, Fitting
from campaign.exchange.foundry.names import ability_name, key_of
from campaign.exchange.foundry.node import Node
from campaign.exchange.foundry.prose import plain
from campaign.presenters.fields import field_label
from sanity_rules.storyteller.keys import numbered
from sanity_rules.storyteller.rated_item import MAX_ITEMS, MAX_NOTES, MAX_RATING, ItemKind
from sanity_rules.storyteller.traits import PRINTED_TRAITS

KINDS = {
    "wod.types.merit": ItemKind.MERIT,
    "wod.types.flaw": ItemKind.FLAW,
    **dict.fromkeys(("Power", "Rote", "Sphere", "Realm"), ItemKind.POWER),
}
TRAITS = {key_of(name): name for name in PRINTED_TRAITS} | {"path": "Humanity"}
VARIES = "-1"  # as a difficulty


def take_rated(actor: Actor, fit: Fitting) -> Document:
    """The sheet's fields for them. Any past its limit are kept as lines of text."""
    items = [*_spheres_and_arete(actor, fit), *_items(actor, fit)]
    lines = defaultdict(list)
    for item in items[MAX_ITEMS:]:
        lines[f"{item['kind']}s"].append(f"{item['name']} {item['rating']}")
        fit.changed.append(
            _("Past the first %(limit)s Merits, Flaws and powers, all but their names and dots")
            % {"limit": MAX_ITEMS}
        )
    texts = {key: fit.cut(field_label(key), "\n".join(each), PROSE) for key, each in lines.items()}
    return {"rated": numbered(*items[:MAX_ITEMS]), **texts}


def _spheres_and_arete(actor: Actor, fit: Fitting) -> Iterator[Document]:
    aretes = [node for key, node in actor.take_advantages() if key == "arete"]
    traits = [("arete", node, "permanent") for node in (*aretes, actor.fields["arete"])]
    traits += [(key, node, "value") for key, node in actor.fields["spheres"].children().items()]
    for key, node, field in traits:
        if dots := node.take_number(field):
            yield _described(ability_name(key), ItemKind.POWER, dots, node, fit)


def _items(actor: Actor, fit: Fitting) -> Iterator[Document]:
    for item in _under_parents(actor.items):
        kind = KINDS.get(item.subtype) or KINDS.get(item.type)
        if item.is_read or not kind:
            continue
        item.is_read = True
        # A power with no `value` has only a level in its Discipline, which adds no dice.
        has_dots = kind is not ItemKind.POWER or item.fields.text("value") not in ("", "0")
        dots = item.take_dots()
        name = item.name.lstrip("•● ")
        rolled = _roll(item.fields)
        adds_rating = has_dots and not (rolled["attribute"] or rolled["ability"])
        yield _described(name, kind, dots, item.fields, fit) | rolled | {"adds_rating": adds_rating}


def _under_parents(items: list[Item]) -> list[Item]:
    """In the actor's order, but with the powers of a Discipline straight after it."""
    places = {item.id: place for place, item in enumerate(items) if item.id}

    def order(row: tuple[int, Item]) -> tuple[int, bool, str]:
        place, item = row
        parent = places.get(item.fields.text("parentid"))
        return (place, False, "") if parent is None else (parent, True, item.fields.text("level"))

    return [item for _place, item in sorted(enumerate(items), key=order)]


def _described(name: str, kind: ItemKind, dots: int, fields: Node, fit: Fitting) -> Document:
    name = fit.cut(_("The name of a Merit, Flaw or power"), name, NAME) or _("(no name)")
    texts = (plain(fields.take_text(key)) for key in ("speciality", "description", "details"))
    about = _("The description of %(name)s") % {"name": name}
    notes = fit.cut(about, "\n".join(filter(None, texts)), MAX_NOTES)
    rating = fit.clamp(name, abs(dots), 0, MAX_RATING)  # Some write a Flaw's as negative.
    return {"name": name, "kind": kind, "rating": rating, "notes": notes}


def _roll(fields: Node) -> Document:
    """A difficulty that the sheet cannot hold stays unread, and so is listed."""
    fields.discard("isrollable", "isactive")
    difficulty = None
    if fields.text("difficulty") in map(str, range(2, 11)):
        difficulty = fields.take_number("difficulty")
    elif fields.text("difficulty") == VARIES:
        fields.discard("difficulty")
    attribute, ability = (_trait(fields, key) for key in ("dice1", "dice2"))
    return {"attribute": attribute, "ability": ability, "difficulty": difficulty}


def _trait(fields: Node, key: str) -> str:
    """Foundry says "custom" for an added Ability, which it names elsewhere by an id of its own."""
    if fields.text(key) == "custom":
        return ""
    called = fields.take_text(key)[:NAME]
    return TRAITS.get(key_of(called)) or ability_name(called)
