"""Why a value does not fit its type, in plain words."""

from django.utils.translation import gettext, gettext_lazy
from pydantic import ValidationError

from campaign.presenters.fields import field_label
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal
from sanity_rules.errors import RuleError

_NEEDED = gettext_lazy("%(field)s is needed.")
_WHOLE = gettext_lazy("%(field)s must be a whole number.")
# By pydantic's type of error. The placeholders are its names for the limits.
_SENTENCES = {
    "missing": _NEEDED,
    "string_too_short": _NEEDED,
    "int_parsing": _WHOLE,
    "int_type": _WHOLE,
    "int_from_float": _WHOLE,
    "int_parsing_size": gettext_lazy("%(field)s is too large."),
    "bool_parsing": gettext_lazy("%(field)s must be yes or no."),
    "greater_than_equal": gettext_lazy("%(field)s must be at least %(ge)s."),
    "less_than_equal": gettext_lazy("%(field)s must be at most %(le)s."),
    "string_too_long": gettext_lazy("%(field)s can be %(max_length)s characters at most."),
    "string_pattern_mismatch": gettext_lazy("%(field)s holds a character that cannot be stored."),
    "too_long": gettext_lazy("%(field)s can hold %(max_length)s items at most."),
    "enum": gettext_lazy("%(field)s must be %(expected)s."),
}
_OTHER = gettext_lazy("%(field)s is not valid (%(detail)s).")


def refusal_of(error: ValidationError) -> RuleError:
    """The first fault. A rule's own refusal is passed on as it is."""
    first = error.errors()[0]
    limits = first.get("ctx", {})
    if isinstance(cause := limits.get("error"), RuleError):
        return cause
    names = [part for part in first["loc"] if isinstance(part, str) and part != "[key]"]
    values = {name: grouped(n) if name == "max_length" else n for name, n in limits.items()}
    values |= {
        "field": field_label(names[-1]) if names else gettext("That"),
        "detail": first["msg"],
    }
    return Refusal(_SENTENCES.get(first["type"], _OTHER) % values)
