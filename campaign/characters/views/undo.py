from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaign.accounts.sessions import signed_in
from campaign.campaigns import stored
from campaign.campaigns.access import Seat, seat_of, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.characters import undo
from campaign.characters.dependents import MAX_DEPENDENTS
from campaign.characters.models import Entry
from campaign.characters.projection import (
    ShownCharacter,
    ShownEntry,
    for_showing,
    show_character,
    show_entries,
)
from campaign.characters.undo_plan import UndoPlan, newest_entry, only_this, plan_undo
from campaign.presenters.foes import foe_name
from campaign.words.joining import listed
from campaign.words.refusals import Refusal, explain
from sanity_rules.bases import BaseSheet
from sanity_rules.campaign_lists import items_of
from sanity_rules.errors import RuleError
from sanity_rules.fight import Foe

MAX_LISTED = 50


@dataclass(frozen=True)
class OnlyThis:
    """What “Undo only this” would leave, or why it is not offered."""

    fingerprint: str = ""
    character: ShownCharacter | None = None
    items: tuple[str, ...] = ()  # of a campaign's list
    why_not: str = ""


@seated
@storyteller_only
def undo_page(request: HttpRequest, seat: Seat, entry_id: int) -> HttpResponse:
    entry = get_object_or_404(seat.campaign.entries, pk=entry_id)
    plan = None if entry.undone else plan_undo(seat, entry)
    later, dated = (plan.later, plan.redating.entries) if plan else ([], [])
    # A silent entry stands for the one of its request that tells of it.
    same_request = seat.campaign.entries.filter(key=entry.key)
    if not (shown := _shown(seat, [entry]) or _shown(seat, list(same_request))):
        raise Http404
    companions = [each for each in plan.own if each.pk != shown[0].id] if plan else []
    told = _told(plan, later) if plan else []
    return page(
        request,
        seat,
        "characters/undo.html",
        entry=shown[0],
        entry_id=entry.pk,
        companions=_shown(seat, companions),
        total=len(_told(plan, plan.entries)) if plan else 0,
        later=_shown(seat, told) if len(later) <= MAX_DEPENDENTS else [],
        count=len(told),
        dated=_shown(seat, dated),
        agreed=plan.fingerprint if plan else "",
        why_not=_why_not(plan) if plan else "",
        only=_only_this(seat, plan) if plan and later else None,
    )


def _shown(seat: Seat, entries: list[Entry]) -> list[ShownEntry]:
    ids = [each.pk for each in entries[:MAX_LISTED]]
    return show_entries(seat, for_showing(Entry.objects.filter(pk__in=ids)))


def _told(plan: UndoPlan, entries: list[Entry]) -> list[Entry]:
    """Without the silent ones, which only carry a change to the fight."""
    originals = ((each, plan.chains[each.pk].original) for each in entries)
    return [each for each, original in originals if original.character_id or original.trace]


def _why_not(plan: UndoPlan) -> str:
    try:
        plan.check()
    except Refusal as refusal:
        return explain(refusal)
    return ""


def _only_this(seat: Seat, whole: UndoPlan) -> OnlyThis:
    try:
        plan = only_this(seat, whole)
    except RuleError as refusal:
        return OnlyThis(why_not=explain(refusal))
    assert plan.remainder
    left = plan.remainder.value
    if isinstance(left, Foe):
        reading = seat.presenter.foe_card.health(left.stats, left.harm).reading
        return OnlyThis(plan.fingerprint, items=(listed([foe_name(left.called), reading], " · "),))
    if not isinstance(left, BaseSheet):
        items = items_of(left, plan.remainder.changes[0]["path"][1])
        return OnlyThis(plan.fingerprint, items=tuple(item.name for item in items))
    character = seat.campaign.characters.get(pk=plan.asked.character_id or 0)
    character.stored_sheet = stored.dump(left)  # It is never saved.
    shown = show_character(seat, character)
    shown.may_play, shown.settable = False, ()
    return OnlyThis(plan.fingerprint, shown)


@require_POST
def undo_entry(
    request: HttpRequest, campaign_id: int, entry_id: int, only: bool = False
) -> HttpResponse:
    """A long log is read here, before the lock, which on SQLite holds up every campaign."""
    plan = _plan(request, seat_of(signed_in(request), campaign_id), entry_id, only)
    return _carry_out(request, campaign_id, entry_id, only, plan)


@storyteller_only
def _plan(request: HttpRequest, seat: Seat, entry_id: int, only: bool) -> UndoPlan | None:
    entry = get_object_or_404(seat.campaign.entries, pk=entry_id)
    if entry.undone:
        return None
    plan = plan_undo(seat, entry)
    return only_this(seat, plan) if only else plan


@changes
@storyteller_only
def _carry_out(
    request: HttpRequest, seat: Seat, entry_id: int, only: bool, plan: UndoPlan | None
) -> str | None:
    if plan and plan.newest != newest_entry(seat):
        plan = _plan(request, seat, entry_id, only)
    agreed = request.POST.get("shown" if only else "agreed")
    if plan and plan.needs_agreement:
        if agreed is None:
            return seat.url("characters:undo_page", entry_id)
        if agreed != plan.fingerprint:
            reason = _("More has happened since this list was drawn. Read it again, then undo.")
            raise Refusal(reason)
    if plan:
        undo.carry_out(seat, plan)
    return None if agreed is None else seat.url("characters:log")
