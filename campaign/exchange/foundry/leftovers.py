"""All that an actor still holds once it has been read, in words.

Nothing here knows what a Clan or Renown is. A value goes unlisted only if it is named below as
Foundry's own.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaign.campaigns.stored import Json
from campaign.exchange.foundry.actor import Actor, Item
from campaign.exchange.foundry.names import ability_name
from campaign.exchange.foundry.node import Node, Path
from campaign.exchange.foundry.prose import plain
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal

MAX_LINES = 2000
MAX_QUOTED = 100

# Foundry's records and layout, and the figures that it works out from others. At any depth:
OWN_KEYS = {
    *("_id", "_key", "_stats", "flags", "folder", "ownership", "prototypeToken", "sort", "order"),
    *("id", "itemuuid", "parentid", "version", "type", "group", "game", "era", "label", "max"),
    *("placement", "iscreated", "isequipped", "isfavorited", "isremovable", "isvisible"),
    *("total", "roll", "perturn", "bearing", "diff", "penalty", "woundlevel", "woundpenalty"),
}
# And among an actor's own fields:
OWN_PATHS = (
    *(("settings",), ("traits", "health"), ("soak",), ("movement",), ("favoriterolls",)),
    *(("initiative", "base"), ("shapes", "homid")),
    *(("virtues",), ("path",)),  # stale copies of those under `advantages`
)
# The parts of a path that say nothing to a reader.
UNSPOKEN = {"advantages", "attributes", "bio", "splatfields", "virtues", "value", "permanent"}
STOCK_PICTURES = ("icons/", "systems/")


def leftovers(actor: Actor) -> list[str]:
    lines = list(islice(_lines(actor), MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        reason = _("It holds over %(limit)s values that Brink has no place for.")
        raise Refusal(reason % {"limit": grouped(MAX_LINES)})
    return lines


def _lines(actor: Actor) -> Iterator[str]:
    if (variant := actor.fields["settings"].text("variant")) not in ("", "general"):
        yield _line(("variant",), variant)
    for path, value in _values(actor.fields):
        if not any(path[: len(own)] == own for own in OWN_PATHS):
            yield _line(path, value)
    yield from _of_items(actor.items)
    picture = actor.root.take_text("img")
    if picture and not picture.startswith(STOCK_PICTURES):
        yield _("The portrait")
    if actor.root.data.pop("effects", None):
        yield _("Active effects")
    actor.root.discard("system")
    yield from (_line(path, value) for path, value in _values(actor.root))


def _of_items(items: list[Item]) -> Iterator[str]:
    unread: defaultdict[str, list[str]] = defaultdict(list)
    partly_read = []
    for item in items:
        if not item.is_read:
            unread[item.type or _("Item")].append(item.name)
            continue
        item.fields.discard("settings")
        for path, value in _values(item.fields):
            if item.type == "Advantage" and isinstance(value, int):
                yield _line((item.name, *path), value)
            else:
                partly_read.append(item.name)
    for kind, names in unread.items():
        yield _("%(name)s: %(value)s") % {"name": _short(kind), "value": _names(names)}
    if partly_read:
        yield _("The descriptions and figures of: %(names)s") % {"names": _names(partly_read)}


def _values(node: Node) -> Iterator[tuple[Path, Json]]:
    return ((path, value) for path, value in node.unread() if OWN_KEYS.isdisjoint(path))


def _line(path: Path, value: Json) -> str:
    parts = [part[:MAX_QUOTED] for part in path]
    spoken = [part for part in parts if part not in UNSPOKEN] or parts
    name = _short(", ".join(map(ability_name, spoken)))
    if value is True:
        return name
    text = plain(str(value)) or str(value)
    if text.startswith("wod."):  # the key of one of the system's own labels
        text = text.rpartition(".")[2].title()
    return _("%(name)s: %(value)s") % {"name": name, "value": _short(text)}


def _names(names: list[str]) -> str:
    return ", ".join(dict.fromkeys(_short(name) or _("(no name)") for name in names))


def _short(text: str) -> str:
    return Truncator(text[: 2 * MAX_QUOTED]).chars(MAX_QUOTED)
