"""What the preview of an import shows."""

from collections.abc import Sequence

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from markupsafe import Markup

from campaign.bestiary.checking import Value
from campaign.bestiary.models import KINDS, Entity, Status
from campaign.campaigns.access import Seat
from campaign.exchange.spreadsheets.review import Review
from campaign.words.joining import listed

MAX_SHOWN = 300


class Section:
    def __init__(self, items: Sequence[object]) -> None:
        self.shown, self.total = items[:MAX_SHOWN], len(items)
        self.more = self.total - len(self.shown)


def context(found: Review) -> dict[str, object]:
    return {
        "found": found,
        "new": Section(found.new),
        "changed": Section(found.changed),
        "unchanged": Section(found.unchanged),
        "wrong": Section(found.wrong),
        "shown": _shown,
        "summary": _summary,
    }


def _shown(value: Value) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    return _("nothing") if value in (None, "") else Truncator(str(value)).chars(200)


def _summary(seat: Seat, entity: Entity) -> Markup:
    rating = seat.presenter.rating(entity.rating(seat.system), seat.campaign.options)
    archived = entity.status == Status.ARCHIVED and _("archived")
    return listed([KINDS[entity.kind], rating, archived], " · ")
