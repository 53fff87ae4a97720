"""The list's filters. Each offers only what this campaign has."""

from typing import Any, ClassVar

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from campaign.bestiary.models import Entity, Status
from campaign.curation.site import seat_in
from sanity_rules.action import Kind

Entities = QuerySet[Entity]


class ColumnFilter(admin.SimpleListFilter):
    """By the value of the column that `parameter_name` names."""

    offers: ClassVar[dict[str, tuple[str, Any]]]  # by the word in the address: a label, a value
    unfiltered = "Any"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(word, label) for word, (label, _) in self.offers.items()]

    def queryset(self, request: HttpRequest, queryset: Entities) -> Entities:
        if not (word := self.value()):
            return queryset
        if word not in self.offers:
            raise IncorrectLookupParameters
        return queryset.filter(**{str(self.parameter_name): self.offers[word][1]})


class ByKind(ColumnFilter):
    title, parameter_name = "Kind", "kind"
    offers = {kind.value: (kind.title(), kind.value) for kind in Kind}


class BySchedule(ColumnFilter):
    title, parameter_name = "Schedule", "schedule"
    offers = {str(number): (str(number), number) for number in range(5)} | {"none": ("None", None)}


class ByMythos(ColumnFilter):
    title, parameter_name = "Mythos", "mythos"
    offers = {"yes": ("Mythos", True), "no": ("Not Mythos", False)}


class ByRevealed(ColumnFilter):
    title, parameter_name = "Known to players", "revealed"
    offers = {"yes": ("Revealed", True), "no": ("Veiled", False)}


class ByStatus(ColumnFilter):
    title, parameter_name = "Shelf", "status"
    offers = {
        status.value: (status.title(), status) for status in (Status.ARCHIVED, Status.IMPROVISED)
    }
    unfiltered = "In use"

    def queryset(self, request: HttpRequest, queryset: Entities) -> Entities:
        if self.value():
            return super().queryset(request, queryset)
        return queryset.filter(status=Status.LISTED)


class ByTag(admin.SimpleListFilter):
    title, parameter_name = "Tag", "tag"
    unfiltered = "Any"

    def has_output(self) -> bool:
        return True  # Otherwise, with no tag left, an action meant for one tag would take all.

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        tagged = seat_in(request).campaign.entities.filter(tags__gt="")  # The deleted have none.
        lists = tagged.values_list("tags", flat=True).distinct()
        return [(tag, tag) for tag in sorted({tag for tags in lists for tag in tags.split(", ")})]

    def queryset(self, request: HttpRequest, queryset: Entities) -> Entities:
        if not (tag := self.value()):
            return queryset
        at_an_end = Q(tags=tag) | Q(tags__startswith=f"{tag}, ") | Q(tags__endswith=f", {tag}")
        return queryset.filter(at_an_end | Q(tags__contains=f", {tag}, "))
