"""A finished roll that awaits the Storyteller's word, and the guard that keeps it true.

It is stored on its character, as its records and its changes to the sheet. Whatever could have
made it fall otherwise is refused until the Storyteller has decided, so there is only ever one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, is_dataclass
from typing import cast, get_args

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.stored import Document
from campaign.characters import differences, records
from campaign.characters.differences import Difference
from campaign.characters.models import Character, Standing
from campaign.characters.records import Record
from campaign.words.refusals import Refusal
from sanity_rules.bases import BaseSheet
from sanity_rules.bounds import Prose
from sanity_rules.procedure import Fact, Throw
from sanity_rules.secrecy import hints_of

COLUMNS_THAT_NO_RULE_READS = ("name", "absent")


@dataclass(frozen=True)
class StoredResult:
    trace: list[Document]
    changes: list[Document]  # each a `Difference` of the stored sheet


@dataclass(frozen=True)
class Result:
    trace: list[Record]
    sheet: BaseSheet  # as it would be now


def ends(character: Character, sheet: BaseSheet) -> bool:
    """Whether this sheet would be the end of the character. Such a result is held."""
    system = character.campaign.system
    return character.standing != Standing.DRAFT and system.ends(character.sheet, sheet)


def hold(
    seat: Seat, character: Character, happened: Sequence[Throw | Record], sheet: BaseSheet
) -> None:
    refuse_if_held(seat, character)
    before = character.stored_sheet
    after = differences.updated(before, stored.dump(character.sheet), stored.dump(sheet))
    trace = [records.dump(record) for record in records.of(happened)]
    changes = [dict(change) for change in differences.between(before, after)]
    _store(character, stored.dump(StoredResult(trace, changes)))


def held(character: Character) -> Result | None:
    return None if character.held_result is None else _load(character)


def release(character: Character) -> Result:
    """Stop holding a result. The caller writes it to the ledger, or says what became of it."""
    result = _load(character)
    _store(character, None)
    return result


def guard(
    seat: Seat,
    character: Character,
    happened: Sequence[Throw | Record],
    changes: Sequence[Difference],
) -> None:
    """Let an entry past a held result only if it rolls nothing, and changes only what is prose."""
    if character.held_result is None:
        return
    has_dice = not all(isinstance(each, Fact) for each in happened)
    if has_dice or any(_rules_read(seat.system.sheet, change["path"]) for change in changes):
        refuse_if_held(seat, character)


def guard_campaign(seat: Seat, **signal: object) -> None:
    """The clock and the options bear on every sheet."""
    if character := seat.campaign.characters.filter(held_result__isnull=False).first():
        refuse_if_held(seat, character)


def refuse_if_held(seat: Seat, character: Character) -> None:
    if character.held_result is None:
        return
    if seat.is_storyteller:
        reason = _(
            "A result for %(name)s is waiting for your word. "
            "Decide on that first, at the table or on the Downtime page."
        )
    else:  # It may be of a roll that the player is not to know of.
        reason = _("%(name)s's sheet is waiting for the Storyteller. Try again in a moment.")
    raise Refusal(reason % {"name": character})


def _rules_read(sheet: type, path: Sequence[str]) -> bool:
    column, *names = path
    if column != "stored_sheet":
        return column not in COLUMNS_THAT_NO_RULE_READS
    hint: object = sheet
    for name in names:
        hint = hints_of(hint).get(name) if isinstance(hint, type) and is_dataclass(hint) else None
    return not all(part in get_args(hint) for part in get_args(Prose))


def _load(character: Character) -> Result:
    kept = stored.load(StoredResult, character.held_result)
    if not all(stored.load(list[str], change.get("path")) for change in kept.changes):
        raise Refusal(_("One of its changes has no path."))
    sheet = differences.applied(character.stored_sheet, cast(list[Difference], kept.changes))
    trace = [records.load(record) for record in kept.trace]
    return Result(trace, stored.load(character.campaign.system.sheet, sheet))


def _store(character: Character, result: Document | None) -> None:
    character.held_result = result
    character.save(update_fields=["held_result"])
