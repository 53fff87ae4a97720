"""How the rules refuse.

Each reason is a subclass of `Malformed` or `Illegal`, and a dataclass if it has values. The
library has no sentences: whoever catches a refusal puts it in words.
"""


class RuleError(ValueError):
    """The rules refuse."""

    def __str__(self) -> str:
        return repr(self)


class Malformed(RuleError):
    """Text or numbers that mean nothing, such as the Factor `7/3` or an 11 on a d10."""


class Illegal(RuleError):
    """A well-formed request that the game does not allow now."""
