"""The reader's language, as Babel knows it."""

from functools import cache

from babel import Locale
from django.conf import settings
from django.utils.translation import get_language


def reader_locale() -> Locale:
    return _locale(get_language() or settings.LANGUAGE_CODE)


@cache
def _locale(language: str) -> Locale:
    """Brink's English is British: the day comes before the month."""
    return Locale.parse("en-GB" if language == "en" else language, sep="-")
