"""Whole sheets that nobody has to fill in: the ready-made ones, and those rolled at random."""

from dataclasses import dataclass
from random import Random

from campaign.campaigns import inputs, stored
from campaign.creation.maker import maker_of, shipped, tables
from sanity_rules.action import AnyTable
from sanity_rules.bases import BaseSheet
from sanity_rules.procedure import play
from sanity_rules.system import AnySystem


@dataclass(frozen=True)
class Candidate:
    """Someone who is not yet a character of the campaign."""

    name: str
    hook: str
    sheet: BaseSheet


def ready_made_keys(system: AnySystem) -> list[str]:
    return list(shipped(maker_of(system.key).file))


def hook_of(system: AnySystem, key: str) -> str:
    return str(shipped(maker_of(system.key).file).get(key, {}).get("hook", "")) if key else ""


def ready_made(system: AnySystem, table: AnyTable, key: str) -> Candidate:
    maker = maker_of(system.key)
    entry = shipped(maker.file)[key]
    sheet = stored.load(system.sheet, entry["sheet"])
    if maker.fit:
        sheet = maker.fit(sheet, table.options, entry)
    sheet = _settled(system, table, system.sheet(), sheet)
    return _candidate(system, entry["name"], entry["hook"], sheet)


def rolled(system: AnySystem, table: AnyTable, seed: int) -> Candidate:
    """The same seed gives the same character, so nothing is stored until one is kept."""
    maker, chance, sheet = maker_of(system.key), Random(seed), system.sheet()
    for step in maker.steps:
        sheet = _settled(system, table, sheet, step.fill(sheet, table.options, chance))
    lists = tables(maker.file)
    name = f"{chance.choice(lists['given_names'])} {chance.choice(lists['family_names'])}"
    return _candidate(system, name, chance.choice(lists["hooks"]), sheet)


def _candidate(system: AnySystem, name: str, hook: str, sheet: BaseSheet) -> Candidate:
    return Candidate(name, hook, inputs.with_field(sheet, maker_of(system.key).notes, [hook]))


def _settled(system: AnySystem, table: AnyTable, before: BaseSheet, after: BaseSheet) -> BaseSheet:
    """With all that follows from the change, such as hit points. A draft rolls no dice for it."""
    return play(system.settle(before, after, table), Random(0)).result or after
