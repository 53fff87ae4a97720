"""Noting what the channel should hear of, in the transaction of the change itself.

A row names its subject and nothing more. What may be said of it is decided as it is sent.
"""

from collections.abc import Iterable, Sequence, Set

from campaign import live
from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign
from campaign.casebook.content import Content
from campaign.casebook.models import Page, Readers
from campaign.characters.called_rolls import is_part_of_call
from campaign.characters.chains import chains_of
from campaign.characters.models import Audience, Entry, Standing
from campaign.discord.models import Kind, Message, Subject, Webhook
from campaign.discord.texts import is_result
from campaign.downtime import planning
from campaign.downtime.resolving import MonthPassed
from campaign.fights.facts import OrderRolled
from sanity_rules.procedure import Fact

CORRECTION = ""  # in place of a kind
Row = tuple[str, str, str]  # a subject, its key, and a kind


def add(campaign: Campaign, rows: Iterable[Row]) -> None:
    """What is of a kind that was not chosen can still correct a message that is already there."""
    if not (rows := list(dict.fromkeys(rows))):
        return
    try:
        webhook = campaign.webhook
    except Webhook.DoesNotExist:
        return
    for subject, key, kind in rows:
        taken_as = kind if webhook.takes(kind) else CORRECTION
        campaign.posts.create(subject=subject, key=key, kind=taken_as)
    live.announce_post(campaign.pk)


def on_entry(
    seat: Seat, entry: Entry, happened: Sequence[object], called: bool, **signal: object
) -> None:
    if not (seat.campaign.posts_to_discord and _may_be_public(seat.campaign, entry)):
        return
    if not is_result(entry):
        add(seat.campaign, _downtime_rows(seat, happened))
    elif called or is_part_of_call(entry):
        add(seat.campaign, [(Subject.RESULTS, entry.key, Kind.CALLS)])
    elif any(isinstance(each, OrderRolled) or not isinstance(each, Fact) for each in happened):
        add(seat.campaign, [(Subject.RESULTS, entry.key, Kind.ROLLS)])


def on_entry_refiled(instance: Entry, update_fields: Set[str] | None, **signal: object) -> None:
    """A Storyteller can give a result to the whole table later, to put it on the shared screen."""
    is_told = update_fields and "audience" in update_fields and instance.audience == Audience.TABLE
    if is_told and instance.campaign.posts_to_discord and is_result(instance):
        kind = Kind.CALLS if instance.horror else Kind.ROLLS
        add(instance.campaign, [(Subject.RESULTS, instance.key, kind)])


def on_undo(seat: Seat, entries: list[Entry], **signal: object) -> None:
    """Pages are left to `on_page_settled`."""
    campaign = seat.campaign
    if not campaign.posts_to_discord:
        return
    originals = [chain.original for chain in chains_of(entries).values()]
    about: list[tuple[str, str]] = [(Subject.RESULTS, e.key) for e in originals if is_result(e)]
    if any(entry.topic in ("note", "downtime") for entry in originals):
        # A downtime that was called off is gone already, so every one is looked at again.
        for rows in (campaign.posts.all(), Message.objects.filter(webhook__campaign=campaign)):
            ends = rows.filter(subject__in=(Subject.OPENING, Subject.CLOSE))
            about += ends.values_list("subject", "key")
    add(campaign, ((subject, key, CORRECTION) for subject, key in about))


def on_page_settled(seat: Seat, page: Page, was_tables: bool, **signal: object) -> None:
    """It has been shown, taken back, deleted or restored."""
    if not seat.campaign.posts_to_discord:
        return
    if was_tables:
        add(seat.campaign, [(Subject.PAGE, page.key, CORRECTION)])
    elif page.readers == Readers.TABLE:
        kind = Kind.HANDOUTS if page.session is None else Kind.RECAPS
        add(seat.campaign, [(Subject.PAGE, page.key, kind)])


def on_pages_saved(seat: Seat, pages: Sequence[tuple[Page, Content]], **signal: object) -> None:
    if seat.campaign.posts_to_discord:
        shown = (page for page, _ in pages if page.readers == Readers.TABLE and not page.by_player)
        add(seat.campaign, ((Subject.PAGE, page.key, CORRECTION) for page in shown))


def _may_be_public(campaign: Campaign, entry: Entry) -> bool:
    """Only to spare the outbox. The projection has the last word."""
    if entry.character and entry.character.standing == Standing.DRAFT:
        return False
    is_open = entry.audience == Audience.SHEET and campaign.open_sheets
    return is_open or entry.audience == Audience.TABLE


def _downtime_rows(seat: Seat, happened: Sequence[object]) -> list[Row]:
    """Any month may be the last, and new dates may close it early or open it again."""
    fact = next(iter(happened), None)
    if not isinstance(fact, planning.Opened | MonthPassed):
        return []
    downtime = planning.latest(seat)
    assert downtime, "It is saved before its entries are."
    opening = (Subject.OPENING, str(downtime.pk))
    close = (Subject.CLOSE, str(downtime.pk), Kind.DOWNTIMES)
    if isinstance(fact, MonthPassed):
        return [close]
    return [(*opening, CORRECTION), close] if fact.is_change else [(*opening, Kind.DOWNTIMES)]
