"""Doing something to one character: a roll, a ruling, or an edit."""

from dataclasses import replace

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaign.bestiary.models import Entity
from campaign.bestiary.search import mark_met
from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seated
from campaign.campaigns.changing import changes
from campaign.campaigns.clashes import refuse_clash
from campaign.campaigns.pages import page
from campaign.campaigns.replies import Shortcut
from campaign.characters import access, quick_rolls, records
from campaign.characters.edits import Edit, stepped
from campaign.characters.models import Audience, Character
from campaign.characters.projection import show_result
from campaign.play import prompts
from campaign.play.actions import action_named, build_action
from campaign.play.forms import chosen_entity, details_from
from campaign.presenters.dice import CHANCES
from campaign.words.refusals import explain
from sanity_rules.action import AnyAction
from sanity_rules.errors import RuleError
from sanity_rules.procedure import replay
from sanity_rules.secrecy import Secret, secrets_of


def _permitted(
    seat: Seat, character: Character, form: QueryDict, entity: Entity | None
) -> AnyAction:
    cls = action_named(seat.system, form.get("action", ""))
    fields: type = cls
    reserved = (name for name, secret in secrets_of(fields).items() if Secret.STORYTELLER in secret)
    is_players = cls.by_player and not any(form.get(name) for name in reserved)
    if not (seat.is_storyteller or (is_players and access.may_play(seat, character))):
        raise PermissionDenied(_("Only a Storyteller can do that."))
    if cls.sets:
        _require_settable(seat, character, cls.sets)
    return build_action(seat.system, cls, form, entity)


def _require_settable(seat: Seat, character: Character, field: str) -> None:
    if not f"{field}.".startswith(access.settable(seat, character)):
        raise PermissionDenied(_("Only a Storyteller can change that now."))


@changes
def act(request: HttpRequest, seat: Seat, character_id: int) -> Shortcut | None:
    character = access.get_character(seat, character_id)
    version = character.version
    if entity := chosen_entity(seat, request.POST):
        mark_met(seat.campaign, entity)
    action = _permitted(seat, character, request.POST, entity)
    details = details_from(seat, request.POST, action, entity)
    if character.is_npc and not request.POST.get("audience"):
        details = replace(details, audience=Audience.STORYTELLER)  # Even its name is a secret.
    target = None
    if target_id := inputs.whole_number(request.POST.get("target")):
        others = access.known_characters(seat).exclude(pk=character.pk)
        target = get_object_or_404(others, pk=target_id)
    prompts.act(seat, character, action, details, request.POST.get("faces", ""), target)
    if action.id != seat.presenter.rolls.sheet_roll:
        return None
    quick_rolls.remember(seat, character, action, details.audience)
    return _only_the_first_screen(seat, character) if character.version == version else None


@changes
def favourite(request: HttpRequest, seat: Seat, character_id: int) -> Shortcut:
    character = access.get_character(seat, character_id)
    if not quick_rolls.is_keeper(seat, character):
        raise PermissionDenied(_("Only whoever plays a character can pick their favourite rolls."))
    key, is_favourite = request.POST.get("roll", ""), request.POST.get("is_favourite") == "true"
    quick_rolls.mark_favourite(seat, character, key, is_favourite=is_favourite)
    return _only_the_first_screen(seat, character)


def _only_the_first_screen(seat: Seat, character: Character) -> Shortcut:
    return Shortcut(seat.url("characters:sheet", character.pk), {"unchanged": character})


@changes
def edit(request: HttpRequest, seat: Seat, character_id: int) -> None:
    character = access.get_character(seat, character_id)
    field = request.POST.get("field", "")
    _require_settable(seat, character, field)
    refuse_clash(character.sheet, field, request.POST)
    if "by" in request.POST:
        action = stepped(character.sheet, field, request.POST.get("by", ""))
    else:
        action = Edit(field, tuple(request.POST.getlist("value")))
    prompts.act(seat, character, action, details_from(seat, request.POST, action, None))


@seated
def preview(request: HttpRequest, seat: Seat, character_id: int) -> HttpResponse:
    """The first roll of an action and its chances, before anyone commits to it."""
    character = access.get_character(seat, character_id)
    try:
        action = _permitted(seat, character, request.GET, None)
        resolution = replay(seat.system.resolve(action, character.sheet, seat.table))
    except RuleError as error:
        return page(request, seat, "play/preview.html", problem=explain(error))
    roll = resolution.awaiting
    trace = records.of(resolution.trace) + ([roll.record()] if roll else [])
    result = show_result(seat, character, trace)
    is_shown = roll and not (roll.step.secret | roll.step.secret_working) & access.withheld(
        seat, character
    )
    known = roll.chances() if roll and is_shown else {}
    chances = [(CHANCES[name], chance) for name, chance in known.items()]
    shown = {"result": result, "chances": chances, "is_certain": roll is None}
    return page(request, seat, "play/preview.html", problem="", **shown)
