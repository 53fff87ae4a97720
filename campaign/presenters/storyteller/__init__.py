"""The words of the World of Darkness base game, which two systems share.

Importing any part of it registers the base game's sentences, captions and refusals.
"""

from campaign.presenters.storyteller import (  # noqa: F401
    pool,
    rated_sentences,
    recap,
    refusals,
    sentences,
    therapy,
)
