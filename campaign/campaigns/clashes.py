"""Two people editing one field: the later is asked, rather than overwriting the earlier."""

from contextlib import suppress

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.campaigns import inputs
from campaign.words.refusals import Refusal
from sanity_rules.errors import RuleError


class Clash(Refusal):
    """The field was changed after the typing began."""


def refuse_clash(current: object, name: str, form: QueryDict) -> None:
    """A form lists in `was` the texts that it means to replace. Without any, it replaces all."""
    if "was" not in form:
        return
    path, _hint = inputs.locate(type(current), name)
    saved = inputs.value_at(current, path) or None
    for text in (*form.getlist("was"), *form.getlist("value")):
        with suppress(RuleError):  # A text that could not be saved is not the saved one.
            if (inputs.value_at(inputs.with_field(current, name, [text]), path) or None) == saved:
                return
    raise Clash(_("Someone else changed this while you were typing."))
