"""The bestiary in Django's admin, which searches, filters, pages, validates and runs the actions.

Its pages are drawn by Brink's own templates, so they share the campaign's frame and its words.
"""

from itertools import chain
from typing import Any, cast
from urllib.parse import urlencode

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.options import IS_POPUP_VAR
from django.contrib.admin.templatetags.admin_urls import add_preserved_filters
from django.core.exceptions import BadRequest
from django.db.models import QuerySet
from django.http import (
    Http404,
    HttpRequest,
    HttpResponse,
    HttpResponseNotAllowed,
    HttpResponseRedirect,
    QueryDict,
)
from django.shortcuts import get_object_or_404, redirect
from django.template.response import SimpleTemplateResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.bestiary import stats
from campaign.bestiary.checking import rating_columns
from campaign.bestiary.models import Entity, EntityQuerySet, Picture, Status
from campaign.bestiary.search import mentioning
from campaign.bestiary.starter import add_starter_bestiary, shipped_entries
from campaign.campaigns.access import Seat
from campaign.campaigns.inputs import whole_number
from campaign.campaigns.pages import page
from campaign.casebook import linking
from campaign.curation import actions, filters, listing
from campaign.curation.forms import EntryForm, RowForm, RowFormSet, form_for
from campaign.curation.meetings import meetings_with
from campaign.curation.picture_upload import prepared_picture
from campaign.curation.site import CHANGE, LIST, seat_in, site
from campaign.forecast.party import effect_on_party

ID_FIELDS = (ACTION_CHECKBOX_NAME, "-id")
IN_THE_LIST = ("factor", "schedule", "difficulty", "loss", "stress", "dice", "damage")
FILTERS = (
    *(filters.ByKind, filters.BySchedule, filters.ByMythos),
    *(filters.ByTag, filters.ByRevealed, filters.ByStatus),
)


def ratings_in(request: HttpRequest) -> list[str]:
    campaign = seat_in(request).campaign
    return rating_columns(campaign.system, campaign.system.unused_ratings(campaign.options))


def _list_showing(seat: Seat, entity: Entity) -> str:
    """An action reaches only the entries that the list's filters let through."""
    status = "" if entity.status == Status.LISTED else entity.status
    return f"{seat.url(LIST)}?{urlencode({'q': entity.name, 'status': status})}"


@admin.register(Entity, site=site)
class EntityAdmin(admin.ModelAdmin[Entity]):
    list_display = ("name", *IN_THE_LIST)
    list_editable = IN_THE_LIST
    list_per_page = list_max_show_all = 50
    show_full_result_count = False
    sortable_by = ()
    actions = (
        *(actions.reveal, actions.veil, actions.tag, actions.duplicate, actions.copy_to),
        *(actions.archive, actions.keep, actions.delete),
    )

    # One campaign's entries, for its Storytellers.

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entity]:
        return seat_in(request).campaign.entities.existing().by_name()

    def has_change_permission(self, request: HttpRequest, obj: Entity | None = None) -> bool:
        return self.admin_site.has_permission(request)

    has_add_permission = has_view_permission = has_change_permission

    def has_delete_permission(self, request: HttpRequest, obj: Entity | None = None) -> bool:
        return False  # The stock deletion would take the log with it. `actions.delete` does not.

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return any(lookup == each.parameter_name for each in FILTERS)

    def to_field_allowed(self, request: HttpRequest, to_field: str) -> bool:
        return False

    def log_change(self, *args: object, **kwargs: object) -> Any:
        """The admin's own history would keep a campaign's secrets after it was deleted."""

    log_addition = log_change

    # The list.

    def changelist_view(self, request: HttpRequest, extra_context: object = None) -> HttpResponse:
        # The stock view hands these to the database unchecked, and has a pop-up that we do not use.
        ids = [values for name, values in request.POST.lists() if name.endswith(ID_FIELDS)]
        if IS_POPUP_VAR in request.GET or not all(map(whole_number, chain(*ids))):
            raise BadRequest
        response = super().changelist_view(request)
        if isinstance(response, HttpResponseRedirect):
            return self._after_change(request, response)
        if not isinstance(response, SimpleTemplateResponse):
            return response  # an action's question
        if "cl" not in (context := response.context_data or {}):
            raise Http404  # a filter's value, or a page, that does not exist
        seat = seat_in(request)
        return page(
            request,
            seat,
            "curation/list.html",
            cl=context["cl"],
            listing=listing.Listing(context["cl"], ratings_in(request)),
            actions=self.get_action_choices(request, []),
            preserved=f"?{preserved}" if (preserved := context["preserved_filters"]) else "",
            improvised=seat.campaign.entities.filter(status=Status.IMPROVISED).count(),
        )

    def _after_change(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        chosen = dict(self.get_action_choices(request, [])).get(request.POST.get("action", ""))
        if chosen and "_save" in request.POST:
            warning = _(
                "“Save ratings” saves only the ratings, so “%(action)s” was not done. "
                "Tick the entries, choose it again, and press Go."
            )
            messages.warning(request, warning % {"action": chosen})
        if "from_entry" in request.POST:  # The list that the action ran on is now empty.
            query = QueryDict(request.POST["from_entry"]).urlencode()
            return redirect(f"{seat_in(request).url(LIST)}?{query}".rstrip("?"))
        return response

    def get_list_filter(self, request: HttpRequest) -> tuple[type[admin.SimpleListFilter], ...]:
        absent = {"schedule", "mythos"} - set(ratings_in(request))
        return tuple(each for each in FILTERS if each.parameter_name not in absent)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Entity], search_term: str
    ) -> tuple[QuerySet[Entity], bool]:
        allowed = cast("EntityQuerySet", queryset).allowed_in(seat_in(request).campaign)
        return mentioning(allowed, search_term), False

    def get_changelist_formset(self, request: HttpRequest, **kwargs: object) -> Any:
        columns = [name for name in ratings_in(request) if name in self.list_editable]
        form = form_for(seat_in(request).campaign, RowForm, columns)
        return forms.modelformset_factory(Entity, form, formset=RowFormSet, extra=0, edit_only=True)

    def restore_view(self, request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return HttpResponseNotAllowed(["POST"])
        seat = seat_in(request)
        if restored := add_starter_bestiary(seat.campaign):
            linking.adopt_for_horrors(seat.campaign, shipped_entries(seat.campaign))
            said = ngettext("%(count)s entry restored.", "%(count)s entries restored.", restored)
            messages.success(request, said % {"count": restored})
        else:
            messages.success(request, _("None is missing."))
        return redirect(seat.url(LIST))

    # One entry.

    def entry_view(self, request: HttpRequest, entity_id: int) -> HttpResponse:
        get_object_or_404(self.get_queryset(request).only("campaign"), pk=entity_id)
        return self.change_view(request, str(entity_id))

    def get_fieldsets(self, request: HttpRequest, obj: Entity | None = None) -> Any:
        shown = ["revealed", "alias", "description", "described_while_veiled", "picture"]
        return [
            (_("What it is"), {"fields": ["name", "form", "kind", "other_names", "tags"]}),
            (_("Rating"), {"fields": ratings_in(request), "classes": ["rating"]}),
            (_("In a fight"), {"fields": stats.columns(seat_in(request).system)}),
            (_("For Storytellers"), {"fields": ["notes"]}),
            (_("For the players"), {"fields": shown}),
        ]

    def get_form(
        self, request: HttpRequest, obj: Entity | None = None, change: bool = False, **kwargs: Any
    ) -> type[forms.ModelForm[Entity]]:
        form = form_for(seat_in(request).campaign, EntryForm, kwargs["fields"])
        form.prepared = prepared_picture(request)
        return form

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, str | list[str]]:
        return {"name": request.GET.get("name", "")}

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: object, **kwargs: object
    ) -> HttpResponse:
        seat, entity = seat_in(request), context["original"]
        about = {}
        if entity:
            entity.refresh_from_db()  # A refused form has left its values on it.
            about = {
                "has_picture": Picture.objects.filter(entity=entity).exists(),
                "effect": effect_on_party(entity),
                "meetings": meetings_with(entity),
                "list_query": request.GET.get("_changelist_filters", ""),
                "actions_url": _list_showing(seat, entity),
            }
        return page(
            request,
            seat,
            "curation/entry.html",
            form=context["adminform"].form,
            fieldsets=context["adminform"].fieldsets,
            entity=entity,
            back=self._keeping_filters(request, seat.url(LIST)),
            **about,
        )

    def save_model(
        self, request: HttpRequest, obj: Entity, form: forms.ModelForm[Entity], change: bool
    ) -> None:
        if "_keep" in request.POST:
            obj.status = Status.LISTED
        obj.save()
        if change and {"name", "form"} & set(form.changed_data):
            linking.adopt_for_horrors(obj.campaign, [obj])
        if content := form.cleaned_data.get("picture"):
            Picture(entity=obj, content=content).save()
        elif form.cleaned_data.get("remove_picture"):
            Picture.objects.filter(entity=obj).delete()

    def response_change(self, request: HttpRequest, obj: Entity) -> HttpResponse:
        seat = seat_in(request)
        messages.success(request, _("%(horror)s is saved.") % {"horror": obj})
        if "_continue" in request.POST:
            return redirect(self._keeping_filters(request, seat.url(CHANGE, obj.pk)))
        name = "admin:bestiary_entity_add" if "_addanother" in request.POST else LIST
        return redirect(self._keeping_filters(request, seat.url(name)))

    def response_add(
        self, request: HttpRequest, obj: Entity, post_url_continue: str | None = None
    ) -> HttpResponse:
        return self.response_change(request, obj)

    def _keeping_filters(self, request: HttpRequest, url: str) -> str:
        context: dict[str, Any] = {
            "preserved_filters": self.get_preserved_filters(request),
            "opts": self.opts,
        }
        return str(add_preserved_filters(context, url))
