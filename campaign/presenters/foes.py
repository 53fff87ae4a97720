"""Words for foes, in any system."""

from django.utils.text import capfirst

from campaign.words.translation import gettext, label_in
from sanity_rules.fight import FoeName
from sanity_rules.foes import Condition

CONDITIONS = {
    Condition.UNHURT: label_in("foe", "unhurt"),
    Condition.HURT: label_in("foe", "hurt"),
    Condition.BADLY_HURT: label_in("foe", "badly hurt"),
    Condition.DOWN: label_in("foe", "down"),
}


def foe_name(called: FoeName) -> str:
    """A projected name as plain text: "Deep One 2", or for players "A wet shape 2"."""
    name = called.name or capfirst(called.alias) or gettext("Someone")
    if not called.mark:
        return name
    return gettext("%(foe)s %(mark)s") % {"foe": name, "mark": called.mark}
