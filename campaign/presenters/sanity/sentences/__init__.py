"""A sentence for each fact. A number that is None is hidden from this reader, who gets words."""

from campaign.presenters.sanity.sentences import afflictions, downtime, gains, losses  # noqa: F401
