"""What to offer while someone types `[[`. It is only what they may know."""

from dataclasses import dataclass

from django.db.models import Q

from campaign.bestiary.access import known_horrors
from campaign.bestiary.models import Entity
from campaign.campaigns.access import Seat
from campaign.casebook.access import visible_pages
from campaign.casebook.models import Attachment, Kind, Name, Page, Readers
from campaign.casebook.references import linkable, lookup_of
from campaign.casebook.resolving import BESTIARY, CHARACTERS, Resolver, Target
from campaign.characters.access import known_characters
from campaign.characters.models import Character
from campaign.words.translation import Text
from campaign.words.translation import gettext as _

OFFERED = 8


@dataclass(frozen=True)
class Offer:
    name: str
    kind: Text
    link: str  # what goes between the brackets
    is_secret: bool  # from the table


def offers(seat: Seat, typed: str) -> list[Offer]:
    """Names that begin with what was typed come first, and then the shortest."""
    typed = lookup_of(typed)

    def rank(target: Target) -> tuple[bool, bool, int, str]:
        name = lookup_of(str(target))
        return not name.startswith(typed), isinstance(target, Entity), len(name), name

    best = sorted(dict.fromkeys(_candidates(seat, typed)), key=rank)[:OFFERED]
    resolver = Resolver(seat, {lookup_of(str(target)) for target in best})
    anywhere = Page(author_id=None if seat.is_storyteller else seat.member.pk)
    meant = (resolver.target(anywhere, lookup_of(str(target)), secret=False) for target in best)
    return [_offer(seat, each, each == found) for each, found in zip(best, meant, strict=True)]


def _candidates(seat: Seat, typed: str) -> list[Target]:
    pages = visible_pages(seat).only(*Page.LISTED, "path").order_by("lookup")
    horrors = known_horrors(seat).only("campaign", "name", "form", "revealed").by_name()
    characters = known_characters(seat).only("campaign", "name", "is_npc")
    found: list[Target] = [each for each in characters if typed in lookup_of(each.name)]
    for match in (Q(lookup__startswith=typed), Q(lookup__contains=typed)):
        named = match
        if seat.is_storyteller:
            named = Q(pk__in=Name.objects.filter(match, campaign=seat.campaign).values("page"))
        found += pages.filter(named)[:OFFERED]
        found += horrors.filter(match)[:OFFERED]
    if seat.is_storyteller and typed:
        files = seat.campaign.attachments.filter(lookup__contains=typed, by_player=False)
        found += files.defer("content").order_by("lookup")[:OFFERED]
    return found


def _offer(seat: Seat, target: Target, name_is_enough: bool) -> Offer:
    name = linkable(str(target))
    kind: Text
    match target:
        case Page():
            kind, is_secret = Kind(target.kind).label, target.readers != Readers.TABLE
            in_full = linkable(target.path) if seat.is_storyteller and target.path else target.key
        case Character():
            kind, is_secret, in_full = _("Character"), target.is_npc, f"{CHARACTERS}/{name}"
        case Entity():
            kind, is_secret, in_full = _("Bestiary"), not target.revealed, f"{BESTIARY}/{name}"
        case Attachment():
            kind, is_secret, in_full = _("Attachment"), False, linkable(target.path)
    link = name if name_is_enough else in_full
    return Offer(str(target), kind, link, is_secret and seat.is_storyteller)
