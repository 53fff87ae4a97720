"""Browsing the bestiary, for Storytellers."""

from django import forms
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.bestiary.checking import rating_columns
from campaign.bestiary.models import KINDS, EntityQuerySet, Status, listed_columns
from campaign.bestiary.search import best_first, mentioning
from campaign.bestiary.tags import has_tag, tags_of
from campaign.browsing.danger import LEVELS, danger_by_id
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.pages import page
from campaign.forecast.party import present
from campaign.jobs.odds import Pending
from sanity_rules.odds.danger import Danger

PER_PAGE = 24
SCHEDULES = {str(number): str(number) for number in range(5)}


class FilterForm(forms.Form):
    """What was asked for. A value that is not on offer is left out."""

    q = forms.CharField(required=False, max_length=200)
    kind = forms.ChoiceField(label=pgettext_lazy("of horror", "Kind"), choices=KINDS)
    schedule = forms.ChoiceField(label=_("Schedule"), choices=SCHEDULES)
    tag = forms.CharField(label=pgettext_lazy("noun", "Tag"), max_length=300)
    danger = forms.ChoiceField(label=_("Danger to this party"), choices=LEVELS)


@seated
@storyteller_only
def index(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign, filters = seat.campaign, FilterForm(request.GET)
    filters.is_valid()
    asked, tags = filters.cleaned_data, tags_of(campaign)
    party = [each.sheet for each in present(campaign)]
    listed = campaign.entities.filter(status=Status.LISTED).allowed_in(campaign).by_name()
    found = mentioning(_filtered(listed, asked, tags), asked.get("q", ""))
    found = best_first(found, asked.get("q", ""))

    danger: dict[int, Danger] | Pending = {}
    if party and (level := asked.get("danger")):
        danger = danger_by_id(seat, party, found)
        ids = [] if isinstance(danger, Pending) else [k for k in danger if danger[k].level == level]
        shown = Paginator(ids, PER_PAGE).get_page(request.GET.get("page"))
    else:
        pages = Paginator(found.values_list("pk", flat=True), PER_PAGE)
        shown = pages.get_page(request.GET.get("page"))
    place = {pk: number for number, pk in enumerate(shown)}
    on_page = listed.filter(pk__in=place)
    if party and not danger:
        danger = danger_by_id(seat, party, on_page)

    choices = {"kind": KINDS, "schedule": SCHEDULES, "tag": {tag: tag for tag in tags}}
    if "schedule" not in rating_columns(seat.system):
        del choices["schedule"]
    cards = on_page.with_has_picture().only(*listed_columns(seat.system), "description")
    return page(
        request,
        seat,
        "browsing/index.html",
        filters=filters,
        asked=asked,
        choices=choices | ({"danger": LEVELS} if party else {}),
        page=shown,
        horrors=sorted(cards, key=lambda each: place[each.pk]),
        pending=danger if isinstance(danger, Pending) else None,
        danger={} if isinstance(danger, Pending) else danger,
        levels=LEVELS,
    )


def _filtered(entities: EntityQuerySet, asked: dict[str, str], tags: list[str]) -> EntityQuerySet:
    entities = entities.filter(**{c: asked[c] for c in ("kind", "schedule") if c in asked})
    return entities.filter(has_tag(asked["tag"], tags)) if "tag" in asked else entities
