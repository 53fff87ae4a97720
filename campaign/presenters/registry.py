"""Each system's presenter. Importing this module also registers every sentence."""

from importlib import import_module

from campaign.presenters import campaign_lists, odds, recovery, refusals  # noqa: F401
from campaign.presenters.protocol import AnyPresenter
from sanity_rules import registry

PRESENTERS: dict[str, AnyPresenter] = {
    key: import_module(f"campaign.presenters.{key}.presenter").PRESENTER for key in registry.KEYS
}
