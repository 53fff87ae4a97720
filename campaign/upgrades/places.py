"""Where each shape is kept. A new JSON column that holds one of them is added here."""

from collections.abc import Callable
from copy import deepcopy

from campaign.campaigns.stored import Document
from campaign.characters import differences
from campaign.upgrades.upgrade import Context, Upgrade
from sanity_rules import registry

EDIT_ACTION, EDIT_FACT = "characters.edit", "characters.edited"
FACTS_WITH_INPUTS = ("play.recallable", "play.roll_called")


def upgrade_row(upgrade: Upgrade, table: str, row: Document, context: Context) -> None:
    """Give each shape in a row to its hook, but for the campaign's options and the changes."""
    if table in _BY_TABLE:
        _BY_TABLE[table](upgrade, row, context)
    upgrade.row(table, row, context)


def _character(upgrade: Upgrade, row: Document, context: Context) -> None:
    sheet = row["stored_sheet"]
    if not (held := row.get("held_result")):
        upgrade.sheet(sheet, context)
        return
    after = differences.applied(sheet, held["changes"])
    upgrade.sheet(sheet, context)
    upgrade.sheet(after, context)
    held["changes"] = list(differences.between(sheet, after))
    _trace(upgrade, held["trace"], context)


def _entry(upgrade: Upgrade, row: Document, context: Context) -> None:
    _horror(upgrade, row, context)
    if options := row.get("options"):
        upgrade.options(options, context.system)
        row["options"] = {k: v for k, v in options.items() if not isinstance(v, list | dict)}
    _trace(upgrade, row.get("trace", []), context)
    for change in row.get("changes", []):
        if change["path"][:1] == ["stored_options"]:
            _list_change(upgrade, change, context)


def _trace(upgrade: Upgrade, trace: list[Document], context: Context) -> None:
    for record in trace:
        if "step" in record:
            upgrade.throw(record["step"], record["working"], context)
            continue
        if record["fact"] == EDIT_FACT:
            upgrade.sheet_path(record["values"]["path"], context)
        if record["fact"] in FACTS_WITH_INPUTS:
            _prompt(upgrade, record["values"], context)
        upgrade.fact(record["fact"], record["values"], context)


def _list_change(upgrade: Upgrade, change: Document, context: Context) -> None:
    """One of the campaign's lists, as it was on each side of an edit."""
    key = change["path"][1]
    for side in ("before", "after"):
        options = deepcopy(context.old_options) | {key: change[side]}
        upgrade.options(options, context.system)
        change[side] = options[key]


def _prompt(upgrade: Upgrade, row: Document, context: Context) -> None:
    inputs = row["inputs"]
    _horror(upgrade, row, context)
    _horror(upgrade, inputs, context)
    if row["action"] == EDIT_ACTION:
        path = inputs["field"].split(".")
        upgrade.sheet_path(path, context)
        inputs["field"] = ".".join(path)
    upgrade.action(row["action"], inputs, context)


def _planned_step(upgrade: Upgrade, row: Document, context: Context) -> None:
    action_id = row.get("award") or registry.system(context.system).encounter.id
    upgrade.action(action_id, row.setdefault("inputs", {}), context)


def _plan(upgrade: Upgrade, row: Document, context: Context) -> None:
    upgrade.plan(row.setdefault("stored_plan", {}), context)


def _character_month(upgrade: Upgrade, row: Document, context: Context) -> None:
    if inputs := row.get("inputs"):
        upgrade.plan(inputs["plan"], context)
        if tome := inputs.get("tome"):
            upgrade.rating(tome["rating"], context)


def _horror(upgrade: Upgrade, holder: Document, context: Context) -> None:
    if horror := holder.get("horror"):
        upgrade.rating(horror["rating"], context)


# A table that is renamed keeps its old line too, for the versions before the change.
_BY_TABLE: dict[str, Callable[[Upgrade, Document, Context], None]] = {
    "characters.character": _character,
    "characters.entry": _entry,
    "play.prompt": _prompt,
    "forecast.plannedstep": _planned_step,
    "downtime.plan": _plan,
    "downtime.charactermonth": _character_month,
}
