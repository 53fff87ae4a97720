"""A Storyteller's last few called rolls, each one tap to repeat.

They are kept on the member's row, which every page has loaded, with the fields that were posted.
"""

from dataclasses import dataclass
from typing import NamedTuple

from django.http import QueryDict
from markupsafe import Markup

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters.called_rolls import RollCalled
from campaign.characters.models import Audience, Character
from campaign.forecast.party import ticked
from campaign.play.called_rolls import heading_of
from campaign.play.roll_orders import RollOrder, pick_field
from campaign.presenters import outcomes
from campaign.words.joining import listed
from campaign.words.translation import say
from sanity_rules.secrecy import hints_of

MAX_RECENT = 4
REPEATED = ("audience", "target", "against", "against_with")  # besides the fields of the roll

Fields = list[tuple[str, str]]


@dataclass(frozen=True)
class RecentRoll:
    call: RollCalled
    names: list[str]  # none if it was for everyone, and so is for whoever is present by now
    fields: Fields


class Button(NamedTuple):
    title: Markup
    terms: Markup
    fields: Fields


def buttons(seat: Seat) -> list[Button]:
    return [_button(seat, roll) for roll in _recent(seat)]


def remember(seat: Seat, order: RollOrder, form: QueryDict, characters: list[Character]) -> None:
    """A roll that is there already keeps its place, so that no button moves under a finger."""
    roll, known = _as_recent(order, form, characters), _recent(seat)
    labels, label = [button[:2] for button in buttons(seat)], _button(seat, roll)[:2]
    if label in labels:
        known[labels.index(label)] = roll
    else:
        known = [roll, *known][:MAX_RECENT]
    seat.member.recent_rolls = [stored.dump(each) for each in known]
    seat.member.save(update_fields=["recent_rolls"])


def _recent(seat: Seat) -> list[RecentRoll]:
    return stored.load(list[RecentRoll], seat.member.recent_rolls)


def _as_recent(order: RollOrder, form: QueryDict, characters: list[Character]) -> RecentRoll:
    names = (*hints_of(type(order.roll)), *REPEATED, *map(pick_field, order.party))
    posted = ((name, value) for name in names for value in form.getlist(name)[-2:])
    fields = [(name, value[:200]) for name, value in posted if value and "\0" not in value]
    if order.at_once:
        fields.append(("now", "true"))
    chosen = ticked(characters, form)
    if chosen == ticked(characters, QueryDict()):
        return RecentRoll(heading_of(order), [], fields)
    fields += [("ticked", "true"), *(("characters", str(each.pk)) for each in chosen)]
    return RecentRoll(heading_of(order), [each.name for each in chosen], fields)


def _button(seat: Seat, recent: RecentRoll) -> Button:
    """Who sees it comes first, since a button may have no room for the rest."""
    call, words, options = recent.call, seat.presenter.rolls, seat.campaign.options
    roll = stored.load(seat.system.called_roll, call.inputs)
    is_secret = call.audience == Audience.STORYTELLER
    terms = [
        is_secret and say("secret"),
        call.audience == Audience.PLAYER and say("private"),
        call.at_once and not is_secret and say("at once"),
        listed(recent.names),
        words.asked(roll),
        call.target and outcomes.needs(call.target),
        call.opponent and words.opponent(call.opponent, call.opponent_traits or (), options),
        roll.against_dice and not call.opponent and outcomes.against(roll.against_dice),
    ]
    return Button(words.title(call.traits, options), listed(terms, " · "), recent.fields)
