"""Checking a sheet that came from a file."""

from copy import copy
from dataclasses import fields, replace

from campaign.campaigns.models import Campaign
from sanity_rules.bases import BaseSheet
from sanity_rules.procedure import replay


def check_sheet(campaign: Campaign, sheet: BaseSheet) -> None:
    """Hold a sheet to the rules that span its fields and the campaign's options."""
    # A rule may skip a part that is the very object it was before, so each part is copied.
    parts = {field.name: copy(getattr(sheet, field.name)) for field in fields(sheet)}
    replay(campaign.system.settle(replace(sheet, **parts), sheet, campaign.table))
