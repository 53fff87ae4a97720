"""What the channel should say about a subject now, read from the whole table's seat alone."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from hashlib import blake2b

from campaign.campaigns.access import Seat, whole_table
from campaign.casebook.access import visible_attachments, visible_pages
from campaign.casebook.models import Attachment
from campaign.casebook.rendering import PageText
from campaign.characters.access import visible_to
from campaign.characters.models import Entry
from campaign.characters.plain_text import as_text
from campaign.characters.projection import ShownEntry, for_showing, show_entries
from campaign.characters.reading import entries_among
from campaign.characters.summaries import summary_of
from campaign.discord.markup import MAX_CONTENT, bold, escape, size, split
from campaign.discord.models import Subject, Webhook
from campaign.words.dates import format_span
from campaign.words.translation import gettext as _
from campaign.words.translation import in_language, wording

MAX_PARTS = 4  # messages for one page
MAX_PICTURES, MAX_PICTURE_BYTES = 4, 8_000_000  # of one page, in all. Discord takes 10 MiB.
NOT_RESULTS = (
    *("sheet", "list", "player", "note", "prompt", "undo"),
    *("time", "turn", "casebook", "downtime"),
)


@dataclass(frozen=True)
class Part:
    """One Discord message."""

    content: str
    pictures: tuple[Attachment, ...] = ()

    @property
    def digest(self) -> str:
        whole = repr((self.content, [picture.key for picture in self.pictures]))
        return blake2b(whole.encode(), digest_size=8).hexdigest()


def is_result(entry: Entry) -> bool:
    return entry.topic not in NOT_RESULTS


@contextmanager
def speaking_for(webhook: Webhook) -> Iterator[Seat]:
    """The whole table's seat, in the channel's language and the campaign's words."""
    with in_language(webhook.language), wording(gentle=webhook.campaign.gentle_words):
        yield whole_table(webhook.campaign)


def parts_about(webhook: Webhook, subject: str, key: str) -> list[Part]:
    """There are none for what is undone, taken back or secret."""
    with speaking_for(webhook) as seat:
        match Subject(subject):
            case Subject.PAGE:
                return _page(seat, key)
            case Subject.RESULTS:
                content = _results(seat, key)
            case Subject.OPENING:
                content = _opening(seat, int(key))
            case Subject.CLOSE:
                content = _close(seat, int(key))
            case Subject.TEST:
                test = _("This is a test. Brink will post here for %(campaign)s.")
                content = escape(test % {"campaign": seat.campaign.name})
        return _parts(content, 1)


def _parts(content: str, limit: int) -> list[Part]:
    return [Part(each) for each in split(content, limit, escape(_("The rest is in Brink.")))]


def _results(seat: Seat, key: str) -> str:
    visible = Entry.objects.filter(visible_to(seat), campaign=seat.campaign, key=key)
    # Asked for an order as well, the database would leave the index of keys.
    entries = sorted(filter(is_result, for_showing(visible).order_by()), key=lambda each: each.pk)
    if entries and (summary := summary_of(seat, entries)):
        about, _newline, rest = as_text(summary).partition("\n")
        return "" if summary.heading.undone else f"{bold(about)}\n{escape(rest)}"
    standing = show_entries(seat, (entry for entry in entries if not entry.undone))
    content = _entries(standing, with_dice=True)
    return content if size(content) <= MAX_CONTENT else _entries(standing, with_dice=False)


def _entries(entries: list[ShownEntry], *, with_dice: bool) -> str:
    """Those who meet one horror share one heading."""
    blocks, horror = [], ""
    for entry in entries:
        text = as_text(replace(entry, horror="", rating=None), with_dice=with_dice)
        is_new = entry.horror and entry.horror != horror
        blocks.append(f"{bold(entry.horror)}\n{escape(text)}" if is_new else escape(text))
        horror = entry.horror
    return "\n\n".join(filter(None, blocks))


def _page(seat: Seat, key: str) -> list[Part]:
    if not (page := visible_pages(seat).filter(key=key).first()):
        return []
    text = PageText(seat, page)
    paragraphs = (escape(line) for line in text.plain().splitlines() if line.strip())
    *parts, last = _parts("\n\n".join([bold(page.title), *paragraphs]), MAX_PARTS)
    return [*parts, replace(last, pictures=tuple(_pictures(seat, text)))]


def _pictures(seat: Seat, text: PageText) -> Iterator[Attachment]:
    linked = [each for each in text.targets.values() if isinstance(each, Attachment)]
    ids = list(dict.fromkeys(each.pk for each in linked if each.is_picture))[:MAX_PICTURES]
    known, room = visible_attachments(seat).in_bulk(ids), MAX_PICTURE_BYTES
    for picture in (known[pk] for pk in ids if pk in known):
        if picture.size <= room:
            room -= picture.size
            yield picture


def _opening(seat: Seat, downtime_id: int) -> str:
    downtime = seat.campaign.downtimes.filter(pk=downtime_id).first()
    if not (downtime and downtime.opening_id):
        return ""
    note = entries_among(seat, [downtime.opening_id]).values()
    return _entries(show_entries(seat, note), with_dice=False)


def _close(seat: Seat, downtime_id: int) -> str:
    """Its dates and the passing of each month are in the whole table's log."""
    if not (downtime := seat.campaign.downtimes.filter(pk=downtime_id).first()):
        return ""
    if downtime.months.filter(entry__undone=False).count() < len(downtime.spans):
        return ""
    span = format_span(downtime.start, downtime.whole.end)
    return escape(_("The downtime is over: %(span)s.") % {"span": span})
