"""Building a draft in steps. Their controls are the sheet's own, and save in the same way."""

from random import Random

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seated
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.characters import ledger, lifecycle
from campaign.characters.access import get_character, may_play
from campaign.characters.forms import Columns, holder
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Character, Standing
from campaign.characters.projection import show_character
from campaign.creation.cards import character_card, waiting_card
from campaign.creation.maker import maker_of
from campaign.words.refusals import Refusal
from sanity_rules.procedure import play

LAST = "done"  # the key of the page after the steps


@seated
def name(request: HttpRequest, seat: Seat) -> HttpResponse:
    return page(request, seat, "creation/name.html", steps=maker_of(seat.system.key).steps)


@changes
def begin(request: HttpRequest, seat: Seat) -> str:
    player, is_npc = holder(seat, request.POST)
    called = inputs.build(Columns, request.POST).name
    character = lifecycle.create(seat, called, player=player, is_npc=is_npc)
    return seat.url("creation:build", character.pk)


@seated
def build(request: HttpRequest, seat: Seat, character_id: int) -> HttpResponse:
    character, maker = _own_character(seat, character_id), maker_of(seat.system.key)
    keys = [*(step.key for step in maker.steps), LAST]
    asked = request.GET.get("step", "")
    place = keys.index(asked) if asked in keys else 0
    step = None if asked == LAST else maker.steps[place]
    return page(
        request,
        seat,
        "creation/build.html",
        c=show_character(seat, character),
        card=character_card(seat, character),
        spending=waiting_card(seat, character.sheet),
        steps=maker.steps,
        step=step,
        fields=f"creation/steps/{maker.file}.html",
        points=step.points(character.sheet, seat.campaign.options) if step and step.points else "",
        progress=_progress(place, len(maker.steps)) if step else "",
        previous=keys[place - 1] if place else "",
        following=keys[place + 1] if step else "",
    )


@changes
def fill(request: HttpRequest, seat: Seat, character_id: int) -> None:
    character = _own_character(seat, character_id)
    if character.standing != Standing.DRAFT:
        raise Refusal(_("%(name)s has already been approved.") % {"name": character})
    steps = {step.key: step for step in maker_of(seat.system.key).steps}
    if not (step := steps.get(request.POST.get("step", ""))):
        raise Refusal(_("There is no such step."))
    chance = Random(seat.dice.getrandbits(64))
    filled = step.fill(character.sheet, seat.campaign.options, chance)
    if filled == character.sheet:
        raise Refusal(_("Nothing is left to fill in on this step."))
    done = play(seat.system.settle(character.sheet, filled, seat.table), seat.dice)
    ledger.record(seat, character, [lifecycle.FilledIn(), *done.trace], EntryDetails(), done.result)


def _progress(place: int, steps: int) -> str:
    return _("Step %(number)s of %(steps)s") % {"number": place + 1, "steps": steps}


def _own_character(seat: Seat, character_id: int) -> Character:
    character = get_character(seat, character_id)
    if not may_play(seat, character):
        raise PermissionDenied(_("Only its player or a Storyteller can build that sheet."))
    return character
