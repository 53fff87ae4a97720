"""The danger of bestiary entries to the characters who are present."""

from collections.abc import Sequence
from functools import partial

from django.db.models import Case, F, QuerySet, Value, When
from django.utils.translation import pgettext_lazy

from campaign.bestiary.checking import rating_columns
from campaign.bestiary.models import Entity
from campaign.campaigns.access import Seat
from campaign.jobs.odds import Pending, work_out
from sanity_rules.bases import BaseSheet
from sanity_rules.odds.danger import Danger, Level, dangers

LEVELS = {
    Level.HARMLESS: pgettext_lazy("danger", "Harmless"),
    Level.MILD: pgettext_lazy("danger", "Mild"),
    Level.RISKY: pgettext_lazy("danger", "Risky"),
    Level.GRAVE: pgettext_lazy("danger", "Grave"),
    Level.DEADLY: pgettext_lazy("danger", "Deadly"),
}


def danger_by_id(
    seat: Seat, party: Sequence[BaseSheet], entities: QuerySet[Entity]
) -> dict[int, Danger] | Pending:
    """Entries with one rating share their odds, unless a sheet may remember having met one."""
    columns = ["kind", *rating_columns(seat.system)]
    key_if_met = Case(When(met_in_story__isnull=False, then=F("key")), default=Value(""))
    alike: dict[tuple[object, ...], list[int]] = {}
    for pk, *values in entities.values_list("pk", key_if_met, *columns):
        alike.setdefault(tuple(values), []).append(pk)
    horrors = tuple(
        Entity(**dict(zip(["key", *columns], values, strict=True))).horror(seat.system)
        for values in alike
    )
    odds = partial(dangers, seat.system, tuple(party), horrors, seat.table)
    found = work_out(odds, slot=("danger", seat.member.pk))
    if isinstance(found, Pending):
        return found
    return {pk: danger for ids, danger in zip(alike.values(), found, strict=True) for pk in ids}
