"""Parsing one cell, and keeping text from being taken for a formula."""

import re
import unicodedata
from functools import cache

from django.db import models
from django.utils.translation import gettext as _

from campaign.bestiary.checking import Value, field_of
from campaign.bestiary.models import KINDS
from campaign.words.accents import fold
from campaign.words.refusals import Refusal
from campaign.words.translation import in_every_language
from sanity_rules.action import Kind

_NOTHING = {"", "-", "\N{EN DASH}", "\N{EM DASH}", "n/a", "na", "none", "null"}
# Excel writes TRUE and FALSE in the language that it runs in.
_YES = {"yes", "y", "true", "t", "x", "1", "on", "✓", "✔", "☑", "✅"}
_YES |= {"ja", "wahr", "sí", "si", "verdadero", "oui", "vrai", "sim", "verdadeiro"}
_NO = {"no", "n", "false", "f", "0", "off", "☐", *_NOTHING}
_NO |= {"nein", "falsch", "non", "faux", "não", "nao", "falso"}
_KINDS = {kind.value: kind for kind in Kind} | {
    **dict.fromkeys(("entity", "entities", "creature", "monster"), Kind.BEING),
    "book": Kind.TOME,
}
_ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4}
_WHOLE = re.compile(r"\+?([0-9]{1,4})(?:[.,]0{1,2})?(?:e\+?(0?[01]))?")
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?:[ t].*)?"  # 2027-01-06, 1/6/27
    r"|\d{1,2}[-. /]+[^\W\d]{3,9}\.?(?:[-. /]+\d{2,4})?"  # 6-Jan, 01. Jun
    r"|[^\W\d]{3,9}\.?[-. /]+\d{1,2}(?:,? \d{4})?"  # Jan-06
    r"|[34]\d{4}(?:[.,]0+)?"  # a date, as Excel counts days
)
_FRACTION = re.compile(r"0?[.,]\d+")

# Where a formula could start. A spreadsheet that splits at semicolons starts a cell after each.
_FORMULA = r"(?='*\s*[-=+@])"


def guarded(text: str) -> str:
    """For CSV, where only a leading apostrophe keeps text from becoming a formula."""
    return re.sub(f"(^|;){_FORMULA}", r"\1'", text)


def with_own_apostrophes_guarded(text: str) -> str:
    """For XLSX, which needs no guard, but whose text is `unguarded` on import all the same."""
    return re.sub(f"(^|;)(?='){_FORMULA}", r"\1'", text)


def unguarded(text: str) -> str:
    """In a workbook too, since our CSV may have been opened and saved as one."""
    return re.sub(f"(^|;)'{_FORMULA}", r"\1", text)


def read(column: str, text: str) -> Value:
    """The value for one of an entry's columns. `bestiary.checking` then validates it."""
    if column == "kind":
        return _kind(text)
    if column == "factor":
        return _factor(text)
    if column == "archived" or isinstance(field_of(column), models.BooleanField):
        return _yes_or_no(text)
    if column == "schedule":
        number = re.sub(r"(?i)^\s*schedule", "", text)
        return _ROMAN.get(_plain(number)) or whole_number(number)
    if isinstance(field_of(column), models.IntegerField):
        return whole_number(text)
    return "" if column in ("save_ability", "harmless_to") and _plain(text) in _NOTHING else text


def whole_number(text: str) -> int | None:
    if (plain := _plain(text)) in _NOTHING:
        return None
    if not (match := _WHOLE.fullmatch(plain)):
        raise Refusal(_("“%(text)s” is not a small whole number, such as 2.") % _quoted(text))
    return int(match[1] + "0" * int(match[2] or 0))


def _plain(text: str) -> str:
    """Without the wrappings that keep a cell as text: '1/6 and ="1/6"."""
    short = unicodedata.normalize("NFKC", text.strip()[:100]).casefold()
    visible = "".join(c for c in short if unicodedata.category(c) not in ("Cf", "Mn"))
    return " ".join(re.sub(r'^="(.*)"$', r"\1", visible).removeprefix("'").split())


def _quoted(text: str) -> dict[str, str]:
    """The placeholder for a message that quotes the cell."""
    return {"text": text.strip().removesuffix(" 00:00:00")[:30]}


def _yes_or_no(text: str) -> bool:
    if (plain := _plain(text)) not in _YES | _NO:
        raise Refusal(_("“%(text)s” is neither yes nor no.") % _quoted(text))
    return plain in _YES


def _kind(text: str) -> str | None:
    if (plain := _plain(text)) in _NOTHING:
        return None
    if not (kind := _KINDS.get(plain) or _KINDS.get(plain.removesuffix("s")) or _labelled(plain)):
        raise Refusal(
            _("“%(text)s” is not a kind. Use one of %(kinds)s.")
            % (_quoted(text) | {"kinds": ", ".join(Kind)})
        )
    return kind.value


def _labelled(word: str) -> Kind | None:
    """The kind that has this label in some language."""
    return _kinds_by_label().get(fold(word))


@cache
def _kinds_by_label() -> dict[str, Kind]:
    return {fold(word): Kind(kind) for kind in KINDS for word in in_every_language(KINDS[kind])}


def _factor(text: str) -> str:
    plain = _plain(text)
    if _DATE.fullmatch(plain):
        cause = _("The spreadsheet turned this Factor into a date, “%(text)s”.")
    elif _FRACTION.fullmatch(plain):
        cause = _("The spreadsheet turned this Factor into a fraction, “%(text)s”.")
    else:
        return "" if plain in _NOTHING else plain
    advice = _("Format the column as Text and type it again, or use two columns, X and Y.")
    raise Refusal(f"{cause % _quoted(text)} {advice}")
