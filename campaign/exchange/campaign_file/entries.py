"""Loading the JSON columns of an imported entry through their types."""

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.stored import Document, Json
from campaign.characters import records
from campaign.characters.records import HorrorRecord
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal
from sanity_rules.system import AnySystem, Gauge

MAX_RECORDS = 2000
MAX_GAUGE = 10_000


def check_entry(system: AnySystem, entry: Document) -> None:
    """Each value is stored afresh, so that it has its type and nothing more."""
    trace = stored.load(list[Document], entry["trace"])
    if len(trace) > MAX_RECORDS:
        reason = _("An entry can hold %(limit)s facts and throws at most.")
        raise Refusal(reason % {"limit": grouped(MAX_RECORDS)})
    entry["trace"] = [records.dump(records.load(record)) for record in trace]
    # A foe's appearance, and its undo, name a horror but keep no rating.
    if entry["horror"] is not None or entry["topic"] not in ("fight", "undo"):
        entry["horror"] = checked_horror(system, entry)
    entry["options"] = stored.load(Document, entry["options"])
    if entry["gauge"] is not None:
        entry["gauge"] = _checked_gauge(entry["gauge"])


def checked_horror(system: AnySystem, row: Document) -> Json:
    """The name and rating that an entry or a prompt keeps of its horror."""
    if row["horror"] is None and row["entity_id"] is None:
        return None
    horror = stored.load(HorrorRecord, row["horror"])
    rating = stored.load(system.rating, horror.rating)
    return stored.dump(HorrorRecord(horror.name, stored.dump(rating)))


def _checked_gauge(record: Json) -> Json:
    gauge = stored.load(Gauge, record)
    if max(map(abs, (gauge.value, gauge.top, *gauge.marks.values()))) > MAX_GAUGE:
        raise Refusal(_("Its gauge is out of range."))
    return stored.dump(gauge)
