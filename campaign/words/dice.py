"""Dice as the reader's language writes them."""

import re

from campaign.words.translation import gettext


def written(notation: str) -> str:
    """`2d6+3` is `2W6+3` in German."""
    return re.sub(
        r"(?P<count>[0-9]*)d(?P<sides>[0-9]+)",
        lambda dice: gettext("%(count)sd%(sides)s") % dice.groupdict(),
        notation,
    )
