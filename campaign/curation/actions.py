"""The admin's actions on the chosen entries. One that needs an answer asks on a page of its own."""

from functools import partial

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, ngettext_lazy, pgettext, pgettext_lazy

from campaign.bestiary import copying, deletion
from campaign.bestiary.checking import max_length, tidy_tags
from campaign.bestiary.fields import SEARCHED, folded_words_of
from campaign.bestiary.models import Entity, Status
from campaign.campaigns.locking import locked
from campaign.campaigns.models import Campaign, Role
from campaign.campaigns.pages import page
from campaign.casebook import linking
from campaign.curation.site import seat_in
from campaign.words.accents import by_name, fold
from campaign.words.numbers import grouped
from campaign.words.translation import Text

Admin = admin.ModelAdmin[Entity]
Entities = QuerySet[Entity]

MAX_NAMED = 12  # of the chosen entries, on the page that asks


def _counted(message: str, count: int, **values: object) -> str:
    return message % {"count": grouped(count), **values}


@admin.action(description=gettext_lazy("Reveal"))
def reveal(model_admin: Admin, request: HttpRequest, chosen: Entities) -> None:
    count = chosen.update(revealed=True)
    said = ngettext(
        "%(count)s entry revealed to the players.",
        "%(count)s entries revealed to the players.",
        count,
    )
    messages.success(request, _counted(said, count))


@admin.action(description=pgettext_lazy("verb", "Veil"))
def veil(model_admin: Admin, request: HttpRequest, chosen: Entities) -> None:
    count = chosen.update(revealed=False)
    said = ngettext("%(count)s entry veiled.", "%(count)s entries veiled.", count)
    messages.success(request, _counted(said, count))


@admin.action(description=pgettext_lazy("verb", "Archive"))
def archive(model_admin: Admin, request: HttpRequest, chosen: Entities) -> None:
    count = chosen.update(status=Status.ARCHIVED)
    said = ngettext("%(count)s entry archived.", "%(count)s entries archived.", count)
    messages.success(request, _counted(said, count))


@admin.action(description=gettext_lazy("Keep in use"))
def keep(model_admin: Admin, request: HttpRequest, chosen: Entities) -> None:
    count = chosen.update(status=Status.LISTED)
    said = ngettext("%(count)s entry now in use.", "%(count)s entries now in use.", count)
    messages.success(request, _counted(said, count))


@admin.action(description=pgettext_lazy("verb", "Duplicate"))
def duplicate(model_admin: Admin, request: HttpRequest, chosen: Entities) -> None:
    count = len(copying.duplicate(chosen, seat_in(request).campaign))
    said = ngettext(
        "%(count)s entry duplicated, with “copy” added to the form.",
        "%(count)s entries duplicated, with “copy” added to the form.",
        count,
    )
    messages.success(request, _counted(said, count))


class TagForm(forms.Form):
    add = forms.CharField(
        label=gettext_lazy("Add these tags"),
        required=False,
        help_text=gettext_lazy("With commas between."),
    )
    remove = forms.CharField(label=gettext_lazy("Remove these tags"), required=False)

    def clean(self) -> None:
        if not self.errors and not any(map(tidy_tags, self.cleaned_data.values())):
            raise forms.ValidationError(_("Type a tag to add or to remove."))

    def applied_to(self, tags: str) -> str:
        removed = fold(tidy_tags(self.cleaned_data["remove"])).split(", ")
        together = tidy_tags(f"{tags},{self.cleaned_data['add']}").split(", ")
        return ", ".join(tag for tag in together if fold(tag) not in removed)


@admin.action(description=gettext_lazy("Tag…"))
def tag(model_admin: Admin, request: HttpRequest, chosen: Entities) -> HttpResponse | None:
    form = TagForm(_answer(request))
    if form.is_valid():
        changes = {old: form.applied_to(old) for old in chosen.values_list("tags", flat=True)}
        limit = max_length("tags")
        if all(len(new) <= limit for new in changes.values()):
            _retag(request, chosen, changes)
            return None
        error = _("An entry's tags can be %(limit)s characters in all.")
        form.add_error("add", error % {"limit": limit})
    heading = ngettext_lazy("Tag %(count)s entry", "Tag %(count)s entries", "count")
    return _ask(request, chosen, heading, pgettext("verb", "Tag"), form=form)


def _retag(request: HttpRequest, chosen: Entities, changes: dict[str, str]) -> None:
    retagged = list(chosen.only("campaign", *SEARCHED))
    for entity in retagged:
        entity.tags = changes[entity.tags]
        entity.folded_words = folded_words_of(entity)
    count = Entity.objects.bulk_update(retagged, ["tags", "folded_words"], batch_size=200)
    said = ngettext(
        "The tags of %(count)s entry are saved.", "The tags of %(count)s entries are saved.", count
    )
    messages.success(request, _counted(said, count))


@admin.action(description=gettext_lazy("Copy to another campaign…"))
def copy_to(model_admin: Admin, request: HttpRequest, chosen: Entities) -> HttpResponse | None:
    seat = seat_in(request)
    mine = Campaign.objects.filter(members__user=seat.user, members__role=Role.STORYTELLER)
    others = mine.filter(system_key=seat.campaign.system_key).exclude(pk=seat.campaign.pk)
    if not others.exists():
        messages.warning(request, _("You run no other campaign with this system's ratings."))
        return None
    form = forms.Form(_answer(request))
    form.fields["to"] = to = forms.ModelChoiceField(others, label=pgettext("a campaign", "To"))
    to.choices = [(each.pk, each.name) for each in by_name(others)]
    if not form.is_valid():
        heading = ngettext_lazy("Copy %(count)s entry", "Copy %(count)s entries", "count")
        note = _("The copies start veiled. An entry that the other campaign has is left as it is.")
        return _ask(request, chosen, heading, pgettext("verb", "Copy"), note, form)
    # After this campaign's lock is released, or two opposite copies would deadlock.
    transaction.on_commit(partial(_copy, request, list(chosen), form.cleaned_data["to"]))
    return None


def _copy(request: HttpRequest, chosen: list[Entity], target: Campaign) -> None:
    with locked(seat_in(request).user, target.pk) as seat:
        if not seat.is_storyteller:
            error = _("You are no longer a Storyteller of %(campaign)s.")
            raise PermissionDenied(error % {"campaign": target})
        count = len(copies := copying.copy_to(chosen, seat.campaign))
        linking.adopt_for_horrors(seat.campaign, copies)
    copied = ngettext(
        "%(count)s entry copied to %(campaign)s.",
        "%(count)s entries copied to %(campaign)s.",
        count,
    )
    said = [_counted(copied, count, campaign=target)]
    if left := len(chosen) - count:
        had = ngettext("It already had %(count)s entry.", "It already had %(count)s entries.", left)
        said.append(_counted(had, left))
    messages.success(request, " ".join(said))


@admin.action(description=gettext_lazy("Delete…"))
def delete(model_admin: Admin, request: HttpRequest, chosen: Entities) -> HttpResponse | None:
    if not _answer(request):
        heading = ngettext_lazy("Delete %(count)s entry", "Delete %(count)s entries", "count")
        note = _("Notes and pictures go for good, and the log stays whole. To keep them, archive.")
        return _ask(request, chosen, heading, _("Delete"), note)
    count = chosen.count()
    deletion.delete(chosen)
    linking.release_links(seat_in(request).campaign)
    said = ngettext("%(count)s entry deleted.", "%(count)s entries deleted.", count)
    messages.success(request, _counted(said, count))
    return None


def _answer(request: HttpRequest) -> QueryDict | None:
    return request.POST if "answered" in request.POST else None


def _ask(
    request: HttpRequest,
    chosen: Entities,
    heading: Text,
    verb: str,
    note: str = "",
    form: forms.Form | None = None,
) -> HttpResponse:
    count, named = chosen.count(), [str(entity) for entity in chosen[:MAX_NAMED]]
    return page(
        request,
        seat_in(request),
        "curation/ask.html",
        heading=heading % {"count": count},
        names=", ".join(named),
        unnamed=count - len(named),
        verb=verb,
        note=note,
        form=form,
    )
