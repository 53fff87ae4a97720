"""Setting one field of a sheet by hand."""

from dataclasses import dataclass, field
from typing import Annotated

from django.utils.translation import gettext as _
from pydantic import Field, JsonValue

from campaign.campaigns import inputs
from campaign.campaigns.stored import Json
from campaign.words.refusals import Refusal
from sanity_rules.action import AnyAction, AnyTable
from sanity_rules.bases import BaseSheet
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret, secret_at

LONGEST_QUOTED = 60


@dataclass(frozen=True)
class Edited(Fact):
    id = "characters.edited"

    path: Annotated[tuple[str, ...], Field(min_length=1)]
    before: JsonValue
    after: JsonValue
    secret: Secret = field(default=Secret.NONE)  # type: ignore[misc]  # that of the field itself


@dataclass(frozen=True)
class Edit(AnyAction):
    """Only the named field is written, however stale the rest of the page that sent it."""

    field: str
    value: tuple[str, ...] = ()

    id = "characters.edit"
    by_hand = True
    in_play = False

    def run(self, sheet: BaseSheet, table: AnyTable) -> Procedure[BaseSheet]:
        path, _hint = inputs.locate(type(sheet), self.field)
        edited = inputs.with_field(sheet, self.field, list(self.value))
        before, after = (inputs.value_at(each, path) for each in (sheet, edited))
        if before == after or not (before or after):
            return sheet
        yield Edited(path, _quoted(before), _quoted(after), secret_at(edited, path))
        return edited


def stepped(sheet: BaseSheet, name: str, by: str) -> Edit:
    """The edit for a stepper's tap, which counts from the sheet and not from the page."""
    path, hint = inputs.locate(type(sheet), name)
    if hint is not int or by not in ("1", "-1"):
        raise Refusal(_("Only a number can be stepped, and only by one."))
    return Edit(name, (str((inputs.value_at(sheet, path) or 0) + int(by)),))


def _quoted(value: Json) -> Json:
    """What the log's sentence shows of a value. The entry's changes hold all of it."""
    if isinstance(value, list):
        value = ", ".join(map(str, value))
    if isinstance(value, str) and len(value) > LONGEST_QUOTED:
        return f"{value[:LONGEST_QUOTED]}…"
    return value
