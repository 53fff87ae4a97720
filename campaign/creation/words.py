"""Words that several systems' steps share."""

from markupsafe import Markup

from campaign.words.translation import Text, gettext, say_plural


def rated(trait: Text, rating: int) -> str:
    return gettext("%(trait)s %(rating)s") % {"trait": trait, "rating": rating}


def points_words(left: int) -> Markup:
    if left < 0:
        return say_plural("<b>%(num)s point</b> over", "<b>%(num)s points</b> over", -left)
    return say_plural("<b>%(num)s point</b> left", "<b>%(num)s points</b> left", left)
