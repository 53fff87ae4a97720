"""Gentler words: a campaign's second wording of a few of the games' terms.

They replace the terms in a translated message before its values are filled in, so users' text is
never touched.
"""

import re

from django.utils.translation import pgettext


def soften(text: str) -> str:
    """A term is also found at the start of a longer word, such as its plural."""
    gentler = {
        pgettext("game term", "Permanently Insane"): pgettext("gentler term", "Lost"),
        pgettext("game term", "Fully Insane"): pgettext("gentler term", "Lost"),
        pgettext("game term", "Insane"): pgettext("gentler term", "Overwhelmed"),
        pgettext("game term", "Derangement"): pgettext("gentler term", "Scar"),
        pgettext("game term", "Derangements"): pgettext("gentler term", "Scars"),
        pgettext("game term", "Madness"): pgettext("gentler term", "Strain"),
        # The cards whose names are also diagnoses.
        pgettext("game term", "Delusions"): pgettext("gentler term", "Certainty"),
        pgettext("game term", "Hallucinations"): pgettext("gentler term", "Visions"),
        pgettext("game term", "Hysteria"): pgettext("gentler term", "Overflow"),
        pgettext("game term", "Mania"): pgettext("gentler term", "Racing"),
        pgettext("game term", "Melancholia"): pgettext("gentler term", "Heaviness"),
        pgettext("game term", "Paranoia"): pgettext("gentler term", "Mistrust"),
    }
    terms = "|".join(map(re.escape, sorted(gentler, key=len, reverse=True)))
    return re.sub(rf"\b(?:{terms})", lambda found: gentler[found[0]], text)
