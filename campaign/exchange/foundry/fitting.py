"""Holding an actor's values to the sheet's limits, with a note of each that did not fit."""

from django.utils.translation import gettext as _

from campaign.presenters.storyteller.labels import trait_label
from campaign.words.numbers import grouped
from campaign.words.translation import Text

NAME, LINE, PROSE = 100, 200, 50_000


class Fitting:
    def __init__(self) -> None:
        self.changed: list[str] = []  # what was read, but could not be kept as it was

    def clamp(self, name: str, dots: int, low: int, high: int) -> int:
        kept = min(max(dots, low), high)
        if kept != dots:
            note = _("%(trait)s %(dots)s: the sheet holds it as %(kept)s")
            self.changed.append(note % {"trait": trait_label(name), "dots": dots, "kept": kept})
        return kept

    def cut(self, field: Text, text: str, limit: int) -> str:
        text = text.strip()
        if len(text) > limit:
            note = _("%(field)s, after its first %(limit)s characters")
            self.changed.append(note % {"field": field, "limit": grouped(limit)})
        return text[:limit].strip()
