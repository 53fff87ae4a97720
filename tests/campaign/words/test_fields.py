import re
from dataclasses import is_dataclass
from typing import get_args

import pytest

from campaign.downtime.models import plan_class
from campaign.presenters.fields import LABELS
from campaign.presenters.registry import PRESENTERS
from sanity_rules import registry
from sanity_rules.bounds import Notation
from sanity_rules.secrecy import hints_of


def groups_in(hint):
    """The dataclasses that an annotation holds, but for those that are typed as one text."""
    if isinstance(hint, type) and is_dataclass(hint) and not issubclass(hint, Notation):
        yield hint
    for part in get_args(hint):
        yield from groups_in(part)


def typed_fields(cls):
    for name, hint in hints_of(cls).items():
        groups = list(groups_in(hint))
        if not groups and hint is not bool:
            yield name
        for group in groups:
            yield from typed_fields(group)


def posted_fields():
    for system in map(registry.system, registry.KEYS):
        forms = (system.sheet, system.options, system.rating, plan_class(system), *system.actions)
        for cls in (system.encounter, *forms):
            yield from typed_fields(cls)


def test_every_field_that_can_be_refused_has_a_label():
    assert sorted(set(posted_fields()) - LABELS.keys()) == []


def paths_in(cls):
    for name, hint in hints_of(cls).items():
        groups = list(groups_in(hint))
        yield from ((name, *path) for group in groups for path in paths_in(group))
        if not is_dataclass(hint):
            yield (name,)


@pytest.mark.parametrize("key", registry.KEYS)
def test_every_field_of_a_sheet_has_a_name_for_the_log(key, pseudo_language):
    names = {
        path: str(PRESENTERS[key].field(path)) for path in paths_in(registry.system(key).sheet)
    }
    assert [path for path, name in names.items() if re.search("[A-Za-z]", name)] == []
