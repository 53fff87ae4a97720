"""Refusals in words. The rules raise typed reasons, and presenters register a sentence for each."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import singledispatch

from django.utils.translation import gettext as _
from markupsafe import Markup, escape

from campaign.words.translation import Text, plain
from sanity_rules.errors import RuleError


class Refusal(RuleError):
    """The web layer's own refusal, raised with its sentence already translated."""

    def __init__(self, sentence: Text) -> None:
        super().__init__(sentence)
        self.sentence = sentence


@singledispatch
def refusal(error: RuleError) -> Markup:
    """`@refusal.register` gives a kind of refusal its sentence."""
    raise NotImplementedError(f"{error!r} has no sentence.")


@refusal.register
def _already_worded(error: Refusal) -> Markup:
    return escape(error.sentence)


def explain(error: RuleError) -> str:
    """Why something was refused, as plain text that is fit to show to whoever asked."""
    return plain(refusal(error))


@contextmanager
def refusals_of(name: str) -> Iterator[None]:
    """Put a name before any refusal, to say whose roll it is about."""
    try:
        yield
    except RuleError as error:
        reason = _("%(name)s: %(detail)s") % {"name": name, "detail": explain(error)}
        raise Refusal(reason) from error
