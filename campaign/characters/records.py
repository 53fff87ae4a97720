"""Facts and throws as the ledger stores them: each under its id, and read through its dataclass."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.stored import Document
from campaign.words.refusals import Refusal
from sanity_rules.bounds import AtMost, Between
from sanity_rules.dice import STEPS, RollRecord, Working
from sanity_rules.procedure import FACTS, Fact, Throw
from sanity_rules.secrecy import Secret

Record = Fact | RollRecord[Working]
Small = Annotated[int, Between(0, 1000)]


@dataclass(frozen=True, slots=True)
class StoredFact:
    fact: str  # its id
    secret: int
    values: Document


@dataclass(frozen=True, slots=True)
class StoredThrow:
    step: str  # its id
    count: Small
    sides: Small
    working: Document
    faces: Annotated[tuple[Small, ...], AtMost(1000)]
    marks: tuple[str, ...]
    typed: bool


@dataclass(frozen=True, slots=True)
class HorrorRecord:
    """What an entry or a prompt keeps of its horror, which may be renamed or re-rated later."""

    name: str
    rating: Document


def of(trace: Iterable[Throw | Record]) -> list[Record]:
    return [
        item.roll.record(item.faces, typed=item.typed) if isinstance(item, Throw) else item
        for item in trace
    ]


def dump(record: Record) -> Document:
    if isinstance(record, Fact):
        values = stored.dump(record)
        values.pop("secret", None)
        kept: StoredFact | StoredThrow = StoredFact(record.id, record.secret.value, values)
    else:
        working = stored.dump(record.working, without_defaults=True)
        dice = (record.faces, record.marks, record.typed)
        kept = StoredThrow(record.step.id, record.count, record.sides, working, *dice)
    document: Document = stored.dump(kept)
    return document


def load(document: Document) -> Record:
    """A field that was added since the record was stored takes its default."""
    if is_fact(document):
        return _fact(stored.load(StoredFact, document))
    return _throw(stored.load(StoredThrow, document))


def load_horror(document: Document | None) -> HorrorRecord | None:
    return None if document is None else stored.load(HorrorRecord, document)


def secret_of(record: Record) -> Secret:
    """From whom the whole record is withheld."""
    return record.secret if isinstance(record, Fact) else record.step.secret


def is_fact(document: Document) -> bool:
    return "fact" in document


def _fact(record: StoredFact) -> Fact:
    if record.fact not in FACTS:
        raise Refusal(_("This Brink knows no fact called “%(id)s”.") % {"id": record.fact[:60]})
    # Most facts have the secret of their class. An edit has that of the field that it set.
    return stored.load(FACTS[record.fact], record.values | {"secret": record.secret})


def _throw(record: StoredThrow) -> RollRecord[Working]:
    if not (step := STEPS.get(record.step)):
        raise Refusal(_("This Brink knows no roll called “%(id)s”.") % {"id": record.step[:60]})
    if len(record.marks) != len(record.faces):
        raise Refusal(_("Each die of a throw has one mark."))
    working = stored.load(step.working, record.working)
    return RollRecord(
        step, record.count, record.sides, working, record.faces, record.marks, record.typed
    )
