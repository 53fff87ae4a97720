"""One character as a JSON file. docs/file-formats.md describes it."""

import datetime
import json
from collections.abc import Mapping
from contextlib import suppress
from functools import reduce
from operator import getitem
from typing import IO, Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from campaign.campaigns import stored
from campaign.campaigns.stored import Document, Json
from campaign.characters import differences
from campaign.exchange import documents
from campaign.exchange.foundry.conversion import convert
from campaign.exchange.parsed import Names, ParsedCharacter
from campaign.upgrades.files import upgrade_sheet
from campaign.upgrades.formats import current_version
from sanity_rules.bases import BaseSheet
from sanity_rules.bounds import Name
from sanity_rules.secrecy import Secret
from sanity_rules.system import AnySystem

FORMAT = "brink-character"


class Contents(BaseModel):
    system: str
    name: Name
    standing: Literal["draft", "active", "retired"] = "draft"
    stays_with_player: bool = False
    date: datetime.date | None = None
    withheld: list[str] = []
    sheet: Document
    names: Names = {}


def write(disclosed: BaseSheet, withheld: Secret, **columns: Json) -> bytes:
    contents = Contents(
        sheet=to_jsonable_python(disclosed),
        withheld=[str(secret.name).lower() for secret in withheld],
        **columns,
    )
    document = {"format": FORMAT, "version": current_version()} | contents.model_dump(mode="json")
    return json.dumps(document, ensure_ascii=False, indent=2).encode() + b"\n"


def read(file: IO[bytes], answers: Mapping[str, str] | None = None) -> ParsedCharacter:
    """Brink's own file or a Foundry actor. `answers` are to the questions of an earlier reading."""
    document = documents.read(file)
    if documents.format_of(document) != FORMAT:
        return convert(document, answers or {})
    contents = documents.validate(Contents, document)
    system = documents.system_named(contents.system)
    upgrade_sheet(contents.sheet, system.key, documents.version_of(document))
    if contents.withheld:
        _drop_blanks(system, contents.sheet)
    lacks_mind = "mind" in contents.withheld
    sheet = stored.load(system.sheet, contents.sheet)
    not_carried = _unknown_fields(contents.sheet, sheet)
    if contents.withheld:
        not_carried.append(_("What only the Storyteller knew, since a player exported this file"))
    if lacks_mind:
        not_carried.append(
            _("The state of the mind, which was hidden. It starts afresh on approval")
        )
    return ParsedCharacter(
        "brink",
        contents.name,
        sheet,
        system.key,
        "draft" if lacks_mind else contents.standing,
        contents.stays_with_player and not lacks_mind,
        contents.date,
        contents.names,
        not_carried=not_carried,
    )


def _unknown_fields(given: Document, sheet: BaseSheet) -> list[str]:
    """Those that loading ignored, such as one that was misspelt by hand."""
    changes = differences.between(given, stored.dump(sheet))
    ignored = (each["path"] for each in changes if "after" not in each and each["before"])
    note = _("“%(field)s”, which is not a field of this sheet")
    return [note % {"field": ".".join(path)[:100]} for path in ignored]


def _drop_blanks(system: AnySystem, sheet: Json) -> None:
    """A withheld field is null in the file. Where that will not do, it takes its default."""
    try:
        TypeAdapter(system.sheet).validate_python(sheet)
    except ValidationError as refusal:
        for error in refusal.errors():
            if error["input"] is None:
                *parents, last = error["loc"]
                with suppress(LookupError, TypeError):
                    del reduce(getitem, parents, sheet)[last]
