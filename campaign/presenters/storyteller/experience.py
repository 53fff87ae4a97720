"""The menus from which experience buys a dot."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from campaign.presenters.storyteller.labels import GROUPS, trait_label
from campaign.presenters.storyteller.ordering import in_readers_order
from campaign.words.joining import listed
from campaign.words.translation import Text, gettext, say
from sanity_rules.storyteller.experience import Purchases
from sanity_rules.storyteller.view import Layout, Price


class PurchaseMenu(NamedTuple):
    chosen: str  # a trait, or empty
    groups: Sequence[tuple[Text, dict[str, Text]]]  # each one's label, and its options by trait


def purchase_menus(layout: Layout, purchases: Purchases = ()) -> list[PurchaseMenu]:
    """A menu for each purchase, priced after those before it, and one for the next."""
    return [
        _menu(prices, chosen)
        for prices, chosen in zip(layout.price_lists(purchases), (*purchases, ""), strict=True)
    ]


def buying(purchases: Purchases) -> Markup:
    """`buy Occult, Wits`, as the last item in the summary of a downtime plan."""
    if not purchases:
        return Markup()
    return say("buy %(traits)s", traits=listed(map(trait_label, purchases)))


def _menu(prices: Mapping[str, Sequence[Price]], chosen: str) -> PurchaseMenu:
    groups = [(GROUPS[group], _options(rows, chosen)) for group, rows in prices.items() if rows]
    return PurchaseMenu(chosen, groups)


def _options(prices: Sequence[Price], chosen: str) -> dict[str, Text]:
    """A trait at its maximum is left out, unless the plan already names it."""
    offer = gettext("%(trait)s %(dots)s, for %(cost)s")
    options: dict[str, Text] = {}
    for trait, dots, cost in prices:
        if cost:
            options[trait] = offer % {"trait": trait_label(trait), "dots": dots + 1, "cost": cost}
        elif trait == chosen:
            options[trait] = trait_label(trait)
    return {trait: options[trait] for trait in in_readers_order(options)}
