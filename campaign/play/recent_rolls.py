"""A Storyteller's last few called rolls, each one tap to repeat.

They are kept on the member's row, which every page has loaded, as the fields that were posted.
"""

from dataclasses import dataclass

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters.models import Audience, Character
from campaign.forecast.party import ticked
from campaign.play.roll_orders import RollOrder
from campaign.presenters import outcomes
from campaign.words.joining import listed
from campaign.words.translation import plain
from sanity_rules.secrecy import hints_of

MAX_RECENT = 4
REPEATED = ("audience", "target", "against", "against_with")  # besides the fields of the roll


@dataclass(frozen=True)
class RecentRoll:
    title: str
    terms: str
    fields: list[tuple[str, str]]


def recent(seat: Seat) -> list[RecentRoll]:
    return stored.load(list[RecentRoll], seat.member.recent_rolls)


def remember(seat: Seat, order: RollOrder, form: QueryDict, characters: list[Character]) -> None:
    """A roll that is there already keeps its place, so that no button moves under a finger."""
    roll, known = _as_recent(seat, order, form, characters), recent(seat)
    shown = [(each.title, each.terms) for each in known]
    if (roll.title, roll.terms) in shown:
        known[shown.index((roll.title, roll.terms))] = roll
    else:
        known = [roll, *known][:MAX_RECENT]
    seat.member.recent_rolls = [stored.dump(each) for each in known]
    seat.member.save(update_fields=["recent_rolls"])


def _as_recent(
    seat: Seat, order: RollOrder, form: QueryDict, characters: list[Character]
) -> RecentRoll:
    roll, words = order.roll, seat.presenter.rolls
    names = (*hints_of(type(roll)), *REPEATED)
    fields = [(name, value[:200]) for name in names for value in form.getlist(name)[-2:] if value]
    if order.at_once:
        fields.append(("now", "true"))
    # A roll for everyone is repeated for whoever is present by then.
    chosen = ticked(characters, form)
    if is_for_some := chosen != ticked(characters, QueryDict()):
        fields += [("ticked", "true"), *(("characters", str(each.pk)) for each in chosen)]
    terms = [
        words.asked(roll),
        order.target and outcomes.needs(order.target),
        order.opponent and (order.opponent.name or outcomes.against(order.opponent.dice or 0)),
        is_for_some and listed(chosen),
        _manner(order),
    ]
    title = words.title(roll.traits, seat.campaign.options)
    return RecentRoll(plain(title), plain(listed(terms, " · ")), fields)


def _manner(order: RollOrder) -> str:
    if order.audience == Audience.STORYTELLER:
        return _("secret")
    private = order.audience == Audience.PLAYER and _("private")
    return plain(listed([private, order.at_once and _("rolled at once")], " · "))
