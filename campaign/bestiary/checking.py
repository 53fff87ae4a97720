"""Validating an entry, whether typed or imported. None of it needs the database."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Annotated, Any, cast

from django.db.models import Field
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaign.bestiary import stats
from campaign.bestiary.models import Entity, lookup_key
from campaign.campaigns import stored
from campaign.presenters.typed import in_english
from campaign.words.accents import alphabetical
from campaign.words.refusals import explain
from sanity_rules.action import Kind
from sanity_rules.bounds import Characters
from sanity_rules.errors import RuleError
from sanity_rules.secrecy import hints_of
from sanity_rules.system import AnySystem

LINES = ("name", "form", "other_names", "tags", "alias", "harmless_to")
PROSE = ("notes", "description")
# These say who is spared, or can come back. The other ratings say how hard a horror strikes.
EXEMPTIONS = ("schedule", "mythos", "harmless_to", "harmless_at_humanity", "lost_for_good")
# They come along unseen with pasted text, and an XLSX file cannot hold them.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")

Value = str | int | bool | None  # of one column
Fault = tuple[str, str]  # a column, and a sentence

_HAS_NO_SCHEDULE = {
    Kind.SITUATION: gettext_lazy("Only a being has a Schedule, and this is a situation."),
    Kind.TOME: gettext_lazy("Only a being has a Schedule, and this is a tome."),
    Kind.SPELL: gettext_lazy("Only a being has a Schedule, and this is a spell."),
}


@cache
def field_of(column: str) -> "Field[Any, Any]":
    return next(field for field in Entity._meta.fields if field.name == column)


def max_length(column: str) -> int:
    """The most characters that the column holds, or 0 if it is not text."""
    return field_of(column).max_length or 0


def rating_columns(system: AnySystem, unused: Collection[str] = ()) -> list[str]:
    return [column for column in hints_of(system.rating) if column not in unused]


def tidy_tags(text: str) -> str:
    tags = {" ".join(tag.lower().split()) for tag in re.split(r"[,;\n]", text)}
    return ", ".join(sorted(tags - {""}, key=alphabetical))


def revise(
    entity: Entity, values: Mapping[str, Value], system: AnySystem, unused: Collection[str] = ()
) -> dict[str, str]:
    """Set and normalise these columns. Return an error for each column that is invalid."""
    severity = _severity(entity, system)
    for column, value in values.items():
        setattr(entity, column, in_english(column, value) if isinstance(value, str) else value)
    faults = dict(_tidy_words(entity)) | dict(_tidy_rating(entity, system))
    faults |= _tidy_stats(entity, system)
    if not faults:
        faults = dict(_clashes(entity, unused))
    entity.suggested = entity.suggested and _severity(entity, system) == severity
    return faults


def _severity(entity: Entity, system: AnySystem) -> list[Value]:
    return [getattr(entity, column) or 0 for column in rating_columns(system, EXEMPTIONS)]


@cache
def _text_type(column: str) -> object:
    return Annotated[str, Characters(max_length(column), least=int(column == "name"))]


def _tidy_words(entity: Entity) -> Iterator[Fault]:
    entity.tags = tidy_tags(_printable(entity.tags))
    for column in (*LINES, *PROSE):
        text = getattr(entity, column)
        if not text and column != "name":
            continue
        text = _printable(re.sub(r"\r\n?|\v", "\n", text))
        text = text.strip() if column in PROSE else " ".join(text.split())
        setattr(entity, column, text)
        if refusal := _refusal(_text_type(column), text):
            yield column, refusal
    entity.lookup = lookup_key(entity.name, entity.form)
    fits = len(entity.name) <= max_length("name") and len(entity.form) <= max_length("form")
    if fits and len(entity.lookup) > max_length("lookup"):  # Some letters normalise to many.
        yield "name", _("That is too long.")


def _printable(text: str) -> str:
    """With each accent joined to its letter. Text from a Mac can have them apart."""
    return unicodedata.normalize("NFC", UNPRINTABLE.sub(" ", text))


def _tidy_rating(entity: Entity, system: AnySystem) -> list[Fault]:
    try:
        entity.set_rating(entity.rating(system))
    except RuleError:
        return list(_rating_faults(entity, system))
    texts = {column: getattr(entity, column) for column in rating_columns(system)}
    return [
        (column, _("Written out in full, that is over %(limit)s characters.") % {"limit": limit})
        for column, text in texts.items()
        if (limit := max_length(column)) and len(text) > limit
    ]


def _rating_faults(entity: Entity, system: AnySystem) -> Iterator[Fault]:
    """The columns that are wrong by themselves, or else the first that does not suit the rest."""
    hints = hints_of(system.rating)
    filled = {name: value for name in hints if (value := getattr(entity, name)) not in (None, "")}
    alone = {name: _refusal(hints[name], value) for name, value in filled.items()}
    yield from ((name, refusal) for name, refusal in alone.items() if refusal)
    if any(alone.values()):
        return
    so_far = {}
    for name in hints:
        if name in filled:
            so_far[name] = filled[name]
        if _refusal(system.rating, so_far):
            yield name, _refusal(system.rating, filled)
            return


def _tidy_stats(entity: Entity, system: AnySystem) -> dict[str, str]:
    """A fault is under the name of its cell, such as `health`."""
    if not entity.stats:
        return {}
    cells = stats.cells_of(entity.stats)
    try:
        entity.stats = stats.text_of(system, cells)
    except RuleError:
        return dict(stats.faults(system, cells))
    return {}


def _refusal(hint: object, value: stored.Json) -> str:
    try:
        stored.load(cast("type[object]", hint), value)
    except RuleError as error:
        return explain(error)
    return ""


def _clashes(entity: Entity, unused: Collection[str]) -> Iterator[Fault]:
    if entity.schedule is not None and entity.kind != Kind.BEING:
        yield "schedule", str(_HAS_NO_SCHEDULE[Kind(entity.kind)])
    if entity.harmless_at_humanity is not None and entity.mythos and "mythos" not in unused:
        yield (
            "harmless_at_humanity",
            _("No Humanity is too low for the Mythos. Clear one of the two."),
        )
