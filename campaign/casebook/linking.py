"""Keeping the `Link` rows, which backlinks and a picture's readers are read from."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from campaign.bestiary.models import Entity
from campaign.campaigns.access import Seat, whole_table
from campaign.campaigns.models import Campaign, Member, Role
from campaign.casebook.content import Content
from campaign.casebook.models import Attachment, Link, Page
from campaign.casebook.references import last_part, lookup_of
from campaign.casebook.resolving import Resolver, Target
from campaign.characters.models import Character

COLUMNS = {Page: "page", Character: "character", Entity: "entity", Attachment: "attachment"}


def write_links(seat: Seat, saved: Sequence[tuple[Page, Content]]) -> None:
    """A link that was already there keeps its target, unless that has been deleted."""
    old = Link.objects.filter(source__in=[page for page, _content in saved])
    live = old.live().values_list("source", "secret", "name", "pk")
    unused = {(source, secret, name): pk for source, secret, name, pk in live}
    kept, new = [], []
    for page, content in saved:
        for secret, parsed in zip((False, True), content.parsed, strict=True):
            for name in parsed.names:
                if pk := unused.get((page.pk, secret, name)):
                    kept.append(pk)
                else:
                    new.append(Link(campaign=seat.campaign, source=page, secret=secret, name=name))
    old.exclude(pk__in=kept).delete()
    _resolve(seat.campaign, new)
    Link.objects.bulk_create(new)


def adopt_links(campaign: Campaign, lookups: Iterable[str]) -> None:
    """Give targets to the links that were waiting for something of one of these names."""
    wanted = {last_part(lookup) for lookup in lookups}
    waiting = Link.objects.waiting().filter(campaign=campaign, wanted__in=wanted)
    source = ("source__author", "source__author_name", "source__path")
    links = list(waiting.select_related("source").only("secret", "name", *source))
    _resolve(campaign, links)
    found = defaultdict[tuple[tuple[str, int | None], ...], list[int]](list)
    for link in links:
        if not link.wanted:
            found[tuple((c, getattr(link, f"{c}_id")) for c in COLUMNS.values())].append(link.pk)
    for ids, adopted in found.items():
        Link.objects.filter(pk__in=adopted).update(wanted="", **dict(ids))


def adopt_for_new(instance: Character | Entity, created: bool, raw: bool, **signal: object) -> None:
    """A character or a horror may be linked to before it is made."""
    if created and not raw:
        adopt_links(instance.campaign, _lookups(instance))


def adopt_for_renamed(seat: Seat, character: Character, **signal: object) -> None:
    adopt_links(seat.campaign, _lookups(character))


def release_links(campaign: Campaign, **signal: object) -> None:
    """Let links whose target has just been deleted wait for another of its name."""
    released = list(Link.objects.waiting().filter(campaign=campaign, wanted="").only("name"))
    for link in released:
        link.wanted = last_part(link.name)
    Link.objects.bulk_update(released, ["wanted"], batch_size=200)


def awaited_names(campaign: Campaign, horrors: Iterable[Entity]) -> list[str]:
    """For `adopt_links`, of horrors that were renamed or written in bulk, however many."""
    waiting = Link.objects.filter(campaign=campaign, wanted__gt="")
    if not (wanted := set(waiting.values_list("wanted", flat=True).distinct())):
        return []
    return sorted(wanted & {last_part(name) for each in horrors for name in _lookups(each)})


def adopt_for_horrors(campaign: Campaign, horrors: Iterable[Entity]) -> None:
    if names := awaited_names(campaign, horrors):
        adopt_links(campaign, names)


def _lookups(target: Character | Entity) -> set[str]:
    return {lookup_of(target.name), lookup_of(str(target))}


def writer_of(campaign: Campaign, page: Page, *, secret: bool) -> Seat:
    """Whose knowledge a text's links are resolved with. A player cannot link to a secret."""
    seat = whole_table(campaign)
    if secret or not page.by_player:
        seat.member.role = Role.STORYTELLER
    elif page.author_id:
        seat.member = Member(pk=page.author_id, campaign=campaign, role=Role.PLAYER)
    return seat


def _resolve(campaign: Campaign, links: list[Link]) -> None:
    by_writer = defaultdict[tuple[bool, int | None], list[Link]](list)
    for link in links:
        is_players = link.source.by_player and not link.secret
        by_writer[is_players, link.source.author_id if is_players else None].append(link)
    for group in by_writer.values():
        writer = writer_of(campaign, group[0].source, secret=group[0].secret)
        resolver = Resolver(writer, {link.name for link in group})
        for link in group:
            _bind(link, resolver.target(link.source, link.name, secret=link.secret))


def _bind(link: Link, target: Target | None) -> None:
    link.wanted = "" if target else last_part(link.name)
    for model, column in COLUMNS.items():
        setattr(link, f"{column}_id", target.pk if isinstance(target, model) else None)
