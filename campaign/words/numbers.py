"""Numbers as the reader's language writes them. They are for text, never for a field or a style."""

from babel.numbers import format_decimal, get_decimal_symbol

from campaign.words.locales import reader_locale
from sanity_rules import chance as chances


def signed(number: int) -> str:
    """`+2`, or `−2` with a true minus sign."""  # noqa: RUF002
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


def grouped(number: int) -> str:
    """`20,000`, or in German `20.000`."""
    return format_decimal(number, locale=reader_locale())


def tenths(number: float) -> str:
    """`2.5`, or in German `2,5`."""
    return f"{number:.1f}".replace(".", get_decimal_symbol(reader_locale()))


def signed_hundredths(number: float) -> str:
    """`+1.63`, or in German `+1,63`."""
    figure = f"{number:+.2f}".replace("-", "\N{MINUS SIGN}")
    return figure.replace(".", get_decimal_symbol(reader_locale()))


def percent(chance: float) -> str:
    """`0.5%`, or in German `0,5 %`."""
    locale = reader_locale()
    figure = chances.percent(chance).removesuffix("%").replace(".", get_decimal_symbol(locale))
    sign: str = locale.percent_formats[None].suffix[0]
    return figure + sign
