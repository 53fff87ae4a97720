"""What can be done to the chosen entries. One that needs an answer asks on a page of its own."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from campaign.bestiary import copying
from campaign.bestiary.checking import field_of, tidy_tags
from campaign.bestiary.models import Entity, Status
from campaign.campaigns.locking import locked
from campaign.campaigns.models import Campaign, Role
from campaign.campaigns.pages import page
from campaign.curation.site import seat_in

Entities = QuerySet[Entity]
Action = Callable[[Any, HttpRequest, Entities], HttpResponse | None]


def entries(number: int) -> str:
    return "1 entry" if number == 1 else f"{number:,} entries"


def _setting(name: str, label: str, done: str, **columns: Any) -> Action:
    @admin.action(description=label)
    def action(_: Any, request: HttpRequest, chosen: Entities) -> None:
        messages.success(request, f"{entries(chosen.update(**columns))} {done}.")

    action.__name__ = name
    return action


reveal = _setting("reveal", "Reveal", "revealed to the players", revealed=True)
veil = _setting("veil", "Veil", "veiled", revealed=False)
archive = _setting("archive", "Archive", "archived", status=Status.ARCHIVED)
keep = _setting("keep", "Keep in use", "now in use", status=Status.LISTED)


@admin.action(description="Duplicate")
def duplicate(_: Any, request: HttpRequest, chosen: Entities) -> None:
    twins = copying.duplicate(chosen, seat_in(request).campaign)
    messages.success(request, f"{entries(len(twins))} duplicated, with “copy” added to the form.")


class TagForm(forms.Form):
    add = forms.CharField(label="Add these tags", required=False, help_text="With commas between.")
    remove = forms.CharField(label="Remove these tags", required=False)

    def clean(self) -> None:
        if not self.errors and not any(map(tidy_tags, self.cleaned_data.values())):
            raise forms.ValidationError("Type a tag to add or to remove.")

    def applied_to(self, tags: str) -> str:
        removed = tidy_tags(self.cleaned_data["remove"]).split(", ")
        together = tidy_tags(f"{tags},{self.cleaned_data['add']}").split(", ")
        return ", ".join(tag for tag in together if tag not in removed)


@admin.action(description="Tag…")
def tag(_: Any, request: HttpRequest, chosen: Entities) -> HttpResponse | None:
    form = TagForm(_answer(request))
    if form.is_valid():
        changes = {old: form.applied_to(old) for old in chosen.values_list("tags", flat=True)}
        most = field_of("tags").max_length or 0
        if all(len(new) <= most for new in changes.values()):
            retagged = list(chosen.only("campaign", "tags"))
            for entity in retagged:
                entity.tags = changes[entity.tags]
            Entity.objects.bulk_update(retagged, ["tags"], batch_size=200)
            messages.success(request, f"The tags of {entries(len(retagged))} are saved.")
            return None
        form.add_error("add", f"An entry's tags can be {most} characters in all.")
    return _ask(request, chosen, "Tag", form=form)


@admin.action(description="Copy to another campaign…")
def copy_to(_: Any, request: HttpRequest, chosen: Entities) -> HttpResponse | None:
    seat = seat_in(request)
    mine = Campaign.objects.filter(members__user=seat.user, members__role=Role.STORYTELLER)
    others = mine.filter(system_key=seat.campaign.system_key).exclude(pk=seat.campaign.pk)
    if not others.exists():
        messages.warning(request, "You run no other campaign with this system's ratings.")
        return None
    form = forms.Form(_answer(request))
    form.fields["to"] = forms.ModelChoiceField(others.order_by("name"), empty_label=None)
    if not form.is_valid():
        note = "The copies start veiled. An entry that the other campaign has is left as it is."
        return _ask(request, chosen, "Copy", note, form)
    # Only once this campaign's lock is let go, or two opposite copies would wait for each other.
    transaction.on_commit(partial(_copy, request, list(chosen), form.cleaned_data["to"]))
    return None


def _copy(request: HttpRequest, chosen: list[Entity], target: Campaign) -> None:
    with locked(seat_in(request).user, target.pk) as seat:
        if not seat.is_storyteller:
            raise PermissionDenied(f"You are no longer a Storyteller of {target}.")
        copied = len(copying.copy_to(chosen, seat.campaign))
    there = f" It already had {entries(left)}." if (left := len(chosen) - copied) else ""
    messages.success(request, f"{entries(copied)} copied to {target}.{there}")


@admin.action(description="Delete…")
def delete(_: Any, request: HttpRequest, chosen: Entities) -> HttpResponse | None:
    if not _answer(request):
        note = "Notes and pictures go for good, and the log stays whole. To keep them, archive."
        return _ask(request, chosen, "Delete", note)
    messages.success(request, f"{entries(chosen.count())} deleted.")
    copying.discard(chosen)
    return None


def _answer(request: HttpRequest) -> Any:
    return request.POST if "answered" in request.POST else None


def _ask(
    request: HttpRequest,
    chosen: Entities,
    verb: str,
    note: str = "",
    form: forms.Form | None = None,
) -> HttpResponse:
    context = {"verb": verb, "note": note, "form": form, "number": chosen.count()}
    return page(request, seat_in(request), "curation/ask.html", first=chosen[:12], **context)
