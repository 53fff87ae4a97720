"""Limits on stored and typed values, written into their annotations.

The hooks let pydantic enforce them without this package importing it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Self

Schema = dict[str, Any]
Handler = Callable[[Any], Schema]


@dataclass(frozen=True)
class Between:
    low: int
    high: int

    def __get_pydantic_core_schema__(self, source: Any, handler: Handler) -> Schema:
        return {**handler(source), "ge": self.low, "le": self.high}


@dataclass(frozen=True)
class AtMost:
    """The most items in a tuple or a dict."""

    items: int

    def __get_pydantic_core_schema__(self, source: Any, handler: Handler) -> Schema:
        return {**handler(source), "max_length": self.items}


@dataclass(frozen=True)
class Characters:
    """Text, trimmed. NUL is refused because PostgreSQL cannot store it."""

    most: int
    least: int = 0

    def __get_pydantic_core_schema__(self, source: Any, handler: Handler) -> Schema:
        lengths = {"min_length": self.least, "max_length": self.most}
        return {**handler(source), **lengths, "strip_whitespace": True, "pattern": r"^[^\x00]*$"}


class Notation:
    """A dataclass that people write as text, such as `1/6` or `3d12+6 slashing`."""

    __slots__ = ()

    @classmethod
    def parse(cls, text: str) -> Self:
        raise NotImplementedError

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Handler) -> Schema:
        def read(value: Any) -> Any:
            return cls.parse(value) if isinstance(value, str) else value

        function = {"type": "no-info", "function": read}
        return {"type": "function-before", "function": function, "schema": handler(source)}


Name = Annotated[str, Characters(100, least=1)]
Line = Annotated[str, Characters(200)]
Prose = Annotated[str, Characters(50_000)]
