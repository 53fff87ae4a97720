"""Keeping the words of pages and entries, as each is saved or a whole campaign arrives."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from django.db import connections
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from more_itertools import chunked

from campaign.campaigns.models import Campaign
from campaign.casebook import markdown
from campaign.casebook.content import Content
from campaign.casebook.models import Page
from campaign.casebook.references import Reference, linkable
from campaign.characters import records
from campaign.characters.models import Entry
from campaign.jobs.batches import write_batch
from campaign.jobs.progress import report_progress
from campaign.presenters.registry import PRESENTERS
from campaign.search.fulltext import stored_words
from campaign.search.models import EntryWords, PageWords
from campaign.words.accents import fold
from sanity_rules.errors import RuleError
from sanity_rules.secrecy import Secret, secrets_of

# The fields of facts that hold a name, or something that a person wrote. Others hold keys and ids.
WRITTEN = frozenset(
    {"text", "title", "label", "name", "next_name", "player", "before", "after"}
    | {"derangement", "psychosis", "demand", "cause", "subject"}
)
# These name a skill or a gun at every roll, which would cost each a query.
EVERYDAY = frozenset(
    {"stress.checked", "stress.failed_outright", "warhawks.fired", "warhawks.shots_spent"}
)
PAGE_BATCH, ENTRY_BATCH = 15, 1000  # read at once
ENTRIES_WRITTEN = 200  # in one transaction


def after_saving_pages(pages: Sequence[tuple[Page, Content]], **signal: object) -> None:
    _write_pages([_page_words(page, content) for page, content in pages])


def after_saving_entry(instance: Entry, created: bool, **signal: object) -> None:
    if created and (words := _entry_words(instance)):
        words.save(force_insert=True)


def after_migrating(
    using: str, plan: list[tuple[Migration, bool]] | None = None, **signal: object
) -> None:
    """Entries are read with today's rules, so this waits until the tables are up to date."""
    if not any(migration.app_label in ("search", "upgrades") for migration, _back in plan or ()):
        return
    executor = MigrationExecutor(connections[using])
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        for campaign in Campaign.objects.using(using):
            index_campaign(campaign)


def index_campaign(campaign: Campaign) -> None:
    """For pages and entries that were written in bulk."""
    after = 0
    while pages := list(campaign.pages.filter(pk__gt=after).order_by("pk")[:PAGE_BATCH]):
        report_progress(1)
        after, rows = pages[-1].pk, [_page_words(page, Content.of(page)) for page in pages]
        with write_batch():
            _write_pages(rows)
    entries, after = campaign.entries.only("campaign", "trace", "reason").order_by("pk"), 0
    while batch := list(entries.filter(pk__gt=after)[:ENTRY_BATCH]):
        report_progress(1)
        after = batch[-1].pk
        for words in chunked(filter(None, map(_entry_words, batch)), ENTRIES_WRITTEN):
            with write_batch():
                EntryWords.objects.bulk_create(
                    words, update_conflicts=True, unique_fields=["entry"], update_fields=["words"]
                )


def _write_pages(rows: list[PageWords]) -> None:
    columns = ["unlabelled", "text", "secret_text", "words"]
    PageWords.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["page"], update_fields=columns
    )


def _page_words(page: Page, content: Content) -> PageWords:
    for_players, for_storytellers = _searchable(page, content)
    hidden = f"{for_storytellers}\n{page.front_matter}"
    links = markdown.references(content.text)
    unlabelled = sorted({link.name for link in links if not (link.label or link.is_embed)})
    secret_text = markdown.plain_text(content.secret_text, _as_excerpt)
    return PageWords(
        page_id=page.pk,
        campaign_id=page.campaign_id,
        unlabelled="\n".join(["", *unlabelled, ""]),
        text=markdown.plain_text(content.text, _as_excerpt),
        secret_text=f"{secret_text}\n{page.front_matter}".strip(),
        words=stored_words([(Secret.NONE, for_players), (Secret.STORYTELLER, hidden)]),
    )


def _searchable(page: Page, content: Content) -> tuple[str, str]:
    """Folded: what its players may search by, and the rest.

    The rest includes the tags, aliases and link targets of a Storyteller's page.
    """
    text, secret = content.parsed
    details = [fold(" ".join((*content.aliases, *content.tags))), text.targets]
    for_players = [fold(content.title), text.words]
    for_storytellers = [secret.words, secret.targets]
    (for_players if page.by_player else for_storytellers).extend(details)
    return "\n".join(for_players), "\n".join(filter(None, for_storytellers))


def _as_excerpt(link: Reference) -> str:
    """What a link with no label reads as depends on its reader, so it stays a link."""
    if link.is_embed:
        return ""
    target = linkable(link.target)[:500]
    return link.label or (f"[[{target}]]" if target else link.heading)


def _entry_words(entry: Entry) -> EntryWords | None:
    texts = [(Secret.STORYTELLER, entry.reason)]
    with suppress(RuleError):  # The log says that it cannot be read.
        texts += _written_in(entry)
    words = stored_words(texts)
    return (
        EntryWords(entry_id=entry.pk, campaign_id=entry.campaign_id, words=words) if words else None
    )


def _written_in(entry: Entry) -> Iterator[tuple[Secret, str]]:
    for document in filter(records.is_fact, entry.trace):
        if document["fact"] in EVERYDAY or WRITTEN.isdisjoint(document["values"]):
            continue
        fact = records.load(document)
        cls: type = type(fact)
        for name, secret in secrets_of(cls).items():
            if name in WRITTEN and type(value := getattr(fact, name)) is str:
                yield records.secret_of(fact) | secret, _as_anyone_reads_it(value)


def _as_anyone_reads_it(text: str) -> str:
    """The name of a Derangement that Brink ships is stored in English, and read in any language."""
    for presenter in PRESENTERS.values():
        if any(card.key == text for card in presenter.guidance.named):
            return " ".join(presenter.guidance.translations[text])
    return text
