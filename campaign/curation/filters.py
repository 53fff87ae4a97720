"""The list's filters. Each offers only what this campaign has."""

from typing import ClassVar

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.bestiary.checking import Value
from campaign.bestiary.models import KINDS, Entity, Status
from campaign.bestiary.tags import has_tag, tags_of
from campaign.curation.site import seat_in
from campaign.words.translation import Text

Entities = QuerySet[Entity]

ANY = pgettext_lazy("filter", "Any")


class ColumnFilter(admin.SimpleListFilter):
    """By the value of the column that `parameter_name` names."""

    offers: ClassVar[dict[str, tuple[Text, Value]]]  # by the word in the address: label, value
    unfiltered = ANY

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, Text]]:
        return [(word, offer[0]) for word, offer in self.offers.items()]

    def queryset(self, request: HttpRequest, queryset: Entities) -> Entities:
        if not (word := self.value()):
            return queryset
        if word not in self.offers:
            raise IncorrectLookupParameters
        return queryset.filter(**{str(self.parameter_name): self.offers[word][1]})


class ByKind(ColumnFilter):
    title, parameter_name = pgettext_lazy("of horror", "Kind"), "kind"
    offers = {kind: (label, kind) for kind, label in KINDS.items()}


class BySchedule(ColumnFilter):
    title, parameter_name = _("Schedule"), "schedule"
    offers = {
        **{str(number): (str(number), number) for number in range(5)},
        "none": (pgettext_lazy("Schedule", "None"), None),
    }


class ByMythos(ColumnFilter):
    title, parameter_name = _("Mythos"), "mythos"
    offers = {"yes": (_("Mythos"), True), "no": (_("Not Mythos"), False)}


class ByRevealed(ColumnFilter):
    title, parameter_name = _("Known to players"), "revealed"
    offers = {"yes": (_("Revealed"), True), "no": (_("Veiled"), False)}


class ByStatus(ColumnFilter):
    title, parameter_name = _("Shelf"), "status"
    offers = {
        status.value: (status.label, status) for status in (Status.ARCHIVED, Status.IMPROVISED)
    }
    unfiltered = _("In use")

    def queryset(self, request: HttpRequest, queryset: Entities) -> Entities:
        if self.value():
            return super().queryset(request, queryset)
        return queryset.filter(status=Status.LISTED)


class ByTag(admin.SimpleListFilter):
    title, parameter_name = pgettext_lazy("noun", "Tag"), "tag"
    unfiltered = ANY

    def has_output(self) -> bool:
        return True  # Otherwise, with no tag left, an action meant for one tag would take all.

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [(tag, tag) for tag in tags_of(seat_in(request).campaign)]

    def queryset(self, request: HttpRequest, queryset: Entities) -> Entities:
        if not (tag := self.value()):
            return queryset
        return queryset.filter(has_tag(tag, [str(each) for each, _label in self.lookup_choices]))
