"""A sentence for each fact. A number that is None is hidden from this reader, who gets words."""

from campaign.presenters.sanity.sentences import (  # noqa: F401
    afflictions,
    downtime,
    gains,
    losses,
    recap,
)
