"""The systems that a campaign can play, each a package with a `system.SYSTEM`."""

from functools import cache
from importlib import import_module
from pathlib import Path

from sanity_rules.system import AnySystem

KEYS = tuple(sorted(path.parent.name for path in Path(__file__).parent.glob("*/system.py")))


@cache
def system(key: str) -> AnySystem:
    if key not in KEYS:
        raise LookupError(f"There is no sanity system called {key!r}.")
    found: AnySystem = import_module(f"sanity_rules.{key}.system").SYSTEM
    return found
