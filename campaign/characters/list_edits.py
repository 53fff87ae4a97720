"""Changes to the lists that a campaign keeps, such as its armoury, as entries of the ledger."""

from dataclasses import dataclass

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters import differences, ledger
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience
from sanity_rules.bases import BaseOptions
from sanity_rules.campaign_lists import items_of
from sanity_rules.procedure import Fact


@dataclass(frozen=True)
class ListEdited(Fact):
    id = "characters.list_edited"

    before: str  # the item's name, or nothing if it is new
    after: str  # or nothing if it was removed


def change_list(seat: Seat, key: str, options: BaseOptions) -> None:
    """Save options in which one item of one list has been added, changed or removed."""
    old, new = items_of(seat.campaign.options, key), items_of(options, key)
    before = ledger.campaign_state(seat.campaign)
    after = before | {"stored_options": stored.dump(options)}
    if changes := list(differences.between(before, after)):
        edited = ListEdited(
            next((item.name for item in old if item not in new), ""),
            next((item.name for item in new if item not in old), ""),
        )
        entry = ledger.draft(seat, [edited], EntryDetails("list", Audience.TABLE), changes)
        ledger.record_all(seat, [entry], after, {})
