"""Upgrading a file of an earlier version as it is read. What comes out is validated as usual."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.utils.translation import gettext as _

from campaign.campaigns.stored import Document
from campaign.upgrades.formats import formats_after
from campaign.upgrades.upgrade import Context, Upgrade
from campaign.upgrades.upgrader import Upgrader
from campaign.words.refusals import Refusal


def upgrade_sheet(sheet: Document, system: str, version: int) -> None:
    """The sheet of a character file."""
    with _expecting(version):
        for upgrades in formats_after(version):
            for upgrade in upgrades:
                upgrade.sheet(sheet, Context(system, {}, {}))


class CampaignFileUpgrader:
    """Tables are given by the names that they have in the file."""

    def __init__(self, version: int) -> None:
        self._version = version
        self._formats = [(upgrades, Upgrader(upgrades)) for upgrades in formats_after(version)]

    def current_name(self, table: str) -> str:
        for upgrades, _upgrader in self._formats:
            table = _renamed(table, upgrades)
        return table

    def upgrade(self, table: str, row: Document) -> None:
        with _expecting(self._version):
            for upgrades, upgrader in self._formats:
                table = _renamed(table, upgrades)
                upgrader.upgrade(table, row)


def _renamed(table: str, upgrades: Sequence[Upgrade]) -> str:
    for upgrade in upgrades:
        table = upgrade.renamed_tables.get(table, table)
    return table


@contextmanager
def _expecting(version: int) -> Iterator[None]:
    """An old shape has no types left to check it, so a hook may meet JSON of any other shape."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        reason = _("It does not have the shape of version %(version)s of the format.")
        raise Refusal(reason % {"version": version}) from error
