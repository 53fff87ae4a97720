class RuleError(ValueError):
    """The rules refuse. The message names the cause, and is fit to show to whoever asked."""


class Malformed(RuleError):
    """Text or numbers that mean nothing, such as the Factor `7/3` or an 11 on a d10."""


class Illegal(RuleError):
    """A well-formed request that the game does not allow now."""
