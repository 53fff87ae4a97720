"""How the rules refuse.

Each reason is a subclass of `Malformed` or `Illegal`, and a dataclass if it has values. The
library has no sentences: whoever catches a refusal puts it in words.
"""

from typing import ClassVar


class RuleError(ValueError):
    """The rules refuse."""

    def __str__(self) -> str:
        return repr(self)


class Malformed(RuleError):
    """Text or numbers that mean nothing, such as the Factor `7/3` or an 11 on a d10."""


class Illegal(RuleError):
    """A well-formed request that the game does not allow now."""


class Hindrance(Illegal):
    """A state in which a character cannot act, unless the Storyteller overrules the rule."""

    id: ClassVar[str]  # its name in the log, which never changes

    def __init_subclass__(cls) -> None:
        if HINDRANCES.setdefault(cls.id, cls) is not cls:
            raise TypeError(f"{cls.__name__} has the id of {HINDRANCES[cls.id].__name__}.")


HINDRANCES: dict[str, type[Hindrance]] = {}  # by id
