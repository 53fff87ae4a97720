"""Facts and throws as the ledger stores them, each with the secrets that it holds."""

from collections.abc import Iterable
from typing import Any

from campaign.campaigns import stored
from sanity_rules.action import name_of
from sanity_rules.dice import Roll
from sanity_rules.procedure import Fact, Throw
from sanity_rules.secrecy import secrets_of

Record = dict[str, Any]


def records(trace: Iterable[Throw | Fact]) -> list[Record]:
    return [_of_fact(item) if isinstance(item, Fact) else _of_throw(item) for item in trace]


def of_roll(roll: Roll[Any]) -> Record:
    """A roll whose dice have not fallen."""
    return {
        "step": roll.step.name,
        "secret": roll.step.secret.value,
        "secret_working": roll.step.secret_working.value,
        "count": roll.count,
        "sides": roll.sides,
        "working": roll.terms(),
    }


def _of_throw(throw: Throw) -> Record:
    roll, faces = throw.roll, throw.faces
    return of_roll(roll) | {
        "faces": list(faces),
        "typed": throw.typed,
        "marks": list(roll.marks(faces)),
        "working": roll.terms() | roll.working(faces),
    }


def _of_fact(fact: Fact) -> Record:
    cls: type = type(fact)
    values = stored.dump(fact)
    values.pop("secret", None)
    return {
        "fact": name_of(cls),
        "secret": fact.secret.value,
        "secrets": {name: secret.value for name, secret in secrets_of(cls).items() if secret},
        "values": values,
    }
