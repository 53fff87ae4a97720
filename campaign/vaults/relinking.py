"""Mending the links that an import made before all their possible targets had arrived.

A link keeps the first target that it finds. `[[Mayor]]` may have found another town's, or a horror
of that name, in an earlier batch than the note beside it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from more_itertools import chunked

from campaign.campaigns.access import Seat
from campaign.casebook.linking import COLUMNS
from campaign.casebook.models import Link
from campaign.casebook.resolving import Resolver, Target
from campaign.jobs.progress import report_progress
from campaign.vaults.reading import Vault

CHUNK, BATCH = 1000, 10


def corrections(seat: Seat, vault: Vault, *, after: int) -> Iterator[Callable[[], None]]:
    """Short writes, for the imported pages' links that are newer than the one with this id."""
    paths = {note.path: note.key for note in vault.notes}
    links = Link.objects.filter(campaign=seat.campaign, source__author_name="").order_by("pk")
    source = ("source__author", "source__author_name", "source__path")
    links = links.select_related("source").only("name", *COLUMNS.values(), *source)
    while chunk := list(links.filter(pk__gt=after)[:CHUNK]):
        report_progress(1)
        after = chunk[-1].pk
        imported = [link for link in chunk if link.source.path in paths]
        wrong = _wrong(seat, imported, _meanings(vault, imported, paths))
        for batch in chunked(wrong.items(), BATCH):
            yield partial(_bind, batch)


def _meanings(vault: Vault, links: list[Link], keys: dict[str, str]) -> dict[tuple[str, str], str]:
    """An export says what a link meant, though its target had been renamed since it was typed."""
    if not vault.manifest:
        return {}
    return {
        (path, name): meant
        for path in {link.source.path for link in links}
        for name, meant in vault.manifest.meanings(keys[path])
    }


def _wrong(
    seat: Seat, links: list[Link], meanings: dict[tuple[str, str], str]
) -> dict[Target, list[int]]:
    resolver = Resolver(seat, {*(link.name for link in links), *meanings.values()})
    wrong = defaultdict[Target, list[int]](list)
    for link in links:
        meant = meanings.get((link.source.path, link.name), link.name)
        target = resolver.target(link.source, meant) or resolver.target(link.source, link.name)
        if target and getattr(link, f"{COLUMNS[type(target)]}_id") != target.pk:
            wrong[target].append(link.pk)
    return wrong


def _bind(wrong: list[tuple[Target, list[int]]]) -> None:
    for target, ids in wrong:
        if type(target).objects.filter(pk=target.pk).exists():
            columns = dict.fromkeys(COLUMNS.values()) | {COLUMNS[type(target)]: target.pk}
            Link.objects.filter(pk__in=ids).update(wanted="", **columns)
