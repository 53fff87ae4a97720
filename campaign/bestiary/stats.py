"""A foe's stats as people write them: a cell for each field, in a form or a spreadsheet.

A bestiary entry keeps its cells as one text, a line each: `health: 7`. A cell that is left blank
has no line, and its field takes its default.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Annotated, Any, get_args, get_origin

from django.utils.translation import gettext as _

from campaign.bestiary.attack_notation import NOTATIONS, kind_of_damage
from campaign.campaigns import stored
from campaign.campaigns.stored import Document, Json
from campaign.presenters.typed import dice_in_english, levels_in_english
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal, explain
from sanity_rules.errors import RuleError
from sanity_rules.foes import BaseStats
from sanity_rules.secrecy import hints_of
from sanity_rules.stress.hero import Defence
from sanity_rules.system import AnySystem

MAX_CELL = 3000  # characters
MAX_ITEM = 300
LISTS = ("attacks", "rolls")

Cells = Mapping[str, str]

_DASHES = str.maketrans(dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}", "-"))
_NOTHING = {"", "-", "n/a", "na", "none", "null"}
# Such as "7", "7.0", "7E+00", "+2", "7 levels", and a stat block's "45 (6d10 + 12)".
_NUMBER = re.compile(
    r"'?([+-]?) ?([0-9]{1,4})(?:[.,]0{1,2})?(?:e\+?0+)?(?: ?(?:dice|levels?|\(.*\)))?"
)
_ITEM = re.compile(
    r"(?P<name>.+?)(?:[:,.]? \(?|[:(]|(?=[+-]))(?P<number>[+-]? ?[0-9]{1,4})"
    r"(?: ?(?:dice|die|to hit))?\)?\.?(?:(?:,| (?=damage|dmg|x ?[0-9]))(?P<rest>.*))?",
    re.IGNORECASE,
)
_DEFENCE = re.compile(r"(resist|vulnerab|immun)[a-z]*(?: to)?:? ?(.*)")
_DEFENCES = {"resist": Defence.RESISTANT, "vulnerab": Defence.VULNERABLE, "immun": Defence.IMMUNE}


def columns(system: AnySystem) -> list[str]:
    """The numbers first, and then the lists."""
    return [*(name for name in hints_of(system.foes.stats) if name not in LISTS), *LISTS]


def cells_of(text: str) -> dict[str, str]:
    lines = (line.partition(": ") for line in text.split("\n") if line)
    return {column: cell for column, _colon, cell in lines}


def joined(system: AnySystem, cells: Cells) -> str:
    """The cells as one text, unchecked."""
    lines = ((column, _plain(cells.get(column, ""))) for column in columns(system))
    return "\n".join(f"{column}: {cell}" for column, cell in lines if cell.lower() not in _NOTHING)


def text_of(system: AnySystem, cells: Cells) -> str:
    """The same, checked, and with each cell spelled as Brink writes it."""
    given = cells_of(joined(system, cells))
    spelled = write(read(system, given))
    if (tidy := {column: spelled[column] for column in given}) != given:
        read(system, tidy)  # Written out in full, it may be too long to read again.
    return joined(system, tidy)


def faults(system: AnySystem, cells: Cells) -> Iterator[tuple[str, str]]:
    """Each column that cannot be read, and why."""
    for column, cell in cells.items():
        try:
            read(system, {column: cell})
        except RuleError as error:
            yield column, explain(error)


def read(system: AnySystem, cells: Cells) -> BaseStats:
    cls = system.foes.stats
    given = cells_of(joined(system, cells))
    stats: BaseStats = stored.load(cls, {c: _read(cls, c, cell) for c, cell in given.items()})
    return stats


def revised(system: AnySystem, stats: BaseStats, cells: Cells) -> BaseStats:
    """With these cells in place of its own. A blank one goes back to its default."""
    new = read(system, cells)
    return replace(stats, **{column: getattr(new, column) for column in cells})


def write(stats: BaseStats) -> dict[str, str]:
    return {column: _write(getattr(stats, column)) for column in hints_of(type(stats))}


def example(system: AnySystem, column: str) -> str:
    """What can be typed in a column: its default, or an item of a list."""
    return _example(system.foes.stats, column)


def plain_attack(system: AnySystem) -> str:
    return str(NOTATIONS[_item_type(system.foes.stats, "attacks")].plain)


def _example(cls: type, column: str) -> str:
    if column == "attacks":
        return str(NOTATIONS[_item_type(cls, column)].example)
    if column == "rolls":
        return _("Stealth") + (" +4" if "bonus" in hints_of(_item_type(cls, column)) else " 4")
    return _write(getattr(cls(), column)) or "resistant cold, fire; immune poison"


def _plain(cell: str) -> str:
    """On one line, with a semicolon for each break."""
    text = unicodedata.normalize("NFKC", cell[: MAX_CELL + 1]).translate(_DASHES)
    lines = ("".join(c for c in " ".join(each.split()) if c.isprintable()) for each in _split(text))
    plain = "; ".join(filter(None, map(str.strip, lines)))
    # What is too long stays so, to be refused.
    return plain.ljust(MAX_CELL + 1, ".") if len(cell) > MAX_CELL else plain


def _split(text: str) -> list[str]:
    return text.replace(";", "\n").splitlines()


@cache
def _type_of(cls: type, column: str) -> Any:
    hint = hints_of(cls)[column]
    return get_args(hint)[0] if get_origin(hint) is Annotated else hint


def _item_type(cls: type, column: str) -> type:
    item: type = get_args(_type_of(cls, column))[0]
    return item


def _read(cls: type, column: str, cell: str) -> Json:
    if len(cell) > MAX_CELL:
        raise Refusal(_("That is over %(limit)s characters.") % {"limit": grouped(MAX_CELL)})
    if column in LISTS:
        # Rolls may have commas between them. In an attack, a comma comes before its damage.
        between = r";" if column == "attacks" else r";|(?<=[0-9)]),|(?<=dice),"
        items = re.split(between, dice_in_english(cell))
        return [_read_item(cls, column, item.strip()) for item in items if item.strip()]
    hint, words = _type_of(cls, column), cell.lower()
    if hint is int:
        value: Json = (match := _NUMBER.fullmatch(words)) and match[1] + match[2]
    elif get_origin(hint) is dict:
        value = _read_defences(words)
    else:  # The worst kind that is soaked, which may be written with the milder ones.
        named = re.findall(r"\w+", levels_in_english(words))
        kinds = [kind_of_damage(word) for word in named if word != "and"]
        value = all(kinds) and max(filter(None, kinds), key=lambda kind: kind.rank, default=None)
    if not value:
        raise _unreadable(cell, _example(cls, column))
    return value


def _read_item(cls: type, column: str, item: str) -> Document:
    kind = _item_type(cls, column)
    if len(item) <= MAX_ITEM and (match := _ITEM.fullmatch(item)):
        rest = (match["rest"] or "").strip().removesuffix(".").lower()
        others = NOTATIONS[kind].read(rest) if kind in NOTATIONS else None if rest else {}
        if others is not None:
            number = match["number"].replace(" ", "")
            return {"name": match["name"], _number_field(kind): number, **others}
    raise _unreadable(item, _example(cls, column))


def _number_field(kind: type) -> str:
    return "bonus" if "bonus" in hints_of(kind) else "dice"


def _read_defences(words: str) -> dict[str, Defence] | None:
    found: dict[str, Defence] = {}
    for clause in re.split(r"[;,] ?(?=resist|vulnerab|immun)|;", words):
        if not (match := _DEFENCE.fullmatch(clause.strip())):
            return None
        defence = _DEFENCES[match[1]]
        for kind in re.findall(r"\w+", re.sub(r"\b(?:and|damage)\b", "", match[2])):
            both = {found.get(kind, defence), defence}
            if len(both) == 1:
                found[kind] = defence
            else:
                found[kind] = Defence.IMMUNE if Defence.IMMUNE in both else Defence.BOTH
    return found


def _unreadable(text: str, example: str) -> Refusal:
    reason = _("“%(text)s” cannot be read. Write it like this: %(example)s")
    return Refusal(reason % {"text": text[:60], "example": example})


def _write(value: object) -> str:
    if isinstance(value, tuple):
        return "; ".join(map(_write_item, value))
    if isinstance(value, dict):
        return "; ".join(_write_defences(value))
    return str(value)


def _write_item(item: Any) -> str:
    number = f"{item.bonus:+}" if _number_field(type(item)) == "bonus" else item.dice
    rest = f", {NOTATIONS[type(item)].write(item)}" if type(item) in NOTATIONS else ""
    return f"{item.name} {number}{rest}"


def _write_defences(defences: Mapping[str, Defence]) -> Iterator[str]:
    for defence in _DEFENCES.values():
        alike = {defence} if defence is Defence.IMMUNE else {defence, Defence.BOTH}
        if kinds := sorted(kind for kind, each in defences.items() if each in alike):
            yield f"{defence} {', '.join(kinds)}"
