"""Upgrading one campaign by one version, a row at a time."""

from collections.abc import Sequence
from copy import deepcopy

from campaign.campaigns.stored import Document
from campaign.characters import differences
from campaign.upgrades.places import upgrade_row
from campaign.upgrades.upgrade import Context, Upgrade

CAMPAIGN, ENTRY = "campaigns.campaign", "characters.entry"


class Upgrader:
    """Takes the campaign's own row first, and its entries oldest first, and changes them in place.

    A row is plain JSON, by column, and its table is named as it is once all the upgrades are made.
    """

    def __init__(self, upgrades: Sequence[Upgrade]) -> None:
        self._upgrades = upgrades
        self._steps: list[tuple[Upgrade, Context]] = []
        self._changes_sheets = any(type(each).sheet is not Upgrade.sheet for each in upgrades)
        # By character, what the entries so far add up to: as they were stored, and upgraded.
        self._states: dict[int, tuple[Document, Document]] = {}

    def upgrade(self, table: str, row: Document) -> None:
        if table == CAMPAIGN:
            self._campaign(row)
            return
        if table == ENTRY and self._changes_sheets:
            self._changes(row)
        for upgrade, context in self._steps:
            upgrade_row(upgrade, table, row, context)

    def _campaign(self, row: Document) -> None:
        system = row["system_key"]
        for upgrade in self._upgrades:
            options = row.setdefault("stored_options", {})
            old_options = deepcopy(options)
            upgrade.options(options, system)
            context = Context(system, deepcopy(options), old_options)
            upgrade.row(CAMPAIGN, row, context)
            self._steps.append((upgrade, context))

    def _changes(self, entry: Document) -> None:
        """An entry's changes become the differences between the upgraded sheets on either side.

        So the ledger still adds up to the upgraded sheet, and the entry can still be undone.
        """
        if not (entry.get("character_id") and entry.get("changes")):
            return
        stored_before, before = self._states.get(entry["character_id"], ({}, {}))
        stored_after = differences.applied(stored_before, entry["changes"])
        after = deepcopy(stored_after)
        for upgrade, context in self._steps:
            upgrade.sheet(after["stored_sheet"], context)
        if (before, after) != (stored_before, stored_after):
            entry["changes"] = list(differences.between(before, after))
        self._states[entry["character_id"]] = stored_after, after
