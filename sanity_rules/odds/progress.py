"""Following odds that take long to work out."""

from collections.abc import Callable

# It is often told what share of the work is done, from 0 to 1, and can raise to stop it.
OnProgress = Callable[[float], None]


def ignore_progress(share: float) -> None:
    pass
