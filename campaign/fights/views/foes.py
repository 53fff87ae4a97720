from dataclasses import dataclass, replace
from typing import Annotated
from urllib.parse import urlencode

from django import forms
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from campaign.bestiary import stats
from campaign.bestiary.stat_fields import stat_fields
from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.inputs import whole_number
from campaign.campaigns.pages import page
from campaign.characters.foes import get_foe
from campaign.fights import foes, projection
from campaign.fights.search import non_players
from campaign.presenters.fields import field_label
from campaign.presenters.foes import shown_alias
from campaign.words.refusals import Refusal
from sanity_rules.bounds import Between, Characters
from sanity_rules.fight import MAX_FOES, Foe, FoeTitle
from sanity_rules.fighters import FoeRoll
from sanity_rules.foes import BaseStats


@dataclass(frozen=True)
class Placement:
    count: Annotated[int, Between(1, MAX_FOES)] = 1
    hidden: bool = False


@dataclass(frozen=True)
class Names:
    name: FoeTitle
    alias: Annotated[str, Characters(203)] = ""


@changes
@storyteller_only
def place(request: HttpRequest, seat: Seat) -> str | None:
    """A bestiary entry, a non-player character, or one made of the form's own name and stats."""
    form, campaign = request.POST, seat.campaign
    asked = inputs.build(Placement, form)
    if "entity" in form:
        entity = get_object_or_404(campaign.entities.existing(), pk=whole_number(form["entity"]))
        foes.place_horror(seat, entity, asked.count, hidden=asked.hidden)
    elif "character" in form:
        character = get_object_or_404(non_players(campaign), pk=whole_number(form["character"]))
        foes.place_character(seat, character, hidden=asked.hidden)
    else:
        names, rules = inputs.build(Names, form), seat.system.foes
        made = _stats(seat, form, rules.stats())
        model = Foe("", names.name, made, rules.harm(), names.alias, hidden=asked.hidden)
        foes.place(seat, model, asked.count)
    return seat.home if "done" in form else None


@seated
@storyteller_only
def new(request: HttpRequest, seat: Seat) -> HttpResponse:
    return page(
        request,
        seat,
        "fights/new.html",
        name=request.GET.get("name", "").strip()[:100],
        form=_form(seat, {"attacks": stats.plain_attack(seat.system)}),
        non_players=non_players(seat.campaign).order_by("name").only("campaign", "name"),
    )


@seated
@storyteller_only
def show(request: HttpRequest, seat: Seat, foe_key: str) -> HttpResponse:
    if not (foe := seat.campaign.fight.foes.get(foe_key)):
        raise Http404
    campaign, cells = seat.campaign, stats.write(foe.stats)
    return page(
        request,
        seat,
        "fights/change.html",
        card=projection.card(seat, foe),
        form=_form(seat, cells | {name: cells[name].replace("; ", "\n") for name in stats.LISTS}),
        entity=campaign.entities.existing().filter(key=foe.horror).first() if foe.horror else None,
        character=campaign.characters.filter(key=foe.character).first() if foe.character else None,
    )


@seated
@storyteller_only
def face(request: HttpRequest, seat: Seat, foe_key: str) -> HttpResponse:
    """To the call form of its horror. A foe that has none is improvised there, under its names."""
    if not (foe := seat.campaign.fight.foes.get(foe_key)):
        raise Http404
    entity = seat.campaign.entities.existing().filter(key=foe.horror).only("campaign").first()
    query: dict[str, object] = {"entity": entity.pk} if entity else {"name": foe.name[:100]}
    if foe.alias and not (entity or foe.hidden):
        query["alias"] = shown_alias(foe.alias)[:100]
    return redirect(f"{seat.url('play:call_form')}?{urlencode(query)}")


@changes
@storyteller_only
def change(request: HttpRequest, seat: Seat) -> str:
    foe, names = get_foe(seat, request.POST.get("foe", "")), inputs.build(Names, request.POST)
    foes.revise(seat, foe, names.name, names.alias, _stats(seat, request.POST, foe.stats))
    return seat.home


@changes
@storyteller_only
def copy(request: HttpRequest, seat: Seat) -> None:
    foe = get_foe(seat, request.POST.get("foe", ""))
    foes.place(seat, replace(foe, harm=seat.system.foes.harm(), character=""))


@changes
@storyteller_only
def change_health(request: HttpRequest, seat: Seat, foe_key: str) -> None:
    foes.change_health(seat, get_foe(seat, foe_key), inputs.build(foes.HealthChange, request.POST))


@changes
@storyteller_only
def roll(request: HttpRequest, seat: Seat) -> None:
    foe, asked = get_foe(seat, request.POST.get("foe", "")), inputs.build(FoeRoll, request.POST)
    foes.roll(seat, foe, asked, request.POST.get("faces", ""))


@changes
@storyteller_only
def hide(request: HttpRequest, seat: Seat) -> None:
    foe = get_foe(seat, request.POST.get("foe", ""))
    foes.set_hidden(seat, foe, request.POST.get("hidden") == "true")


@changes
@storyteller_only
def reveal(request: HttpRequest, seat: Seat) -> None:
    """Its horror, as from the bestiary. A foe that has none takes its own name for an alias."""
    foe = get_foe(seat, request.POST.get("foe", ""))
    if not seat.campaign.entities.existing().filter(key=foe.horror).update(revealed=True):
        foes.revise(seat, foe, foe.name, foe.name, foe.stats)


@changes
@storyteller_only
def remove(request: HttpRequest, seat: Seat) -> None:
    """One that has already gone is no fault."""
    keys = request.POST.getlist("foe")
    foes.remove(seat, (foe for foe in seat.campaign.fight.lineup if foe.key in keys))


def _form(seat: Seat, cells: dict[str, str]) -> forms.Form:
    form = forms.Form(initial=cells)
    form.fields.update(stat_fields(seat.system))
    return form


def _stats(seat: Seat, form: QueryDict, before: BaseStats) -> BaseStats:
    """With the cells that were edited. A refusal names the one at fault."""
    system, shown = seat.system, stats.write(before)
    edited = {
        name: text
        for name in stats.columns(system)
        if (text := form.get(name)) is not None
        and stats.joined(system, {name: text}) != stats.joined(system, {name: shown[name]})
    }
    for name, fault in stats.faults(system, edited):
        raise Refusal(_("%(field)s: %(error)s") % {"field": field_label(name), "error": fault})
    return stats.revised(system, before, edited)
