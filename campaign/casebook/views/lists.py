"""The casebook's lists: its pages, its tags, and what was deleted or left behind."""

from django.db.models import Count, Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaign.campaigns import pages
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.inputs import whole_number
from campaign.campaigns.models import Role
from campaign.casebook.access import deleted_pages, players_pages, visible_pages, visible_tags
from campaign.casebook.models import Holding, Kind, Page, Readers
from campaign.casebook.paging import part_of
from campaign.words.refusals import Refusal
from campaign.words.translation import Text

MAX_TAGS_LISTED = 1000


@seated
def index(request: HttpRequest, seat: Seat) -> HttpResponse:
    kind, tag = request.GET.get("kind", ""), request.GET.get("tag", "")
    found = visible_pages(seat).only(*Page.LISTED).order_by("lookup", "pk")
    if kind:
        found = found.filter(kind=kind)
    if tag:
        found = found.filter(pk__in=visible_tags(seat).filter(name=tag).values("page"))
    if seat.is_storyteller:
        found = found.annotate(is_held=Exists(Holding.objects.filter(page=OuterRef("pk"))))
    has_left = seat.is_storyteller and _left_behind(seat).filter(readers=Readers.AUTHOR).exists()
    return pages.page(
        request,
        seat,
        "casebook/index.html",
        part=part_of(request, found),
        kinds=_kinds(seat, kind),
        kind=kind,
        tag=tag,
        has_left_behind=has_left,
    )


def _kinds(seat: Seat, chosen: str) -> dict[str, Text]:
    """The kinds to filter by. A player is offered only those of the pages that they may read."""
    if seat.is_storyteller:
        return dict(Kind.choices)
    offered = {chosen, *visible_pages(seat).order_by().values_list("kind", flat=True).distinct()}
    return {kind: label for kind, label in Kind.choices if kind in offered}


@seated
def tags(request: HttpRequest, seat: Seat) -> HttpResponse:
    counted = visible_tags(seat).values_list("name").annotate(pages=Count("*"))
    used = sorted(counted.order_by("-pages", "name")[:MAX_TAGS_LISTED])
    return pages.page(request, seat, "casebook/tags.html", tags=used)


@seated
def deleted(request: HttpRequest, seat: Seat) -> HttpResponse:
    part = part_of(request, deleted_pages(seat).only(*Page.LISTED).order_by("lookup"))
    authors, players = [], {}
    if seat.is_storyteller:
        names = _left_behind(seat).values_list("author_name", flat=True)
        authors = list(names.order_by("author_name").distinct())
        members = seat.campaign.members.filter(role=Role.PLAYER).select_related("user")
        players = {member.pk: str(member) for member in members.order_by("pk")}
    return pages.page(
        request, seat, "casebook/deleted.html", part=part, authors=authors, players=players
    )


@changes
@storyteller_only
def hand_back(request: HttpRequest, seat: Seat) -> None:
    """Give a player the pages that they wrote before they left, or before the campaign moved."""
    if not request.POST.get("player"):
        raise Refusal(_("Choose who wrote them."))
    players = seat.campaign.members.filter(role=Role.PLAYER)
    player = get_object_or_404(players, pk=whole_number(request.POST["player"]))
    written = _left_behind(seat).filter(author_name=request.POST.get("author", ""))
    written.update(author=player, author_name=str(player))


def _left_behind(seat: Seat) -> QuerySet[Page]:
    return players_pages(seat).filter(author=None)
